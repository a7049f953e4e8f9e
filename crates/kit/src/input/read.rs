//! Reading an input by its format, with an error that points at the first thing wrong.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use puri_engines::input::internal::{Integer, integers};

use super::format::{Field, Shape};
use super::{Bounds, Format, Input, Part, Value};
use crate::{Cell, Grid, Size};
use puri_text::error::Result;
use puri_text::source::{Source, grouped};
use puri_text::terminal::excerpt;
use puri_text::tr;

/// Something that the statement promises of every input, and that this one does not keep.
#[derive(Debug)]
pub struct BrokenPromise {
    /// The field to point at.
    field: &'static str,
    /// Which of its items, if it is a list.
    item: usize,
    message: String,
}

impl BrokenPromise {
    /// An error that points at `field`, unless the promise `is_kept`.
    pub fn unless(
        is_kept: bool,
        field: &'static str,
        message: impl FnOnce() -> String,
    ) -> std::result::Result<(), Self> {
        if is_kept { Ok(()) } else { Err(Self { field, item: 0, message: message() }) }
    }

    /// An error that points at the first of `items`, which stand for those of a list, that equals
    /// an earlier one.
    pub fn unless_distinct<T: PartialEq>(
        items: &[T],
        field: &'static str,
        message: impl FnOnce(usize) -> String,
    ) -> std::result::Result<(), Self> {
        let repeated = (1..items.len()).find(|&one| items[..one].contains(&items[one]));
        Self::unless_any(repeated, field, message)
    }

    /// An error that points at the `culprit` among the items of a list, if there is one. `message`
    /// is given its number, from 1.
    pub fn unless_any(
        culprit: Option<usize>,
        field: &'static str,
        message: impl FnOnce(usize) -> String,
    ) -> std::result::Result<(), Self> {
        culprit.map_or(Ok(()), |item| Err(Self { field, item, message: message(item + 1) }))
    }
}

impl Input {
    /// Reads `source`, and then lets `is_legal` check what bounds cannot say.
    pub fn read(
        format: &Arc<Format>,
        source: &Source,
        is_legal: impl Fn(&Self) -> std::result::Result<(), BrokenPromise>,
    ) -> Result<Self> {
        let numbers = source.accept(integers(&with_words_as_numbers(format, source.text())))?;
        let mut reader = Reader { source, numbers: &numbers, next: 0 };
        let (mut input, mut starts) = (Self::blank(format), Vec::new());
        for line in format.fields.split_inclusive(|field| field.ends_line) {
            reader.start_line_of(line)?;
            for field in line {
                starts.push(reader.next);
                input.values[starts.len() - 1] = reader.value(field, &input)?;
            }
        }
        if let Some(extra) = numbers.get(reader.next) {
            let message = tr!(
                "expected the end of the input, found more numbers",
                "입력이 여기서 끝나야 하는데 수가 더 있습니다"
            );
            return Err(source.error_at(extra.span.clone(), &message));
        }
        is_legal(&input).map_err(|BrokenPromise { field, item, message }| {
            let skipped = if item > 0 { item * input.list(field)[0].len() } else { 0 };
            source.error_at(reader.span_at(starts[format.place_of(field)] + skipped), &message)
        })?;
        Ok(input)
    }
}

/// Each line of letters among the numbers becomes a 0 and spaces, so that all else keeps its place.
/// The reader looks the letters up in the source.
fn with_words_as_numbers<'a>(format: &Format, text: &'a str) -> Cow<'a, str> {
    let has_letters = |field: &Field| matches!(field.shape, Shape::Grid { letters: Some(_), .. });
    let is_digit = |one: char| one.is_ascii_digit();
    let Some((first, last)) = text.find(is_digit).zip(text.rfind(is_digit)) else {
        return text.into();
    };
    if !format.fields.iter().any(has_letters) {
        return text.into();
    }
    let masked = text[first..last].split_inclusive(['\n', '\r']).map(|line| {
        let word = line.trim();
        let is_word = word.bytes().all(|one| one.is_ascii_alphabetic() || one == b' ');
        match is_word && !word.is_empty() {
            true => line.replacen(word, &format!("{:<1$}", 0, word.len()), 1),
            false => line.to_owned(),
        }
    });
    [&text[..first], &masked.collect::<String>(), &text[last..]].concat().into()
}

struct Reader<'a> {
    source: &'a Source,
    numbers: &'a [Integer],
    next: usize,
}

