//! What a learner's program is likely to hold in its variables.

use super::model::Forest;
use puri_kit::{Cell, State};

pub(super) fn landing(state: &mut State, centre: Cell) {
    state.cells(["the golem's centre", "골렘의 중심"], [centre]);
}

pub(super) fn forest(state: &mut State, forest: &Forest) {
    state.grid(["the golems in the forest", "숲에 놓인 골렘"], |at| forest.owners[at] as i64);
    state.cells(["the golems' exits", "골렘의 출구"], forest.exits.cells_where(|&is_exit| is_exit));
}

pub(super) fn sum(state: &mut State, forest: &Forest) {
    state.number(["the sum of rows", "행의 합"], forest.sum);
}
