//! The rules, written to be read, with a switch for each known mistake.

use super::mistakes::{self as known, Slip};
use super::{scenes, state};
use puri_kit::Direction::{self, Down, Left, Right, Up};
use puri_kit::{Cell, Figure, Grid, Input, Played, Rules, Trace, carried};
use puri_text::tr;

/// The row of a golem's centre when all of it is just outside.
const START_ROW: i32 = -2;

static ANSWER: [Figure; 1] = [Figure::new(["sum of rows", "행의 합"], scenes::SPIRIT, |sum| {
    tr!("the rows add up to {sum}", "행 번호의 합은 {sum}")
})];

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let size = input.board();
    let (owners, exits) = (Grid::filled(size, 0), Grid::filled(size, false));
    let (mut forest, mut was_emptied) = (Forest { rules, owners, exits, sum: 0 }, false);
    trace.meets_if(size.rows > size.cols, &known::TALLER);
    trace.meets_if(size.cols > size.rows, &known::WIDER);
    trace.draw(0, |sketch| scenes::start(sketch, &forest));

    for (number, item) in (1..).zip(input.list("golems")) {
        trace.next_turn()?;
        // The forest cannot be given in an input, so this is like the run only just after an emptying.
        trace.could_start_here(|| input.keeping("golems", |golem| golem + 1 >= number));
        trace.meets_if(was_emptied, &known::AFTER_EMPTYING);

        let golem = forest.drop(item[0] as i32, Direction::CLOCKWISE[item[1] as usize], trace);
        trace.focus(golem.centre());
        forest.place(&golem, number);
        trace.draw(scenes::DROP, |sketch| scenes::drop(sketch, &forest, &golem, number));
        trace.holds(scenes::DROP, |held| state::landing(held, golem.centre()));
        if forest.sticks_out(&golem, trace) {
            forest.empty(number);
            was_emptied = true;
            trace.draw(scenes::SPIRIT, |sketch| scenes::emptied(sketch, &forest));
            trace.holds(scenes::SPIRIT, |held| state::forest(held, &forest));
        } else {
            trace.holds(scenes::DROP, |held| state::forest(held, &forest));
            let reached = forest.walk(golem.centre(), trace);
            forest.sum += reached.iter().map(|at| i64::from(at.row) + 1).max().unwrap_or(0);
            trace.draw(scenes::SPIRIT, |sketch| scenes::spirit(sketch, &forest, &reached));
            trace.holds(scenes::SPIRIT, |held| state::sum(held, &forest));
        }
    }
    trace.print(&ANSWER, [forest.sum]);
    Ok(())
}

pub(super) struct Forest<'a> {
    rules: &'a Rules<Slip>,
    /// The number of the golem on each cell, or 0.
    pub(super) owners: Grid<usize>,
    pub(super) exits: Grid<bool>,
    pub(super) sum: i64,
}

pub(super) struct Golem {
    /// Where its centre has been.
    pub(super) trail: Vec<Cell>,
    pub(super) exit: Direction,
}

impl Golem {
    pub(super) fn centre(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }
}

fn cross(centre: Cell) -> impl Iterator<Item = Cell> {
    centre.neighbours().into_iter().chain([centre])
}

