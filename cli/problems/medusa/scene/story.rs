//! The turns of a run that a picture needs, within limits that keep drawing quick.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use puri::medusa::Board;

use super::super::model::rules::Slip;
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
    rules: &'a Rules,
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
        let mut story = Self { route, rules, first_kept: *wanted.start(), kept: Vec::new() };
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

    /// The turn on which the final `0` is printed. One mistake plays a turn on the park first.
    pub(super) fn last_line(&self) -> usize {
        let is_late = self.has(Slip::TurnOnPark) && !self.route.is_empty();
        self.last_turn() + usize::from(is_late)
    }

    pub(super) fn is_right(&self) -> bool {
        self.rules.slips().is_empty()
    }

    pub(super) fn has(&self, slip: Slip) -> bool {
        self.rules.slips().contains(&slip)
    }

    /// The warriors that are still on the board when `turn` ends.
    pub(super) fn survivors<'t>(&self, turn: &'t Turn) -> impl Iterator<Item = &'t Warrior> {
        let attackers_stay = self.has(Slip::AttackersSurvive);
        let stays = move |one: &&Warrior| !one.lost && (attackers_stay || one.end() != turn.medusa);
        turn.warriors.iter().filter(stays)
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
            None if number == self.last_line() => vec!["0".into()],
            None => Vec::new(),
        }
    }

    /// The first kept turn after which the two runs print or stand differently. A different gaze
    /// that changes nothing does not count, since it causes no wrong output.
    pub(super) fn parts_from(&self, other: &Self) -> Option<usize> {
        let outcome = |story: &Self, number| {
            let places = story.turn(number).map(|turn| {
                (turn.medusa, story.survivors(turn).map(Warrior::end).collect::<Vec<_>>())
            });
            (story.line(number), places)
        };
        let last = self.first_kept + self.kept.len().max(other.kept.len()).saturating_sub(1);
        (self.first_kept..=last).find(|&number| outcome(self, number) != outcome(other, number))
    }

    /// The first phase of turn `number` in which the two runs differ, from 0.
    pub(super) fn parting_phase(&self, other: &Self, number: usize) -> usize {
        let (Some(one), Some(two)) = (self.turn(number), other.turn(number)) else { return 0 };
        let pairs = || one.warriors.iter().zip(&two.warriors);
        let counts_trampled = other.has(Slip::TrampledAttack) || other.has(Slip::TrampledAreStone);
        let differs = [
            one.medusa != two.medusa
                || one.warriors.len() != two.warriors.len()
                || counts_trampled && !two.trampled.is_empty(),
            one.sight.gaze != two.sight.gaze
                || one.line[1] != two.line[1]
                || pairs().any(|(a, b)| a.stone != b.stone),
            one.line[0] != two.line[0]
                || pairs().any(|(a, b)| a.end() != b.end() || a.lost != b.lost),
        ];
        differs.iter().position(|&differs| differs).unwrap_or(3)
    }
}

fn cells<'w>(warriors: impl Iterator<Item = &'w Warrior>) -> usize {
    warriors.map(|warrior| warrior.start).collect::<HashSet<_>>().len()
}
