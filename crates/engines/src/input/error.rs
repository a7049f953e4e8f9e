//! What can be wrong with an input.

use std::fmt;
use std::ops::Range;

/// A fault and its place in the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}, at byte {}", span.start)]
pub struct ParseError {
    kind: ErrorKind,
    span: Range<usize>,
}

impl ParseError {
    /// What is wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The bytes at fault, on character boundaries. It is empty where the text ends too soon.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

/// What is wrong with an input, whether it was parsed or built from values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Something else stands where this item belongs.
    #[error("expected {0}")]
    Expected(Item),
    /// A number with a decimal point or an exponent.
    #[error("expected an integer, found a fraction or an exponent")]
    Fraction,
    /// A comma that may be a decimal point or a thousands mark, as in `1,5;2` and `1,000`.
    #[error("a comma may be part of a number")]
    AmbiguousComma,
    /// Two separators with no number between them.
    #[error("a field is empty")]
    EmptyField,
    /// A number outside its limits.
    #[error("{item} must be from {min} to {max}")]
    OutOfRange {
        /// What the number stands for.
        item: Item,
        /// The least value allowed.
        min: i64,
        /// The greatest value allowed.
        max: i64,
    },
    /// Too few or too many of something.
    #[error("expected {expected} {list}, found {found}")]
    WrongCount {
        /// What was counted.
        list: List,
        /// How many there must be.
        expected: usize,
        /// How many there are.
        found: usize,
    },
    /// The house and the park are one cell.
    #[error("the house and the park are the same cell")]
    HouseIsPark,
    /// The house is not on a road.
    #[error("the house is not on a road")]
    HouseOffRoad,
    /// The park is not on a road.
    #[error("the park is not on a road")]
    ParkOffRoad,
    /// A warrior starts on the house.
    #[error("a warrior starts on the house")]
    WarriorOnHouse,
    /// `A` and `B` are both 0.
    #[error("A and B are both 0")]
    NotALine,
    /// A list that goes on past its limit.
    #[error("there are more than {most} {list}")]
    TooMany {
        /// What was counted.
        list: List,
        /// The limit.
        most: usize,
    },
}

impl ErrorKind {
    pub(crate) fn at(self, span: Range<usize>) -> ParseError {
        ParseError { kind: self, span }
    }
}

/// One part of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// Any integer.
    Integer,
    /// `N`, the side of a board.
    BoardSize,
    /// `M`, the number of warriors.
    WarriorCount,
    /// A row or column of a board.
    Coordinate,
    /// A cell of the grid: 0 or 1.
    GridCell,
    /// The number of lines, before the rows.
    LineCount,
    /// `A`, `B` or `C`.
    Coefficient,
    /// A line in its brackets.
    Line,
    /// This closing bracket.
    Closing(char),
    /// The end of a line of text.
    LineEnd,
    /// The end of the input.
    End,
}

impl fmt::Display for Item {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Integer => "an integer",
            Self::BoardSize => "the board size",
            Self::WarriorCount => "the number of warriors",
            Self::Coordinate => "a coordinate",
            Self::GridCell => "a grid cell",
            Self::LineCount => "the number of lines",
            Self::Coefficient => "a coefficient",
            Self::Line => "a line as [A, B, C]",
            Self::Closing(bracket) => return write!(formatter, "`{bracket}`"),
            Self::LineEnd => "the end of the line",
            Self::End => "the end of the input",
        })
    }
}

/// A part of an input whose members are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum List {
    /// `N M`.
    Sizes,
    /// The coordinates of the house and the park.
    HouseAndPark,
    /// The coordinates of all warriors.
    Warriors,
    /// The rows of the grid.
    GridRows,
    /// The cells of one grid row, or of a whole grid given as values.
    GridCells,
    /// `A`, `B` and `C`.
    Coefficients,
    /// The lines `Ax + By + C = 0`.
    Lines,
    /// The numbers of an input that has no other structure.
    Integers,
}

impl fmt::Display for List {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Sizes => "numbers on the first line",
            Self::HouseAndPark => "numbers on the second line",
            Self::Warriors => "coordinates of warriors",
            Self::GridRows => "grid rows",
            Self::GridCells => "grid cells",
            Self::Coefficients => "coefficients",
            Self::Lines => "lines",
            Self::Integers => "integers",
        })
    }
}
