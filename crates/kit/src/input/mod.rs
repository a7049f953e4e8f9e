//! An input as named values, which a [`Format`] reads, prints and shrinks for any problem.

mod format;
mod read;
mod simpler;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

use format::Shape;
pub use format::{Bounds, Format, Length, Part};
pub use read::BrokenPromise;
pub(super) use simpler::Inputs;
pub use simpler::{FEW, halvings, stretches};

use super::{Cell, Grid, Size};

/// The values of one input. It displays as the site would hand it to a program.
///
/// Asking for a field that the format lacks, or for the wrong kind of value, is a bug in the
/// problem and panics. It does so on every input, so the problem's first test finds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    format: Arc<Format>,
    /// One for each of the format's fields.
    values: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    Cell(Cell),
    Grid(Arc<Grid<i64>>),
    /// Rows and columns in an item count from 0.
    List(Vec<Vec<i64>>),
}

impl Input {
    /// An input with zeroes and empty lists, to be filled in by [`Self::with`].
    pub fn blank(format: &Arc<Format>) -> Self {
        let values = format.fields.iter().map(|field| match field.shape {
            Shape::Number(_) => Value::Number(0),
            Shape::Cell => Value::Cell(Cell::new(0, 0)),
            Shape::Grid { .. } => Grid::filled(Size::square(0), 0).into(),
            Shape::List { .. } => Value::List(Vec::new()),
        });
        Self { format: format.clone(), values: values.collect() }
    }

    /// A copy with one value replaced. The numbers that give a grid's or a list's size follow it.
    pub fn with(&self, name: &str, value: impl Into<Value>) -> Self {
        let mut changed = self.clone();
        changed.set(self.format.place_of(name), value.into());
        changed
    }

    /// A copy with only the items of a list whose places `is_kept`. Items of other lists that name
    /// a dropped one go too, and the rest are renumbered.
    pub fn keeping(&self, name: &str, is_kept: impl Fn(usize) -> bool) -> Self {
        let items = self.list(name);
        let kept: Vec<usize> = (0..items.len()).filter(|&place| is_kept(place)).collect();
        let mut changed =
            self.with(name, kept.iter().map(|&at| items[at].clone()).collect::<Vec<_>>());
        for (place, field) in self.fields().enumerate() {
            if let (Shape::List { item: parts, .. }, Value::List(items)) = field
                && let Some(naming) = parts
                    .iter()
                    .position(|part| matches!(part, Part::ItemOf(list) if *list == name))
            {
                let renumbered = items.iter().cloned().filter_map(|mut item| {
                    item[naming] = kept.binary_search(&(item[naming] as usize)).ok()? as i64;
                    Some(item)
                });
                changed.set(place, Value::List(renumbered.collect()));
            }
        }
        changed
    }

    fn set(&mut self, place: usize, mut value: Value) {
        let format = self.format.clone();
        match (&format.fields[place].shape, &mut value) {
            (Shape::Grid { rows, cols, .. }, Value::Grid(grid)) => {
                self.set_length(rows, grid.size().rows.into());
                self.set_length(cols, grid.size().cols.into());
            }
            (Shape::List { count, item: parts, .. }, Value::List(items)) => {
                self.set_length(count, items.len() as i64);
                if let Some(own) = parts.iter().position(|part| matches!(part, Part::OwnNumber(_)))
                {
                    let numbers: Vec<i64> = items.iter().map(|item| item[own]).collect();
                    for item in items {
                        item[own] = numbers.iter().filter(|&&n| n < item[own]).count() as i64;
                    }
                }
            }
            _ => {}
        }
        self.values[place] = value;
    }

    fn set_length(&mut self, length: &Length, value: i64) {
        if let Length::Named(name) = length {
            self.values[self.format.place_of(name)] = Value::Number(value);
        }
    }

    pub fn format(&self) -> &Format {
        &self.format
    }

    pub fn number(&self, name: &str) -> i64 {
        let Value::Number(number) = self.value(name) else { panic!("`{name}` is no number") };
        *number
    }

    pub fn cell(&self, name: &str) -> Cell {
        let Value::Cell(cell) = self.value(name) else { panic!("`{name}` is no cell") };
        *cell
    }

    pub fn grid(&self, name: &str) -> &Grid<i64> {
        let Value::Grid(grid) = self.value(name) else { panic!("`{name}` is no grid") };
        grid
    }

    pub fn list(&self, name: &str) -> &[Vec<i64>] {
        let Value::List(items) = self.value(name) else { panic!("`{name}` is no list") };
        items
    }

    /// Where each item of a list is.
    pub fn cells(&self, name: &str) -> Vec<Cell> {
        let shape = &self.format.fields[self.format.place_of(name)].shape;
        let Shape::List { item: parts, .. } = shape else { panic!("`{name}` is no list") };
        self.list(name).iter().map(|item| position(item, parts)).collect()
    }

