//! What a learner's program is likely to hold in its variables.

use super::model::Whale;
use puri_kit::State;

pub(super) fn whale(state: &mut State, whale: &Whale) {
    state.cells(["the whale's cell", "고래의 위치"], [whale.at]);
    state.cells(
        ["the visited cells", "방문한 칸"],
        whale.visited.cells_where(|&is_visited| is_visited),
    );
}
