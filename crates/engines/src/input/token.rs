//! What the reader finds.

use std::ops::{Range, RangeInclusive};

use super::{ErrorKind, Item, ParseError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lexeme {
    /// Saturated, which puts a longer number outside every range.
    Number(i128),
    /// An opening bracket, named by the bracket that closes it.
    Open(char),
    Close(char),
    LineEnd,
    End,
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) lexeme: Lexeme,
    pub(crate) span: Range<usize>,
}

impl Token {
    pub(crate) fn ends_line(&self) -> bool {
        matches!(self.lexeme, Lexeme::LineEnd | Lexeme::End)
    }

    pub(crate) fn instead_of(&self, item: Item) -> ParseError {
        ErrorKind::Expected(item).at(self.span.clone())
    }

    #[inline]
    pub(crate) fn within(&self, item: Item, range: RangeInclusive<i64>) -> Result<i64, ParseError> {
        let Lexeme::Number(value) = self.lexeme else { return Err(self.instead_of(item)) };
        let (min, max) = (*range.start(), *range.end());
        i64::try_from(value)
            .ok()
            .filter(|value| range.contains(value))
            .ok_or_else(|| ErrorKind::OutOfRange { item, min, max }.at(self.span.clone()))
    }
}
