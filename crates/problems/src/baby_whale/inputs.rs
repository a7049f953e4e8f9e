//! Legal inputs, family by family.

use super::FORMAT;
use puri_kit::{Dice, Family, Generators, Grid, Input, KnownMistake, Size};

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

const FAMILIES: &[Family] = &[
    Family::new("tiny", 24, tiny),
    Family::new("one-cell", 2, |dice, k| sea(dice, 1 + 2 * k, 100)),
    Family::new("open", 16, |dice, k| sea(dice, 4 + k / 4, 0)),
    Family::new("reefs", 40, |dice, k| sea(dice, 5 + k / 8, 10 + 6 * (k % 4) as u32)),
    Family::new("large", 16, |dice, k| sea(dice, 10 + k, 12 + k as u32)),
    Family::new("largest", 1, |dice, _| sea(dice, 50, 0)),
    Family::extreme("largest-reefs", 3, |dice, k| sea(dice, 50, 10 + 10 * k as u32)),
];

fn any(dice: &mut Dice, side: Option<i32>) -> Input {
    let (side, reefs) =
        (side.unwrap_or_else(|| dice.one_of(&[2, 3, 4, 5, 7, 10, 16])), dice.one_of(&[0, 15, 30]));
    sea(dice, side, reefs)
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    sea(dice, 2 + number % 3, 10 * (number % 4) as u32)
}

fn probe(dice: &mut Dice, attempt: i32, _: Option<&KnownMistake>) -> Input {
    let (side, reefs) = (dice.roll(3..=5 + (attempt / 40).min(2)), dice.one_of(&[0, 15, 30]));
    sea(dice, side, reefs)
}

/// A cell is a reef so many times in a hundred, and so is any water that this cuts off.
fn sea(dice: &mut Dice, side: i32, reefs: u32) -> Input {
    let size = Size::square(side);
    let (start, drawn) =
        (dice.some_of(1, size.cells())[0], Grid::new(size, |_| dice.percent(reefs)));
    let mut reefs = Grid::filled(size, 1);
    size.reach(start, |_, to| !drawn[to]).into_iter().for_each(|(at, _)| reefs[at] = 0);
    Input::blank(&FORMAT).with("start", start).with("d", dice.roll(1..=4_i64)).with("reefs", reefs)
}
