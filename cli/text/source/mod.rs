//! An input file: reading it, decoding it, and pointing at places in it.

mod encoding;
mod snippet;
mod stream;
mod wording;

use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use encoding::decode;
use puri::input::{ErrorKind, List, Notice, NoticeKind, ParseError, Parsed};
use snippet::Place;
use stream::Stream;
pub(crate) use wording::grouped;

use super::console::note;
use super::tr;
use crate::error::{Error, Result};

/// The heads that are tried before the whole: one holds any header, the other more lines than
/// `stars` allows.
const HEADS: [usize; 2] = [1 << 16, 1 << 24];

/// A fault this near the end of a head may come from the cut.
const CUT_MARGIN: usize = 1 << 10;

const MOST_NOTES: usize = 3;

pub(crate) struct Source {
    name: String,
    text: String,
    /// Whether the input goes on past `text`.
    is_head: bool,
    /// Whether a fault was found that the rest of the input cannot mend.
    is_refused: AtomicBool,
}

impl Source {
    pub(crate) fn from_text(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), is_head: false, is_refused: false.into() }
    }

    /// Reads a whole file. No path, or `-`, means standard input.
    pub(crate) fn read(path: Option<&Path>) -> Result<Self> {
        Stream::open(path)?.into_source()
    }

    /// Reads and parses a file. `parse` is first tried on the head of a long one, so that a size
    /// past its limit is refused without reading the rest.
    pub(crate) fn load<T>(path: Option<&Path>, parse: impl Fn(&Self) -> Result<T>) -> Result<T> {
        let mut stream = Stream::open(path)?;
        stream.read_if_shorter(HEADS[1])?;
        for length in HEADS {
            let Some(text) = stream.head(length)? else { break };
            let head = Self { is_head: true, ..Self::from_text(stream.name(), text) };
            match parse(&head) {
                Err(error) if head.is_refused.into_inner() => return Err(error),
                _ => {}
            }
        }
        parse(&stream.into_source()?)
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Takes a parser's result: says what it skipped, or words its error.
    pub(crate) fn accept<T>(
        &self,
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
                let message = wording::fault(&error, &self.text);
                let is_counted = match error.kind() {
                    ErrorKind::WrongCount { list: List::Warriors | List::Lines, .. } => false,
                    ErrorKind::WrongCount { .. } => self.text[error.span().end..].contains('\n'),
                    _ => true,
                };
                // A count that runs up to the cut settles nothing.
                let report = if is_counted { Self::error_at } else { Self::report };
                Err(report(self, error.span(), &message))
            }
        }
    }

    /// An error that names the line and column of `span` and shows the text there. Where the fault
    /// is that the input ends too soon, `span` must be empty.
    pub(crate) fn error_at(&self, span: Range<usize>, message: &str) -> Error {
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
