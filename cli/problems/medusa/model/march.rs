//! The warriors' steps towards Medusa.

use puri::medusa::Board;

use super::geometry::{Direction, Order, Spot};
use super::rules::{Blocked, InPlace, Rules, Slip};
use super::sight::Sight;

/// One warrior, and what it did in a turn.
#[derive(Clone, Debug)]
pub(crate) struct Warrior {
    /// Its place in the input, from 0.
    pub(crate) id: usize,
    /// Where it stood when she gazed.
    pub(crate) start: Spot,
    pub(crate) stone: bool,
    /// The cells that it stepped on, in order.
    pub(crate) path: Vec<Spot>,
    /// The cells that it would have preferred, had they not been in her sight.
    pub(crate) refused: Vec<Spot>,
    /// Only a slip makes a warrior vanish without attacking.
    pub(crate) lost: bool,
}

impl Warrior {
    pub(super) fn new(id: usize, start: Spot) -> Self {
        Self { id, start, stone: false, path: Vec::new(), refused: Vec::new(), lost: false }
    }

    pub(crate) fn end(&self) -> Spot {
        self.path.last().copied().unwrap_or(self.start)
    }
}

pub(super) struct March<'a> {
    pub(super) board: &'a Board,
    pub(super) rules: &'a Rules,
    pub(super) medusa: Spot,
    pub(super) sight: &'a Sight<'a>,
    /// Earlier sights that a slip has left standing.
    pub(super) stale: &'a [Sight<'a>],
}

impl March<'_> {
    pub(super) fn move_all(&self, warriors: &mut [Warrior]) {
        match self.rules.find(|slip| if let Slip::InPlace(how) = slip { Some(how) } else { None }) {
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
        let slips = |blocked| self.rules.has(Slip::Blocked(blocked));
        warrior.lost |= warrior.stone && slips(Blocked::StonesVanish);
        if warrior.stone || slips(Blocked::HiddenStay) && self.sight.in_cone(warrior.start) {
            return;
        }
        let first = self.rules.find(|slip| match slip {
            Slip::FirstStepOrder(order) => Some(order),
            _ => None,
        });
        let second = self.rules.find(|slip| match slip {
            Slip::SecondStepOrder(order) => Some(order),
            _ => None,
        });
        self.step(warrior, first.unwrap_or(Direction::VERTICAL_FIRST), false);
        if !self.rules.has(Slip::OneStep) {
            self.step(warrior, second.unwrap_or(Direction::HORIZONTAL_FIRST), true);
        }
    }

    fn step(&self, warrior: &mut Warrior, order: Order, second: bool) {
        let at = warrior.end();
        let slips = |blocked| self.rules.has(Slip::Blocked(blocked));
        let overshoots = at == self.medusa && slips(Blocked::LeavesMedusa);
        if at == self.medusa && !overshoots || warrior.lost {
            return;
        }
        let heedless =
            slips(Blocked::EntersSight) || second && slips(Blocked::EntersSightOnSecondStep);
        let neighbours = order.map(|direction| at.step(direction));
        let nearer = |to: &Spot| to.distance(self.medusa) < at.distance(self.medusa);
        for to in neighbours.into_iter().filter(nearer) {
            if heedless || self.is_open(to) {
                return warrior.path.push(to);
            }
            if !warrior.refused.contains(&to) {
                warrior.refused.push(to);
            }
            if slips(Blocked::GivesUp) {
                break;
            }
        }
        if overshoots || slips(Blocked::StepsAway) {
            let open = |to: &Spot| to.is_on(self.board) && self.is_open(*to);
            warrior.path.extend(neighbours.into_iter().find(open));
        } else if slips(Blocked::StepCounted) {
            warrior.path.push(at);
        } else if second {
            warrior.lost = slips(Blocked::VanishesOnSecondStep) && !warrior.path.is_empty();
        } else {
            warrior.lost = slips(Blocked::Vanishes);
        }
    }

    fn is_open(&self, to: Spot) -> bool {
        if self.rules.has(Slip::Blocked(Blocked::EntersStones)) && self.sight.has_stone_on(to) {
            return true;
        }
        let closed = self.sight.lights(to)
            || self.stale.iter().any(|sight| sight.lights(to)) && to != self.medusa
            || self.rules.has(Slip::Blocked(Blocked::ShadowsClosed)) && self.sight.in_cone(to)
            || self.rules.has(Slip::Blocked(Blocked::MedusaClosed)) && to == self.medusa
            || self.rules.has(Slip::StepsNeedRoads) && !to.is_road(self.board);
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