    fn value(&self, name: &str) -> &Value {
        &self.values[self.format.place_of(name)]
    }

    pub fn board(&self) -> Size {
        let [rows, cols] = self.format.board.each_ref().map(|length| self.length(length) as i32);
        Size { rows, cols }
    }

    fn length(&self, length: &Length) -> i64 {
        match length {
            Length::Fixed(length) => *length,
            Length::Named(name) => self.number(name),
        }
    }

    /// The values that `part` may have here, with rows and columns counted from 0.
    fn bounds_of(&self, part: &Part) -> Bounds {
        match part {
            Part::Row => 0..=self.length(&self.format.board[0]) - 1,
            Part::Col => 0..=self.length(&self.format.board[1]) - 1,
            Part::Number(bounds) => bounds.clone(),
            Part::ItemOf(list) => 0..=self.list(list).len() as i64 - 1,
            Part::OwnNumber(count) => 0..=self.number(count) - 1,
        }
    }

    fn fields(&self) -> impl Iterator<Item = (&Shape, &Value)> {
        self.format.fields.iter().map(|field| &field.shape).zip(&self.values)
    }

    /// Whether every value is within the format's bounds, and every size is the one that is stated.
    pub fn is_within_bounds(&self) -> bool {
        self.fields().all(|field| match field {
            (Shape::Number(bounds), Value::Number(number)) => bounds.contains(number),
            (Shape::Cell, Value::Cell(cell)) => self.board().contains(*cell),
            (Shape::Grid { rows, cols, values, .. }, Value::Grid(grid)) => {
                self.length(rows) == i64::from(grid.size().rows)
                    && self.length(cols) == i64::from(grid.size().cols)
                    && grid.values().iter().all(|value| values.contains(value))
            }
            (Shape::List { count, item: parts, .. }, Value::List(items)) => {
                let bounds: Vec<Bounds> = parts.iter().map(|part| self.bounds_of(part)).collect();
                let fits = |item: &Vec<i64>| {
                    item.len() == bounds.len()
                        && bounds.iter().zip(item).all(|(bounds, value)| bounds.contains(value))
                };
                self.length(count) == items.len() as i64 && items.iter().all(fits)
            }
            _ => false,
        })
    }

    fn lines(&self) -> Vec<String> {
        let first = self.format.first_index;
        let written = |(part, value): (&Part, &i64)| value + part.offset(&self.format);
        let (mut lines, mut line) = (Vec::new(), Vec::new());
        for (field, value) in self.format.fields.iter().zip(&self.values) {
            match (&field.shape, value) {
                (_, Value::Number(number)) => line.push(*number),
                (_, Value::Cell(at)) => line.extend([at.row, at.col].map(|n| i64::from(n) + first)),
                (Shape::Grid { letters, .. }, Value::Grid(grid)) => {
                    let rows = grid.values().chunks(grid.size().cols.max(1) as usize);
                    lines.extend(rows.map(|row| match letters {
                        Some(letters) => row.iter().map(|&n| &letters[n as usize..][..1]).collect(),
                        None => spaced(row),
                    }));
                    continue;
                }
                (Shape::List { item: parts, on_one_line, .. }, Value::List(items)) => {
                    let items = items.iter().map(|item| parts.iter().zip(item).map(written));
                    if !on_one_line {
                        lines.extend(items.map(|item| spaced(&item.collect::<Vec<_>>())));
                        continue;
                    }
                    line.extend(items.flatten());
                }
                _ => panic!("`{}` holds the wrong kind of value", field.name),
            }
            if field.ends_line {
                lines.push(spaced(&std::mem::take(&mut line)));
            }
        }
        lines
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().iter().try_for_each(|line| writeln!(out, "{line}"))
    }
}

/// An item with only a column, such as a block that falls from the top, is taken to be in row 0.
fn position(item: &[i64], parts: &[Part]) -> Cell {
    let of = |wanted| parts.iter().position(|part| *part == wanted).map_or(0, |index| item[index]);
    Cell::new(of(Part::Row) as i32, of(Part::Col) as i32)
}

/// Numbers with a space between each two.
pub(super) fn spaced(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Grid<i64>> for Value {
    fn from(grid: Grid<i64>) -> Self {
        Self::Grid(Arc::new(grid))
    }
}

impl From<Vec<Vec<i64>>> for Value {
    fn from(items: Vec<Vec<i64>>) -> Self {
        Self::List(items)
    }
}

impl From<Vec<Cell>> for Value {
    fn from(cells: Vec<Cell>) -> Self {
        Self::List(cells.iter().map(|at| vec![at.row.into(), at.col.into()]).collect())
    }
}
