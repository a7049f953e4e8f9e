//! One tile, with choices numbered from its corner and lattices named by row and column parity.

use std::cell::OnceCell;
use std::ops::Range;

use super::dense::Weights;
use super::patterns::{Cells, Patterns};
use super::plan::Plan;
use super::split::{Split, Tile};
use super::symmetry::{Choice, EVEN_COLUMNS, EVEN_ROWS, ODD_COLUMNS, ODD_ROWS};

/// A list's split, lattice, first choice of rows, and first choice of columns.
pub(super) type Key = [usize; 4];

pub(super) struct View<'a> {
    plan: &'a Plan,
    split_index: usize,
    pub(super) split: &'a Split,
    tile: Tile,
    choices: [&'a [Choice]; 4],
    cells: [[OnceCell<Cells>; 2]; 2],
}

impl<'a> View<'a> {
    pub(super) fn new(plan: &'a Plan, split_index: usize, tile: Tile) -> Self {
        let split = &plan.splits[split_index];
        let choices = std::array::from_fn(|axis| &split.choices[axis][tile[axis].clone()]);
        Self { plan, split_index, split, tile, choices, cells: Default::default() }
    }

    pub(super) fn leaders(&self) -> Range<usize> {
        0..self.choices[ODD_ROWS].len()
    }

    /// How many of an axis's choices can count beside a leader.
    pub(super) fn reach(&self, axis: usize, leader: usize) -> usize {
        self.plan.symmetry.reach(axis, self.choices[axis], self.choices[ODD_ROWS][leader])
    }

    pub(super) fn furthest_reach(&self, axis: usize) -> usize {
        self.reach(axis, self.leaders().end - 1)
    }

    pub(super) fn weights(&self, even_rows: usize, leader: usize) -> Weights {
        let symmetry = self.plan.symmetry;
        let rows = [self.choices[EVEN_ROWS][even_rows], self.choices[ODD_ROWS][leader]];
        let columns = |axis: usize| self.choices[axis][..self.reach(axis, leader)].iter();
        let weights = |&odd| [symmetry.weight(rows, false, odd), symmetry.weight(rows, true, odd)];
        Weights {
            kinds: columns(EVEN_COLUMNS).map(|&even| symmetry.kind(even, rows[ODD_ROWS])).collect(),
            by_kind: columns(ODD_COLUMNS).map(weights).collect(),
        }
    }

    pub(super) fn key(&self, [row, column]: [usize; 2], rows: usize) -> Key {
        let columns = self.tile[EVEN_COLUMNS + column].start;
        [self.split_index, 2 * row + column, self.tile[row].start + rows, columns]
    }

    pub(super) fn patterns(&self, [row, column]: [usize; 2], rows: usize) -> Patterns {
        let lattice = &self.plan.lattices[row][column];
        let own =
            |choice: &Choice, free| if row == column { choice.black } else { free ^ choice.black };
        let cells = self.cells[row][column].get_or_init(|| {
            let columns = self.choices[EVEN_COLUMNS + column].iter();
            Cells::new(lattice.width, columns.map(|choice| own(choice, lattice.free_columns)))
        });
        Patterns::new(lattice, own(&self.choices[row][rows], lattice.free_rows), cells)
    }
}
