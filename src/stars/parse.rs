//! From text to [`Lines`].

use super::crew::Crew;
use super::form::{Form, Written};
use super::{Lines, pieces};
use crate::input::{NoticeKind, ParseError, Parsed, Reader};

pub(super) fn lines(text: &str, crew: Crew) -> Result<Parsed<Lines>, ParseError> {
    let mut reader = Reader::new(text, &["A", "B", "C"]);
    let form = Form::open(&mut reader)?;
    let mut again = reader.clone();
    let given = read(&form, &mut reader, crew, |(line, _)| line)?;
    let (lines, repeats) = Lines::from_checked(given, crew);
    // Repeats are rare, so reading twice for them costs less than always keeping the places.
    if !repeats.is_empty() {
        let spans = read(&form, &mut again, crew, |(_, span)| [span.start, span.end])?;
        for [start, end] in repeats.into_iter().map(|index| spans[index]) {
            reader.notice(NoticeKind::RepeatedLine, start..end);
        }
    }
    reader.finish(lines)
}

/// What `keep` takes from each line.
fn read<T: Clone + Default + Send>(
    form: &Form,
    reader: &mut Reader,
    crew: Crew,
    keep: impl Fn(Written) -> T + Sync,
) -> Result<Vec<T>, ParseError> {
    pieces::read(form, reader, crew, &keep)
        .map_or_else(|| form.read_rest(reader, Vec::new(), &keep), Ok)
}
