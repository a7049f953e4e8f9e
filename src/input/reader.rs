//! The one tokenizer. It skips separators, and refuses those that leave a number in doubt.

use std::ops::Range;

use super::number::{is_fraction, leading_integer, quoted_digits_and_commas, short_number};
use super::wrapping::{first_line, is_blank, is_fence, is_filler, is_header, is_title};
use super::{ErrorKind, Item, Lexeme, List, Notice, NoticeKind, ParseError, Parsed, Token};

#[derive(Clone)]
pub(crate) struct Reader<'a> {
    text: &'a str,
    at: usize,
    previous: Token,
    /// The first two numbers on this line that only a comma parts.
    tight_comma: Option<Range<usize>>,
    /// Whether two numbers on this line have no comma between them.
    other_separator: bool,
    /// What parted the numbers on earlier lines.
    earlier: Separators,
    notices: Vec<Notice>,
}

impl<'a> Reader<'a> {
    /// Starts at the data, past any titles, opening fence and header that names `columns`.
    pub(crate) fn new(text: &'a str, columns: &[&str]) -> Self {
        let (mut at, mut notices) = (0, Vec::new());
        loop {
            at = text.len() - text[at..].trim_start_matches(is_filler).len();
            let line = first_line(&text[at..]);
            if !is_fence(line) {
                if !is_title(line) && !is_header(line, columns) {
                    break;
                }
                notices.push(Notice { kind: NoticeKind::Title, span: at..at + line.len() });
            }
            at += line.len();
        }
        let previous = Token { lexeme: Lexeme::LineEnd, span: at..at };
        let earlier = Separators::default();
        Self { text, at, previous, tight_comma: None, other_separator: false, earlier, notices }
    }

    /// The text that has not been read, for a caller with a faster way to read it.
    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Passes over `bytes` of [`Self::rest`].
    pub(crate) fn skip(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// A reader that has skipped `bytes`, and has none of the notices so far.
    pub(crate) fn ahead(&self, bytes: usize) -> Self {
        let (previous, tight_comma) = (self.previous.clone(), self.tight_comma.clone());
        Self { at: self.at + bytes, previous, tight_comma, notices: Vec::new(), ..*self }
    }

    /// The byte that was read last.
    pub(crate) fn last_byte(&self) -> Option<u8> {
        self.text.as_bytes()[..self.at].last().copied()
    }

    /// What has parted the numbers so far.
    pub(crate) fn separators(&self) -> Separators {
        let tight_comma = self.tight_comma.is_some();
        self.earlier.with(Separators { tight_comma, other: self.other_separator })
    }

    pub(crate) fn text_of(&self, token: &Token) -> &'a str {
        &self.text[token.span.clone()]
    }

    pub(crate) fn notice(&mut self, kind: NoticeKind, span: Range<usize>) {
        self.notices.push(Notice { kind, span });
    }

    /// Hands over `value`, if nothing is left to read.
    pub(crate) fn finish<T>(mut self, value: T) -> Result<Parsed<T>, ParseError> {
        match self.next_across_lines()? {
            Token { lexeme: Lexeme::End, .. } => Ok(Parsed { value, notices: self.notices }),
            surplus => Err(surplus.instead_of(Item::End)),
        }
    }

    /// Hands each token of the line that starts with `first` to `take`, with its index.
    /// There must be `expected` of them. Gives their span.
    pub(crate) fn line(
        &mut self,
        first: Token,
        (list, expected): (List, usize),
        mut take: impl FnMut(usize, &Token) -> Result<(), ParseError>,
    ) -> Result<Range<usize>, ParseError> {
        let (mut span, mut token, mut found) = (first.span.clone(), first, 0);
        while !token.ends_line() {
            if found < expected {
                take(found, &token)?;
            } else if !matches!(token.lexeme, Lexeme::Number(_)) {
                return Err(token.instead_of(Item::LineEnd));
            }
            found += 1;
            span.end = token.span.end;
            token = self.next()?;
        }
        if found != expected {
            return Err(ErrorKind::WrongCount { list, expected, found }.at(span));
        }
        Ok(span)
    }

