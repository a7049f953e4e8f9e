//! A Python file in parts that compile apart, so that an edit needs only its own compiled again.

use std::ops::Range;

use crate::edit::spliced;
use crate::syntax::children;
use crate::{Edit, Source};

/// Each is an outermost statement, with the comments that follow it.
pub struct Parts<'a> {
    source: &'a Source,
    /// Where each starts, and where the last ends.
    bounds: Vec<usize>,
}

impl<'a> Parts<'a> {
    pub fn of(source: &'a Source) -> Self {
        let starts = children(source.root()).into_iter().map(|statement| statement.start_byte());
        let at_margin = starts.skip(1).filter(|&start| source.line_start(start) == start);
        let bounds = [0].into_iter().chain(at_margin).chain([source.text.len()]).collect();
        Self { source, bounds }
    }

    pub fn texts(&self) -> Vec<&'a str> {
        self.bounds.windows(2).map(|ends| &self.source.text[ends[0]..ends[1]]).collect()
    }

    /// The parts that `edit` touches, and the text that takes their place.
    pub fn edited(&self, edit: &Edit) -> (Range<usize>, String) {
        let replacements = edit.replacements(self.source);
        let part_at =
            |offset: usize| self.bounds.partition_point(|&bound| bound <= offset).max(1) - 1;
        // A new line between two parts may be indented, and so belong to the one before.
        let start = |range: &Range<usize>| range.start.saturating_sub(range.is_empty().into());
        let ranges = || replacements.iter().map(|(range, _)| range);
        let first = ranges().map(|range| part_at(start(range))).min().unwrap_or(0);
        let last = ranges().map(|range| part_at(range.end.saturating_sub(1))).max().unwrap_or(0);
        let text =
            spliced(&self.source.text, self.bounds[first]..self.bounds[last + 1], replacements);
        (first..last + 1, text)
    }
}
