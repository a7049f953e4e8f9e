//! Every placement, in lexicographic order.
//!
//! That order forces a search from the top row down, which on a large board spends nearly all its
//! time under starts that cannot be finished: 87 million queens are tried before the first
//! placement of 32. So while many rows are vacant, [`can_fill`] is asked first whether the start
//! can be finished at all. It is free to choose its own order, and says no far sooner.

use super::Partial;
use super::complete::narrow::{Row, WIDEST, can_fill, vacant_rows};

/// The largest size that [`list`] takes: 32.
pub const LARGEST_LISTED: u32 = WIDEST;

/// With fewer vacant rows than this, searching is cheaper than asking.
const WORTH_ASKING: usize = 11;

/// Every placement that keeps the fixed queens, lazily and in lexicographic order. `None` means
/// only that the board is larger than [`LARGEST_LISTED`]; one with no placement gives an empty list.
///
/// Takes O(N²) memory. The number of placements grows faster than exponentially.
///
/// ```
/// # use puri_engines as puri;
/// use puri::queens::{Partial, list};
///
/// let placements: Vec<_> = list(&Partial::new(5, [(2, 2)])?).unwrap().collect();
/// assert_eq!(placements, [[1, 4, 2, 0, 3], [3, 0, 2, 4, 1]]);
/// # Ok::<(), puri::queens::Fault>(())
/// ```
pub fn list(board: &Partial) -> Option<impl Iterator<Item = Vec<u32>> + use<>> {
    (board.size() <= LARGEST_LISTED).then(|| Listing::new(board, WORTH_ASKING))
}

struct Listing {
    worth_asking: usize,
    /// Each vacant row, and its squares that no fixed queen attacks.
    vacant: Vec<Row>,
    columns: Vec<u32>,
    /// The last placement that asking found. Its own starts need no asking.
    witness: Vec<u32>,
    /// One start for each number of vacant rows filled so far.
    path: Vec<Start>,
}

/// The lines that the added queens take, a bit each.
#[derive(Clone, Copy, Default)]
struct Start {
    columns: u32,
    diagonals: u64,
    anti_diagonals: u64,
    /// The safe squares of the next vacant row that are still to be tried.
    untried: u32,
}

impl Listing {
    fn new(board: &Partial, worth_asking: usize) -> Self {
        let vacant = vacant_rows(board);
        let root = Start { untried: vacant.first().map_or(0, |row| row.safe), ..Start::default() };
        let columns = board.columns_or(0);
        Self { worth_asking, vacant, columns, witness: Vec::new(), path: vec![root] }
    }

    fn can_be_finished(&mut self, start: Start, filled: usize) -> bool {
        let rows_set = self.vacant[filled].index as usize;
        if self.witness.starts_with(&self.columns[..rows_set]) {
            return true;
        }
        let left = self.vacant[filled..].iter().map(|&row| Row { safe: start.spares(row), ..row });
        let is_found = can_fill(&left.collect::<Vec<_>>(), &mut self.columns);
        if is_found {
            self.witness.clone_from(&self.columns);
        }
        is_found
    }
}

impl Start {
    fn with(self, row: u32, column: u32) -> Self {
        Self {
            columns: self.columns | 1 << column,
            diagonals: self.diagonals | 1 << (32 + column - row),
            anti_diagonals: self.anti_diagonals | 1 << (column + row),
            untried: 0,
        }
    }

    /// The safe squares of `row` that no added queen attacks.
    fn spares(self, row: Row) -> u32 {
        let attacked = self.diagonals >> (32 - row.index) | self.anti_diagonals >> row.index;
        row.safe & !self.columns & !(attacked as u32)
    }
}

impl Iterator for Listing {
    type Item = Vec<u32>;

    fn next(&mut self) -> Option<Vec<u32>> {
        if self.vacant.is_empty() {
            return self.path.pop().map(|_| self.columns.clone());
        }
        loop {
            let filled = self.path.len();
            let start = self.path.last_mut()?;
            if start.untried == 0 {
                self.path.pop();
                continue;
            }
            let (row, column) = (self.vacant[filled - 1].index, start.untried.trailing_zeros());
            start.untried &= start.untried - 1;
            self.columns[row as usize] = column;
            let Some(&next_row) = self.vacant.get(filled) else {
                return Some(self.columns.clone());
            };
            let longer = start.with(row, column);
            let (untried, left) = (longer.spares(next_row), self.vacant.len() - filled);
            if untried != 0 && (left < self.worth_asking || self.can_be_finished(longer, filled)) {
                self.path.push(Start { untried, ..longer });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::plain;
    use crate::queens::random::{dropped, thinned};

    #[test]
    fn lists_equal_the_plain_search_with_and_without_asking() {
        for (size, seed) in (1..=9).flat_map(|size| (0..12).map(move |seed| (size, seed))) {
            let queens = seed as usize % (size as usize + 1);
            for board in [dropped(size, queens, seed), thinned(size, queens, seed)] {
                let expected = plain::completions(&board);
                for worth_asking in [3, WORTH_ASKING] {
                    let listed: Vec<_> = Listing::new(&board, worth_asking).collect();
                    assert_eq!(listed, expected, "{board:?}");
                }
            }
        }
    }

    #[test]
    fn the_widest_boards_equal_the_plain_search() {
        for seed in 0..20 {
            let board = thinned(LARGEST_LISTED, 19, seed);
            assert_eq!(list(&board).unwrap().collect::<Vec<_>>(), plain::completions(&board));
        }
        assert!(list(&dropped(LARGEST_LISTED + 1, 0, 0)).is_none());
    }

    #[test]
    fn asking_skips_no_placement_of_a_large_board() {
        let board = dropped(22, 0, 0);
        let unpruned = Listing::new(&board, usize::MAX).take(200);
        assert!(list(&board).unwrap().take(200).eq(unpruned));
    }
}
