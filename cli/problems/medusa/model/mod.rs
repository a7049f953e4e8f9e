//! The rules, written to be read, with a hook for each known mistake.
//!
//! This model is the engine's oracle, the source of the replay, and every wrong variant.
//! A turn costs O(warriors × seen cells).

mod geometry;
mod march;
mod route;
pub(crate) mod rules;
mod sight;

use std::cmp::Reverse;
use std::collections::HashSet;

use puri::medusa::Board;

pub(crate) use geometry::{Direction, Order, Spot};
use march::March;
pub(crate) use march::Warrior;
pub(crate) use route::route;
pub(crate) use rules::Rules;
use rules::{Slip, Stack, Stale, Tally};
pub(crate) use sight::Sight;

/// Everything that happened in a turn on which she did not reach the park.
pub(crate) struct Turn<'a> {
    pub(crate) medusa: Spot,
    /// The ids of the warriors that she stepped on.
    pub(crate) trampled: Vec<usize>,
    /// How many warriors each gaze would show: up, down, left, right.
    pub(crate) shown: [usize; 4],
    pub(crate) sight: Sight<'a>,
    /// Those alive at her gaze. The ones that end on her cell attacked.
    pub(crate) warriors: Vec<Warrior>,
    /// The line to print: steps, stones, attackers.
    pub(crate) line: [usize; 3],
}

/// The turns of a run, or `None` if she cannot reach the park.
pub(crate) fn play<'a>(board: &'a Board, rules: &'a Rules) -> Option<Game<'a>> {
    let mut route = route(board, rules)?;
    if !rules.has(Slip::TurnOnPark) {
        route.pop();
    }
    let starts = board.warriors().iter().enumerate();
    let mut alive: Vec<Warrior> = starts.map(|(id, &at)| Warrior::new(id, at.into())).collect();
    if rules.has(Slip::Stack(Stack::SetAtStart)) {
        keep_one_a_cell(&mut alive);
    }
    Some(Game { board, rules, route: route.into_iter().skip(1), alive, old_sights: Vec::new() })
}

pub(crate) struct Game<'a> {
    board: &'a Board,
    rules: &'a Rules,
    route: std::iter::Skip<std::vec::IntoIter<Spot>>,
    alive: Vec<Warrior>,
    /// Empty unless a slip remembers them.
    old_sights: Vec<Sight<'a>>,
}

impl<'a> Iterator for Game<'a> {
    type Item = Turn<'a>;

    fn next(&mut self) -> Option<Turn<'a>> {
        let medusa = self.route.next()?;
        if self.slips(Stack::Set) {
            keep_one_a_cell(&mut self.alive);
        }
        let trampled = self.trample(medusa);
        let (sight, shown) = self.gaze(medusa);
        let mut warriors = std::mem::take(&mut self.alive);
        let stones = self.petrify(&mut warriors, &sight);
        let stale = self.remembered(&[Stale::Blocks, Stale::Petrifies]);
        March { board: self.board, rules: self.rules, medusa, sight: &sight, stale }
            .move_all(&mut warriors);

        let attacked = |warrior: &&Warrior| warrior.end() == medusa && !warrior.lost;
        let steps = tally(warriors.iter(), self.slips(Stack::Steps), |warrior| {
            self.steps_counted(warrior, medusa)
        });
        let attackers = tally(warriors.iter().filter(attacked), self.slips(Stack::Attacks), |_| 1);
        let miscounted = |slip| if self.rules.has(slip) { trampled.len() } else { 0 };
        let line = [
            steps,
            stones + miscounted(Slip::TrampledAreStone),
            attackers + miscounted(Slip::TrampledAttack),
        ];

        let (immortal, stays) =
            (self.rules.has(Slip::AttackersSurvive), self.rules.has(Slip::StoneStays));
        self.alive = (warriors.iter())
            .filter(|warrior| !warrior.lost && (immortal || !attacked(warrior)))
            .map(|old| Warrior { stone: old.stone && stays, ..Warrior::new(old.id, old.end()) })
            .collect();
        if self.rules.slips().iter().any(|slip| matches!(slip, Slip::Stale(_))) {
            self.old_sights.push(sight.clone());
        }
        Some(Turn { medusa, trampled, shown, sight, warriors, line })
    }
}

impl<'a> Game<'a> {
    fn slips(&self, stack: Stack) -> bool {
        self.rules.has(Slip::Stack(stack))
    }

