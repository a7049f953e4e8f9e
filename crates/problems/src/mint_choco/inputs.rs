//! Legal inputs, family by family.

use super::FORMAT;
use puri_kit::{Dice, Direction, Family, Generators, Grid, Input, KnownMistake, Size};

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

const FAMILIES: &[Family] = &[
    Family::new("tiny", 24, tiny),
    Family::new("alone", 2, |dice, k| class(dice, 1, 1 + k, 100, 0)),
    Family::new("ties", 32, |dice, k| class(dice, 3 + k % 3, 1 + k / 6, 3, 40)),
    Family::new("zealous", 24, |dice, k| class(dice, 3 + k % 4, 2 + k / 4, 100, 30)),
    Family::new("mixed", 20, |dice, k| class(dice, 5 + k % 4, 11 + k, 12, 20)),
    Family::new("large", 8, |dice, k| class(dice, 10 + 2 * k, 10, 100, 10 * k as u32)),
    Family::new("one-group", 1, |dice, _| class(dice, 20, 3, 100, 100)),
    Family::new("largest", 3, |dice, k| class(dice, 50, 5, 100, 30 * k as u32)),
    Family::extreme("longest", 2, |dice, k| class(dice, 50, 30, 100, 50 * k as u32)),
];

fn any(dice: &mut Dice, side: Option<i32>) -> Input {
    let side = side.unwrap_or_else(|| dice.one_of(&[2, 3, 4, 5, 7, 10, 16]));
    let (days, most, alike) =
        (dice.roll(1..=30), dice.one_of(&[3, 12, 100]), dice.one_of(&[0, 30, 70]));
    class(dice, side, days, most, alike)
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    class(dice, 2 + number % 2, 1 + number / 2 % 3, 8, 25)
}

fn probe(dice: &mut Dice, attempt: i32, _: Option<&KnownMistake>) -> Input {
    let (side, days) = (dice.roll(2..=5), dice.roll(1..=2 + (attempt / 15).min(3)));
    let most = dice.one_of(&[2, 6, 20]);
    class(dice, side, days, most, 25)
}

/// A student copies an earlier neighbour's food so many times in a hundred, which makes groups.
fn class(dice: &mut Dice, side: i32, days: i32, most_faith: i64, alike: u32) -> Input {
    let size = Size::square(side);
    let mut foods = Grid::filled(size, 0);
    for at in size.cells() {
        let earlier = [Direction::Up, Direction::Left]
            .into_iter()
            .filter_map(|way| foods.get(at.step(way)).copied());
        let copied = dice.some_of(1, earlier).pop().filter(|_| dice.percent(alike));
        foods[at] = copied.unwrap_or_else(|| dice.roll(0..=2_i64));
    }
    let faith = Grid::new(size, |_| dice.roll(1..=most_faith));
    Input::blank(&FORMAT).with("T", i64::from(days)).with("foods", foods).with("faith", faith)
}
