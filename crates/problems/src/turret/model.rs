//! The rules, written to be read, with a switch for each known mistake.

use super::mistakes::{self as known, ReversedKey, Scan, Slip};
use super::{scenes, state};
use puri_kit::Direction::{Down, Left, Right, Up};
use puri_kit::carried;
use puri_kit::{Cell, Figure, Grid, Input, Order, Played, Rules, Size, Trace};
use puri_text::tr;

pub(super) const LASER_ORDER: Order = Order([Right, Down, Left, Up]);

static ANSWER: [Figure; 1] =
    [Figure::new(["highest power", "가장 높은 공격력"], scenes::REPAIR, |power| {
        tr!("the highest power is {power}", "가장 높은 공격력은 {power}")
    })];

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let (size, turns) = (input.board(), input.number("K"));
    let power = input.grid("power").clone();
    let mut board = Board { rules, size, power, last_attack: Grid::filled(size, 0) };
    trace.meets_if(size.rows != size.cols, &known::NOT_SQUARE);
    trace.meets_if(size.rows > size.cols, &known::MORE_ROWS);
    trace.draw(0, |sketch| scenes::start(sketch, &board));
    trace.holds(0, |held| state::powers(held, &board));

    for turn in 1..=turns {
        if board.standing().count() < 2 {
            trace.meets(&known::ONE_LEFT);
            board.play_on_alone(turns - turn + 1);
            break;
        }
        trace.next_turn()?;
        trace.could_start_here(|| {
            input.with("K", turns - turn + 1).with("power", board.power.clone())
        });

        let attacker = board.weakest(trace);
        board.power[attacker] += board.bonus();
        let target = board.strongest_but(attacker, trace);
        trace.focus(target);
        trace.draw(scenes::CHOICE, |sketch| scenes::choice(sketch, &board, attacker, target));
        trace.holds(scenes::CHOICE, |held| state::choice(held, attacker, target));
        trace.holds(scenes::CHOICE, |held| state::powers(held, &board));

        let shot = board.aim(attacker, target, trace);
        board.fire(&shot, turn, trace);
        trace.draw(scenes::ATTACK, |sketch| scenes::attack(sketch, &board, &shot));
        trace.holds(scenes::ATTACK, |held| state::powers(held, &board));

        let repaired = board.repair(&shot);
        trace.draw(scenes::REPAIR, |sketch| scenes::repair(sketch, &board, &repaired));
        trace.holds(scenes::REPAIR, |held| state::powers(held, &board));
    }
    let powers = board.scan(Scan::Answer).map(|at| board.power[at]);
    trace.print(&ANSWER, [powers.max().unwrap_or(0)]);
    Ok(())
}

pub(super) struct Board<'a> {
    rules: &'a Rules<Slip>,
    size: Size,
    pub(super) power: Grid<i64>,
    /// The turn on which each turret last attacked.
    pub(super) last_attack: Grid<i64>,
}

pub(super) struct Shot {
    pub(super) attacker: Cell,
    pub(super) target: Cell,
    pub(super) damage: i64,
    /// From the attacker to the target, or `None` for a bomb.
    pub(super) laser: Option<Vec<Cell>>,
    /// The other turrets that are hit.
    pub(super) grazed: Vec<Cell>,
}

