//! The simulation, a turn at a time.

use std::fmt;
use std::iter::FusedIterator;

use super::Board;
use super::army::Army;
use super::route::Route;
use crate::Machine;

/// What one turn prints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// The steps of all warriors together.
    pub steps: u64,
    /// The warriors turned to stone.
    pub stones: u64,
    /// The warriors who attacked.
    pub attackers: u64,
}

/// The iterator of [`Board::turns`].
pub struct Turns {
    route: Route,
    army: Army,
    left: usize,
}

impl Turns {
    pub(super) fn new(board: &Board, machine: Machine) -> Option<Self> {
        let route = Route::find(board)?;
        Some(Self { left: route.length() - 1, route, army: Army::new(board, machine) })
    }
}

impl Iterator for Turns {
    type Item = Turn;

    #[inline]
    fn next(&mut self) -> Option<Turn> {
        self.left = self.left.checked_sub(1)?;
        Some(if self.army.is_empty() { Turn::default() } else { self.army.play(self.route.step()) })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Turns {}

impl FusedIterator for Turns {}

impl fmt::Debug for Turns {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Turns").field("left", &self.left).finish_non_exhaustive()
    }
}