    /// The earlier sights, if one of these slips keeps them.
    fn remembered(&self, ways: &[Stale]) -> &[Sight<'a>] {
        if ways.iter().any(|&way| self.rules.has(Slip::Stale(way))) {
            &self.old_sights
        } else {
            &[]
        }
    }

    fn steps_counted(&self, warrior: &Warrior, medusa: Spot) -> usize {
        let (steps, attacked) = (warrior.path.len(), warrior.end() == medusa);
        match self.rules.find(|slip| if let Slip::Tally(how) = slip { Some(how) } else { None }) {
            Some(Tally::OneAWarrior) => steps.min(1),
            Some(Tally::WithoutAttackStep) if attacked => steps.saturating_sub(1),
            Some(Tally::WithoutAttackers) if attacked => 0,
            _ => steps,
        }
    }

    fn trample(&mut self, medusa: Spot) -> Vec<usize> {
        let most = if self.slips(Stack::OneTrampled) { 1 } else { usize::MAX };
        let underfoot = self.alive.extract_if(.., |warrior| warrior.start == medusa);
        underfoot.take(most).map(|warrior| warrior.id).collect()
    }

    fn gaze(&self, medusa: Spot) -> (Sight<'a>, [usize; 4]) {
        let sights = Direction::VERTICAL_FIRST.map(|gaze| {
            let cells = self.alive.iter().map(|warrior| warrior.start);
            Sight::new(self.board, self.rules, medusa, gaze, cells)
        });
        let by_cell = [Stack::Stones, Stack::GazeChoice, Stack::OneStone];
        let by_cell = by_cell.into_iter().any(|stack| self.slips(stack));
        let ghost = self.remembered(&[Stale::GazeChoice]).last();
        let uncovered = |at| {
            self.rules.has(Slip::GazeIgnoresShadows) || ghost.is_some_and(|old| old.lights(at))
        };
        let shown = sights.each_ref().map(|sight| {
            let seen = self.alive.iter().filter(|&&Warrior { start, .. }| {
                sight.petrifies(start) || sight.in_cone(start) && uncovered(start)
            });
            tally(seen, by_cell, |_| 1)
        });

        let order = self.rules.find(|slip| match slip {
            Slip::GazeOrder(order) => Some(order),
            _ => None,
        });
        let order = order.unwrap_or(Direction::VERTICAL_FIRST);
        let rank =
            |gaze| (Reverse(shown[gaze as usize]), order.iter().position(|&one| one == gaze));
        let chosen = sights.into_iter().min_by_key(|sight| rank(sight.gaze));
        (chosen.expect("there are four directions"), shown)
    }

    /// Turns the seen warriors to stone, and gives the number to print.
    fn petrify(&self, warriors: &mut [Warrior], sight: &Sight<'_>) -> usize {
        let old_sights = self.remembered(&[Stale::Petrifies]);
        let seen = |at| sight.petrifies(at) || old_sights.iter().any(|old| old.lights(at));

        let by_cell = [Stack::Stones, Stack::StonesPrinted, Stack::OneStone];
        let by_cell = by_cell.into_iter().any(|stack| self.slips(stack));
        let stones = tally(warriors.iter().filter(|warrior| seen(warrior.start)), by_cell, |_| 1);

        let only_one = self.slips(Stack::OneStone) || self.slips(Stack::OneFrozen);
        let mut frozen_cells = HashSet::new();
        let old_sights = self.remembered(&[Stale::StoneCells]);
        for Warrior { start, stone, .. } in warriors {
            *stone |= seen(*start) && (!only_one || frozen_cells.insert(*start));
            *stone |= old_sights.iter().any(|old| old.has_stone_on(*start));
        }
        stones
    }
}

/// Adds up `worth` over the warriors, or with `by_cell` over one warrior of each stack.
fn tally<'w>(
    warriors: impl Iterator<Item = &'w Warrior>,
    by_cell: bool,
    worth: impl Fn(&Warrior) -> usize,
) -> usize {
    if !by_cell {
        return warriors.map(worth).sum();
    }
    let mut cells = HashSet::new();
    warriors.filter(|warrior| cells.insert(warrior.start)).map(worth).sum()
}

fn keep_one_a_cell(warriors: &mut Vec<Warrior>) {
    let mut cells = HashSet::new();
    warriors.retain(|warrior| cells.insert(warrior.start));
}
