//! From text to [`Lines`].

use std::ops::Range;

use super::Lines;
use super::lines::COEFFICIENTS;
use crate::input::{
    ErrorKind, Item, Lexeme, List, NoticeKind, ParseError, Parsed, Reader, Token, is_blank,
};

#[derive(Default)]
struct Read {
    lines: Vec<[i64; 3]>,
    spans: Vec<Range<usize>>,
}

impl Read {
    fn push(&mut self, line: [i64; 3], span: Range<usize>) -> Result<(), ParseError> {
        Lines::check(self.lines.len(), line).map_err(|kind| kind.at(span.clone()))?;
        self.lines.push(line);
        self.spans.push(span);
        Ok(())
    }
}

pub(super) fn lines(text: &str) -> Result<Parsed<Lines>, ParseError> {
    let mut reader = Reader::new(text, &["A", "B", "C"]);
    reader.skip(assignment(reader.rest()).unwrap_or(0));
    let first = reader.next_across_lines()?;
    let read = match first.lexeme {
        Lexeme::Open(closing) => list(&mut reader, closing)?,
        Lexeme::Number(_) => rows(&mut reader, first)?,
        _ => return Err(first.instead_of(Item::Line)),
    };
    let (lines, repeats) = Lines::from_checked(read.lines);
    for index in repeats {
        reader.notice(NoticeKind::RepeatedLine, read.spans[index].clone());
    }
    reader.finish(lines)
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

fn list(reader: &mut Reader, closing: char) -> Result<Read, ParseError> {
    let mut read = Read::default();
    loop {
        let token = reader.next_across_lines()?;
        match token.lexeme {
            Lexeme::Open(closing) => {
                let (line, span) = bracketed_line(reader, token.span.start, closing)?;
                read.push(line, span)?;
            }
            Lexeme::Close(bracket) if bracket == closing => return Ok(read),
            Lexeme::Close(_) | Lexeme::End => return Err(token.instead_of(Item::Closing(closing))),
            _ => return Err(token.instead_of(Item::Line)),
        }
    }
}

fn bracketed_line(
    reader: &mut Reader,
    start: usize,
    closing: char,
) -> Result<([i64; 3], Range<usize>), ParseError> {
    let (mut line, mut found) = ([0; 3], 0);
    loop {
        let token = reader.next_across_lines()?;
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

fn rows(reader: &mut Reader, mut first: Token) -> Result<Read, ParseError> {
    let mut declared = None;
    if reader.clone().next()?.ends_line() {
        let count = first.within(Item::LineCount, 0..=Lines::MAX_LINES as i64)?;
        declared = Some((count as usize, first.span));
        first = reader.next_across_lines()?;
    }
    let mut read = Read::default();
    while first.lexeme != Lexeme::End {
        let mut line = [0; 3];
        let span = reader.line(first, (List::Coefficients, 3), |index, token| {
            coefficient(token).map(|value| line[index] = value)
        })?;
        read.push(line, span)?;
        first = reader.next_across_lines()?;
    }
    match (declared, read.lines.len()) {
        (Some((expected, span)), found) if found != expected => {
            Err(ErrorKind::WrongCount { list: List::Lines, expected, found }.at(span))
        }
        _ => Ok(read),
    }
}
