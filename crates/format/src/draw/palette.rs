//! How the values of one field are chosen throughout one input.
//!
//! Evenly spread values seldom tie, and seldom leave a board empty or full, which is where programs
//! go wrong. So each input gives each field a leaning of its own.

use puri_kit::Dice;

use crate::description::Allowed;

pub(super) struct Palette {
    leaning: Leaning,
    /// How many values in a hundred are the simplest one, such as an empty cell.
    empty_percent: u32,
    /// How many cells of a grid in a hundred copy a neighbour.
    pub(super) clump_percent: u32,
}

enum Leaning {
    Any,
    /// At most so far from the simplest value.
    Near(i64),
    /// The values that these seeds pick, so that there are many ties.
    Few(Vec<u64>),
    Ends,
}

impl Palette {
    pub(super) const EVEN: Self =
        Self { leaning: Leaning::Any, empty_percent: 0, clump_percent: 0 };

    /// `is_many` is for the values of a list or a grid.
    pub(super) fn new(dice: &mut Dice, reach: i64, is_many: bool) -> Self {
        let leaning = match dice.roll(0..=9) {
            0..=3 => Leaning::Any,
            4..=6 => Leaning::Near(reach.saturating_mul(dice.one_of(&[1, 2, 5, 10]))),
            7 | 8 => Leaning::Few((0..dice.roll(2..=4)).map(|_| dice.roll(0..=u64::MAX)).collect()),
            _ => Leaning::Ends,
        };
        let empty_percent = if is_many { dice.one_of(&[0, 0, 0, 30, 60, 85]) } else { 0 };
        Self { leaning, empty_percent, clump_percent: dice.one_of(&[0, 0, 0, 50]) }
    }

    pub(super) fn pick(&self, allowed: &Allowed, dice: &mut Dice) -> i64 {
        if dice.percent(self.empty_percent) {
            return allowed.simplest;
        }
        match &self.leaning {
            Leaning::Near(distance) => any(&allowed.within(*distance), dice),
            Leaning::Few(seeds) => any(allowed, &mut Dice::new(dice.one_of(seeds))),
            Leaning::Ends if dice.percent(75) => {
                dice.one_of(&[allowed.lowest(), allowed.highest()])
            }
            Leaning::Any | Leaning::Ends => any(allowed, dice),
        }
    }
}

/// A choice of one value, such as a wall in `-1 | 0..100`, is not swamped by a wide one beside it.
pub(super) fn any(allowed: &Allowed, dice: &mut Dice) -> i64 {
    let weight = |&[low, high]: &[i64; 2]| high.abs_diff(low).min(3) + 1;
    let mut roll = dice.roll(1..=allowed.ranges.iter().map(weight).sum());
    let is_chosen = |range: &&[i64; 2]| {
        roll = roll.saturating_sub(weight(range));
        roll == 0
    };
    allowed
        .ranges
        .iter()
        .find(is_chosen)
        .map_or(allowed.simplest, |&[low, high]| dice.roll(low..=high))
}
