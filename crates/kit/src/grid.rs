//! Cells, and rectangles of values.

use std::ops::{Index, IndexMut};

use super::Direction;

/// A place on a board, counted from 0 at the top left. It is signed, so that a step may leave the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub row: i32,
    pub col: i32,
}

impl Cell {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    pub fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self { row: self.row - 1, ..self },
            Direction::Down => Self { row: self.row + 1, ..self },
            Direction::Left => Self { col: self.col - 1, ..self },
            Direction::Right => Self { col: self.col + 1, ..self },
        }
    }

    /// The Manhattan distance.
    pub fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }

    /// The way to `neighbour`, if one step leads there.
    pub fn direction_to(self, neighbour: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.step(way) == neighbour)
    }

    /// The eight cells that share a side or a corner with this one, in reading order.
    pub fn surroundings(self) -> impl Iterator<Item = Self> {
        let square = Size::square(3).cells();
        let around = square.map(move |at| Self::new(self.row + at.row - 1, self.col + at.col - 1));
        around.filter(move |&at| at != self)
    }
}

/// How many rows and columns a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub rows: i32,
    pub cols: i32,
}

impl Size {
    pub const fn square(side: i32) -> Self {
        Self { rows: side, cols: side }
    }

    pub fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub fn contains(self, at: Cell) -> bool {
        (0..self.rows).contains(&at.row) && (0..self.cols).contains(&at.col)
    }

    /// Where `at` lands if each edge of the board is joined to the opposite one.
    pub fn wrap(self, at: Cell) -> Cell {
        Cell::new(at.row.rem_euclid(self.rows), at.col.rem_euclid(self.cols))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell { row, col }))
    }
}

/// A value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// Calls `value` for each cell, in reading order.
    pub fn new(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value));
        Self { size, values }
    }

    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` off the board.
    pub fn get(&self, at: Cell) -> Option<&T> {
        self.size.contains(at).then(|| &self[at])
    }

    /// In reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The cells whose value is `wanted`, in reading order.
    pub fn cells_where(&self, wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(move |&at| wanted(&self[at]))
    }

    fn offset(&self, at: Cell) -> usize {
        debug_assert!(self.size.contains(at), "{at:?} is off a board of {:?}", self.size);
        at.row as usize * self.size.cols as usize + at.col as usize
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, at: Cell) -> &T {
        &self.values[self.offset(at)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, at: Cell) -> &mut T {
        let offset = self.offset(at);
        &mut self.values[offset]
    }
}
