//! From text to lines.

use super::distinct::Distinct;
use super::form::{Form, Written};
use super::line::Line;
use super::pieces;
use super::threads::Threads;
use crate::input::{NoticeKind, ParseError, Parsed, Reader};

/// The lines as they are written, and those of them that are [`Distinct::useful`].
type GivenAndUseful = (Vec<[i64; 3]>, Vec<Line>);

pub(super) fn lines(text: &str, threads: Threads) -> Result<Parsed<GivenAndUseful>, ParseError> {
    let (form, mut reader) = Form::open(text)?;
    let mut again = reader.clone();
    let given = read(&form, &mut reader, threads, |(line, _)| line)?;
    let Distinct { useful, repeats } = Distinct::among(&given, threads);
    // Repeats are rare, so reading twice for them costs less than always keeping the places.
    if !repeats.is_empty() {
        let spans = read(&form, &mut again, threads, |(_, span)| [span.start, span.end])?;
        for [start, end] in repeats.into_iter().map(|index| spans[index]) {
            reader.notice(NoticeKind::RepeatedLine, start..end);
        }
    }
    reader.finish((given, useful))
}

/// What `keep` takes from each line.
fn read<T: Clone + Default + Send>(
    form: &Form,
    reader: &mut Reader,
    threads: Threads,
    keep: impl Fn(Written) -> T + Sync,
) -> Result<Vec<T>, ParseError> {
    pieces::read(form, reader, threads, &keep)
        .map_or_else(|| form.read_rest(reader, Vec::new(), &keep), Ok)
}
