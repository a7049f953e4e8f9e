//! Legal inputs, family by family.

use super::mistakes::Slip;
use super::model::OBJECT;
use super::{FORMAT, RobotCleaner};
use puri_kit::{Dice, Family, Generators, Grid, Input, KnownMistake, Size, showing};

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

const FAMILIES: &[Family] = &[
    Family::new("tiny", 24, tiny),
    Family::new("small", 40, |dice, k| room(dice, 3 + k % 4, 1 + k % 3, 2 + k / 8, 50)),
    Family::new("crowd", 24, |dice, k| room(dice, 4 + k % 3, 3 + k / 6, 2 + k / 6, 60)),
    Family::new("sparse", 20, |dice, k| room(dice, 6 + k % 4, 1 + k % 3, 2 + k / 3, 15)),
    Family::new("deep-dust", 4, |dice, k| {
        showing::<RobotCleaner>(Slip::CountsAllDust, || room(dice, 5, 2, 4 + k, 100))
    }),
    Family::new("long", 10, |dice, k| room(dice, 7 + k, 2 + k, 14 + 4 * k, 55)),
    Family::new("largest", 3, |dice, k| room(dice, 30, 50, 6, 20 + 30 * k as u32)),
    Family::corner("spotless", 6, |dice, k| room(dice, 3 + k, 2 + k, 4 + k, 15)),
    Family::extreme("longest", 2, |dice, k| room(dice, 30, 50, 50, 25 + 50 * k as u32)),
];

fn any(dice: &mut Dice, side: Option<i32>) -> Input {
    let side = side.unwrap_or_else(|| dice.one_of(&[2, 3, 4, 5, 7, 10, 15]));
    let (robots, turns, dusty) =
        (dice.roll(1..=side), dice.roll(1..=50.min(3 * side)), dice.one_of(&[15, 50, 80]));
    room(dice, side, robots, turns, dusty)
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    room(dice, 2 + number % 3, 1 + number / 3 % 2, 1 + number % 2, 55)
}

fn probe(dice: &mut Dice, _: i32, _: Option<&KnownMistake>) -> Input {
    let (side, robots, turns) = (dice.roll(3..=5), dice.roll(1..=4), dice.roll(1..=4));
    let dusty = dice.one_of(&[25, 50, 75, 100]);
    room(dice, side, robots, turns, dusty)
}

/// A cell is dusty so many times in a hundred. Amounts above 20 all clean alike, which makes ties.
fn room(dice: &mut Dice, side: i32, robots: i32, turns: i32, dusty: u32) -> Input {
    let (size, objects, most) =
        (Size::square(side), dice.one_of(&[0, 15, 30]), dice.one_of(&[30, 100, 100]));
    let robots = dice.some_of(robots as usize, size.cells());
    let dust = Grid::new(size, |at| match () {
        () if robots.contains(&at) => 0,
        () if dice.percent(objects) => OBJECT,
        () => i64::from(dice.percent(dusty)) * dice.roll(1..=most),
    });
    Input::blank(&FORMAT).with("L", i64::from(turns)).with("dust", dust).with("robots", robots)
}