impl Reader<'_> {
    /// Counts a line of plain numbers and cells. Grids and lists count their own lines.
    fn start_line_of(&mut self, fields: &[Field]) -> Result<()> {
        let width = |field: &Field| match field.shape {
            Shape::Number(_) => Some(1),
            Shape::Cell => Some(2),
            Shape::Grid { .. } | Shape::List { .. } => None,
        };
        let Some(expected) = fields.iter().map(width).sum() else { return Ok(()) };
        let names: Vec<&str> = fields.iter().map(|field| field.name.as_str()).collect();
        self.start_line(expected, &names.join(", "))
    }

    /// Refuses a line with too few or too many numbers, since reading on would shift all the rest.
    fn start_line(&mut self, expected: usize, what: &str) -> Result<()> {
        let rest = &self.numbers[self.next..];
        let found = rest.iter().take_while(|number| number.line == rest[0].line).count();
        if found == expected {
            return Ok(());
        }
        let span = self.span_at(self.next).start..self.span_at(self.next + found.max(1) - 1).end;
        let numbers = if expected == 1 { "number" } else { "numbers" };
        let message = match found {
            0 => tr!(
                "expected another line, with {expected} {numbers} ({what}), found the end of the input",
                "수 {expected}개({what})가 있는 줄이 더 있어야 하는데 입력이 끝났습니다"
            ),
            _ => tr!(
                "expected {expected} {numbers} on this line ({what}), found {found}",
                "이 줄에는 수가 {expected}개({what}) 있어야 하는데 {found}개 있습니다"
            ),
        };
        Err(self.source.error_at(span, &message))
    }

    /// `earlier` holds the fields before this one, which give its size.
    fn value(&mut self, Field { name, shape, .. }: &Field, earlier: &Input) -> Result<Value> {
        Ok(match shape {
            Shape::Number(bounds) => Value::Number(self.number(bounds, name)?),
            Shape::Cell => {
                let at = self.item(&[Part::Row, Part::Col], name, earlier)?;
                Value::Cell(Cell::new(at[0] as i32, at[1] as i32))
            }
            Shape::Grid { rows, cols, values, letters } => {
                let [rows, cols] = [rows, cols].map(|length| earlier.length(length) as i32);
                match letters {
                    Some(letters) => self.letters(Size { rows, cols }, letters)?.into(),
                    None => self.grid(Size { rows, cols }, values, name)?.into(),
                }
            }
            Shape::List { count, item: parts, on_one_line } => {
                let count = earlier.length(count) as usize;
                if *on_one_line && count > 0 {
                    self.start_line(count * parts.len(), name)?;
                }
                let items = (1..=count).map(|place| {
                    if !on_one_line {
                        let what = tr!("item {place} of {name}", "{name}의 {place}번째 항목");
                        self.start_line(parts.len(), &what)?;
                    }
                    self.item(parts, name, earlier)
                });
                Value::List(items.collect::<Result<_>>()?)
            }
        })
    }

    fn grid(&mut self, size: Size, values: &Bounds, name: &str) -> Result<Grid<i64>> {
        let mut grid = Grid::filled(size, 0);
        for at in size.cells() {
            if at.col == 0 {
                let (row, rows) = (at.row + 1, size.rows);
                let what = tr!("row {row} of {rows} of the grid", "격자 {rows}줄 중 {row}번째 줄");
                self.start_line(size.cols as usize, &what)?;
            }
            grid[at] = self.number(values, name)?;
        }
        Ok(grid)
    }

    fn letters(&mut self, size: Size, letters: &str) -> Result<Grid<i64>> {
        let mut rows = Vec::new();
        for row in 1..=size.rows {
            let start = self.span_at(self.next).start;
            let line = self.source.text()[start..].split(['\n', '\r']).next().unwrap_or_default();
            let places =
                line.chars().filter(|one| !one.is_whitespace()).map(|one| letters.find(one));
            let places = places.collect::<Option<Vec<usize>>>();
            rows.push(places.filter(|places| places.len() == size.cols as usize).ok_or_else(|| {
                let (Size { rows, cols }, found) = (size, excerpt(line.trim(), 24));
                let message = tr!(
                    "expected row {row} of {rows} of letters, {cols} long and made of {letters}, found `{found}`",
                    "문자열 {rows}줄 중 {row}번째 줄은 {letters} 중의 글자 {cols}개여야 합니다. 읽은 값: `{found}`"
                );
                self.source.error_at(start..start + line.trim_end().len(), &message)
            })?);
            self.next += 1;
        }
        Ok(Grid::new(size, |at| rows[at.row as usize][at.col as usize] as i64))
    }

    fn item(&mut self, parts: &[Part], name: &str, earlier: &Input) -> Result<Vec<i64>> {
        let read = |part: &Part| {
            let what = match part {
                Part::Row => tr!("a row of {name}", "{name}의 행"),
                Part::Col => tr!("a column of {name}", "{name}의 열"),
                Part::Number(_) => name.to_owned(),
                Part::ItemOf(list) => tr!("the number of one of the {list}", "{list}의 번호"),
                Part::OwnNumber(_) => tr!("the number of one of the {name}", "{name}의 번호"),
            };
            let (bounds, first) = (earlier.bounds_of(part), part.offset(&earlier.format));
            Ok(self.number(&(bounds.start() + first..=bounds.end() + first), &what)? - first)
        };
        parts.iter().map(read).collect()
    }

    /// The line has been counted, so the number is there.
    fn number(&mut self, bounds: &Bounds, what: &str) -> Result<i64> {
        let Integer { value, span, .. } = &self.numbers[self.next];
        self.next += 1;
        let is_word = self.source.text()[span.clone()].starts_with(char::is_alphabetic);
        i64::try_from(*value).ok().filter(|value| bounds.contains(value) && !is_word).ok_or_else(
            || {
                let (low, high) = (grouped(*bounds.start()), grouped(*bounds.end()));
                let found = excerpt(&self.source.text()[span.clone()], 24);
                let message = tr!(
                    "expected {what} within the limits of {low} to {high}, found `{found}`",
                    "{what}의 허용 범위는 {low} 이상 {high} 이하입니다. 읽은 값: `{found}`"
                );
                self.source.error_at(span.clone(), &message)
            },
        )
    }

    /// The place of a number, or the end of the last one if there are no more.
    fn span_at(&self, index: usize) -> Range<usize> {
        let end = self.numbers.last().map_or(0, |last| last.span.end);
        self.numbers.get(index).map_or(end..end, |number| number.span.clone())
    }
}
