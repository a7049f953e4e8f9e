//! The four lattices of a board: the squares that share a row parity and a column parity.
//!
//! A lattice is a board of half the size. Line `2 * i + parity` of the board is bit `i` of a
//! [`Lines`]. One colour has at most 32 diagonals each way, so they all fit in a `u64`.

use crate::queens::Partial;

/// A set of rows, or of columns, of one parity.
pub(super) type Lines = u16;

/// The members of a set, smallest first.
pub(super) fn members(lines: Lines) -> impl Iterator<Item = u32> + Clone {
    std::iter::successors(Some(lines), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(Lines::trailing_zeros)
}

/// How many lines of a board have this parity.
pub(super) fn line_count(size: u32, parity: u32) -> u32 {
    (size + 1 - parity) / 2
}

/// The bits of a square's two diagonals, among those of its colour.
fn diagonals_of(row: u32, column: u32) -> [u32; 2] {
    [(column + 31 - row) / 2, 32 + (row + column) / 2]
}

/// The columns of a row that lie on none of the `held` diagonals.
pub(super) fn unattacked([down, up]: [u32; 2], held: u64) -> Lines {
    !(held >> down | held >> up) as Lines
}

#[derive(Clone, Copy)]
pub(super) struct Lattice {
    row_parity: u32,
    column_parity: u32,
    /// The number of columns, free or not.
    pub(super) width: usize,
    pub(super) free_rows: Lines,
    pub(super) free_columns: Lines,
    /// The diagonals of this colour that fixed queens hold.
    pub(super) blocked: u64,
}

impl Lattice {
    pub(super) fn new(board: &Partial, row_parity: u32, column_parity: u32) -> Self {
        let all = |parity| ((1u32 << line_count(board.size(), parity)) - 1) as Lines;
        let bit = |line: u32, parity| Lines::from(line % 2 == parity) << (line / 2);
        let (mut free_rows, mut free_columns) = (all(row_parity), all(column_parity));
        let mut blocked = 0;
        for &(row, column) in board.fixed() {
            free_rows &= !bit(row, row_parity);
            free_columns &= !bit(column, column_parity);
            if (row + column) % 2 == row_parity ^ column_parity {
                let [down, up] = diagonals_of(row, column);
                blocked |= 1 << down | 1 << up;
            }
        }
        let width = line_count(board.size(), column_parity) as usize;
        Self { row_parity, column_parity, width, free_rows, free_columns, blocked }
    }

    /// The diagonal bits of a row's first square. Each step to the right adds 1 to both.
    pub(super) fn diagonals(&self, row: u32) -> [u32; 2] {
        diagonals_of(2 * row + self.row_parity, self.column_parity)
    }

    /// The fixed queens on squares of this lattice's colour.
    pub(super) fn fixed_of_colour(&self) -> u32 {
        self.blocked.count_ones() / 2
    }

    /// Roughly how many ways there are to put `queens` on given rows and columns.
    ///
    /// This sizes the work units, so it uses only arithmetic that every machine rounds alike.
    pub(super) fn typical_cell(&self, queens: u32) -> f64 {
        let open =
            |row| (self.free_columns & unattacked(self.diagonals(row), self.blocked)).count_ones();
        let squares = self.free_rows.count_ones() * self.free_columns.count_ones();
        let open_share =
            f64::from(members(self.free_rows).map(open).sum::<u32>()) / f64::from(squares.max(1));
        let peaceful_pair = 1.0 - 1.5 / self.width.max(2) as f64;
        let (mut ways, mut safe) = (1.0, open_share);
        for queen in 1..=queens {
            ways *= f64::from(queen) * safe;
            safe *= peaceful_pair;
        }
        ways
    }
}
