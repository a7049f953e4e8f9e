//! An input that is only a run of integers.

use std::ops::Range;

use super::{ErrorKind, Item, Lexeme, List, ParseError, Parsed, Reader};

/// Keeps the list under half a gigabyte.
const MOST: usize = 8_000_000;

/// An integer and where it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Integer {
    /// Saturated at ±(2^64 − 1).
    pub value: i128,
    /// In bytes.
    pub span: Range<usize>,
    /// Its line, from 0, among the lines that hold numbers.
    pub line: usize,
}

/// Reads one or more integers, on any number of lines. The last of them, or all, may stand in a
/// pair of brackets.
pub fn integers(text: &str) -> Result<Parsed<Vec<Integer>>, ParseError> {
    let mut reader = Reader::new(text);
    let (mut found, mut closing) = (Vec::<Integer>::new(), None);
    loop {
        let token = if closing.is_some() {
            reader.next_in_brackets()?
        } else {
            reader.next_across_lines()?
        };
        match (token.lexeme, closing) {
            (Lexeme::Number(_), _) if found.len() == MOST => {
                return Err(ErrorKind::TooMany { list: List::Integers, most: MOST }.at(token.span));
            }
            (Lexeme::Number(value), _) => {
                let line = found.last().map_or(0, |last| {
                    let gap = &text[last.span.end..token.span.start];
                    last.line + usize::from(gap.contains(['\n', '\r']))
                });
                found.push(Integer { value, span: token.span, line });
            }
            (Lexeme::Open(bracket), None) => closing = Some(bracket),
            _ if found.is_empty() => return Err(token.instead_of(Item::Integer)),
            (Lexeme::Close(bracket), Some(wanted)) if bracket == wanted => break,
            (Lexeme::End, None) => break,
            (Lexeme::Close(_) | Lexeme::End, Some(wanted)) => {
                return Err(token.instead_of(Item::Closing(wanted)));
            }
            _ => return Err(token.instead_of(Item::Integer)),
        }
    }
    reader.finish(found)
}
