//! The words and signs of one line of a format file.

use std::ops::Range;

use puri_text::error::{Error, Result};
use puri_text::source::Source;
use puri_text::terminal::excerpt;
use puri_text::tr;

/// It also bounds how deep an expression can be.
const MOST_TOKENS: usize = 400;
const LONG_SIGNS: [&str; 7] = ["..", "<=", ">=", "==", "!=", "**", "//"];
/// Editors and chat programs turn straight quotes into the curly ones.
const QUOTES: [[char; 2]; 4] = [['"', '"'], ['\'', '\''], ['“', '”'], ['‘', '’']];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    Number,
    Quoted,
    Sign,
}

#[derive(Clone)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    /// Without its quotes.
    pub(super) text: &'a str,
    pub(super) place: Range<usize>,
}

/// One line, and how far it has been parsed.
pub(super) struct Tokens<'a> {
    source: &'a Source,
    all: Vec<Token<'a>>,
    next: usize,
    pub(super) indent: usize,
}

/// The lines that say something.
pub(super) fn lines(source: &Source) -> Result<Vec<Tokens<'_>>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for line in source.text().split_inclusive(['\n', '\r']) {
        let blanks = line.chars().take_while(|one| one.is_whitespace());
        let indent = blanks.map(|blank| if blank == '\t' { 4 } else { 1 }).sum();
        let is_fence = line.trim_start().starts_with("```");
        let all = if is_fence { Vec::new() } else { split(source, start..start + line.len())? };
        if !all.is_empty() {
            lines.push(Tokens { source, all, next: 0, indent });
        }
        start += line.len();
    }
    Ok(lines)
}

fn split(source: &Source, line: Range<usize>) -> Result<Vec<Token<'_>>> {
    let (mut tokens, mut rest) = (Vec::new(), source.text()[line.clone()].trim_start());
    while let Some(first) = rest.chars().next().filter(|&first| first != '#') {
        let start = line.end - rest.len();
        let until = |is_past: &dyn Fn(usize, char) -> bool| {
            rest.char_indices()
                .find(|&(at, one)| is_past(at, one))
                .map_or(rest.len(), |found| found.0)
        };
        let is_in_word = |one: char| one.is_alphanumeric() || one == '_';
        let (kind, text, length) = if let Some([_, closing]) =
            QUOTES.iter().find(|pair| pair[0] == first)
        {
            let Some((inside, after)) = rest[first.len_utf8()..].split_once(*closing) else {
                let message = tr!("this quote is not closed", "따옴표가 닫히지 않았습니다");
                return Err(source.error_at(start..start + first.len_utf8(), &message));
            };
            (Kind::Quoted, inside, rest.len() - after.len())
        } else {
            let is_point = |at: usize| {
                rest[at..]
                    .strip_prefix('.')
                    .is_some_and(|on| on.starts_with(|one: char| one.is_ascii_digit()))
            };
            let (kind, length) = match first {
                '0'..='9' => (Kind::Number, until(&|at, one| !is_in_word(one) && !is_point(at))),
                _ if is_in_word(first) => (Kind::Name, until(&|_, one| !is_in_word(one))),
                _ if LONG_SIGNS.iter().any(|sign| rest.starts_with(sign)) => (Kind::Sign, 2),
                _ => (Kind::Sign, first.len_utf8()),
            };
            (kind, usual_spelling(&rest[..length]), length)
        };
        if tokens.len() == MOST_TOKENS {
            let message = tr!(
                "a line may have at most {MOST_TOKENS} words and signs",
                "한 줄에는 낱말과 기호를 {MOST_TOKENS}개까지만 쓸 수 있습니다"
            );
            return Err(source.error_at(start..start + length, &message));
        }
        tokens.push(Token { kind, text, place: start..start + length });
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

/// Signs as statements, Python and Korean writing have them.
fn usual_spelling(sign: &str) -> &str {
    match sign {
        "~" => "..",
        "**" => "^",
        "//" => "/",
        "×" => "*",
        "−" => "-",
        "≤" => "<=",
        "≥" => ">=",
        "≠" => "!=",
        other => other,
    }
}

impl<'a> Tokens<'a> {
    /// The token that is `ahead` of the next one.
    pub(super) fn peek(&self, ahead: usize) -> Option<&Token<'a>> {
        self.all.get(self.next + ahead)
    }

    pub(super) fn is(&self, ahead: usize, text: &str) -> bool {
        self.peek(ahead).is_some_and(|token| token.text == text && token.kind != Kind::Quoted)
    }

    /// Takes this sign or word, if it is next.
    pub(super) fn take(&mut self, text: &str) -> bool {
        let is_next = self.is(0, text);
        self.next += usize::from(is_next);
        is_next
    }

    /// The same for a word that starts a statement, unless a field has it as its name.
    pub(super) fn take_keyword(&mut self, word: &str) -> bool {
        !self.is(1, ":") && !self.is(1, "[") && self.take(word)
    }

    pub(super) fn take_kind(&mut self, kind: Kind) -> Option<Token<'a>> {
        let token = self.peek(0).filter(|token| token.kind == kind)?.clone();
        self.next += 1;
        Some(token)
    }

    pub(super) fn expect(&mut self, text: &str) -> Result<()> {
        if self.take(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    pub(super) fn expect_end(&self) -> Result<()> {
        match self.peek(0) {
            None => Ok(()),
            Some(_) => Err(self.expected(&tr!("the end of the line", "줄의 끝"))),
        }
    }

    pub(super) fn expected(&self, what: &str) -> Error {
        let end = self.place().end;
        let (place, found) = match self.peek(0) {
            Some(Token { place, .. }) => {
                (place.clone(), format!("`{}`", excerpt(&self.source.text()[place.clone()], 24)))
            }
            None => (end..end, tr!("the end of the line", "줄의 끝")),
        };
        self.error_at(
            place,
            tr!("expected {what}, found {found}", "여기에 와야 할 것: {what}. 읽은 것: {found}"),
        )
    }

    pub(super) fn error_at(&self, place: Range<usize>, message: String) -> Error {
        self.source.error_at(place, &message)
    }

    /// Where the last token that was taken ends.
    pub(super) fn taken_end(&self) -> usize {
        self.all[self.next - 1].place.end
    }

    /// The whole line, without its comment.
    pub(super) fn place(&self) -> Range<usize> {
        self.all[0].place.start..self.all[self.all.len() - 1].place.end
    }
}
