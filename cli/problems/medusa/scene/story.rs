//! The turns of a run that a picture needs, within limits that keep drawing quick.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use puri::medusa::Board;

use super::super::model::{self, Rules, Spot, Turn, Warrior};
use crate::error::{Error, Result};
use crate::text::console::Progress;
use crate::text::source::grouped;
use crate::text::tr;

/// The plain model keeps eight bytes a cell, and a record for each warrior.
const LARGEST_BOARD: usize = 4000;
const MOST_WARRIORS: usize = 200_000;
/// In tests of one cell against one shadow: a few seconds.
const MOST_WORK: usize = 1_000_000_000;
/// Summed over the kept turns. A stack costs a replay about 150 bytes a turn.
const MOST_STACKS_KEPT: usize = 100_000;
const MOST_WARRIORS_KEPT: usize = 2_000_000;

pub(super) struct Story<'a> {
    /// From the house to the park; empty if no road joins them.
    pub(super) route: Vec<Spot>,
    first_kept: usize,
    kept: Vec<Turn<'a>>,
}

impl<'a> Story<'a> {
    /// Plays up to the end of `wanted` and keeps those turns, or gives `None` if they hold too much.
    pub(super) fn play(
        board: &'a Board,
        rules: &'a Rules,
        wanted: RangeInclusive<usize>,
    ) -> Result<Option<Self>> {
        if board.size() > LARGEST_BOARD || board.warriors().len() > MOST_WARRIORS {
            let (size, warriors) = (grouped(LARGEST_BOARD), grouped(MOST_WARRIORS));
            return Err(Error::Message(tr!(
                "this board is too large to draw: the limits are N = {size} and {warriors} warriors. `puri solve` still answers it",
                "그리기에는 너무 큰 입력입니다. 한도는 N = {size}, 전사 {warriors}명입니다. 답은 `puri solve`로 구할 수 있습니다"
            )));
        }
        let route = model::route(board, rules).unwrap_or_default();
        let mut story = Self { route, first_kept: *wanted.start(), kept: Vec::new() };
        let progress = Progress::new(tr!("Playing the turns", "턴을 진행하는 중"));
        let (mut work, mut stacks, mut warriors) = (0, 0, 0);
        for (number, turn) in
            (1..=*wanted.end()).zip(model::play(board, rules).into_iter().flatten())
        {
            if wanted.contains(&number) {
                stacks += cells(turn.warriors.iter());
                warriors += turn.warriors.len();
                if !story.kept.is_empty()
                    && (stacks > MOST_STACKS_KEPT || warriors > MOST_WARRIORS_KEPT)
                {
                    return Ok(None);
                }
                story.kept.push(turn);
            } else if !turn.warriors.is_empty() {
                let shadows = cells(turn.warriors.iter().filter(|warrior| warrior.stone));
                work += turn.warriors.len() * (50 + 4 * shadows);
                if work > MOST_WORK {
                    return Err(Error::Message(tr!(
                        "with this many warriors, turns after {number} take too long to draw; choose an earlier one with --turn",
                        "전사가 너무 많아 {number}턴 이후는 그리는 데 너무 오래 걸립니다. --turn으로 더 앞의 턴을 고르세요"
                    )));
                }
                progress.set(number as f64 / *wanted.start() as f64);
            }
        }
        Ok(Some(story))
    }

    /// The turn on which she reaches the park, or 0 if she never sets out.
    pub(super) fn last_turn(&self) -> usize {
        self.route.len().saturating_sub(1)
    }

    /// `None` once the run has ended.
    pub(super) fn turn(&self, number: usize) -> Option<&Turn<'a>> {
        self.kept.get(number.checked_sub(self.first_kept)?)
    }

    /// What a program prints on this turn.
    pub(super) fn line(&self, number: usize) -> Vec<String> {
        match self.turn(number) {
            Some(turn) => turn.line.iter().map(usize::to_string).collect(),
            None if self.route.is_empty() && number <= 1 => vec!["-1".into()],
            None if number == self.last_turn() => vec!["0".into()],
            None => Vec::new(),
        }
    }

    /// The first kept turn after which the two runs print or stand differently.
    pub(super) fn parts_from(&self, other: &Self) -> Option<usize> {
        let state = |story: &Self, number| {
            let turn = story.turn(number);
            let ends = turn.map(|turn| turn.warriors.iter().map(Warrior::end).collect::<Vec<_>>());
            (story.line(number), turn.map(|turn| (turn.medusa, turn.sight.gaze)), ends)
        };
        let last = self.first_kept + self.kept.len().max(other.kept.len()).saturating_sub(1);
        (self.first_kept..=last).find(|&number| state(self, number) != state(other, number))
    }
}

fn cells<'w>(warriors: impl Iterator<Item = &'w Warrior>) -> usize {
    warriors.map(|warrior| warrior.start).collect::<HashSet<_>>().len()
}
