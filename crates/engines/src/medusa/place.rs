//! Cells and steps in 16 bits, so that a vector holds many.

use std::ops::{Add, Sub};

use super::Cell;

/// A cell, or the difference of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) row: i16,
    pub(super) col: i16,
}

/// Up, down, left, right: the order that breaks ties.
pub(super) const DIRECTIONS: [Place; 4] = [
    Place { row: -1, col: 0 },
    Place { row: 1, col: 0 },
    Place { row: 0, col: -1 },
    Place { row: 0, col: 1 },
];

impl Place {
    pub(super) const ZERO: Self = Self { row: 0, col: 0 };

    /// The Manhattan length.
    pub(super) fn length(self) -> i16 {
        self.row.abs() + self.col.abs()
    }

    /// The bits of the row and the column in turn. Cells that are close in this order are close
    /// on the board.
    pub(super) fn z_order(self) -> u32 {
        let mut both = (self.row as u64) << 32 | self.col as u64;
        for (shift, mask) in SPREADS {
            both = (both | both << shift) & mask;
        }
        (both >> 31 | both) as u32
    }

    pub(super) fn from_z_order(order: u32) -> Self {
        let mut both = u64::from(order) << 31 | u64::from(order & 0x5555_5555);
        for (shift, mask) in SPREADS.into_iter().rev() {
            both &= mask;
            both |= both >> shift;
        }
        Self { row: (both >> 32) as i16, col: both as i16 }
    }
}

const SPREADS: [(u32, u64); 4] = [
    (8, 0x00ff_00ff_00ff_00ff),
    (4, 0x0f0f_0f0f_0f0f_0f0f),
    (2, 0x3333_3333_3333_3333),
    (1, 0x5555_5555_5555_5555),
];

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row as i16, col: cell.col as i16 }
    }
}

impl Add for Place {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { row: self.row + other.row, col: self.col + other.col }
    }
}

impl Sub for Place {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { row: self.row - other.row, col: self.col - other.col }
    }
}
