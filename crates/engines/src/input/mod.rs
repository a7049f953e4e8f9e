//! Reading numbers as people save them.
//!
//! Every parser in this crate accepts the same forms: any line ending, blank lines, exotic spaces,
//! the minus sign U+2212, commas or semicolons between numbers, a title before the data and a code
//! fence round it. Anything ambiguous is a [`ParseError`] that knows its place in the text.
//!
//! ```
//! # use puri_engines as puri;
//! use puri::input::{ErrorKind, NoticeKind};
//! use puri::stars::Lines;
//!
//! let parsed = Lines::parse("Example 1\r\n1;0;−4\r\n0;1;2\r\n")?;
//! assert_eq!(parsed.value.as_slice(), [[1, 0, -4], [0, 1, 2]]);
//! assert_eq!(parsed.notices[0].kind(), NoticeKind::Title);
//!
//! let error = Lines::parse("1,5;2").unwrap_err();
//! assert_eq!((error.kind(), error.span()), (ErrorKind::AmbiguousComma, 0..3));
//! # Ok::<(), puri::input::ParseError>(())
//! ```

mod error;
mod integers;
mod number;
mod reader;
#[cfg(test)]
mod tests;
mod token;
mod wrapping;

use std::ops::Range;

pub use error::{ErrorKind, Item, List, ParseError};
pub(crate) use reader::Reader;
pub(crate) use token::{Lexeme, Token};
pub(crate) use wrapping::is_blank;

/// What the `puri` command needs beyond the public API. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use super::integers::{Integer, integers};
}

/// A value read from a text, and what its writer should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// What the text says.
    pub value: T,
    /// The parts that were left out, in the order of the text.
    pub notices: Vec<Notice>,
}

/// A part of the text that did not count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    kind: NoticeKind,
    span: Range<usize>,
}

/// Why a part of the text did not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoticeKind {
    /// A title or header before the data.
    Title,
    /// The same geometric line as an earlier one.
    RepeatedLine,
}

impl Notice {
    /// Why it did not count.
    pub fn kind(&self) -> NoticeKind {
        self.kind
    }

    /// Its place in the text, in bytes.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}
