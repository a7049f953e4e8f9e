//! What a learner's program is likely to hold in its variables.

use super::model::Room;
use puri_kit::State;

pub(super) fn room(state: &mut State, room: &Room) {
    state.cells(["the robots' cells", "청소기의 위치"], room.robots.iter().copied());
    state.grid(["the dust", "먼지"], |at| room.dust[at]);
}
