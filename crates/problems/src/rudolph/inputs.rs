//! Legal inputs, family by family.

use super::FORMAT;
use puri_kit::{Cell, Dice, Family, Generators, Input, KnownMistake, Size};

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

const FAMILIES: &[Family] = &[
    Family::new("tiny", 24, tiny),
    Family::new("small", 32, |dice, k| game(dice, 4 + k % 3, 2 + k % 4, 3 + k / 2, 3)),
    Family::new("packed", 24, |dice, k| game(dice, 3 + k % 4, 6 + k / 2, 2 + k, 2)),
    Family::new("roomy", 24, |dice, k| game(dice, 7 + k % 4, 3 + k / 2, 10 + 2 * k, 4)),
    Family::new("all-out", 12, |dice, k| game(dice, 3 + k, 1 + k / 2, 60, 50)),
    Family::new("far-apart", 6, |dice, k| far_apart(dice, [3, 4, 6, 12, 30, 50][k as usize])),
    Family::new("crowd", 12, |dice, k| game(dice, 7 + k, 19 + k, 30 + 10 * k, 1 + k / 3)),
    Family::new("largest", 6, |dice, k| game(dice, 50, 30, 200, 2 + 9 * k)),
    Family::extreme("longest", 3, |dice, k| game(dice, 50, 30, 1000, 2 + 4 * k)),
];

fn any(dice: &mut Dice, side: Option<i32>) -> Input {
    let side = side.unwrap_or_else(|| dice.one_of(&[3, 4, 5, 6, 8, 12, 20, 50]));
    let (santas, turns) = (dice.roll(1..=30.min(2 * side)), dice.one_of(&[5, 20, 100]));
    let (turns, strongest) = (dice.roll(1..=turns), dice.one_of(&[2, 4, 50]));
    game(dice, side, santas, turns, strongest)
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    game(dice, 3 + number % 2, 1 + number / 2 % 4, 1 + number % 3, 2)
}

fn probe(dice: &mut Dice, attempt: i32, _: Option<&KnownMistake>) -> Input {
    let (side, santas) = (dice.roll(3..=7), dice.one_of(&[1, 2, 3, 3, 4, 5, 7]));
    let turns = dice.roll(1..=5 + (attempt / 20).min(8));
    if dice.percent(4) { far_apart(dice, side) } else { game(dice, side, santas, turns, 3) }
}

/// Half of all games list their Santas by number.
fn game(dice: &mut Dice, side: i32, santas: i32, turns: i32, strongest: i32) -> Input {
    let cells = dice.some_of(santas as usize + 1, Size::square(side).cells());
    let santa = |(number, at): (i64, &Cell)| vec![number, at.row.into(), at.col.into()];
    let santas: Vec<_> = (0..).zip(&cells[1..]).map(santa).collect();
    let santas = if dice.percent(50) { dice.shuffled(santas) } else { santas };
    let [c, d] = [(); 2].map(|()| i64::from(dice.roll(1..=strongest.min(side))));
    let sizes = Input::blank(&FORMAT).with("N", i64::from(side)).with("M", i64::from(turns));
    sizes.with("C", c).with("D", d).with("Rudolph", cells[0]).with("Santas", santas)
}

/// Rudolph and one Santa start in opposite corners.
fn far_apart(dice: &mut Dice, side: i32) -> Input {
    let [row, col] = [(); 2].map(|()| dice.one_of(&[0, side - 1]));
    let santa = vec![0, (side - 1 - row).into(), (side - 1 - col).into()];
    game(dice, side, 1, side + 2, 2)
        .with("Rudolph", Cell::new(row, col))
        .with("Santas", vec![santa])
}
