//! Reading an input by its format, with an error that points at the first thing wrong.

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
    pub field: &'static str,
    pub message: String,
}

impl BrokenPromise {
    /// An error that points at `field`, unless the promise `is_kept`.
    pub fn unless(
        is_kept: bool,
        field: &'static str,
        message: impl FnOnce() -> String,
    ) -> std::result::Result<(), Self> {
        if is_kept { Ok(()) } else { Err(Self { field, message: message() }) }
    }
}

impl Input {
    /// Reads `source`, and then lets `is_legal` check what bounds cannot say.
    pub fn read(
        format: &Arc<Format>,
        source: &Source,
        is_legal: impl Fn(&Self) -> std::result::Result<(), BrokenPromise>,
    ) -> Result<Self> {
        let numbers = source.accept(integers(source.text()))?;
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
        is_legal(&input).map_err(|BrokenPromise { field, message }| {
            source.error_at(reader.span_at(starts[format.place_of(field)]), &message)
        })?;
        Ok(input)
    }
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
            Shape::Grid { rows, cols, values } => {
                let [rows, cols] = [rows, cols].map(|length| earlier.length(length) as i32);
                self.grid(Size { rows, cols }, values, name)?.into()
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

    fn item(&mut self, parts: &[Part], name: &str, earlier: &Input) -> Result<Vec<i64>> {
        let read = |part: &Part| {
            let (what, first) = match part {
                Part::Row => (tr!("a row of {name}", "{name}의 행"), earlier.format.first_index),
                Part::Col => (tr!("a column of {name}", "{name}의 열"), earlier.format.first_index),
                Part::Number(_) => (name.to_owned(), 0),
            };
            let bounds = earlier.bounds_of(part);
            Ok(self.number(&(bounds.start() + first..=bounds.end() + first), &what)? - first)
        };
        parts.iter().map(read).collect()
    }

    /// The line has been counted, so the number is there.
    fn number(&mut self, bounds: &Bounds, what: &str) -> Result<i64> {
        let Integer { value, span, .. } = &self.numbers[self.next];
        self.next += 1;
        i64::try_from(*value).ok().filter(|value| bounds.contains(value)).ok_or_else(|| {
            let (low, high) = (grouped(*bounds.start()), grouped(*bounds.end()));
            let found = excerpt(&self.source.text()[span.clone()], 24);
            let message = tr!(
                "expected {what} within the limits of {low} to {high}, found `{found}`",
                "{what}의 허용 범위는 {low} 이상 {high} 이하입니다. 읽은 값: `{found}`"
            );
            self.source.error_at(span.clone(), &message)
        })
    }

    /// The place of a number, or the end of the last one if there are no more.
    fn span_at(&self, index: usize) -> Range<usize> {
        let end = self.numbers.last().map_or(0, |last| last.span.end);
        self.numbers.get(index).map_or(end..end, |number| number.span.clone())
    }
}
