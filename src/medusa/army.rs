//! The warriors.

use super::sight::{DIRECTIONS, Place, Sight};
use super::{Board, Turn};

#[derive(Debug)]
pub(super) struct Army {
    size: usize,
    stacks: Vec<(Place, u64)>,
}

impl Army {
    pub(super) fn new(board: &Board, _: crate::Machine) -> Self {
        Self {
            size: board.size,
            stacks: board.warriors.iter().map(|&cell| (cell.into(), 1)).collect(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.stacks.is_empty()
    }

    pub(super) fn play(&mut self, medusa: Place) -> Turn {
        self.stacks.retain(|stack| stack.0 != medusa);
        let gazes = (0..4).rev().map(|gaze| {
            let sight = Sight::new(self.size, medusa, gaze, &self.stacks);
            (self.stacks.iter().filter(|s| sight.sees(s.0)).map(|s| s.1).sum::<u64>(), sight)
        });
        let (stones, sight) = gazes.max_by_key(|gaze| gaze.0).expect("there are four gazes");
        let mut turn = Turn { stones, ..Turn::default() };
        let distance = |p: Place| (p.row - medusa.row).abs() + (p.col - medusa.col).abs();
        for (place, count) in self.stacks.iter_mut().filter(|s| !sight.sees(s.0)) {
            for order in [[0, 1, 2, 3], [2, 3, 0, 1]] {
                let mut steps = order.into_iter().map(|d| *place + DIRECTIONS[d]);
                if let Some(to) =
                    steps.find(|&to| distance(to) < distance(*place) && !sight.sees(to))
                {
                    *place = to;
                    turn.steps += *count;
                }
            }
            if *place == medusa {
                turn.attackers += *count;
            }
        }
        self.stacks.retain(|stack| stack.0 != medusa);
        turn
    }
}
