//! Legal inputs, family by family.

use std::ops::RangeInclusive;

use super::FORMAT;
use puri_kit::{Cell, Dice, Family, Generators, Grid, Input, KnownMistake, Size};

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

const FAMILIES: &[Family] = &[
    Family::new("tiny", 24, tiny),
    Family::new("small", 32, |dice, k| maze(dice, 4 + k % 3, 2 + k / 8, 35, 3..=12)),
    Family::new("all-out", 16, |dice, k| maze(dice, 4 + k % 3, 1 + k / 4, 15, 15..=40)),
    Family::new("shared-start", 12, |dice, k| stacked(dice, 4 + k % 3, 2 + k / 2, 2..=10)),
    Family::new("crowd", 16, |dice, k| maze(dice, 4 + k % 4, 7 + k / 4, 40, 3..=15)),
    Family::new("walled", 16, |dice, k| maze(dice, 5 + k % 4, 2 + k / 4, 75, 10..=50)),
    Family::new("large", 24, |dice, k| maze(dice, 8 + k % 3, 3 + k % 8, 25 + 2 * k as u32, 5..=60)),
    Family::new("largest", 6, |dice, k| maze(dice, 10, 10, 15 * k as u32, 100..=100)),
    Family::corner("whole-board", 6, |dice, k| {
        maze(dice, [4, 4, 5, 5, 7, 10][k as usize], 1, 60, 1..=6)
    }),
];

fn any(dice: &mut Dice, side: Option<i32>) -> Input {
    let (side, runners) = (side.unwrap_or_else(|| dice.roll(4..=10)), dice.roll(1..=10));
    let (walled, most_turns) = (dice.one_of(&[10, 35, 60, 80]), dice.one_of(&[5, 20, 100]));
    maze(dice, side, runners, walled, 1..=most_turns)
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    maze(dice, 4, 1 + number % 3, 15 * (number % 4) as u32, 1..=3)
}

fn probe(dice: &mut Dice, attempt: i32, _: Option<&KnownMistake>) -> Input {
    let (side, turns) = (dice.one_of(&[4, 5, 5, 6]), 1..=3 + (attempt / 20).min(10));
    let (runners, walled) = (dice.one_of(&[1, 2, 2, 3, 3, 4, 6]), dice.one_of(&[0, 25, 50]));
    if dice.percent(15) {
        stacked(dice, side, runners + 1, turns)
    } else {
        maze(dice, side, runners, walled, turns)
    }
}

/// Each runner has a cell of its own. Any other cell is a wall so many times in a hundred.
fn maze(
    dice: &mut Dice,
    side: i32,
    runners: i32,
    walled: u32,
    turns: RangeInclusive<i32>,
) -> Input {
    let size = Size::square(side);
    let taken: Vec<Cell> = dice.some_of(runners as usize + 1, size.cells());
    let strongest = dice.one_of(&[2, 4, 9]);
    let walls = Grid::new(size, |at| {
        if !taken.contains(&at) && dice.percent(walled) { dice.roll(1..=strongest) } else { 0 }
    });
    let placed = Input::blank(&FORMAT).with("exit", taken[0]).with("runners", taken[1..].to_vec());
    placed.with("walls", walls).with("K", i64::from(dice.roll(turns)))
}

/// The runners start on half as many cells.
fn stacked(dice: &mut Dice, side: i32, runners: i32, turns: RangeInclusive<i32>) -> Input {
    let input = maze(dice, side, runners / 2, 25, turns);
    let cells = input.cells("runners");
    input.with("runners", (0..runners).map(|_| dice.one_of(&cells)).collect::<Vec<_>>())
}
