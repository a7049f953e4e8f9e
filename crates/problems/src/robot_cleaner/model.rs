//! The rules, written to be read, with a switch for each known mistake.

use super::mistakes::{self as known, Slip};
use super::{scenes, state};
use puri_kit::Direction::{self, Down, Left, Right, Up};
use puri_kit::{Cell, Figure, Grid, Input, Order, Played, Rules, Trace, carried};
use puri_text::tr;

pub(super) const OBJECT: i64 = -1;
pub(super) const FACINGS: Order = Order([Right, Down, Left, Up]);
const MOST_CLEANED: i64 = 20;

static TOTAL: [Figure; 1] = [Figure::new(["dust", "먼지"], scenes::SPREAD, |total| {
    tr!("the dust adds up to {total}", "먼지의 합은 {total}")
})];

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let mut room = Room { rules, dust: input.grid("dust").clone(), robots: input.cells("robots") };
    trace.draw(0, |sketch| scenes::start(sketch, &room));
    trace.holds(0, |held| state::room(held, &room));

    for turns_left in (1..=input.number("L")).rev() {
        trace.next_turn()?;
        trace.could_start_here(|| {
            input
                .with("L", turns_left)
                .with("dust", room.dust.clone())
                .with("robots", room.robots.clone())
        });
        trace.meets_if(room.dust.values().iter().all(|&dust| dust <= 0), &known::NO_DUST);

        let (starts, mut cleanings) = (room.robots.clone(), Vec::new());
        for robot in 0..starts.len() {
            room.robots[robot] = room.target(robot, trace);
            cleanings.extend(rules.has(Slip::CleansAtOnce).then(|| room.clean(robot)));
        }
        trace.draw(scenes::MOVE, |sketch| scenes::moves(sketch, &room, &starts));
        trace.holds(scenes::MOVE, |held| state::room(held, &room));
        cleanings.extend((cleanings.len()..starts.len()).map(|robot| room.clean(robot)));
        trace.draw(scenes::CLEAN, |sketch| scenes::clean(sketch, &room, &cleanings));
        trace.holds(scenes::CLEAN, |held| state::room(held, &room));
        let spread = room.grow_and_spread();
        trace.draw(scenes::SPREAD, |sketch| scenes::spread(sketch, &room, &spread));
        trace.holds(scenes::SPREAD, |held| state::room(held, &room));

        let counted =
            room.dust.values().iter().filter(|&&dust| dust > 0 || rules.has(Slip::ObjectsInTotal));
        trace.print(&TOTAL, [counted.sum::<i64>()]);
    }
    Ok(())
}

pub(super) struct Room<'a> {
    rules: &'a Rules<Slip>,
    pub(super) dust: Grid<i64>,
    pub(super) robots: Vec<Cell>,
}

pub(super) struct Cleaning {
    pub(super) facing: Direction,
    pub(super) cells: [Cell; 4],
    pub(super) removed: i64,
}

impl Room<'_> {
    fn target(&self, robot: usize, trace: &mut Trace) -> Cell {
        let (rules, from) = (self.rules, self.robots[robot]);
        let reached = self.dust.size().reach(from, |_, to| {
            (self.dust[to] != OBJECT || rules.has(Slip::PassesObjects))
                && (!self.robots.contains(&to) || rules.has(Slip::PassesRobots))
        });
        let is_open = |at: Cell| {
            if at == from { !rules.has(Slip::LeavesDust) } else { !self.robots.contains(&at) }
        };
        let dusty = reached.into_iter().filter(|&(at, _)| self.dust[at] > 0 && is_open(at));
        let fewest = dusty.clone().next().map(|(_, steps)| steps);
        let nearest = dusty.take_while(|&(_, steps)| Some(steps) == fewest).map(|(at, _)| at);
        trace.meets_if(self.dust[from] > 0, &known::ON_DUST);
        trace.meets_if(fewest.is_none(), &known::STUCK);
        trace.meets_if(nearest.clone().count() > 1, &known::TARGET_TIE);
        let best = nearest.min_by_key(|&Cell { row, col }| match () {
            () if rules.has(Slip::FirstFound) => (0, 0),
            () if rules.has(Slip::ColumnFirst) => (col, row),
            () => (row, col),
        });
        best.unwrap_or(from)
    }

    fn dust_at(&self, at: Cell) -> i64 {
        self.dust.get(at).map_or(0, |&dust| dust.max(0))
    }

    fn clean(&mut self, robot: usize) -> Cleaning {
        let at = self.robots[robot];
        let cells_of = |facing: Direction| {
            [at, at.step(facing.turned(-1)), at.step(facing), at.step(facing.turned(1))]
        };
        let cap = if self.rules.has(Slip::CountsAllDust) { i64::MAX } else { MOST_CLEANED };
        let worth =
            |facing| cells_of(facing).map(|at| self.dust_at(at).min(cap)).iter().sum::<i64>();
        let facings = carried!(self.rules, Slip::Facings).unwrap_or(FACINGS).0;
        let facing =
            facings.into_iter().min_by_key(|&facing| -worth(facing)).expect("there are four ways");
        let mut cleaning = Cleaning { facing, cells: cells_of(facing), removed: 0 };
        for at in cleaning.cells {
            if let removed @ 1.. = self.dust_at(at).min(MOST_CLEANED) {
                self.dust[at] -= removed;
                cleaning.removed += removed;
            }
        }
        cleaning
    }

    /// Gives the cells that dust has spread to.
    fn grow_and_spread(&mut self) -> Vec<Cell> {
        let rules = self.rules;
        self.dust =
            Grid::new(self.dust.size(), |at| self.dust[at] + if self.dust[at] > 0 { 5 } else { 0 });
        let before = self.dust.clone();
        let is_spared = |at: &Cell| rules.has(Slip::NotUnderRobots) && self.robots.contains(at);
        let mut clean: Vec<Cell> =
            before.cells_where(|&dust| dust == 0).filter(|at| !is_spared(at)).collect();
        for &at in &clean {
            let source = if rules.has(Slip::SpreadsInPlace) { &self.dust } else { &before };
            let around = at.neighbours().into_iter().filter_map(|next| source.get(next));
            let around = around.filter(|&&dust| dust > 0 || rules.has(Slip::ObjectsSpread));
            let sum: i64 = around
                .map(|dust| if rules.has(Slip::DividesEach) { dust / 10 * 10 } else { *dust })
                .sum();
            self.dust[at] = sum / 10;
        }
        clean.retain(|&at| self.dust[at] > 0);
        clean
    }
}
