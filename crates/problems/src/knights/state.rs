//! What a learner's program is likely to hold in its variables.

use super::model::Duel;
use puri_kit::State;

pub(super) fn duel(state: &mut State, duel: &Duel) {
    let standing = || (0..duel.knights.len()).filter(|&one| duel.stands(one));
    let corners = standing().map(|one| duel.knights[one].block.first);
    state.cells(["the knights' top left corners", "기사의 왼쪽 위 칸"], corners);
    let cells = |one: usize| duel.knights[one].block.cells().map(move |at| (at, one as i64 + 1));
    state.owners(["the knights on the board", "판 위의 기사"], standing().flat_map(cells));
    state.numbers(
        ["the knights' health", "기사의 체력"],
        duel.knights.iter().map(|one| one.health.max(0)),
    );
    state.numbers(
        ["the damage to each knight", "기사가 받은 피해"],
        duel.knights.iter().map(|one| one.lost),
    );
}
