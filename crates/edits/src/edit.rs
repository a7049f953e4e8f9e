//! One edit, and the text that it leaves.

use std::ops::Range;

use tree_sitter::Node;

use crate::Source;
use crate::syntax::{children, statement_of};
use puri_text::Text;

#[derive(Clone, Debug)]
pub struct Edit {
    /// What to look at on the line, which does not give the edit away.
    pub hint: Text,
    /// The edit changes nothing on a run that reaches none of these lines. They count from 1.
    pub needs_lines: Range<usize>,
    /// Lower for a likelier edit.
    pub(crate) rank: Rank,
    pub(crate) changes: Vec<Change>,
}

/// 0 is for the slips that are both common and few, such as `<` for `<=`.
pub(crate) type Rank = u8;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Change {
    Replace(Range<usize>, String),
    /// Takes a statement out.
    Remove {
        statement: Range<usize>,
        leaves_block_empty: bool,
    },
    /// Puts a statement beside another in its block. Any further lines of it have no indent of their own.
    Insert {
        beside: Range<usize>,
        side: Side,
        statement: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    Before,
    After,
}

impl Edit {
    /// `near` is code that must run for the edit to matter.
    pub(crate) fn new(rank: Rank, hint: Text, near: Node<'_>, changes: Vec<Change>) -> Self {
        let statement = statement_of(near);
        // An `elif` has a line of its own to reach, but an `else` has none.
        let statement = match statement.parent() {
            Some(whole)
                if !matches!(statement.kind(), "elif_clause")
                    && statement.kind().ends_with("_clause") =>
            {
                statement_of(whole)
            }
            _ => statement,
        };
        let needs_lines = statement.start_position().row + 1..statement.end_position().row + 2;
        Self { hint, needs_lines, rank, changes }
    }

    pub(crate) fn replacing(rank: Rank, hint: Text, node: Node<'_>, text: impl ToString) -> Self {
        Self::new(rank, hint, node, vec![Change::replacing(node, text)])
    }

    /// Whether it adds, removes or replaces a way out of a loop or a function.
    pub fn changes_flow(&self) -> bool {
        let is_jump = |text: &str| ["break", "continue", "return"].contains(&text);
        self.changes
            .iter()
            .any(|change| !matches!(change, Change::Replace(_, text) if !is_jump(text)))
    }

    /// The line of its first change, from 1.
    pub fn line(&self, source: &Source) -> usize {
        let start = self.replacements(source).first().map_or(0, |(range, _)| range.start);
        source.text[..start].matches('\n').count() + 1
    }

    /// The whole file with the edit made.
    pub fn apply(&self, source: &Source) -> String {
        spliced(&source.text, 0..source.text.len(), self.replacements(source))
    }

    pub(crate) fn replacements(&self, source: &Source) -> Vec<(Range<usize>, String)> {
        self.changes.iter().map(|change| change.replacement(source)).collect()
    }
}

impl Change {
    pub(crate) fn replacing(node: Node<'_>, text: impl ToString) -> Self {
        Self::Replace(node.byte_range(), text.to_string())
    }

    pub(crate) fn removing(statement: Node<'_>) -> Self {
        let leaves_block_empty = statement
            .parent()
            .is_none_or(|block| !crate::syntax::is_block(block) || children(block).len() == 1);
        Self::Remove { statement: statement.byte_range(), leaves_block_empty }
    }

    pub(crate) fn inserting(statement: &str, side: Side, beside: Node<'_>) -> Self {
        Self::Insert { beside: beside.byte_range(), side, statement: statement.to_owned() }
    }

    fn replacement(&self, source: &Source) -> (Range<usize>, String) {
        match self {
            Self::Replace(range, text) => (range.clone(), text.clone()),
            Self::Remove { statement, leaves_block_empty } => {
                match source.own_lines(statement).filter(|_| !leaves_block_empty) {
                    Some(lines) => (lines, String::new()),
                    None => {
                        (statement.clone(), if source.is_python() { "pass" } else { "{}" }.into())
                    }
                }
            }
            Self::Insert { beside, side, statement } => {
                let indent = source.indent(beside.start).unwrap_or_default();
                let lines = || statement.lines().map(|line| format!("{indent}{line}\n")).collect();
                let joint = if source.is_python() { "; " } else { " " };
                let (at, text) = match (source.own_lines(beside), side) {
                    (Some(own), Side::Before) => (own.start, lines()),
                    (Some(own), Side::After) => (own.end, lines()),
                    (None, Side::Before) => (beside.start, format!("{statement}{joint}")),
                    (None, Side::After) => (beside.end, format!("{joint}{statement}")),
                };
                (at..at, text)
            }
        }
    }
}

/// The `part` of `text`, with replacements that lie in it and do not overlap.
pub(crate) fn spliced(
    text: &str,
    part: Range<usize>,
    mut replacements: Vec<(Range<usize>, String)>,
) -> String {
    replacements.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut whole, mut copied) = (String::new(), part.start);
    for (range, new) in replacements {
        whole.extend([&text[copied..range.start.max(copied)], &new]);
        copied = range.end.max(copied);
    }
    whole + &text[copied..part.end]
}