impl Forest<'_> {
    /// Whether the three cells that a golem would newly cover, after a step along `way`, are free.
    fn has_room(&self, centre: Cell, way: Direction) -> bool {
        let is_free = |at: Cell| match at.row {
            ..0 => (0..self.owners.size().cols).contains(&at.col),
            _ => self.owners.get(at) == Some(&0),
        };
        [-1, 0, 1].into_iter().all(|turn| is_free(centre.step(way).step(way.turned(turn))))
    }

    fn roll_from(&self, centre: Cell, rolls: usize) -> Option<Direction> {
        let rules = self.rules;
        let is_barred = rolls > 0 && rules.has(Slip::OneRoll)
            || centre.row == START_ROW && rules.has(Slip::NoRollWhollyOutside);
        let has_side =
            |&way: &Direction| self.has_room(centre, way) || rules.has(Slip::SideUnchecked);
        let sides = if rules.has(Slip::EastFirst) { [Right, Left] } else { [Left, Right] };
        let mut sides = sides
            .into_iter()
            .filter(has_side)
            .take(if rules.has(Slip::NoEastAfterWest) { 1 } else { 2 });
        sides.find(|&way| !is_barred && self.has_room(centre.step(way), Down))
    }

    fn drop(&self, col: i32, mut exit: Direction, trace: &mut Trace) -> Golem {
        let mut centre =
            Cell::new(START_ROW + carried!(self.rules, Slip::StartsLower).unwrap_or(0), col);
        let [west_turn, east_turn] = carried!(self.rules, Slip::ExitTurns).unwrap_or([-1, 1]);
        let west_turn = if self.rules.has(Slip::ExitStaysWest) { 0 } else { west_turn };
        let east_turn = if self.rules.has(Slip::ExitStaysEast) { 0 } else { east_turn };
        let (mut trail, mut rolls) = (vec![centre], 0);
        loop {
            if !self.has_room(centre, Down) || rolls > 0 && self.rules.has(Slip::NoDropAfterRoll) {
                let Some(way) = self.roll_from(centre, rolls) else { return Golem { trail, exit } };
                trace.meets(if way == Left { &known::ROLLS_WEST } else { &known::ROLLS_EAST });
                trace.meets_if(way == Left && exit == Up, &known::NORTH_TO_WEST);
                trace.meets_if(centre.row <= 0, &known::ROLLS_OUTSIDE);
                trace.meets_if(centre.row == START_ROW, &known::ROLLS_WHOLLY_OUTSIDE);
                exit = exit.turned(if way == Left { west_turn } else { east_turn });
                (centre, rolls) = (centre.step(way), rolls + 1);
                trail.push(centre);
            }
            centre = centre.step(Down);
            trail.push(centre);
        }
    }

    fn place(&mut self, golem: &Golem, number: usize) {
        let size = self.owners.size();
        for at in cross(golem.centre()).filter(|&at| size.contains(at)) {
            self.owners[at] = number;
            self.exits[at] |= at == golem.centre().step(golem.exit);
        }
    }

    fn sticks_out(&self, golem: &Golem, trace: &mut Trace) -> bool {
        let top = golem.centre().row - 1;
        trace.meets_if(top < 0, &known::STICKS_OUT);
        trace.meets_if(top == -1, &known::ONLY_TOP_OUT);
        trace.meets_if(top == 0, &known::TOP_IN_ROW_ONE);
        top < i32::from(self.rules.has(Slip::RowOneIsOutside))
            - i32::from(self.rules.has(Slip::TopMayStickOut))
    }

    /// `last` is the number of the golem that stuck out.
    fn empty(&mut self, last: usize) {
        for at in self.owners.size().cells() {
            let is_last = self.owners[at] == last;
            if is_last || !self.rules.has(Slip::NotEmptied) {
                self.owners[at] = 0;
                self.exits[at] &= !is_last && self.rules.has(Slip::ExitsStay);
            }
        }
        if self.rules.has(Slip::SumEmptied) {
            self.sum = 0;
        }
    }

    /// The cells that a spirit can reach from `start`.
    fn walk(&self, start: Cell, trace: &mut Trace) -> Vec<Cell> {
        let Self { rules, owners, exits, .. } = self;
        let may_cross = |from: Cell, to: Cell| {
            let has_way = exits[from]
                || rules.has(Slip::NoExitNeeded)
                || exits[to] && rules.has(Slip::EntersByExit);
            let is_kept = rules.has(Slip::NeverCrosses)
                || owners[from] != owners[start] && rules.has(Slip::CrossesOnce);
            owners[to] != 0 && has_way && !is_kept
        };
        let reached = owners.size().reach(start, |from, to| {
            (owners[to] == owners[from] || may_cross(from, to))
                && !(to.row < from.row && rules.has(Slip::NeverNorth))
        });
        trace.meets_if(reached.len() > 5, &known::CROSSES);
        reached.into_iter().map(|(at, _)| at).collect()
    }
}
