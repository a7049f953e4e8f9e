//! What a learner's program is likely to hold in its variables.

use super::model::Class;
use puri_kit::State;

pub(super) fn faith(state: &mut State, class: &Class) {
    state.grid(["the students' faith", "학생의 신앙심"], |at| class.faith[at]);
}
