//! A place in a text, and the short piece of its line that shows it.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::terminal::harmless;

/// The most characters shown before, of, and after the place.
const REACH: usize = 24;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

pub(super) struct Place<'a> {
    pub(super) line: usize,
    /// In characters, from 1.
    pub(super) column: usize,
    before: &'a str,
    inside: &'a str,
    after: &'a str,
}

impl<'a> Place<'a> {
    pub(super) fn find(text: &'a str, span: Range<usize>) -> Self {
        let (earlier, later) = text.split_at(span.start);
        let before = &earlier[earlier.rfind(LINE_ENDS).map_or(0, |end| end + 1)..];
        let rest = &later[..later.find(LINE_ENDS).unwrap_or(later.len())];
        let (inside, after) = rest.split_at(span.len().min(rest.len()));
        let lone_returns =
            earlier.match_indices('\r').filter(|(at, _)| !text[at + 1..].starts_with('\n'));
        let line = 1 + earlier.matches('\n').count() + lone_returns.count();
        Self { line, column: 1 + before.chars().count(), before, inside, after }
    }

    pub(super) fn snippet(&self) -> String {
        let before = match self.before.char_indices().nth_back(REACH) {
            Some((at, c)) => format!("...{}", visible(&self.before[at + c.len_utf8()..])),
            None => visible(self.before),
        };
        let (inside, after) = (shortened(self.inside), shortened(self.after));
        let is_cut = self.inside.chars().nth(REACH).is_some();
        let line = format!("{before}{inside}{}", if is_cut { "" } else { &after });
        let mark = AnnotationKind::Primary.span(before.len()..before.len() + inside.len());
        let snippet = Snippet::source(&line).line_start(self.line).annotation(mark);
        Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)])
    }
}

/// The start of `text`, made visible.
pub(super) fn shortened(text: &str) -> String {
    match text.char_indices().nth(REACH) {
        Some((at, _)) => visible(&text[..at]) + "...",
        None => visible(text),
    }
}

/// Replaces what a terminal would obey. Removing it would hide the very thing at fault.
fn visible(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        _ if harmless(c.encode_utf8(&mut [0; 4])).is_empty() => '\u{fffd}',
        _ => c,
    };
    text.chars().map(shown).collect()
}
