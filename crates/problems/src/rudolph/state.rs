//! What a learner's program is likely to hold in its variables.

use super::model::Game;
use puri_kit::State;

pub(super) fn game(state: &mut State, game: &Game) {
    state.cells(["Rudolph's cell", "루돌프의 위치"], [game.rudolph]);
    state.cells(["the Santas' cells", "산타의 위치"], game.santas.iter().map(|santa| santa.at));
    let numbered = game.santas.iter().map(|santa| santa.at).zip(1..);
    state.owners(["the Santas on the board", "판 위의 산타"], numbered);
    state.numbers(
        ["the Santas' points", "산타의 점수"],
        game.santas.iter().map(|santa| santa.points),
    );
}
