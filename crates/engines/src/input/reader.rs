//! The one tokenizer. It skips separators, and refuses those that leave a number in doubt.

use std::ops::Range;

use super::number::{is_fraction, leading_integer, quoted_digits_and_commas};
use super::wrapping::{column_order, first_line, is_blank, is_fence, is_filler, is_title};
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
    /// Starts at the data, past any titles and opening fence.
    pub(crate) fn new(text: &'a str) -> Self {
        Self::with_header(text, []).0
    }

    /// Also passes a header that names `columns`, and gives the place of each of them in a row.
    pub(crate) fn with_header<const N: usize>(
        text: &'a str,
        columns: [&str; N],
    ) -> (Self, [usize; N]) {
        let (mut at, mut notices, mut order) = (0, Vec::new(), std::array::from_fn(|place| place));
        loop {
            at = text.len() - text[at..].trim_start_matches(is_filler).len();
            let line = first_line(&text[at..]);
            let named = column_order(line, columns);
            if let Some(named) = named.filter(|named| !named.is_sorted()) {
                // This header changes how the rows are read, so it is not said to be skipped.
                order = named;
            } else if !is_fence(line) {
                if named.is_none() && !is_title(line) {
                    break;
                }
                notices.push(Notice { kind: NoticeKind::Title, span: at..at + line.len() });
            }
            at += line.len();
        }
        let previous = Token { lexeme: Lexeme::LineEnd, span: at..at };
        let earlier = Separators::default();
        (
            Self {
                text,
                at,
                previous,
                tight_comma: None,
                other_separator: false,
                earlier,
                notices,
            },
            order,
        )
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

    /// The next token inside brackets. A line break there is only a space, so the commas on both
    /// sides of it belong to one gap.
    #[inline(always)]
    pub(crate) fn next_in_brackets(&mut self) -> Result<Token, ParseError> {
        let (start, most_marks) = (self.at, most_marks_after(self.previous.lexeme));
        let token = self.next()?;
        if token.lexeme != Lexeme::LineEnd {
            return Ok(token);
        }
        let token = self.next_across_lines()?;
        if token.lexeme != Lexeme::End
            && let Some((at, _)) =
                self.text[start..token.span.start].match_indices([',', ';']).nth(most_marks)
        {
            return Err(ErrorKind::EmptyField.at(start + at..start + at + 1));
        }
        Ok(token)
    }

    #[inline(always)]
    pub(crate) fn next(&mut self) -> Result<Token, ParseError> {
        let gap = self.skip_gap();
        let token = self.token()?;
        self.check_gap(&gap, &token)?;
        self.previous = token.clone();
        Ok(token)
    }

    #[inline(always)]
    fn skip_gap(&mut self) -> Gap {
        let mut gap = Gap { start: self.at, marks: 0, has_comma: false };
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b' ') => self.at += 1,
                Some(&mark @ (b',' | b';')) => {
                    gap.marks += 1;
                    gap.has_comma |= mark == b',';
                    self.at += 1;
                }
                None | Some(b'!'..=b'~' | b'\n' | b'\r') => return gap,
                Some(_) => match self.rest().strip_prefix(is_blank) {
                    Some(after) => self.at = self.text.len() - after.len(),
                    None => return gap,
                },
            }
        }
    }

    #[inline(always)]
    fn token(&mut self) -> Result<Token, ParseError> {
        let (start, rest) = (self.at, &self.text.as_bytes()[self.at..]);
        let (lexeme, length) = match rest {
            [] => return Ok(self.end()),
            [b'\r', b'\n', ..] => (Lexeme::LineEnd, 2),
            [b'\r' | b'\n', ..] => (Lexeme::LineEnd, 1),
            [b'[', ..] => (Lexeme::Open(']'), 1),
            [b'{', ..] => (Lexeme::Open('}'), 1),
            [b'(', ..] => (Lexeme::Open(')'), 1),
            [bracket @ (b']' | b'}' | b')'), ..] => (Lexeme::Close(char::from(*bracket)), 1),
            [b'`' | b'~', ..] if is_fence(first_line(self.rest())) => return self.closing_fence(),
            _ => match leading_integer(rest) {
                Some((value, length)) if self.word_ends_at(start + length) => {
                    (Lexeme::Number(value), length)
                }
                _ => return self.word(),
            },
        };
        self.at += length;
        Ok(Token { lexeme, span: start..self.at })
    }

    #[inline(always)]
    fn word_ends_at(&self, at: usize) -> bool {
        // The usual bytes are told apart without decoding a character.
        matches!(self.text.as_bytes().get(at), None | Some(b' ' | b',' | b']' | b'\n'))
            || self.text[at..].starts_with(ends_word)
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

    /// A number in a spreadsheet's quotes, or else whatever stands there.
    fn word(&mut self) -> Result<Token, ParseError> {
        /// Enough of a stray word to show. Without a bound, a binary file would be read to its end.
        const LONGEST: usize = 100;
        let (start, rest) = (self.at, self.rest());
        if let Some(inside) = rest.strip_prefix('"')
            && let Some((value, length)) = leading_integer(inside.as_bytes())
            && inside[length..].starts_with('"')
            && self.word_ends_at(start + length + 2)
        {
            self.at += length + 2;
            return Ok(Token { lexeme: Lexeme::Number(value), span: start + 1..self.at - 1 });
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

    #[inline(always)]
    fn check_gap(&mut self, gap: &Gap, token: &Token) -> Result<(), ParseError> {
        if token.ends_line() {
            self.earlier = self.separators();
            (self.tight_comma, self.other_separator) = (None, false);
            return Ok(());
        }
        if gap.marks > most_marks_after(self.previous.lexeme) {
            return Err(ErrorKind::EmptyField.at(gap.start..token.span.start));
        }
        let (Lexeme::Number(_), Lexeme::Number(_)) = (self.previous.lexeme, token.lexeme) else {
            return Ok(());
        };
        let pair = self.previous.span.start..token.span.end;
        if !gap.has_comma {
            self.other_separator = true;
        } else if token.lexeme == Lexeme::Number(0) && self.text_of(token) == "000" {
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

fn ends_word(c: char) -> bool {
    is_filler(c) || "[]{}()".contains(c)
}

/// How many commas and semicolons may follow `lexeme` before they enclose an empty field.
fn most_marks_after(lexeme: Lexeme) -> usize {
    match lexeme {
        // A spreadsheet pads a row whose first columns are empty.
        Lexeme::LineEnd => usize::MAX,
        Lexeme::Open(_) => 0,
        _ => 1,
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
