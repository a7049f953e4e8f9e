//! Legal inputs, family by family.

use super::FORMAT;
use puri_kit::{Dice, Family, Generators, Input, KnownMistake};

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

const FAMILIES: &[Family] = &[
    Family::new("tiny", 24, tiny),
    Family::new("small", 40, |dice, k| hold(dice, 4 + k % 3, 4 + k / 5, 3)),
    Family::new("towers", 16, |dice, k| hold(dice, 4 + k % 3, 8 + k, 1)),
    Family::new("planks", 16, |dice, k| hold(dice, 6 + k / 2, 8 + k, 7)),
    Family::new("packed", 16, |dice, k| hold(dice, 7 + k / 2, 20 + 3 * k, 3)),
    Family::new("largest", 4, |dice, k| hold(dice, 50, 100, [2, 5, 10, 50][k as usize])),
];

fn any(dice: &mut Dice, side: Option<i32>) -> Input {
    let side = side.unwrap_or_else(|| dice.one_of(&[2, 3, 4, 6, 8, 12, 20]));
    let (parcels, longest) = (dice.roll(1..=100.min(4 * side)), dice.one_of(&[2, 3, 5, 50]));
    hold(dice, side, parcels, longest)
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    hold(dice, 2 + number % 3, 1 + number / 3 % 5, 2)
}

fn probe(dice: &mut Dice, _: i32, _: Option<&KnownMistake>) -> Input {
    let (side, parcels) = (dice.roll(3..=6), dice.roll(2..=9));
    hold(dice, side, parcels, 3)
}

/// Up to so many `parcels`: one that would stick out is left out. Half of all holds use the
/// numbers from 1 on.
fn hold(dice: &mut Dice, side: i32, parcels: i32, longest: i32) -> Input {
    let (mut heights, mut shapes) = (vec![0; side as usize], Vec::new());
    for _ in 0..4 * parcels {
        let [rows, cols] =
            [(); 2].map(|()| dice.roll(1..=longest.min(side)).min(dice.roll(1..=2 * longest)));
        let left = dice.roll(0..=side - cols);
        let under = &mut heights[left as usize..][..cols as usize];
        let top = rows + under.iter().copied().fold(0, i32::max);
        if top <= side && shapes.len() < parcels as usize {
            under.fill(top);
            shapes.push([rows, cols, left]);
        }
    }
    let highest = dice.one_of(&[shapes.len() as i32, 100]);
    let numbers = dice.some_of(shapes.len(), 1..=highest);
    let item = |(number, [rows, cols, left]): (i32, [i32; 3])| {
        [number, rows, cols, left].map(i64::from).to_vec()
    };
    let items: Vec<_> = numbers.into_iter().zip(shapes).map(item).collect();
    Input::blank(&FORMAT).with("N", i64::from(side)).with("parcels", items)
}
