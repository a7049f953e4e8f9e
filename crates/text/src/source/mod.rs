//! The text of an input: decoding it, and pointing at places in it.

mod encoding;
mod snippet;
mod wording;

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

pub use encoding::decode;
use puri_engines::input::{ErrorKind, Notice, NoticeKind, ParseError, Parsed};
use snippet::Place;
pub use wording::{Terms, grouped};

use super::tr;
use crate::error::{Error, Result};
use puri_host::note;

/// A fault this near the end of a head may come from the cut.
const CUT_MARGIN: usize = 1 << 10;

const MOST_NOTES: usize = 3;

pub struct Source {
    name: String,
    text: String,
    /// Whether the input goes on past `text`.
    is_head: bool,
    /// Whether a fault was found that the rest of the input cannot mend.
    is_refused: AtomicBool,
}

impl Source {
    pub fn from_text(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), is_head: false, is_refused: false.into() }
    }

    /// The start of a longer input. Parsing it says nothing to the user.
    pub fn head(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { is_head: true, ..Self::from_text(name, text) }
    }

    /// Whether parsing it found a fault that the rest of the input cannot mend.
    pub fn is_refused(&self) -> bool {
        self.is_refused.load(Ordering::Relaxed)
    }

    /// A text whose lines all end in CR gets LF instead. Any other CR stays as it was written.
    pub fn with_line_feeds(self) -> Self {
        if self.text.contains('\n') {
            self
        } else {
            Self { text: self.text.replace('\r', "\n"), ..self }
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Takes a parser's result: says what it skipped, or words its error.
    pub fn accept<T>(&self, parsed: std::result::Result<Parsed<T>, ParseError>) -> Result<T> {
        self.accept_in(&Terms::NONE, parsed)
    }

    /// As [`Self::accept`], for a problem with words of its own for its errors.
    pub fn accept_in<T>(
        &self,
        terms: &Terms,
        parsed: std::result::Result<Parsed<T>, ParseError>,
    ) -> Result<T> {
        match parsed {
            Ok(parsed) if self.is_head => Ok(parsed.value),
            Ok(parsed) => {
                for alike in parsed.notices.chunk_by(|one, other| one.kind() == other.kind()) {
                    self.say(alike);
                }
                Ok(parsed.value)
            }
            Err(error) => {
                let message = wording::fault(&error, &self.text, terms);
                // In a head, a count that reaches the cut may come right with the rest of the text.
                let may_reach_cut = matches!(error.kind(), ErrorKind::WrongCount { list, .. }
                    if terms.counted_to_the_end.contains(&list)
                        || !self.text[error.span().end..].contains('\n'));
                let report = if may_reach_cut { Self::report } else { Self::error_at };
                Err(report(self, error.span(), &message))
            }
        }
    }

    /// An error that names the line and column of `span` and shows the text there. Where the fault
    /// is that the input ends too soon, `span` must be empty.
    pub fn error_at(&self, span: Range<usize>, message: &str) -> Error {
        let is_final = !span.is_empty() && span.end + CUT_MARGIN < self.text.len();
        self.is_refused.store(is_final, Ordering::Relaxed);
        self.report(span, message)
    }

    fn report(&self, span: Range<usize>, message: &str) -> Error {
        let place = Place::find(&self.text, span);
        let (name, line, column) = (&self.name, place.line, place.column);
        let heading =
            tr!("{name}, line {line}, column {column}", "{name} {line}번째 줄 {column}번째 글자");
        Error::Message(format!("{heading}: {message}\n{}", place.snippet()))
    }

    fn say(&self, alike: &[Notice]) {
        let name = &self.name;
        for notice in alike.iter().take(MOST_NOTES) {
            let line = Place::find(&self.text, notice.span()).line;
            let text = wording::quoted(&self.text[notice.span()]);
            note(&match notice.kind() {
                NoticeKind::RepeatedLine => tr!(
                    "{name}, line {line}: {text} repeats an earlier line, and counts once",
                    "{name} {line}번째 줄: 앞에 나온 것과 같은 직선이라 한 번만 셉니다: {text}"
                ),
                _ => tr!(
                    "{name}, line {line}: skipped the title {text}",
                    "{name} {line}번째 줄: 제목으로 보고 건너뛰었습니다: {text}"
                ),
            });
        }
        if let more @ 1.. = alike.len().saturating_sub(MOST_NOTES) {
            note(&tr!("and {more} more like that", "같은 경우가 {more}개 더 있습니다"));
        }
    }
}
