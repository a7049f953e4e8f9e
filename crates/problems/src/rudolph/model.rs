//! The rules, written to be read, with a switch for each known mistake.

use super::mistakes::{self as known, Slip, Stun, Tie};
use super::{scenes, state};
use puri_kit::{Cell, Direction, Figure, Input, Order, Played, Rules, Size, Trace, carried};
use puri_text::tr;

pub(super) const STEP_ORDER: Order = Order(Direction::CLOCKWISE);

static POINTS: [Figure; 1] = [Figure::of_piece(scenes::SANTAS, |santa, points| {
    tr!("Santa {santa}'s points come to {points}", "{santa}번 산타의 점수는 {points}")
})];

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let listed: Vec<usize> = input.list("Santas").iter().map(|santa| santa[0] as usize).collect();
    let mut numbered: Vec<(usize, Cell)> =
        listed.iter().copied().zip(input.cells("Santas")).collect();
    numbered.sort_by_key(|&(number, _)| if rules.has(Slip::NumberIgnored) { 0 } else { number });
    let santas = numbered.iter().map(|&(_, at)| Santa { at, points: 0, wakes_on: 0 }).collect();
    let (board, rudolph, powers) =
        (input.board(), input.cell("Rudolph"), ["C", "D"].map(|name| input.number(name)));
    let mut game = Game { rules, board, rudolph, santas, powers, turn: 0 };
    trace.meets_if(!listed.is_sorted(), &known::SHUFFLED);
    trace.meets_if(input.number("P") > input.number("N"), &known::MORE_SANTAS);
    trace.draw(0, |sketch| scenes::start(sketch, &game));
    trace.holds(0, |held| state::game(held, &game));
    let order = if rules.has(Slip::MovesAsListed) { listed } else { (0..listed.len()).collect() };

    while game.turn < input.number("M") {
        if game.playing().next().is_none() {
            trace.meets(&known::ALL_OUT);
            break;
        }
        trace.next_turn()?;
        trace.could_start_here(|| {
            let item = |one: usize| {
                vec![one as i64, game.santas[one].at.row.into(), game.santas[one].at.col.into()]
            };
            let later =
                input.with("M", input.number("M") - game.turn).with("Rudolph", game.rudolph);
            later.with("Santas", game.playing().map(item).collect::<Vec<_>>())
        });
        game.turn += 1;
        trace.focus(game.rudolph);
        trace.meets_if(game.playing().count() < order.len(), &known::SOME_OUT);

        let charge = game.charge(trace);
        trace.draw(scenes::RUDOLPH, |sketch| scenes::charge(sketch, &game, &charge));
        trace.holds(scenes::RUDOLPH, |held| state::game(held, &game));
        let steps: Vec<Move> = order.iter().filter_map(|&one| game.step(one, trace)).collect();
        game.award_points();
        trace.draw(scenes::SANTAS, |sketch| scenes::steps(sketch, &game, &steps));
        trace.holds(scenes::SANTAS, |held| state::game(held, &game));
    }
    trace.print(&POINTS, game.santas.iter().map(|santa| santa.points).collect::<Vec<_>>());
    Ok(())
}

pub(super) struct Santa {
    /// Off the board once he is out.
    pub(super) at: Cell,
    pub(super) points: i64,
    /// The first turn on which he may move.
    pub(super) wakes_on: i64,
}

pub(super) struct Game<'a> {
    rules: &'a Rules<Slip>,
    pub(super) board: Size,
    pub(super) rudolph: Cell,
    /// By number.
    pub(super) santas: Vec<Santa>,
    /// C and D.
    pub(super) powers: [i64; 2],
    pub(super) turn: i64,
}

/// One step by Rudolph or by a Santa.
pub(super) struct Move {
    /// Rudolph's target, or the Santa who steps.
    pub(super) santa: usize,
    pub(super) step: [Cell; 2],
    /// After a collision: the Santa who flies and then each who is pushed, from where to where.
    pub(super) thrown: Vec<(usize, [Cell; 2])>,
}

pub(super) fn distance(one: Cell, other: Cell) -> i32 {
    (one.row - other.row).pow(2) + (one.col - other.col).pow(2)
}

/// So many steps from `at`, each of which adds `way` to the row and the column.
pub(super) fn onwards(at: Cell, way: [i32; 2], steps: i64) -> Cell {
    Cell::new(at.row + way[0] * steps as i32, at.col + way[1] * steps as i32)
}

pub(super) fn way_towards(from: Cell, to: Cell) -> [i32; 2] {
    [(to.row - from.row).signum(), (to.col - from.col).signum()]
}

