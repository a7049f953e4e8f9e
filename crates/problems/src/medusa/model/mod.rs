//! The rules, written to be read, with a switch for each known mistake.
//!
//! This model is the engine's oracle, the source of the replay, and every wrong variant.
//! A turn costs O(warriors × seen cells).

mod march;
mod route;
mod sight;

use std::cmp::Reverse;
use std::collections::HashSet;

use march::March;
pub(super) use march::Warrior;
pub(super) use route::route;
pub(super) use sight::{Sight, offset};

use super::mistakes::Slip;
use super::scenes::{self, Stage};
use super::state;
use puri_kit::carried;
use puri_kit::{Cell, Direction, Figure, Grid, Input, Order, Played, Rules, Trace};
use puri_text::tr;

pub(super) static TURN_LINE: [Figure; 3] = [
    Figure::new(["steps", "이동 거리"], scenes::MARCH, |steps| match steps {
        1 => tr!("the warriors take 1 step", "전사들의 이동 거리 합은 1"),
        _ => tr!("the warriors take {steps} steps", "전사들의 이동 거리 합은 {steps}"),
    }),
    Figure::new(["stones", "돌이 된 전사"], scenes::GAZE, |stones| match stones {
        1 => tr!("1 warrior turns to stone", "돌이 되는 전사는 1명"),
        _ => tr!("{stones} warriors turn to stone", "돌이 되는 전사는 {stones}명"),
    }),
    Figure::new(["attackers", "공격한 전사"], scenes::ATTACK, |attackers| match attackers {
        1 => tr!("1 warrior attacks", "공격하는 전사는 1명"),
        _ => tr!("{attackers} warriors attack", "공격하는 전사는 {attackers}명"),
    }),
];
pub(super) static ARRIVAL: [Figure; 1] = [Figure::new(["", ""], scenes::STEP, |_| {
    tr!("Medusa reaches the park, so the line is `0`", "메두사가 공원에 도착하므로 정답은 `0`")
})];
pub(super) static NO_ROUTE: [Figure; 1] = [Figure::new(["", ""], scenes::STEP, |_| {
    tr!(
        "No road leads to the park, so the whole output is `-1`",
        "공원에 갈 수 없으므로 정답은 `-1` 한 줄"
    )
})];

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let route = route(input, rules).unwrap_or_default();
    let stage = Stage { input, route: &route, rules };
    let mut game = Game::new(input, rules);
    trace.focus(input.cell("house"));
    trace.draw(0, |sketch| stage.start(sketch));
    trace.holds(0, |held| state::warriors(held, game.cells()));
    let [.., before_park, park] = route[..] else {
        trace.print(&NO_ROUTE, [-1]);
        return Ok(());
    };

    let turns = route.len() - if rules.has(Slip::TurnOnPark) { 1 } else { 2 };
    for (&from, &medusa) in route.iter().zip(&route[1..]).take(turns) {
        trace.next_turn()?;
        trace.could_start_here(|| input.with("house", from).with("warriors", game.cells()));
        trace.focus(medusa);
        let turn = game.turn(medusa);
        trace.worked(turn.warriors.len() * (50 + 4 * turn.sight.shadows()));
        trace.draw(scenes::STEP, |sketch| stage.her_step(sketch, from, &turn));
        trace.holds(scenes::STEP, |held| state::step(held, &turn));
        trace.draw(scenes::GAZE, |sketch| stage.gaze(sketch, &turn));
        trace.holds(scenes::GAZE, |held| state::gaze(held, &turn, input.board()));
        trace.draw(scenes::MARCH, |sketch| stage.march(sketch, &turn));
        trace.holds(scenes::MARCH, |held| state::march(held, &turn));
        trace.draw(scenes::ATTACK, |sketch| stage.attack(sketch, &turn, game.alive.len()));
        trace.holds(scenes::ATTACK, |held| state::attack(held, &turn, game.cells()));
        trace.print(&TURN_LINE, turn.line.map(|number| number as i64));
    }
    trace.next_turn()?;
    trace.focus(park);
    trace.draw(scenes::STEP, |sketch| stage.arrival(sketch, before_park, game.cells()));
    trace.print(&ARRIVAL, [0]);
    Ok(())
}

/// The turns before the one that reaches the park, for a diagnosis to look into.
pub(super) fn turns<'a>(
    input: &'a Input,
    rules: &'a Rules<Slip>,
) -> impl Iterator<Item = Turn<'a>> {
    let (mut route, mut game) = (route(input, rules).unwrap_or_default(), Game::new(input, rules));
    route.pop();
    route.into_iter().skip(1).map(move |medusa| game.turn(medusa))
}

/// Everything that happened in a turn.
pub(super) struct Turn<'a> {
    pub(super) medusa: Cell,
    /// How many warriors she stepped on.
    pub(super) trampled: usize,
    /// How many warriors each gaze would show: up, down, left, right.
    pub(super) shown: [usize; 4],
    pub(super) sight: Sight<'a>,
    /// Those alive at her gaze.
    pub(super) warriors: Vec<Warrior>,
    /// The line to print: steps, stones, attackers.
    pub(super) line: [usize; 3],
}

struct Game<'a> {
    ground: &'a Grid<i64>,
    rules: &'a Rules<Slip>,
    alive: Vec<Warrior>,
    /// Empty unless a slip remembers them.
    old_sights: Vec<Sight<'a>>,
}

impl<'a> Game<'a> {
    fn new(input: &'a Input, rules: &'a Rules<Slip>) -> Self {
        let mut alive = input.cells("warriors").into_iter().map(Warrior::new).collect();
        if rules.has(Slip::SetAtStart) {
            keep_one_a_cell(&mut alive);
        }
        Self { ground: input.grid("ground"), rules, alive, old_sights: Vec::new() }
    }

