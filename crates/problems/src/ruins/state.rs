//! What a learner's program is likely to hold in its variables.

use super::model::Dig;
use puri_kit::State;

pub(super) fn board(state: &mut State, dig: &Dig) {
    state.grid(["the board", "유적지"], |at| dig.board[at]);
}

pub(super) fn worth(state: &mut State, worth: i64) {
    state.number(["the turn's worth", "이번 턴의 가치"], worth);
}
