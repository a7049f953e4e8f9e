//! What a learner's program is likely to hold in its variables.

use super::cube::Face;
use super::model::{Search, Space};
use puri_kit::State;

/// Nearly every program searches the cube first, and then the floor.
pub(super) fn way_down(state: &mut State, space: &Space, search: &Search) {
    state.cells(["the floor cell where the way comes down", "바닥으로 내려오는 칸"], [space.gap()]);
    if let Some(&(turn, _)) = search.reached.get(&(Face::Floor, space.gap())) {
        state.number(["the turns to reach the floor", "바닥에 내려오기까지의 턴 수"], turn);
    }
}