    fn cells(&self) -> Vec<Cell> {
        self.alive.iter().map(|warrior| warrior.start).collect()
    }

    /// Plays the turn on which she steps to `medusa`.
    fn turn(&mut self, medusa: Cell) -> Turn<'a> {
        let rules = self.rules;
        if rules.has(Slip::Set) {
            keep_one_a_cell(&mut self.alive);
        }
        let most = if rules.has(Slip::OneTrampled) { 1 } else { usize::MAX };
        let trampled = self.alive.extract_if(.., |one| one.start == medusa).take(most).count();
        let (sight, shown) = self.gaze(medusa);
        let mut warriors = std::mem::take(&mut self.alive);
        let stones = self.petrify(&mut warriors, &sight);
        let stale = self.remembered(&[Slip::OldSightBlocks, Slip::OldSightPetrifies]);
        March { ground: self.ground, rules, medusa, sight: &sight, stale }.move_all(&mut warriors);
        if rules.has(Slip::SkipsAttack) {
            for at in 1..warriors.len() {
                warriors[at].skipped = warriors[at - 1].attacks(medusa);
            }
        }

        let attacked = |warrior: &&Warrior| warrior.attacks(medusa);
        let steps = tally(warriors.iter(), rules.has(Slip::StepsByCell), |one| {
            self.steps_counted(one, medusa)
        });
        let attackers =
            tally(warriors.iter().filter(attacked), rules.has(Slip::AttacksByCell), |_| 1);
        let attackers = if rules.has(Slip::OneAttack) { attackers.min(1) } else { attackers };
        let miscounted = |slip| if rules.has(slip) { trampled } else { 0 };
        let stones = stones + miscounted(Slip::TrampledAreStone);
        let line = [steps, stones, attackers + miscounted(Slip::TrampledAttack)];

        let (survive, stone_stays) =
            (rules.has(Slip::AttackersSurvive), rules.has(Slip::StoneStays));
        self.alive = (warriors.iter())
            .filter(|warrior| !warrior.lost && (survive || !attacked(warrior)))
            .map(|old| Warrior { stone: old.stone && stone_stays, ..Warrior::new(old.end()) })
            .collect();
        if rules.has_mistake(&super::mistakes::STALE_SIGHT) {
            self.old_sights.push(sight.clone());
        }
        Turn { medusa, trampled, shown, sight, warriors, line }
    }

    /// The earlier sights, if one of these slips keeps them.
    fn remembered(&self, slips: &[Slip]) -> &[Sight<'a>] {
        if self.rules.has_any(slips) { &self.old_sights } else { &[] }
    }

    fn steps_counted(&self, warrior: &Warrior, medusa: Cell) -> usize {
        match (warrior.path.len(), warrior.end() == medusa) {
            (steps, _) if self.rules.has(Slip::MoversCounted) => steps.min(1),
            (steps, true) if self.rules.has(Slip::AttackStepLeftOut) => steps.saturating_sub(1),
            (_, true) if self.rules.has(Slip::AttackersLeftOut) => 0,
            (steps, _) => steps,
        }
    }

    fn gaze(&self, medusa: Cell) -> (Sight<'a>, [usize; 4]) {
        let sights = Direction::ALL.map(|gaze| {
            let cells = self.alive.iter().map(|warrior| warrior.start);
            Sight::new(self.ground, self.rules, medusa, gaze, cells)
        });
        let by_cell = self.rules.has_any(&[Slip::SeenByCell, Slip::GazeByCell, Slip::OneStone]);
        let last_sight = self.remembered(&[Slip::OldSightUncovers]).last();
        let uncovered = |at| {
            self.rules.has(Slip::GazeIgnoresShadows) || last_sight.is_some_and(|old| old.lights(at))
        };
        let shown = sights.each_ref().map(|sight| {
            let seen = self.alive.iter().filter(|&&Warrior { start, .. }| {
                sight.petrifies(start) || sight.in_cone(start) && uncovered(start)
            });
            tally(seen, by_cell, |_| 1)
        });

        let order = carried!(self.rules, Slip::GazeOrder).unwrap_or(Order::VERTICAL_FIRST);
        let rank = |gaze| (Reverse(shown[gaze as usize]), order.rank(gaze));
        let chosen = sights.into_iter().min_by_key(|sight| rank(sight.gaze));
        (chosen.expect("there are four directions"), shown)
    }

    /// Turns the seen warriors to stone, and gives the number to print.
    fn petrify(&self, warriors: &mut [Warrior], sight: &Sight<'_>) -> usize {
        let old_sights = self.remembered(&[Slip::OldSightPetrifies]);
        let seen = |at| sight.petrifies(at) || old_sights.iter().any(|old| old.lights(at));
        let by_cell = self.rules.has_any(&[Slip::SeenByCell, Slip::StonesByCell, Slip::OneStone]);
        let stones = tally(warriors.iter().filter(|warrior| seen(warrior.start)), by_cell, |_| 1);

        let only_one = self.rules.has_any(&[Slip::OneStone, Slip::OneFrozen]);
        let mut frozen_cells = HashSet::new();
        let old_sights = self.remembered(&[Slip::OldStonesFreeze]);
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
    let mut cells = HashSet::new();
    warriors.filter(|warrior| !by_cell || cells.insert(warrior.start)).map(worth).sum()
}

fn keep_one_a_cell(warriors: &mut Vec<Warrior>) {
    let mut cells = HashSet::new();
    warriors.retain(|warrior| cells.insert(warrior.start));
}
