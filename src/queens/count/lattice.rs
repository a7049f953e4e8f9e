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

#[derive(Clone, Copy)]
pub(super) struct Lattice {
    row_parity: u32,
    column_parity: u32,
    /// The number of columns, free or not.
    pub(super) width: usize,
    pub(super) free_rows: Lines,
    pub(super) free_columns: Lines,
    /// The diagonals of this colour that fixed queens hold.
    blocked: u64,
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
        let open = |row| Row::new(self, row, 0).open(self.free_columns, self.blocked).count_ones();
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

/// A way to put one queen on each of some rows.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    /// The diagonals that it holds.
    pub(super) diagonals: u64,
    /// Byte `i` is the column on row `2 * i`, plus the width times the column on row `2 * i + 1`.
    pub(super) columns: u64,
}

#[derive(Clone, Copy)]
struct Row {
    diagonals: [u32; 2],
    /// What one column is worth in [`Pattern::columns`].
    place_value: u64,
}

impl Row {
    fn new(lattice: &Lattice, row: u32, rank: u32) -> Self {
        let digit = if rank % 2 == 0 { 1 } else { lattice.width as u64 };
        Self { diagonals: lattice.diagonals(row), place_value: digit << (rank / 2 * 8) }
    }

    fn open(&self, columns: Lines, held: u64) -> Lines {
        columns & !(held >> self.diagonals[0] | held >> self.diagonals[1]) as Lines
    }

    fn place(&self, pattern: Pattern, column: u32) -> Pattern {
        let [down, up] = self.diagonals;
        Pattern {
            diagonals: pattern.diagonals | (1 << down | 1 << up) << column,
            columns: pattern.columns + self.place_value * u64::from(column),
        }
    }
}

/// Finds the patterns on one set of rows, a *cell* (a set of columns) at a time.
pub(super) struct Search {
    rows: Vec<Row>,
    blocked: u64,
    found: Vec<Pattern>,
}

impl Search {
    pub(super) fn new(lattice: &Lattice, rows: Lines) -> Self {
        let rows = members(rows).zip(0..).map(|(row, rank)| Row::new(lattice, row, rank)).collect();
        Self { rows, blocked: lattice.blocked, found: Vec::new() }
    }

    pub(super) fn cell(&mut self, columns: Lines) -> &[Pattern] {
        self.found.clear();
        let empty = Pattern { diagonals: 0, columns: 0 };
        extend(&self.rows, columns, self.blocked, empty, &mut self.found);
        &self.found
    }
}

fn extend(rows: &[Row], columns: Lines, blocked: u64, pattern: Pattern, found: &mut Vec<Pattern>) {
    let Some((row, rest)) = rows.split_first() else { return found.push(pattern) };
    for column in members(row.open(columns, blocked | pattern.diagonals)) {
        extend(rest, columns ^ 1 << column, blocked, row.place(pattern, column), found);
    }
}
