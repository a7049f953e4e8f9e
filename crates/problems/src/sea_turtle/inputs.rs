//! Legal inputs, family by family.

use super::mistakes::{LAST_TURN, Slip};
use super::model::haven;
use super::{FORMAT, SeaTurtle};
use puri_kit::{Cell, Dice, Family, Generators, Grid, Input, KnownMistake, Size, showing};

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

const FAMILIES: &[Family] = &[
    Family::new("tiny", 24, tiny),
    Family::new("small", 40, |dice, k| sea(dice, 4 + k % 3, 1 + k % 4, 1 + k / 8, 70)),
    Family::new("chains", 48, |dice, k| sea(dice, 5 + k % 3, 4, 5 + k / 8, 90)),
    Family::new("sheltered", 4, |dice, _| {
        showing::<SeaTurtle>(Slip::PassesCoral, || sea(dice, 6, 3, 3, 100))
    }),
    Family::new("long-chain", 4, |dice, _| {
        showing::<SeaTurtle>(Slip::MostWaves(2), || sea(dice, 6, 4, 8, 90))
    }),
    Family::new("crowd", 24, |dice, k| sea(dice, 4 + k % 4, 5 + k / 4, 2, 200)),
    Family::new("large", 12, |dice, k| sea(dice, 8 + k, 6, 10, 100 + 20 * i64::from(k))),
    Family::new("largest", 3, |dice, _| sea(dice, 20, 10, 10, 1000)),
    Family::new("long-way", 1, |dice, _| winding(dice, 99)),
    Family::corner("hundred-turns", 2, |dice, k| winding(dice, 100 + k as usize)),
    Family::corner("trodden-volcano", 4, |dice, _| {
        showing::<SeaTurtle>(Slip::VisitedStaysQuiet, || sea(dice, 5, 2, 5, 80))
    }),
];

fn any(dice: &mut Dice, side: Option<i32>) -> Input {
    let side = side.unwrap_or_else(|| dice.one_of(&[4, 5, 6, 7, 9, 12, 20]));
    let [turtles, volcanoes] = [(); 2].map(|()| dice.roll(1..=10.min(side + 1)));
    let highest = dice.one_of(&[50, 100, 300, 1000]);
    sea(dice, side, turtles, volcanoes, highest)
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    sea(dice, 4, 1 + number % 3, 1 + number / 3 % 3, 50)
}

fn probe(dice: &mut Dice, _: i32, mistake: Option<&KnownMistake>) -> Input {
    if mistake == Some(&LAST_TURN) {
        let steps = dice.roll(100..=101);
        return winding(dice, steps);
    }
    let (side, turtles, volcanoes) = (dice.roll(4..=6), dice.roll(1..=4), dice.roll(1..=6));
    sea(dice, side, turtles, volcanoes, 80)
}

/// Half of the thresholds are multiples of 10, at which a pressure or a heat meets its limit exactly.
fn sea(dice: &mut Dice, side: i32, turtles: i32, volcanoes: i32, highest: i64) -> Input {
    let (size, reefs) = (Size::square(side), dice.one_of(&[0, 12, 25]));
    let cells =
        dice.some_of((turtles + volcanoes) as usize, size.cells().filter(|&at| at != haven(size)));
    let coral = Grid::new(size, |at| {
        i64::from(at != haven(size) && !cells.contains(&at) && dice.percent(reefs))
    });
    let volcano = |at: &Cell| {
        let threshold = if dice.percent(50) {
            10 * dice.roll(1..=highest / 10)
        } else {
            dice.roll(1..=highest)
        };
        vec![at.row.into(), at.col.into(), threshold]
    };
    let (turtles, volcanoes) = cells.split_at(turtles as usize);
    let placed = Input::blank(&FORMAT).with("coral", coral).with("turtles", turtles.to_vec());
    placed.with("volcanoes", volcanoes.iter().map(volcano).collect::<Vec<_>>())
}

/// One turtle is so many `steps` from the haven, along a channel that runs to and fro.
fn winding(dice: &mut Dice, steps: usize) -> Input {
    let size = Size::square(15);
    let coral = Grid::new(size, |at| {
        i64::from(at.row % 2 == 1 && at.col != [0, 14][at.row as usize / 2 % 2])
    });
    let channel = size.reach(haven(size), |_, to| coral[to] == 0);
    let volcano = channel[dice.roll(1..=90)].0;
    let placed = Input::blank(&FORMAT).with("coral", coral).with("turtles", vec![channel[steps].0]);
    placed.with(
        "volcanoes",
        vec![vec![volcano.row.into(), volcano.col.into(), dice.roll(1..=19_i64)]],
    )
}
