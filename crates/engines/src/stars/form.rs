//! The two ways to write lines down, read one line at a time.

use std::ops::Range;

use super::limits::{COEFFICIENTS, MAX_LINES, check_line};
use crate::input::{ErrorKind, Item, Lexeme, List, ParseError, Reader, Token, is_blank};

/// A line's coefficients, and its place in the text.
pub(super) type Written = ([i64; 3], Range<usize>);

pub(super) struct Form {
    layout: Layout,
    /// Where A, B and C stand among a line's three numbers, which a header may say.
    order: [usize; 3],
}

enum Layout {
    /// `[[A, B, C], ...]`, with any kind of brackets.
    List { closing: char },
    /// `A B C` rows, perhaps after their count.
    Rows { declared: Option<(usize, Range<usize>)> },
}

impl Layout {
    /// Reads the opening bracket or the count, if there is one.
    fn open(reader: &mut Reader) -> Result<Self, ParseError> {
        reader.skip(assignment(reader.rest()).unwrap_or(0));
        let mut ahead = reader.clone();
        let first = ahead.next_across_lines()?;
        let layout = match first.lexeme {
            Lexeme::Open(closing) => Self::List { closing },
            Lexeme::Number(_) if ahead.clone().next()?.ends_line() => {
                let count = first.within(Item::LineCount, 0..=MAX_LINES as i64)?;
                Self::Rows { declared: Some((count as usize, first.span)) }
            }
            Lexeme::Number(_) => return Ok(Self::Rows { declared: None }),
            _ => return Err(first.instead_of(Item::Line)),
        };
        *reader = ahead;
        Ok(layout)
    }
}

impl Form {
    /// Reads what stands before the first line, and gives a reader that starts there.
    pub(super) fn open(text: &str) -> Result<(Self, Reader<'_>), ParseError> {
        let (mut reader, order) = Reader::with_header(text, ["A", "B", "C"]);
        Ok((Self { layout: Layout::open(&mut reader)?, order }, reader))
    }

    /// Adds to `kept` what `keep` takes from each line that is left.
    pub(super) fn read_rest<T>(
        &self,
        reader: &mut Reader,
        mut kept: Vec<T>,
        keep: impl Fn(Written) -> T,
    ) -> Result<Vec<T>, ParseError> {
        while let Some(written) = self.line(reader, kept.len())? {
            kept.push(keep(written));
        }
        Ok(kept)
    }

    /// The next line, which has `index` before it, or `None` after the last.
    pub(super) fn line(
        &self,
        reader: &mut Reader,
        index: usize,
    ) -> Result<Option<Written>, ParseError> {
        let first = match self.layout {
            Layout::List { .. } => reader.next_in_brackets()?,
            Layout::Rows { .. } => reader.next_across_lines()?,
        };
        let (fields, span) = match (&self.layout, first.lexeme) {
            (Layout::List { .. }, Lexeme::Open(closing)) => {
                bracketed_line(reader, first.span.start, closing)?
            }
            (&Layout::List { closing }, Lexeme::Close(bracket)) if bracket == closing => {
                return Ok(None);
            }
            (&Layout::List { closing }, Lexeme::Close(_) | Lexeme::End) => {
                return Err(first.instead_of(Item::Closing(closing)));
            }
            (Layout::List { .. }, _) => return Err(first.instead_of(Item::Line)),
            (&Layout::Rows { declared: Some((expected, ref span)) }, Lexeme::End)
                if index != expected =>
            {
                let kind = ErrorKind::WrongCount { list: List::Lines, expected, found: index };
                return Err(kind.at(span.clone()));
            }
            (Layout::Rows { .. }, Lexeme::End) => return Ok(None),
            (Layout::Rows { .. }, _) => row(reader, first)?,
        };
        let line = self.order.map(|place| fields[place]);
        check_line(index, line).map_err(|kind| kind.at(span.clone()))?;
        Ok(Some((line, span)))
    }
}

/// The length of a leading `line =` or `int[][] line =`, which holds no number.
fn assignment(text: &str) -> Option<usize> {
    let in_target = |c: char| c.is_alphanumeric() || " \u{a0}\t_<>[]:".contains(c);
    let (target, rest) = text.split_at(text.find(|c| !in_target(c))?);
    let mut words = target.split(|c: char| !c.is_alphanumeric() && c != '_');
    let is_name = target.starts_with(char::is_alphabetic)
        && !words.any(|word| word.starts_with(char::is_numeric));
    let value = rest.strip_prefix('=')?.trim_start_matches(is_blank);
    (is_name && value.starts_with(['[', '{', '('])).then_some(text.len() - value.len())
}

fn coefficient(token: &Token) -> Result<i64, ParseError> {
    token.within(Item::Coefficient, COEFFICIENTS)
}

fn bracketed_line(reader: &mut Reader, start: usize, closing: char) -> Result<Written, ParseError> {
    let (mut line, mut found) = ([0; 3], 0);
    loop {
        let token = reader.next_in_brackets()?;
        match token.lexeme {
            Lexeme::Close(bracket) if bracket == closing => {
                let span = start..token.span.end;
                let kind = ErrorKind::WrongCount { list: List::Coefficients, expected: 3, found };
                return if found == 3 { Ok((line, span)) } else { Err(kind.at(span)) };
            }
            _ if found < 3 => line[found] = coefficient(&token)?,
            Lexeme::Number(_) => {}
            _ => return Err(token.instead_of(Item::Closing(closing))),
        }
        found += 1;
    }
}

fn row(reader: &mut Reader, first: Token) -> Result<Written, ParseError> {
    let mut line = [0; 3];
    let span = reader.line(first, (List::Coefficients, 3), |index, token| {
        coefficient(token).map(|value| line[index] = value)
    })?;
    Ok((line, span))
}
