//! Cells, and rectangles of values.

use std::iter::successors;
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

    /// The four cells that share a side with this one.
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|way| self.step(way))
    }

    /// This cell and all that lie along `direction` from it, without end.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        successors(Some(self), move |at| Some(at.step(direction)))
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

    /// Every cell that can be reached from `start`, with the fewest steps to it, nearest first.
    /// `allows` is asked of each step that stays on the board.
    pub fn reach(self, start: Cell, allows: impl Fn(Cell, Cell) -> bool) -> Vec<(Cell, i32)> {
        let mut reached = vec![(start, 0)];
        flood(&mut reached, &mut Grid::filled(self, false), allows);
        reached
    }

    /// The groups of at least `fewest` cells that `joins` connects, in the reading order of their
    /// first cells.
    pub fn groups(self, fewest: usize, joins: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
        let (mut seen, mut reached, mut groups) =
            (Grid::filled(self, false), Vec::new(), Vec::new());
        for start in self.cells() {
            if !seen[start] {
                reached.push((start, 0));
                flood(&mut reached, &mut seen, &joins);
                if reached.len() >= fewest {
                    groups.push(reached.iter().map(|one| one.0).collect());
                }
                reached.clear();
            }
        }
        groups
    }
}

/// A breadth-first search from the one cell in `reached`.
fn flood(
    reached: &mut Vec<(Cell, i32)>,
    seen: &mut Grid<bool>,
    allows: impl Fn(Cell, Cell) -> bool,
) {
    let mut done = 0;
    seen[reached[0].0] = true;
    while let Some(&(from, steps)) = reached.get(done) {
        for to in from.neighbours() {
            if seen.get(to) == Some(&false) && allows(from, to) {
                seen[to] = true;
                reached.push((to, steps + 1));
            }
        }
        done += 1;
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    /// The top left cell.
    pub first: Cell,
    pub size: Size,
}

impl Block {
    /// The bottom right cell.
    pub fn last(self) -> Cell {
        Cell::new(self.first.row + self.size.rows - 1, self.first.col + self.size.cols - 1)
    }

    pub fn contains(self, at: Cell) -> bool {
        self.size.contains(Cell::new(at.row - self.first.row, at.col - self.first.col))
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(move |at| Cell::new(self.first.row + at.row, self.first.col + at.col))
    }

    pub fn step(self, direction: Direction) -> Self {
        Self { first: self.first.step(direction), ..self }
    }

    /// How many rows, and how many columns, it has in common with `other`. A gap is negative.
    pub fn lines_shared(self, other: Self) -> [i32; 2] {
        let shared = |line: fn(Cell) -> i32| {
            line(self.last()).min(line(other.last())) - line(self.first).max(line(other.first)) + 1
        };
        [shared(|at| at.row), shared(|at| at.col)]
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.lines_shared(other).iter().all(|&shared| shared > 0)
    }

    /// Where `at` goes when this square makes so many quarter turns clockwise. A cell outside stays.
    pub fn turned(self, at: Cell, quarters: i32) -> Cell {
        let Cell { row: top, col: left } = self.first;
        let quarter = |at: Cell| Cell::new(top + at.col - left, self.last().col - (at.row - top));
        if self.contains(at) { (0..quarters).fold(at, |at, _| quarter(at)) } else { at }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn block(row: i32, col: i32, rows: i32, cols: i32) -> Block {
        Block { first: Cell::new(row, col), size: Size { rows, cols } }
    }

    #[test]
    fn blocks_that_only_touch_do_not_overlap() {
        let wide = block(1, 0, 1, 3);
        assert_eq!(wide.lines_shared(block(2, 1, 2, 5)), [0, 2]);
        assert!(!wide.overlaps(block(2, 1, 2, 5)) && wide.overlaps(block(0, 1, 3, 1)));
    }

    #[test]
    fn a_square_turns_clockwise_and_leaves_the_rest() {
        let turned = |row, col, quarters| block(1, 2, 3, 3).turned(Cell::new(row, col), quarters);
        assert_eq!([turned(1, 2, 1), turned(1, 3, 3)], [Cell::new(1, 4), Cell::new(2, 2)]);
        assert_eq!(turned(0, 2, 1), Cell::new(0, 2));
    }

    #[test]
    fn a_search_goes_round_a_wall() {
        let is_wall = |at: Cell| at.col == 1 && at.row < 2;
        let reached = Size::square(3).reach(Cell::new(0, 0), |_, to| !is_wall(to));
        assert_eq!((reached.len(), reached.last()), (7, Some(&(Cell::new(0, 2), 6))));
        let groups = Size::square(3).groups(1, |one, other| is_wall(one) == is_wall(other));
        assert_eq!(groups.iter().map(Vec::len).collect::<Vec<_>>(), [7, 2]);
    }
}
