//! Legal inputs, family by family.

use super::FORMAT;
use super::model::{BOARD, pieces_needed};
use puri_kit::{Dice, Family, Generators, Grid, Input, KnownMistake};

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

const FAMILIES: &[Family] = &[
    Family::new("tiny", 36, tiny),
    Family::new("many-kinds", 32, |dice, k| ruins(dice, 7, 2 + k / 4, 20)),
    Family::new("few-kinds", 24, |dice, k| ruins(dice, 4 + i64::from(k % 2), 1 + k / 4, 20)),
    Family::new("wall-used-up", 16, |dice, k| ruins(dice, 5 + i64::from(k % 3), 1 + k / 2, 0)),
    Family::new("longest", 16, |dice, k| ruins(dice, 4 + i64::from(k % 4), 10, 300)),
];

fn any(dice: &mut Dice, _: Option<i32>) -> Input {
    let (kinds, turns, spare) = (dice.roll(4..=7), dice.roll(1..=10), dice.one_of(&[0, 20, 300]));
    ruins(dice, kinds, turns, spare)
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    ruins(dice, 7 - i64::from(number % 3 / 2), 1 + number % 2, 6)
}

fn probe(dice: &mut Dice, _: i32, _: Option<&KnownMistake>) -> Input {
    let (kinds, turns) = (dice.one_of(&[5, 6, 7, 7]), dice.one_of(&[1, 1, 2, 2, 3, 5]));
    ruins(dice, kinds, turns, 24)
}

/// The wall has up to `spare` pieces that right play never reaches. With them, a wrong choice shows
/// as a wrong number, and not as a crash at the wall's end.
fn ruins(dice: &mut Dice, kinds: i64, turns: i32, spare: usize) -> Input {
    loop {
        let kinds = dice.some_of(kinds as usize, 1..=7);
        let wall: Vec<_> = (0..300).map(|_| vec![dice.one_of(&kinds)]).collect();
        let input =
            Input::blank(&FORMAT).with("K", i64::from(turns)).with("board", board(dice, &kinds));
        if let Some(needed @ 1..) = pieces_needed(&input.with("wall", wall.clone())) {
            return input.with("wall", wall[..(needed + spare).clamp(10, 300)].to_vec());
        }
    }
}

/// A board with no relic. Each piece is drawn again for as long as it would make one.
fn board(dice: &mut Dice, kinds: &[i64]) -> Grid<i64> {
    let mut board = Grid::filled(BOARD, 0);
    for at in BOARD.cells() {
        while board[at] == 0 || BOARD.reach(at, |_, to| board[to] == board[at]).len() >= 3 {
            board[at] = dice.one_of(kinds);
        }
    }
    board
}
