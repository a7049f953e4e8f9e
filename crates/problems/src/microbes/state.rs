//! What a learner's program is likely to hold in its variables.

use super::model::Dish;
use puri_kit::State;

pub(super) fn dish(state: &mut State, dish: &Dish) {
    let colonies = dish.colonies.iter();
    let cells = colonies.flat_map(|one| one.cells.iter().map(|&at| (at, one.number as i64)));
    state.owners(["the colonies in the dish", "배양 용기의 무리"], cells);
}
