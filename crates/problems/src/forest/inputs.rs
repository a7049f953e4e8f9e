//! Legal inputs, family by family.

use super::FORMAT;
use puri_kit::{Dice, Family, Generators, Input, KnownMistake};

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

const FAMILIES: &[Family] = &[
    Family::new("tiny", 24, tiny),
    Family::new("small", 32, |dice, k| forest(dice, 5 + k % 4, 5 + k / 4 % 4, 4 + k / 3)),
    Family::new("tall", 16, |dice, k| forest(dice, 9 + k, 5 + k % 4, 10 + 2 * k)),
    Family::new("wide", 16, |dice, k| forest(dice, 5 + k % 4, 9 + k, 12 + 3 * k)),
    Family::new("refilled", 20, |dice, k| forest(dice, 5 + k % 5, 5 + k % 7, 60 + 7 * k)),
    Family::new("deep", 12, |dice, k| forest(dice, 11 + k, 10 + k, 80 + 10 * k)),
    Family::new("largest", 4, |dice, k| {
        forest(dice, [70, 5, 70, 70][k as usize], [5, 70, 70, 70][k as usize], 150)
    }),
    Family::new("longest", 2, |dice, k| forest(dice, 8 + 4 * k, 9, 1000)),
    Family::new("joined-up", 1, |dice, _| forest(dice, 40, 40, 400)),
    Family::extreme("heaviest", 2, |dice, _| forest(dice, 70, 70, 1000)),
];

fn any(dice: &mut Dice, rows: Option<i32>) -> Input {
    let longest = dice.one_of(&[6, 9, 15, 30]);
    let (rows, cols) = (rows.unwrap_or_else(|| dice.roll(5..=longest)), dice.roll(5..=longest));
    let golems = dice.roll(1..=(rows * cols / 2).min(200));
    forest(dice, rows, cols, golems)
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    forest(dice, 5 + number % 3, 5 + number / 3 % 2, 1 + number / 2 % 5)
}

fn probe(dice: &mut Dice, attempt: i32, _: Option<&KnownMistake>) -> Input {
    let longest = 8 + (attempt / 100).min(3);
    let (rows, cols) = (dice.roll(5..=longest), dice.roll(5..=longest));
    let cols = if dice.percent(25) { rows } else { cols };
    let golems = dice.roll(2..=rows * cols / 6 + (attempt / 20).min(6));
    forest(dice, rows, cols, golems)
}

/// In half of all forests the golems keep to a few columns, so that they pile up and roll.
fn forest(dice: &mut Dice, rows: i32, cols: i32, golems: i32) -> Input {
    let count = if dice.percent(50) { cols } else { dice.roll(1..=4) };
    let columns = dice.some_of(count as usize, 1..i64::from(cols) - 1);
    let golems: Vec<_> =
        (0..golems).map(|_| vec![dice.one_of(&columns), dice.roll(0..=3)]).collect();
    Input::blank(&FORMAT)
        .with("R", i64::from(rows))
        .with("C", i64::from(cols))
        .with("golems", golems)
}
