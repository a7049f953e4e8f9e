//! What a learner's program is likely to hold in its variables.

use super::model::Parcel;
use puri_kit::State;

pub(super) fn hold(state: &mut State, parcels: &[Parcel]) {
    let cells = parcels.iter().flat_map(|one| one.block.cells().map(|at| (at, one.number)));
    state.owners(["the parcels in the hold", "쌓인 택배"], cells);
    state.cells(
        ["the parcels' top left corners", "택배의 왼쪽 위 칸"],
        parcels.iter().map(|one| one.block.first),
    );
}