impl Board<'_> {
    pub(super) fn bonus(&self) -> i64 {
        (self.size.rows + self.size.cols).into()
    }

    pub(super) fn standing(&self) -> impl Iterator<Item = Cell> {
        self.power.cells_where(|&power| power != 0)
    }

    /// The standing turrets that one of the program's loops visits.
    fn scan(&self, scan: Scan) -> impl Iterator<Item = Cell> {
        let cols = if self.rules.has(Slip::NForM(scan)) { self.size.rows } else { self.size.cols };
        self.standing().filter(move |at| at.col < cols)
    }

    /// The lower a turret's strength, the weaker it is.
    pub(super) fn strength(&self, at: Cell) -> [i64; 4] {
        [self.power[at], -self.last_attack[at], (-at.row - at.col).into(), (-at.col).into()]
    }

    fn weakest(&self, trace: &mut Trace) -> Cell {
        let tie = carried!(self.rules, Slip::AttackerTie);
        let weakest = self
            .scan(Scan::Attacker)
            .min_by_key(|&at| ReversedKey::misread(tie, self.strength(at)));
        let weakest = weakest.unwrap_or(Cell::new(0, 0));
        let others = || self.standing().filter(|&at| at != weakest).map(|at| self.strength(at));
        let ties_in = |keys| others().any(|other| other[..keys] == self.strength(weakest)[..keys]);
        trace.meets_if(ties_in(1), &known::ATTACKER_TIE);
        trace.meets_if(ties_in(3), &known::ATTACKER_COLUMN_TIE);
        trace.meets_if(self.power[weakest] > 1000, &known::ALL_ABOVE_1000);
        trace.meets_if(self.power[weakest] > 5000, &known::ALL_ABOVE_5000);
        weakest
    }

    fn strongest_but(&self, attacker: Cell, trace: &mut Trace) -> Cell {
        let tie = carried!(self.rules, Slip::TargetTie);
        let others = self.scan(Scan::Target).filter(|&at| at != attacker);
        let target = others
            .max_by_key(|&at| ReversedKey::misread(tie, self.strength(at)))
            .unwrap_or(attacker);
        let is_tied = |at| at != attacker && at != target && self.power[at] == self.power[target];
        trace.meets_if(self.standing().any(is_tied), &known::TARGET_TIE);
        trace.meets_if(self.power[attacker] >= self.power[target], &known::ATTACKER_IS_STRONGEST);
        let outranks = self.power[attacker] > self.power[target];
        if outranks && self.rules.has(Slip::TargetsItself) { attacker } else { target }
    }

    fn aim(&self, attacker: Cell, target: Cell, trace: &mut Trace) -> Shot {
        let laser = self.laser_route(attacker, target);
        let grazed = match &laser {
            Some(route) => {
                let between = route.iter().copied().filter(|&at| at != attacker && at != target);
                trace.meets_if(route.len() > 2, &known::LASER_PASSES_TURRETS);
                let wraps = route.windows(2).any(|step| step[0].distance(step[1]) > 1);
                trace.meets_if(wraps, &known::LASER_CROSSES_EDGE);
                between.collect()
            }
            None => self.blast(attacker, target, trace),
        };
        Shot { attacker, target, damage: self.power[attacker], laser, grazed }
    }

    fn laser_route(&self, attacker: Cell, target: Cell) -> Option<Vec<Cell>> {
        let order = carried!(self.rules, Slip::LaserOrder).unwrap_or(LASER_ORDER);
        let wraps = !self.rules.has(Slip::LaserStopsAtEdge);
        let route = order.shortest_route(self.size, [attacker, target], |at, way| {
            let to = if wraps { self.size.wrap(at.step(way)) } else { at.step(way) };
            self.power.get(to).is_some_and(|&power| power != 0).then_some(to)
        })?;
        let is_missed = self.rules.has(Slip::LaserNeverFires)
            || self.rules.has(Slip::NeighbourIsBombed) && route.len() == 2;
        (!is_missed).then_some(route)
    }

    /// The turrets round the target that a bomb hits.
    fn blast(&self, attacker: Cell, target: Cell, trace: &mut Trace) -> Vec<Cell> {
        let centre = if self.rules.has(Slip::BlastRoundAttacker) { attacker } else { target };
        trace.meets(&known::BOMB);
        trace.meets_if(
            centre.surroundings().any(|at| !self.size.contains(at)),
            &known::BOMB_AT_EDGE,
        );
        let hit = |near: Cell| {
            let at = self.size.wrap(near);
            let is_spared = at != near && self.rules.has(Slip::BlastStopsAtEdge);
            let hits_attacker = self.rules.has(Slip::BombHitsAttacker)
                || self.rules.has(Slip::BombHitsAttackerAcrossEdge) && at != near;
            (self.power[at] != 0 && !is_spared && (at != attacker || hits_attacker)).then_some(at)
        };
        centre.surroundings().filter_map(hit).collect()
    }

    fn fire(&mut self, shot: &Shot, turn: i64, trace: &mut Trace) {
        let graze = match shot.laser {
            Some(_) if self.rules.has(Slip::RouteUnharmed) => 0,
            None if self.rules.has(Slip::BlastAtFullPower) => shot.damage,
            _ => shot.damage / 2,
        };
        let recoil = shot.laser.is_some() && self.rules.has(Slip::LaserHitsAttacker);
        let grazed = shot.grazed.iter().chain(recoil.then_some(&shot.attacker));
        for (&at, damage) in grazed.map(|at| (at, graze)).chain([(&shot.target, shot.damage)]) {
            self.power[at] -= damage;
            trace.meets_if(self.power[at] < 0, &known::OVERKILL);
            if !self.rules.has(Slip::NegativeStands) {
                self.power[at] = self.power[at].max(0);
            }
            if self.rules.has(Slip::HitCountsAsAttack) {
                self.last_attack[at] = turn;
            }
        }
        let is_forgotten = self.rules.has(Slip::AttacksForgotten)
            || self.rules.has(Slip::FirstTurnForgotten) && turn == 1
            || self.rules.has(Slip::FirstAttackKept) && self.last_attack[shot.attacker] > 0;
        if !is_forgotten {
            self.last_attack[shot.attacker] = turn;
        }
    }

    /// Gives the turrets that gained.
    fn repair(&mut self, shot: &Shot) -> Vec<Cell> {
        let is_bomb = shot.laser.is_none();
        let is_repaired = |&at: &Cell| match at {
            _ if self.rules.has(Slip::NoRepair) => false,
            _ if shot.grazed.contains(&at) && is_bomb => self.rules.has(Slip::BlastRepaired),
            _ if shot.grazed.contains(&at) => self.rules.has(Slip::RouteRepaired),
            _ if at == shot.attacker => is_bomb && self.rules.has(Slip::BomberRepaired),
            _ if at == shot.target => is_bomb && self.rules.has(Slip::BombedTargetRepaired),
            _ => true,
        };
        let repaired: Vec<Cell> = self.scan(Scan::Repair).filter(is_repaired).collect();
        repaired.iter().for_each(|&at| self.power[at] += 1);
        repaired
    }

    /// By the rules nothing more happens, but some programs go on for the `turns` that are left.
    fn play_on_alone(&mut self, turns: i64) {
        let Some(last) = self.standing().next() else { return };
        if self.rules.has(Slip::SurvivorGrows) {
            self.power[last] += turns * self.bonus();
        } else if self.rules.has(Slip::SurvivorGainsOnce) {
            self.power[last] += self.bonus();
        } else if self.rules.has(Slip::SurvivorDies) {
            self.power[last] = 0;
        }
    }
}
