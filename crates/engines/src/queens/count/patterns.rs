//! The *patterns* of a lattice: the ways to put a queen on each of some rows.
//!
//! Patterns that use the same columns make up a *cell*. The search for them moves a batch of
//! partial patterns down one row at a time, with no branch that depends on a pattern: it writes
//! every result, and then steps past only the ones worth keeping.

use std::ops::Range;

use super::lattice::{Lattice, Lines, members, unattacked};
use super::shelf::Shelved;

/// The most queens in a pattern. `split::fits_one_colour` says why there are no more.
pub(super) const MOST_QUEENS: usize = 12;
const BATCH: usize = 256;

/// A pattern's columns, two to a byte, and in the last two bytes its cell. Byte `i` is the column
/// on row `2 * i` plus the lattice's width times the column on row `2 * i + 1`.
pub(super) type Code = [u8; 8];

pub(super) fn cell_of(code: &Code) -> usize {
    usize::from(u16::from_le_bytes([code[6], code[7]]))
}

/// The patterns on one set of rows, sorted by cell.
pub(super) struct Patterns {
    /// Each row's [`Lattice::diagonals`].
    pub(super) rows: Vec<[u32; 2]>,
    pub(super) width: usize,
    /// The diagonals that each pattern holds.
    pub(super) diagonals: Vec<u64>,
    pub(super) codes: Vec<Code>,
    /// Where each cell starts, and where the last one ends.
    pub(super) starts: Vec<usize>,
}

impl Patterns {
    pub(super) fn new(lattice: &Lattice, rows: Lines, cells: &Cells) -> Self {
        let rows: Vec<_> = members(rows).map(|row| lattice.diagonals(row)).collect();
        let mut search = Search { rows: &rows, lattice, cells, found: Vec::new() };
        let untried = search.open(0, 0, 0);
        if untried != 0 || rows.is_empty() {
            search.descend(0, &mut [Start { untried, ..Start::default() }]);
        }
        let found = search.found;

        let mut starts = vec![0; cells.count + 1];
        for (_, code) in &found {
            starts[cell_of(code)] += 1;
        }
        let mut end = 0;
        for start in &mut starts {
            end += *start;
            *start = end;
        }
        let (mut diagonals, mut codes) = (vec![0; end], vec![[0; 8]; end]);
        for pattern in found {
            let start = &mut starts[cell_of(&pattern.1)];
            *start -= 1;
            (diagonals[*start], codes[*start]) = pattern;
        }
        Self { rows, width: lattice.width, diagonals, codes, starts }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Range<usize>> {
        self.starts.windows(2).map(|ends| ends[0]..ends[1])
    }
}

/// The sets of columns to find patterns for, which are all of one size.
pub(super) struct Cells {
    count: usize,
    /// For a whole cell, its number. For part of one, the columns that lead on to a whole one.
    next: Vec<u16>,
}

impl Cells {
    pub(super) fn new(width: usize, sets: impl Iterator<Item = Lines>) -> Self {
        let mut parts: Vec<Lines> = sets.collect();
        let (count, mut next) = (parts.len(), vec![0; 1 << width]);
        for (&set, cell) in parts.iter().zip(0..) {
            next[usize::from(set)] = cell;
        }
        while let Some(part) = parts.pop() {
            for column in members(part) {
                let smaller = part ^ 1 << column;
                if next[usize::from(smaller)] == 0 {
                    parts.push(smaller);
                }
                next[usize::from(smaller)] |= 1 << column;
            }
        }
        Self { count, next }
    }
}

/// The first rows of a pattern.
#[derive(Clone, Copy, Default)]
struct Start {
    diagonals: u64,
    code: u64,
    columns: Lines,
    /// The open squares of the next row that are still to be tried.
    untried: Lines,
}

struct Search<'a> {
    rows: &'a [[u32; 2]],
    lattice: &'a Lattice,
    cells: &'a Cells,
    /// Each pattern's diagonals and [`Code`].
    found: Vec<(u64, Code)>,
}

impl Search<'_> {
    /// The open squares of a row. Below the last row, any value but 0 keeps the pattern.
    fn open(&self, row: usize, columns: Lines, diagonals: u64) -> Lines {
        self.rows.get(row).map_or(1, |&row| {
            self.cells.next[usize::from(columns)]
                & unattacked(row, diagonals | self.lattice.blocked)
        })
    }

    fn descend(&mut self, row: usize, mut parents: &mut [Start]) {
        let Some(&[down, up]) = self.rows.get(row) else {
            let cell = |whole: &Start| u64::from(self.cells.next[usize::from(whole.columns)]);
            let code = |whole: &Start| (whole.code | cell(whole) << 48).to_le_bytes();
            return self.found.extend(parents.iter().map(|whole| (whole.diagonals, code(whole))));
        };
        let first_square = 1 << down | 1 << up;
        let place_value = [1, self.lattice.width as u64][row % 2] << (row / 2 * 8);
        let mut children = vec![Start::default(); BATCH.min(parents.len() * self.lattice.width)];
        let mut kept = 0;
        while !parents.is_empty() {
            let first = parents.len().saturating_sub(children.len() - kept);
            let mut unfinished = first;
            for index in first..parents.len() {
                let parent = parents[index];
                let column = parent.untried.trailing_zeros();
                let columns = parent.columns | parent.untried & parent.untried.wrapping_neg();
                let diagonals = parent.diagonals | first_square << column;
                let code = parent.code + place_value * u64::from(column);
                let untried = self.open(row + 1, columns, diagonals);
                children[kept] = Start { diagonals, code, columns, untried };
                kept += usize::from(untried != 0);
                let untried = parent.untried & (parent.untried - 1);
                parents[unfinished] = Start { untried, ..parent };
                unfinished += usize::from(untried != 0);
            }
            parents = &mut parents[..unfinished];
            if kept > BATCH * 3 / 4 || parents.is_empty() {
                self.descend(row + 1, &mut children[..kept]);
                kept = 0;
            }
        }
    }
}

impl Shelved for Patterns {
    fn bytes(&self) -> usize {
        size_of_val(&self.diagonals[..])
            + size_of_val(&self.codes[..])
            + size_of_val(&self.starts[..])
    }
}