    #[inline(always)]
    pub(crate) fn next_across_lines(&mut self) -> Result<Token, ParseError> {
        loop {
            let token = self.next()?;
            if token.lexeme != Lexeme::LineEnd {
                return Ok(token);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn next(&mut self) -> Result<Token, ParseError> {
        match self.plain_token() {
            Some(token) => {
                self.previous = token.clone();
                Ok(token)
            }
            None => self.any_token(),
        }
    }

    /// A short cut for what clean files are made of: a short number after `[`, a space or `, `.
    #[inline(always)]
    fn plain_token(&mut self) -> Option<Token> {
        let window: &[u8; 16] = self.text.as_bytes()[self.at..].first_chunk()?;
        let gap = match (self.previous.lexeme, window) {
            (Lexeme::Number(_), [b' ', ..]) if self.tight_comma.is_none() => 1,
            (Lexeme::Number(_), [b',', b' ', ..]) => 2,
            (Lexeme::Open(_) | Lexeme::LineEnd, _) => 0,
            _ => return None,
        };
        let is_negative = window[gap] == b'-';
        let digits = &window[gap + usize::from(is_negative)..];
        let (value, length) = short_number(*digits.first_chunk()?)?;
        if !matches!(digits[length], b' ' | b',' | b']' | b'\n') || (value == 0 && length > 1) {
            return None;
        }
        self.other_separator |= gap == 1;
        let start = self.at + gap;
        self.at = start + usize::from(is_negative) + length;
        let value = if is_negative { -value } else { value };
        Some(Token { lexeme: Lexeme::Number(value.into()), span: start..self.at })
    }

    pub(super) fn any_token(&mut self) -> Result<Token, ParseError> {
        let gap = self.skip_gap();
        let token = self.token()?;
        self.check_gap(&gap, &token)?;
        self.previous = token.clone();
        Ok(token)
    }

    fn skip_gap(&mut self) -> Gap {
        let mut gap = Gap { start: self.at, marks: 0, has_comma: false };
        for c in self.rest().chars().take_while(|&c| is_filler(c) && !matches!(c, '\n' | '\r')) {
            gap.marks += usize::from(matches!(c, ',' | ';'));
            gap.has_comma |= c == ',';
            self.at += c.len_utf8();
        }
        gap
    }

    fn token(&mut self) -> Result<Token, ParseError> {
        let (start, rest) = (self.at, self.rest());
        let (lexeme, length) = match rest.as_bytes() {
            [] => return Ok(self.end()),
            [b'\r', b'\n', ..] => (Lexeme::LineEnd, 2),
            [b'\r' | b'\n', ..] => (Lexeme::LineEnd, 1),
            [b'[', ..] => (Lexeme::Open(']'), 1),
            [b'{', ..] => (Lexeme::Open('}'), 1),
            [b'(', ..] => (Lexeme::Open(')'), 1),
            [bracket @ (b']' | b'}' | b')'), ..] => (Lexeme::Close(char::from(*bracket)), 1),
            [b'`' | b'~', ..] if is_fence(first_line(rest)) => return self.closing_fence(),
            _ => return self.word(),
        };
        self.at += length;
        Ok(Token { lexeme, span: start..self.at })
    }

    /// The end is placed just after the last thing written, where more was wanted.
    fn end(&self) -> Token {
        let end = self.text[..self.at].trim_end_matches(is_blank).len();
        Token { lexeme: Lexeme::End, span: end..end }
    }

    fn closing_fence(&mut self) -> Result<Token, ParseError> {
        let after = self.rest()[first_line(self.rest()).len()..].trim_start_matches(is_filler);
        if after.is_empty() {
            return Ok(self.end());
        }
        let start = self.text.len() - after.len();
        Err(ErrorKind::Expected(Item::End).at(start..start + first_line(after).len()))
    }

    /// A number, bare or in a spreadsheet's quotes, or else whatever stands there.
    fn word(&mut self) -> Result<Token, ParseError> {
        /// Enough of a stray word to show. Without a bound, a binary file would be read to its end.
        const LONGEST: usize = 100;
        let (start, rest) = (self.at, self.rest());
        let ends_word = |c: char| is_filler(c) || "[]{}()".contains(c);
        let quote = if rest.starts_with('"') { "\"" } else { "" };
        if let Some((value, length)) = leading_integer(&rest[quote.len()..])
            && let Some(after) = rest[quote.len() + length..].strip_prefix(quote)
            && after.chars().next().is_none_or(ends_word)
        {
            self.at += length + 2 * quote.len();
            let span = start + quote.len()..self.at - quote.len();
            return Ok(Token { lexeme: Lexeme::Number(value), span });
        }
        if let Some(field) = quoted_digits_and_commas(rest) {
            return Err(ErrorKind::AmbiguousComma.at(start + 1..start + 1 + field.len()));
        }
        let word = rest.chars().take_while(|&c| !ends_word(c)).take(LONGEST);
        self.at += word.map(char::len_utf8).sum::<usize>();
        if is_fraction(self.text[start..self.at].trim_matches('"')) {
            return Err(ErrorKind::Fraction.at(start..self.at));
        }
        Ok(Token { lexeme: Lexeme::Other, span: start..self.at })
    }

    fn check_gap(&mut self, gap: &Gap, token: &Token) -> Result<(), ParseError> {
        if token.ends_line() {
            self.earlier = self.separators();
            (self.tight_comma, self.other_separator) = (None, false);
            return Ok(());
        }
        let most_marks = match self.previous.lexeme {
            Lexeme::LineEnd => return Ok(()),
            Lexeme::Open(_) => 0,
            _ => 1,
        };
        if gap.marks > most_marks {
            return Err(ErrorKind::EmptyField.at(gap.start..token.span.start));
        }
        let (Lexeme::Number(_), Lexeme::Number(_)) = (self.previous.lexeme, token.lexeme) else {
            return Ok(());
        };
        let pair = self.previous.span.start..token.span.end;
        if !gap.has_comma {
            self.other_separator = true;
        } else if self.text_of(token) == "000" {
            return Err(ErrorKind::AmbiguousComma.at(pair));
        } else if token.span.start == self.previous.span.end + 1
            && self.text.as_bytes()[token.span.start].is_ascii_digit()
        {
            self.tight_comma.get_or_insert(pair);
        }
        match &self.tight_comma {
            Some(pair) if self.other_separator => Err(ErrorKind::AmbiguousComma.at(pair.clone())),
            _ => Ok(()),
        }
    }
}

/// The two ways to part numbers that one line must not mix, as in `1,5 2`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Separators {
    tight_comma: bool,
    other: bool,
}

impl Separators {
    pub(crate) fn with(self, more: Self) -> Self {
        Self { tight_comma: self.tight_comma | more.tight_comma, other: self.other | more.other }
    }

    pub(crate) fn are_mixed(self) -> bool {
        self.tight_comma && self.other
    }
}

/// What lies between two tokens.
struct Gap {
    start: usize,
    /// Commas and semicolons.
    marks: usize,
    has_comma: bool,
}