impl Game<'_> {
    pub(super) fn playing(&self) -> impl Iterator<Item = usize> {
        (0..self.santas.len()).filter(|&one| self.board.contains(self.santas[one].at))
    }

    pub(super) fn is_stunned(&self, santa: usize) -> bool {
        self.turn < self.santas[santa].wakes_on
    }

    fn santa_at(&self, at: Cell, except: usize) -> Option<usize> {
        self.playing().find(|&one| one != except && self.santas[one].at == at)
    }

    fn target(&self, trace: &mut Trace) -> usize {
        let far = |one: usize| distance(self.rudolph, self.santas[one].at);
        let rank = |&one: &usize| {
            let Cell { row, col } = self.santas[one].at;
            let tie = match carried!(self.rules, Slip::TargetTie) {
                None => (-row, -col),
                Some(Tie::Smaller) => (row, col),
                Some(Tie::SmallerColumn) => (-row, col),
                Some(Tie::ColumnFirst) => (-col, -row),
                Some(Tie::NoColumn) => (-row, 0),
                Some(Tie::Number) => (0, 0),
            };
            let is_out =
                !self.board.contains(self.santas[one].at) && !self.rules.has(Slip::OutIsChased);
            (is_out, self.is_stunned(one) && self.rules.has(Slip::SkipsStunned), far(one), tie)
        };
        let target = (0..self.santas.len()).min_by_key(rank).expect("there is a Santa");
        trace.meets_if(
            self.playing().any(|one| one != target && far(one) == far(target)),
            &known::TARGET_TIE,
        );
        trace.meets_if(far(target) >= self.board.area() as i32, &known::FAR);
        target
    }

    fn charge(&mut self, trace: &mut Trace) -> Move {
        let (santa, from) = (self.target(trace), self.rudolph);
        let way = way_towards(from, self.santas[santa].at);
        self.rudolph = onwards(from, way, 1);
        let hit = self.playing().find(|&one| self.santas[one].at == self.rudolph);
        let thrown = hit.map_or(Vec::new(), |one| self.collide(one, way, true, trace));
        Move { santa, step: [from, self.rudolph], thrown }
    }

    fn step(&mut self, santa: usize, trace: &mut Trace) -> Option<Move> {
        let (rules, from) = (self.rules, self.santas[santa].at);
        if !self.board.contains(from) || self.is_stunned(santa) {
            return None;
        }
        let far = |at: Cell| distance(at, self.rudolph);
        let is_free = |at: &Cell| self.board.contains(*at) && self.santa_at(*at, santa).is_none();
        let around =
            carried!(rules, Slip::StepOrder).unwrap_or(STEP_ORDER).0.map(|way| from.step(way));
        let nearer =
            around.into_iter().filter(|&to| far(to) < far(from) || rules.has(Slip::MovesAway));
        let open = nearer.filter(|to| is_free(to) || rules.has(Slip::NoFallBack));
        let best = open
            .min_by_key(|&to| if rules.has(Slip::FirstNearer) { 0 } else { far(to) })
            .filter(is_free);
        trace.meets_if(best.is_none(), &known::NO_STEP);
        let to = best?;
        self.santas[santa].at = to;
        let is_hit = to == self.rudolph;
        trace.meets_if(is_hit && self.powers[1] == 1, &known::LANDS_AT_HOME);
        let thrown = if is_hit {
            self.collide(santa, way_towards(to, from), false, trace)
        } else {
            Vec::new()
        };
        Some(Move { santa, step: [from, to], thrown })
    }

    /// `is_charge` says that it was Rudolph who moved.
    fn collide(
        &mut self,
        santa: usize,
        way: [i32; 2],
        is_charge: bool,
        trace: &mut Trace,
    ) -> Vec<(usize, [Cell; 2])> {
        let (rules, power) = (self.rules, self.powers[usize::from(!is_charge)]);
        let stun = match (carried!(rules, Slip::StunLasts), is_charge) {
            (Some(Stun::Short), _) | (Some(Stun::ShortAfterCharge), true) => 1,
            (Some(Stun::Long), _) | (Some(Stun::LongAfterStep), false) => 3,
            _ => 2,
        };
        trace.meets_if(self.is_stunned(santa), &known::HIT_WHILE_STUNNED);
        if !(self.is_stunned(santa) && rules.has(Slip::NotRenewed)) {
            self.santas[santa].wakes_on = self.turn + stun;
        }
        self.santas[santa].points += power;

        let flight = if rules.has(Slip::FliesByC) { self.powers[0] } else { power };
        let flight = flight + i64::from(!is_charge && rules.has(Slip::FromOwnCell));
        self.santas[santa].at = onwards(self.rudolph, way, flight);
        let (mut thrown, mut last) = (vec![(santa, [self.rudolph, self.santas[santa].at])], santa);
        while let Some(pushed) = self.santa_at(self.santas[last].at, last) {
            let from = self.santas[pushed].at;
            let to = onwards(from, way, if rules.has(Slip::PushedFar) { flight } else { 1 });
            let (is_second, is_off) = (last != santa, !self.board.contains(to));
            trace.meets(&known::PUSH);
            trace.meets_if(is_second, &known::LONG_PUSH);
            trace.meets_if(is_off, &known::PUSHED_OFF);
            if rules.has(Slip::NoPush)
                || is_second && rules.has(Slip::OnePush)
                || is_off && rules.has(Slip::PushedOffStays)
                || to == from
            {
                break;
            }
            if rules.has(Slip::PushStuns) {
                self.santas[pushed].wakes_on = self.turn + 2;
            }
            (self.santas[pushed].at, last) = (to, pushed);
            thrown.push((pushed, [from, to]));
        }
        thrown
    }

    fn award_points(&mut self) {
        for one in 0..self.santas.len() {
            let is_in = self.board.contains(self.santas[one].at) || self.rules.has(Slip::OutScores);
            let is_passed_over = self.is_stunned(one) && self.rules.has(Slip::StunnedScoreNothing);
            self.santas[one].points += i64::from(is_in && !is_passed_over);
        }
    }
}
