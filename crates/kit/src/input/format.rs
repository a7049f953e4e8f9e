//! The description of an input: its fields in order, with their bounds.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::Cell;
use puri_text::source::grouped;

pub type Bounds = RangeInclusive<i64>;

/// What an input looks like. Reading, printing and shrinking all follow from it.
///
/// ```text
/// Format::on_board("N", "N").numbered_from(1)
///     .number("N", 4..=10).number("M", 1..=10).end_line()
///     .grid("walls", "N", "N", 0..=9)
///     .list("people", "M", [Part::Row, Part::Col])
///     .cell("exit").end_line()
///     .finish()
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Format {
    pub(super) fields: Vec<Field>,
    /// The rows and columns of the board that positions lie on.
    pub(super) board: [Length; 2],
    /// What the statement calls the first row and the first column.
    pub(super) first_index: i64,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Field {
    pub(super) name: String,
    pub(super) shape: Shape,
    pub(super) ends_line: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Number(Bounds),
    Cell,
    /// A grid that has `letters` is written with them, and holds their places in that text.
    Grid {
        rows: Length,
        cols: Length,
        values: Bounds,
        letters: Option<&'static str>,
    },
    List {
        count: Length,
        item: Vec<Part>,
        on_one_line: bool,
    },
}

/// How many rows, columns or items there are: always as many, or as an earlier number says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Length {
    Fixed(i64),
    Named(String),
}

impl From<i64> for Length {
    fn from(length: i64) -> Self {
        Self::Fixed(length)
    }
}

impl From<&str> for Length {
    fn from(name: &str) -> Self {
        Self::Named(name.to_owned())
    }
}

/// One number of a list's item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Row,
    Col,
    Number(Bounds),
    /// One item of an earlier list, which the text counts from 1 and a model from 0.
    ItemOf(&'static str),
    /// The item's own number, up to the named count of its list. The text counts from 1 and a model
    /// from 0, and the numbers close up when an item is dropped.
    OwnNumber(&'static str),
}

impl Part {
    /// What the text adds to the value that a model sees.
    pub(super) fn offset(&self, format: &Format) -> i64 {
        match self {
            Self::Row | Self::Col => format.first_index,
            Self::Number(_) => 0,
            Self::ItemOf(_) | Self::OwnNumber(_) => 1,
        }
    }
}

/// What an empty cell of a grid holds: 0, or the lowest value if that is higher.
pub(super) fn empty_cell(values: &Bounds) -> i64 {
    *values.start().max(&0)
}

impl Format {
    /// A format with no fields yet, for a board that is numbered from 0.
    pub fn on_board(rows: impl Into<Length>, cols: impl Into<Length>) -> Self {
        Self { fields: Vec::new(), board: [rows.into(), cols.into()], first_index: 0 }
    }

    /// Only the text of an input is numbered so. A [`Cell`] always counts from 0.
    pub fn numbered_from(self, first_index: i64) -> Self {
        Self { first_index, ..self }
    }

    pub fn number(self, name: &str, bounds: Bounds) -> Self {
        self.field(name, Shape::Number(bounds))
    }

    /// A row and a column.
    pub fn cell(self, name: &str) -> Self {
        self.field(name, Shape::Cell)
    }

    /// Ends a line of numbers and cells. Grids and lists end their own lines.
    pub fn end_line(mut self) -> Self {
        self.fields.last_mut().expect("a line has a field").ends_line = true;
        self
    }

    /// A line for each row.
    pub fn grid(
        self,
        name: &str,
        rows: impl Into<Length>,
        cols: impl Into<Length>,
        values: Bounds,
    ) -> Self {
        let (rows, cols) = (rows.into(), cols.into());
        self.field(name, Shape::Grid { rows, cols, values, letters: None }).end_line()
    }

    /// A word for each row of the board, with one of `letters` for each cell.
    pub fn letters(self, name: &str, letters: &'static str) -> Self {
        let ([rows, cols], values) = (self.board.clone(), 0..=letters.len() as i64 - 1);
        self.field(name, Shape::Grid { rows, cols, values, letters: Some(letters) }).end_line()
    }

    /// A line for each item.
    pub fn list(self, name: &str, count: impl Into<Length>, item: impl Into<Vec<Part>>) -> Self {
        let (count, item) = (count.into(), item.into());
        self.field(name, Shape::List { count, item, on_one_line: false }).end_line()
    }

    /// All the items on one line, which is empty if there are none.
    pub fn list_on_one_line(
        self,
        name: &str,
        count: impl Into<Length>,
        item: impl Into<Vec<Part>>,
    ) -> Self {
        let (count, item) = (count.into(), item.into());
        self.field(name, Shape::List { count, item, on_one_line: true }).end_line()
    }

    pub fn finish(self) -> Arc<Self> {
        Arc::new(self.end_line())
    }

    fn field(mut self, name: &str, shape: Shape) -> Self {
        self.fields.push(Field { name: name.to_owned(), shape, ends_line: false });
        self
    }

    pub(super) fn place_of(&self, name: &str) -> usize {
        let place = self.fields.iter().position(|field| field.name == name);
        place.unwrap_or_else(|| panic!("the format has no field `{name}`"))
    }

    pub(super) fn bounds_of(&self, length: &Length) -> Bounds {
        match length {
            Length::Fixed(length) => *length..=*length,
            Length::Named(name) => match &self.fields[self.place_of(name)].shape {
                Shape::Number(bounds) => bounds.clone(),
                _ => panic!("`{name}` is used as a length, and is not a number"),
            },
        }
    }

    /// Whether the number `name` says how large the board, a grid or a list is.
    pub(super) fn is_length(&self, name: &str) -> bool {
        let lengths = self.fields.iter().flat_map(|field| match &field.shape {
            Shape::Grid { rows, cols, .. } => vec![rows, cols],
            Shape::List { count, .. } => vec![count],
            _ => Vec::new(),
        });
        lengths.chain(&self.board).any(|length| *length == name.into())
    }

    /// The numbers of rows that the board may have.
    pub fn board_rows(&self) -> Bounds {
        self.bounds_of(&self.board[0])
    }

    pub fn first_index(&self) -> i64 {
        self.first_index
    }

    /// A cell as the statement writes it: `(2, 3)`.
    pub fn cell_name(&self, at: Cell) -> String {
        let [row, col] = [at.row, at.col].map(|index| i64::from(index) + self.first_index);
        format!("({row}, {col})")
    }

    /// The bounds of the named numbers: `4 <= N <= 10, 1 <= K <= 1,000`.
    pub fn limits(&self) -> String {
        let numbers = self.fields.iter().filter_map(|Field { name, shape, .. }| match shape {
            Shape::Number(bounds) | Shape::Grid { values: bounds, letters: None, .. } => Some(
                format!("{} <= {name} <= {}", grouped(*bounds.start()), grouped(*bounds.end())),
            ),
            _ => None,
        });
        numbers.collect::<Vec<_>>().join(", ")
    }
}
