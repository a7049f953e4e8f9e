//! Backtracking on a board of at most 32 columns, with a row's safe squares in one word.
//!
//! The search takes the row with the fewest squares, or a column that at most two rows can still
//! reach, and turns back as soon as any row or column has none.

use std::ops::ControlFlow;

use super::{Budget, Completion};
use crate::queens::Partial;
use crate::queens::lines::Taken;

pub(in crate::queens) const WIDEST: u32 = u32::BITS;

/// A vacant row and its safe squares, a bit a column.
#[derive(Clone, Copy, Default)]
pub(in crate::queens) struct Row {
    pub(in crate::queens) index: u32,
    pub(in crate::queens) safe: u32,
}

pub(in crate::queens) fn vacant_rows(board: &Partial) -> Vec<Row> {
    let size = board.size();
    let taken = Taken::new(size as usize, board.fixed());
    let safe =
        |row| (0..size).map(|column| u32::from(!taken.attacks((row, column))) << column).sum();
    let [rows, _] = taken.vacant();
    rows.into_iter().map(|index| Row { index, safe: safe(index) }).collect()
}

/// Looks for columns for `rows`, which must be all the vacant rows of a board. After a failure
/// their entries in `columns` mean nothing.
pub(in crate::queens) fn can_fill(rows: &[Row], columns: &mut [u32]) -> bool {
    let mut patient = || ControlFlow::Continue(());
    Search { columns, budget: &mut Budget::new(&mut patient) }.fill(rows).is_break()
}

/// Runs to the end, whatever is left of the turn.
pub(super) fn search(board: &Partial, budget: &mut Budget) -> Completion {
    let mut columns = board.columns_or(0);
    match (Search { columns: &mut columns, budget }).fill(&vacant_rows(board)) {
        ControlFlow::Break(Stop::Filled) => Completion::Found(columns),
        ControlFlow::Break(Stop::Cancelled) => Completion::Undecided,
        ControlFlow::Continue(()) => Completion::Impossible,
    }
}

struct Search<'a, 'b> {
    columns: &'a mut [u32],
    budget: &'a mut Budget<'b>,
}

enum Stop {
    Filled,
    Cancelled,
}

impl Search<'_, '_> {
    /// Continues if the rows cannot be filled.
    fn fill(&mut self, rows: &[Row]) -> ControlFlow<Stop> {
        if rows.is_empty() {
            return ControlFlow::Break(Stop::Filled);
        }
        self.budget.spend(rows.len()).map_break(|_| Stop::Cancelled)?;
        // The columns that at least one, two and three rows reach.
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        let (mut fewest, mut tightest) = (u32::MAX, 0);
        for (at, row) in rows.iter().enumerate() {
            thrice |= twice & row.safe;
            twice |= once & row.safe;
            once |= row.safe;
            if row.safe.count_ones() < fewest {
                (fewest, tightest) = (row.safe.count_ones(), at);
            }
        }
        let scarce = match fewest {
            _ if (once.count_ones() as usize) < rows.len() => return ControlFlow::Continue(()),
            2.. if once != twice => once & !twice,
            3.. => twice & !thrice,
            _ => 0,
        };
        if scarce != 0 {
            let column = scarce.trailing_zeros();
            let mut reaching = (0..rows.len()).filter(|&at| rows[at].safe >> column & 1 == 1);
            return reaching.try_for_each(|at| self.take(rows, at, column));
        }
        let mut untried = rows[tightest].safe;
        while untried != 0 {
            self.take(rows, tightest, untried.trailing_zeros())?;
            untried &= untried - 1;
        }
        ControlFlow::Continue(())
    }

    /// Puts the queen of `rows[at]` in `column`, and fills the others.
    fn take(&mut self, rows: &[Row], at: usize, column: u32) -> ControlFlow<Stop> {
        let (queen, mut others) = (1 << column, [Row::default(); WIDEST as usize]);
        let others = &mut others[..rows.len() - 1];
        for (slot, other) in others.iter_mut().enumerate() {
            let Row { index, safe } = rows[slot + usize::from(slot >= at)];
            let distance = index.abs_diff(rows[at].index);
            *other = Row { index, safe: safe & !(queen | queen << distance | queen >> distance) };
            if other.safe == 0 {
                return ControlFlow::Continue(());
            }
        }
        self.columns[rows[at].index as usize] = column;
        self.fill(others)
    }
}
