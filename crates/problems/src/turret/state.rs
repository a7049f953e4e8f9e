//! What a learner's program is likely to hold in its variables.

use super::model::Board;
use puri_kit::{Cell, State};

pub(super) fn choice(state: &mut State, attacker: Cell, target: Cell) {
    state.cells(["the attacker's cell", "공격자의 위치"], [attacker]);
    state.cells(["the target's cell", "공격 대상의 위치"], [target]);
}

pub(super) fn powers(state: &mut State, board: &Board) {
    state.grid(["the turrets' powers", "포탑의 공격력"], |at| board.power[at]);
}
