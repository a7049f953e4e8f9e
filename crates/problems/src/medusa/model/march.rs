//! The warriors' steps towards Medusa.

use super::super::mistakes::{InPlace, Slip};
use super::sight::Sight;
use puri_kit::carried;
use puri_kit::{Cell, Grid, Order, Rules};

/// One warrior, and what it did in a turn.
#[derive(Clone, Debug)]
pub(crate) struct Warrior {
    /// Where it stood when she gazed.
    pub start: Cell,
    pub stone: bool,
    /// The cells that it stepped on, in order.
    pub path: Vec<Cell>,
    /// The cells that it would have preferred, had they not been in her sight.
    pub refused: Vec<Cell>,
    /// Only a slip makes a warrior vanish without attacking.
    pub lost: bool,
    /// Only a slip leaves a warrior on her cell without attacking.
    pub skipped: bool,
}

impl Warrior {
    pub(super) fn new(start: Cell) -> Self {
        Self {
            start,
            stone: false,
            path: Vec::new(),
            refused: Vec::new(),
            lost: false,
            skipped: false,
        }
    }

    pub(crate) fn end(&self) -> Cell {
        self.path.last().copied().unwrap_or(self.start)
    }

    pub(crate) fn attacks(&self, medusa: Cell) -> bool {
        self.end() == medusa && !self.lost && !self.skipped
    }
}

pub(super) struct March<'a> {
    pub(super) ground: &'a Grid<i64>,
    pub(super) rules: &'a Rules<Slip>,
    pub(super) medusa: Cell,
    pub(super) sight: &'a Sight<'a>,
    /// Earlier sights that a slip has left standing.
    pub(super) stale: &'a [Sight<'a>],
}

impl March<'_> {
    pub(super) fn move_all(&self, warriors: &mut [Warrior]) {
        match carried!(self.rules, Slip::InPlace) {
            None => warriors.iter_mut().for_each(|warrior| self.walk(warrior)),
            Some(InPlace::SkipsNext) => {
                let mut skip = false;
                for warrior in warriors {
                    if !std::mem::take(&mut skip) {
                        self.walk(warrior);
                        skip = warrior.end() == self.medusa;
                    }
                }
            }
            Some(how) => self.scan_grid(warriors, how),
        }
    }

    fn walk(&self, warrior: &mut Warrior) {
        warrior.lost |= warrior.stone && self.rules.has(Slip::StonesVanish);
        if warrior.stone || self.rules.has(Slip::HiddenStay) && self.sight.in_cone(warrior.start) {
            return;
        }
        let first = carried!(self.rules, Slip::FirstStepOrder);
        let second = carried!(self.rules, Slip::SecondStepOrder);
        self.step(warrior, first.unwrap_or(Order::VERTICAL_FIRST), false);
        if !self.rules.has(Slip::OneStep) {
            self.step(warrior, second.unwrap_or(Order::HORIZONTAL_FIRST), true);
        }
    }

    fn step(&self, warrior: &mut Warrior, order: Order, second: bool) {
        let at = warrior.end();
        let overshoots = at == self.medusa && self.rules.has(Slip::LeavesMedusa);
        if at == self.medusa && !overshoots || warrior.lost {
            return;
        }
        let heedless = self.rules.has(Slip::EntersSight)
            || second && self.rules.has(Slip::EntersSightOnSecondStep);
        let neighbours = order.0.map(|direction| at.step(direction));
        let nearer = |to: &Cell| to.distance(self.medusa) < at.distance(self.medusa);
        for to in neighbours.into_iter().filter(nearer) {
            if heedless || self.is_open(to) {
                return warrior.path.push(to);
            }
            if !warrior.refused.contains(&to) {
                warrior.refused.push(to);
            }
            if self.rules.has(Slip::GivesUp) {
                break;
            }
        }
        if overshoots || self.rules.has(Slip::StepsAway) {
            let open = |to: &Cell| self.ground.size().contains(*to) && self.is_open(*to);
            warrior.path.extend(neighbours.into_iter().find(open));
        } else if self.rules.has(Slip::StepCounted) {
            warrior.path.push(at);
        } else if second {
            warrior.lost = self.rules.has(Slip::VanishesOnSecondStep) && !warrior.path.is_empty();
        } else {
            warrior.lost = self.rules.has(Slip::BlockedVanishes);
        }
    }

    fn is_open(&self, to: Cell) -> bool {
        if self.rules.has(Slip::EntersStones) && self.sight.has_stone_on(to) {
            return true;
        }
        let closed = self.sight.lights(to)
            || self.stale.iter().any(|sight| sight.lights(to)) && to != self.medusa
            || self.rules.has(Slip::ShadowsClosed) && self.sight.in_cone(to)
            || self.rules.has(Slip::MedusaClosed) && to == self.medusa
            || self.rules.has(Slip::StepsNeedRoads) && self.ground[to] != 0;
        !closed
    }

    /// Moves cell by cell in reading order, as a program does that keeps one grid of counts.
    fn scan_grid(&self, warriors: &mut [Warrior], how: InPlace) {
        let mut scanned = None;
        loop {
            let cells = warriors.iter().filter(|warrior| !warrior.lost).map(|warrior| {
                if how == InPlace::Rescanned { warrior.end() } else { warrior.start }
            });
            let Some(cell) = cells.filter(|&cell| Some(cell) > scanned).min() else { return };
            scanned = Some(cell);
            let mut arrived = cell;
            for warrior in warriors.iter_mut().filter(|warrior| warrior.end() == cell) {
                if warrior.start == cell
                    || matches!(how, InPlace::Rescanned | InPlace::CarriedAlong)
                {
                    self.walk(warrior);
                    arrived = warrior.end();
                } else if how == InPlace::Erased {
                    warrior.lost = true;
                }
            }
            if how == InPlace::Overwritten && arrived != self.medusa {
                for earlier in warriors.iter_mut().filter(|warrior| warrior.start < cell) {
                    earlier.lost |= earlier.end() == arrived;
                }
            }
        }
    }
}
