//! Cells and directions, in signed coordinates so that a step may leave the board.

use puri::medusa::{Board, Cell};

use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub(crate) row: i32,
    pub(crate) col: i32,
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row as i32, col: cell.col as i32 }
    }
}

impl Spot {
    /// Only for a spot that is on the board.
    pub(crate) fn cell(self) -> Cell {
        Cell { row: self.row as usize, col: self.col as usize }
    }

    pub(crate) fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self { row: self.row - 1, ..self },
            Direction::Down => Self { row: self.row + 1, ..self },
            Direction::Left => Self { col: self.col - 1, ..self },
            Direction::Right => Self { col: self.col + 1, ..self },
        }
    }

    /// The Manhattan distance.
    pub(crate) fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }

    pub(crate) fn is_on(self, board: &Board) -> bool {
        let span = 0..board.size() as i32;
        span.contains(&self.row) && span.contains(&self.col)
    }

    pub(crate) fn is_road(self, board: &Board) -> bool {
        self.is_on(board) && board.is_road(self.cell())
    }

    /// The place of this spot in a row-major grid of the board's size.
    pub(crate) fn index(self, board: &Board) -> usize {
        self.row as usize * board.size() + self.col as usize
    }

    /// Steps forward and sideways from `eye`, facing `gaze`. Sideways grows rightwards or downwards.
    pub(crate) fn seen_from(self, eye: Self, gaze: Direction) -> (i32, i32) {
        let (down, right) = (self.row - eye.row, self.col - eye.col);
        match gaze {
            Direction::Up => (-down, right),
            Direction::Down => (down, right),
            Direction::Left => (-right, down),
            Direction::Right => (right, down),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// Directions, most preferred first.
pub(crate) type Order = [Direction; 4];

impl Direction {
    pub(crate) const VERTICAL_FIRST: Order = [Self::Up, Self::Down, Self::Left, Self::Right];
    pub(crate) const HORIZONTAL_FIRST: Order = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub(crate) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Self::Up => Text { en: "up", ko: "상" },
            Self::Down => Text { en: "down", ko: "하" },
            Self::Left => Text { en: "left", ko: "좌" },
            Self::Right => Text { en: "right", ko: "우" },
        }
    }
}
