//! What a learner's program is likely to hold in its variables.

use super::model::{self, Sea};
use puri_kit::{Grid, State};

pub(super) fn turtles(state: &mut State, sea: &Sea) {
    let swimming = sea.turtles.iter().filter(|turtle| turtle.state == model::State::Swimming);
    state.cells(["the turtles' cells", "거북이의 위치"], swimming.map(|turtle| turtle.at));
}

pub(super) fn volcanoes(state: &mut State, sea: &Sea, heat: &Grid<i64>) {
    state.grid(["the heat", "열기"], |at| heat[at]);
    state.numbers(
        ["the volcanoes' pressures", "화산의 압력"],
        sea.volcanoes.iter().map(|one| one.pressure),
    );
    turtles(state, sea);
}
