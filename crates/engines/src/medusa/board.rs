//! A legal input.

use std::fmt::{self, Write};

use super::grid::Grid;
use super::{Turns, parse};
use crate::Machine;
use crate::input::{ErrorKind, Item, List, ParseError, Parsed};

/// A cell of the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Grows downwards.
    pub row: usize,
    /// Grows to the right.
    pub col: usize,
}

/// The roads, the house, the park and the warriors. It displays in the problem's input format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: usize,
    pub(super) house: Cell,
    pub(super) park: Cell,
    pub(super) warriors: Vec<Cell>,
    pub(super) roads: Grid,
}

impl Board {
    /// The longest side. The shortest is 2.
    pub const MAX_SIZE: usize = 10_000;
    /// The most warriors.
    pub const MAX_WARRIORS: usize = 10_000_000;

    /// Builds a board from `size × size` cells, row by row, of which `true` is a road.
    ///
    /// # Errors
    /// If a size or a coordinate is out of range, the house and the park are not two different
    /// road cells, or a warrior is on the house.
    pub fn new(
        size: usize,
        house: Cell,
        park: Cell,
        warriors: Vec<Cell>,
        roads: &[bool],
    ) -> Result<Self, ErrorKind> {
        let check = |item, value: usize, min: usize, max: usize| {
            let fault = ErrorKind::OutOfRange { item, min: min as i64, max: max as i64 };
            if (min..=max).contains(&value) { Ok(()) } else { Err(fault) }
        };
        check(Item::BoardSize, size, 2, Self::MAX_SIZE)?;
        check(Item::WarriorCount, warriors.len(), 0, Self::MAX_WARRIORS)?;
        for cell in [house, park].iter().chain(&warriors) {
            check(Item::Coordinate, cell.row.max(cell.col), 0, size - 1)?;
        }
        let (expected, found) = (size * size, roads.len());
        if found != expected {
            return Err(ErrorKind::WrongCount { list: List::GridCells, expected, found });
        }
        if warriors.contains(&house) {
            return Err(ErrorKind::WarriorOnHouse);
        }
        let mut grid = Grid::with_no_rows(size);
        for row in roads.chunks(size) {
            grid.push_row(&row.iter().map(|&road| u8::from(!road)).collect::<Vec<_>>());
        }
        Self { size, house, park, warriors, roads: grid.closed() }.with_legal_ends()
    }

    pub(super) fn with_legal_ends(self) -> Result<Self, ErrorKind> {
        if self.house == self.park {
            Err(ErrorKind::HouseIsPark)
        } else if !self.is_road(self.house) {
            Err(ErrorKind::HouseOffRoad)
        } else if !self.is_road(self.park) {
            Err(ErrorKind::ParkOffRoad)
        } else {
            Ok(self)
        }
    }

    /// Reads `N M`, the house and the park, the warriors and the grid, in any of the forms that
    /// [`input`](crate::input) lists. A grid row may also be packed, as `0010`.
    ///
    /// # Errors
    /// If the text is ambiguous, or is not a board that [`Board::new`] would build.
    pub fn parse(text: &str) -> Result<Parsed<Self>, ParseError> {
        parse::board(text)
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Where Medusa starts.
    pub fn house(&self) -> Cell {
        self.house
    }

    /// Where Medusa is going.
    pub fn park(&self) -> Cell {
        self.park
    }

    /// Where the warriors start, in the order given.
    pub fn warriors(&self) -> &[Cell] {
        &self.warriors
    }

    /// Whether Medusa may walk on `cell`. No cell outside the board is a road.
    pub fn is_road(&self, cell: Cell) -> bool {
        cell.row < self.size && cell.col < self.size && self.roads.get(cell)
    }

    /// The turns before the one that reaches the park, or `None` if no road leads there.
    ///
    /// Finding the route takes O(N²). Each turn is then computed when it is asked for, in
    /// O(N + occupied cells), and in O(1) once no warrior is left.
    pub fn turns(&self, machine: Machine) -> Option<Turns> {
        Turns::new(self, machine)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, house, park, .. } = *self;
        writeln!(out, "{size} {}", self.warriors.len())?;
        writeln!(out, "{} {} {} {}", house.row, house.col, park.row, park.col)?;
        for (index, Cell { row, col }) in self.warriors.iter().enumerate() {
            write!(out, "{}{row} {col}", if index == 0 { "" } else { " " })?;
        }
        out.write_char('\n')?;
        let mut line = String::new();
        for row in 0..size {
            line.clear();
            line.extend(
                (0..size).map(|col| if self.is_road(Cell { row, col }) { "0 " } else { "1 " }),
            );
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
