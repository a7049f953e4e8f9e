//! Legal inputs, family by family.

use super::FORMAT;
use puri_kit::{Dice, Family, Generators, Input, KnownMistake};

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

const FAMILIES: &[Family] = &[
    Family::new("tiny", 24, tiny),
    Family::new("small", 32, |dice, k| dish(dice, 4 + k % 3, 4 + k / 3, 4)),
    Family::new("full", 20, |dice, k| dish(dice, 3 + k % 4, 10 + k, 6)),
    Family::new("specks", 12, |dice, k| dish(dice, 5 + k / 2, 17 + 3 * k, 2)),
    Family::new("large", 12, |dice, k| dish(dice, 8 + k / 2, 20 + k, 4 + k / 2)),
    Family::new("largest", 4, |dice, k| dish(dice, 15, 50, 3 + 4 * k)),
];

fn any(dice: &mut Dice, side: Option<i32>) -> Input {
    let side = side.unwrap_or_else(|| dice.one_of(&[2, 3, 4, 5, 6, 8, 11, 15]));
    let (colonies, longest) = (dice.roll(1..=50.min(5 * side)), dice.roll(2..=side));
    dish(dice, side, colonies, longest)
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    dish(dice, 2 + number % 3, 2 + number / 3 % 3, 4)
}

fn probe(dice: &mut Dice, attempt: i32, _: Option<&KnownMistake>) -> Input {
    let (side, colonies) = (dice.roll(3..=6), dice.roll(2..=5 + (attempt / 20).min(5)));
    dish(dice, side, colonies, 5)
}

/// No side of a colony is longer than `longest`.
fn dish(dice: &mut Dice, side: i32, colonies: i32, longest: i32) -> Input {
    let colony = |_| {
        let [rows, cols] = [(); 2].map(|()| dice.roll(1..=longest.min(side)));
        let (row, col) = (dice.roll(0..=side - rows), dice.roll(0..=side - cols));
        [row, col, row + rows, col + cols].map(i64::from).to_vec()
    };
    Input::blank(&FORMAT)
        .with("N", i64::from(side))
        .with("colonies", (0..colonies).map(colony).collect::<Vec<_>>())
}
