//! What a learner's program is likely to hold in its variables.

use super::model::{Turn, Warrior};
use puri_kit::{Cell, Size, State};

pub(super) fn warriors(state: &mut State, cells: impl IntoIterator<Item = Cell>) {
    state.cells(["the warriors' cells", "전사의 위치"], cells);
}

pub(super) fn step(state: &mut State, turn: &Turn) {
    state.cells(["Medusa's cell", "메두사의 위치"], [turn.medusa]);
    warriors(state, turn.warriors.iter().map(|warrior| warrior.start));
}

pub(super) fn gaze(state: &mut State, turn: &Turn, board: Size) {
    state.cells(["her sight", "메두사의 시야"], board.cells().filter(|&at| turn.sight.lights(at)));
    state.number(["the number of stones", "돌이 된 전사의 수"], turn.line[1] as i64);
}

pub(super) fn march(state: &mut State, turn: &Turn) {
    warriors(state, turn.warriors.iter().map(Warrior::end));
    state.number(["the warriors' steps", "전사들의 이동 거리 합"], turn.line[0] as i64);
}

pub(super) fn attack(state: &mut State, turn: &Turn, left: Vec<Cell>) {
    warriors(state, left);
    state.number(["the number of attackers", "공격한 전사의 수"], turn.line[2] as i64);
}
