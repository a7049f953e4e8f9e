//! Legal inputs, family by family.

use std::ops::RangeInclusive;

use super::FORMAT;
use puri_kit::{Bounds, Cell, Dice, Family, Generators, Grid, Input, KnownMistake, Size};

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

/// Only the highest power is printed, so a wrong step may take several turns to show.
const FAMILIES: &[Family] = &[
    Family::new("tiny", 24, tiny),
    Family::new("few-left", 16, |dice, _| scattered(dice, 4..=5, 60, 1..=12, 6..=20)),
    Family::new("ties", 24, |dice, k| scattered(dice, 4..=6, 45, 30..=33 + i64::from(k), 4..=12)),
    Family::new("bombs", 24, |dice, k| bombs(dice, 4..=5, 3 + k / 2)),
    Family::new("sparse", 16, |dice, _| scattered(dice, 4..=7, 55, 20..=150, 8..=30)),
    Family::new("dense", 8, |dice, _| scattered(dice, 4..=7, 10, 20..=200, 7..=20)),
    Family::new("long", 16, |dice, _| scattered(dice, 4..=7, 30, 200..=900, 40..=120)),
    Family::new("strong", 4, |dice, _| scattered(dice, 4..=6, 30, 4000..=4990, 2..=6)),
    Family::new("maze", 4, maze),
    Family::new("large", 8, |dice, k| scattered(dice, 7..=10, 8 * k as u32, 1..=5000, 200..=1000)),
    Family::new("far-apart", 1, |dice, _| far_apart(dice, 1000)),
    Family::corner("column-tie", 12, |dice, _| scattered(dice, 4..=6, 30, 30..=31, 2..=8)),
    Family::corner("above-5000", 3, |dice, _| scattered(dice, 4..=5, 80, 4999..=5000, 3..=9)),
];

fn any(dice: &mut Dice, rows: Option<i32>) -> Input {
    let size = Size { rows: rows.unwrap_or_else(|| dice.roll(4..=10)), cols: dice.roll(4..=10) };
    let (broken, highest) = (dice.one_of(&[10, 30, 50, 65]), dice.one_of(&[12, 100, 1000, 5000]));
    let most_turns = dice.one_of(&[10, 100, 1000]);
    filled(dice, size, broken, 1..=highest).with("K", dice.roll(1..=most_turns))
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    let powers = [1..=9, 1..=40, 20..=25][number as usize % 3].clone();
    scattered(dice, 4..=4, 30 + 10 * (number % 4) as u32, powers, 1..=4)
}

fn probe(dice: &mut Dice, attempt: i32, _: Option<&KnownMistake>) -> Input {
    let (broken, turns) = (dice.one_of(&[15, 40, 60]), 2 + (attempt / 20).min(20));
    match dice.roll(0..=9) {
        0 | 1 => bombs(dice, 4..=5, turns),
        2 | 3 => scattered(dice, 4..=5, broken + 15, 1..=20, 1..=turns + 4),
        4 | 5 => scattered(dice, 4..=5, broken, 40..=46, 1..=turns),
        6 => scattered(dice, 4..=5, broken + 15, 4994..=5000, 1..=turns),
        _ => scattered(dice, 4..=6, broken, 50..=120, 1..=turns),
    }
}

/// Each cell is broken so many times in a hundred.
fn scattered(
    dice: &mut Dice,
    sides: RangeInclusive<i32>,
    broken: u32,
    powers: Bounds,
    turns: RangeInclusive<i32>,
) -> Input {
    let size = Size { rows: dice.roll(sides.clone()), cols: dice.roll(sides) };
    filled(dice, size, broken, powers).with("K", i64::from(dice.roll(turns)))
}

fn filled(dice: &mut Dice, size: Size, broken: u32, powers: Bounds) -> Input {
    let sure = dice.some_of(2, size.cells());
    let stands = |dice: &mut Dice, at| sure.contains(&at) || !dice.percent(broken);
    let power = Grid::new(size, |at| if stands(dice, at) { dice.roll(powers.clone()) } else { 0 });
    Input::blank(&FORMAT).with("power", power)
}

/// The weakest turret is cut off, so it throws bombs, and the strongest often stands in a corner.
fn bombs(dice: &mut Dice, sides: RangeInclusive<i32>, turns: i32) -> Input {
    let input = scattered(dice, sides, 25, 60..=75, 1..=turns);
    let (size, mut power) = (input.board(), input.grid("power").clone());
    let corner = Cell::new(dice.one_of(&[0, size.rows - 1]), dice.one_of(&[0, size.cols - 1]));
    let [bomber, elsewhere] = dice.two_of(&size.cells().collect::<Vec<_>>());
    power[if dice.percent(50) { corner } else { elsewhere }] = dice.roll(76..=80);
    for near in bomber.surroundings().filter(|near| near.distance(bomber) == 1) {
        power[size.wrap(near)] = 0;
    }
    power[bomber] = dice.roll(1..=45);
    input.with("power", power)
}

/// One road that winds through every other row, so that the laser's route is long.
fn maze(dice: &mut Dice, number: i32) -> Input {
    let size = Size { rows: 8 + 2 * (number % 2), cols: 7 + number };
    let gap = |row: i32| if row % 4 == 1 { size.cols - 2 } else { 0 };
    let is_inside = |at: Cell| at.row < size.rows - 1 && at.col < size.cols - 1;
    let is_road = |at: Cell| is_inside(at) && (at.row % 2 == 0 || at.col == gap(at.row));
    let mut power = Grid::new(size, |at| if is_road(at) { dice.roll(900..=999) } else { 0 });
    power[Cell::new(0, 0)] = 100;
    power[Cell::new(size.rows - 2, gap(size.rows - 1))] = 1000;
    Input::blank(&FORMAT).with("power", power).with("K", i64::from(1 + 3 * number))
}

/// A full board with the weakest and the strongest as far apart as can be: the worst for a search.
pub(super) fn far_apart(dice: &mut Dice, turns: i64) -> Input {
    let mut power = Grid::new(Size::square(10), |_| dice.roll(4000..=4999));
    (power[Cell::new(7, 7)], power[Cell::new(2, 2)]) = (1, 5000);
    Input::blank(&FORMAT).with("power", power).with("K", turns)
}
