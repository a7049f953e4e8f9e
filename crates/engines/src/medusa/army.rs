//! One turn of the warriors.

use fearless_simd::{Level, dispatch};

use super::march::March;
use super::place::Place;
use super::sight::Sight;
use super::stacks::Stacks;
use super::survey::Survey;
use super::{Board, Turn};
use crate::Machine;

/// Fewer stacks than the widest vector holds are not worth setting up the screens for.
const FEWEST_FOR_VECTORS: usize = 32;

pub(super) struct Army {
    stacks: Stacks,
    survey: Survey,
    sight: Sight,
    attackers: Vec<usize>,
    level: Option<Level>,
    turns_per_merge: usize,
    turns_since_merge: usize,
}

impl Army {
    pub(super) fn new(board: &Board, machine: Machine) -> Self {
        let level = machine.level();
        // A merge costs as much as dozens of vector turns, and a large board thins out slowly.
        let slowness = if level.is_some() { 16 } else { 64 };
        Self {
            stacks: Stacks::new(&board.warriors),
            survey: Survey::new(board.size),
            sight: Sight::new(),
            attackers: Vec::new(),
            level,
            turns_per_merge: 8 + board.size / slowness,
            turns_since_merge: 0,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.stacks.warriors == 0
    }

    /// Plays the turn in which Medusa has stepped to `medusa`.
    pub(super) fn play(&mut self, medusa: Place) -> Turn {
        self.turns_since_merge += 1;
        if self.turns_since_merge == self.turns_per_merge {
            self.turns_since_merge = 0;
            self.stacks.merge();
        }
        let Self { stacks, survey, sight, attackers, .. } = self;
        let level = self.level.filter(|_| stacks.len() >= FEWEST_FOR_VECTORS);

        let noted =
            level.map(|level| dispatch!(level, simd => survey.note_vectors(simd, stacks, medusa)));
        for index in noted.unwrap_or(0)..stacks.len() {
            survey.note::<false>(stacks, index, medusa);
        }
        stacks.remove(&mut survey.trampled);
        let view = survey.best_view();
        sight.aim(&view);

        let mut march = March { medusa, sight, lost_steps: 0, attackers };
        let moved = level.map(|level| dispatch!(level, simd => march.move_vectors(simd, stacks)));
        for index in moved.unwrap_or(0)..stacks.len() {
            march.move_one(stacks, index);
        }
        let steps = 2 * stacks.warriors - march.lost_steps;
        Turn { steps, stones: view.warriors, attackers: stacks.remove(attackers) }
    }
}
