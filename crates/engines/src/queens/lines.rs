//! One numbering for all the lines of a board: N rows, N columns, then 2N diagonals each way.

pub(super) const LINES_A_ROW: usize = 6;

/// The row, the column and the two diagonals through a square.
pub(super) fn through(size: usize, (row, column): (u32, u32)) -> [usize; 4] {
    let (row, column) = (row as usize, column as usize);
    [row, size + column, 2 * size + row + column, 5 * size + row - column]
}

/// Which lines hold a queen.
#[derive(Clone)]
pub(super) struct Taken {
    size: usize,
    lines: Vec<bool>,
}

impl Taken {
    pub(super) fn new(size: usize, queens: &[(u32, u32)]) -> Self {
        let mut taken = Self { size, lines: vec![false; LINES_A_ROW * size] };
        queens.iter().for_each(|&queen| taken.add(queen));
        taken
    }

    pub(super) fn add(&mut self, queen: (u32, u32)) {
        for line in through(self.size, queen) {
            self.lines[line] = true;
        }
    }

    pub(super) fn attacks(&self, square: (u32, u32)) -> bool {
        through(self.size, square).into_iter().any(|line| self.lines[line])
    }

    pub(super) fn lines(&self) -> &[bool] {
        &self.lines
    }

    /// The rows and the columns that have no queen.
    pub(super) fn vacant(&self) -> [Vec<u32>; 2] {
        [0, self.size].map(|first| {
            let lines = (0..).zip(&self.lines[first..first + self.size]);
            lines.filter(|(_, taken)| !**taken).map(|(index, _)| index).collect()
        })
    }
}
