//! What each phase looks like, and what is said of it.

use super::model::Parcel;
use puri_kit::looks::{self, NUMBER};
use puri_kit::{Direction, Drawing, Size, Sketch, listed};
use puri_picture::{Ink, Look};
use puri_text::{Text, tr};

pub(super) const CHOICE: usize = 0;
pub(super) const FALL: usize = 1;

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[Text { en: "A parcel leaves", ko: "하차" }, Text { en: "The rest fall", ko: "낙하" }],
    telling_phase: CHOICE,
    about: |_| {
        tr!(
            "Each cell of a parcel shows its number, and each parcel that leaves is a turn.",
            "택배가 있는 칸에는 그 번호를 적었고, 하나를 꺼내는 것이 한 턴입니다."
        )
    },
};

/// On a larger hold a parcel shows its number once, which keeps a replay small.
const MOST_CELLS_NUMBERED: usize = 200;

const PARCEL: Look = looks::frame(["parcel", "parcel", "택배"], Ink::Grey, "");
const FREE: Look = looks::frame(["free", "could leave", "꺼낼 수 있는 택배"], Ink::Green, " * ");
const TAKEN: Look = looks::frame(["taken", "leaves", "꺼내는 택배"], Ink::Blue, " ! ");
const FALLEN: Look = looks::frame(["fallen", "has fallen", "떨어진 택배"], Ink::Amber, "");
const WAY_OUT: Look = looks::arrows(["way", "the way out", "꺼내는 길"], Ink::Blue);

pub(super) fn start(sketch: &mut Sketch, parcels: &[Parcel]) {
    stack(sketch, parcels, |_| &PARCEL);
    let order = listed(parcels.iter().map(|parcel| parcel.number));
    sketch.say(tr!("The order of dropping: {order}.", "넣은 순서: {order}."));
}

pub(super) fn choice(
    sketch: &mut Sketch,
    hold: Size,
    parcels: &[Parcel],
    free: &[Parcel],
    taken: &Parcel,
    side: Direction,
) {
    let is_free = |number| free.iter().any(|one| one.number == number);
    stack(sketch, parcels, |number| match is_free(number) {
        true if number == taken.number => &TAKEN,
        true => &FREE,
        false => &PARCEL,
    });
    for edge in taken.block.cells().filter(|at| !taken.block.contains(at.step(side))) {
        let way: Vec<_> = edge.ray(side).take_while(|&at| hold.contains(at)).collect();
        sketch.path(&WAY_OUT, &way);
    }
    let (side, free, number) =
        (side.word(), listed(free.iter().map(|one| one.number)), taken.number);
    sketch.say(tr!(
        "Free to the {side}: {free}. Parcel {number} leaves.",
        "{side}으로 꺼낼 수 있는 택배: {free}. {number}번을 꺼냅니다."
    ));
}

pub(super) fn fall(sketch: &mut Sketch, parcels: &[Parcel], fallen: &[i64]) {
    stack(sketch, parcels, |number| if fallen.contains(&number) { &FALLEN } else { &PARCEL });
    sketch.say(tr!("Parcels that fall: {}.", "떨어지는 택배: {}.", listed(fallen)));
}

fn stack(sketch: &mut Sketch, parcels: &[Parcel], look_of: impl Fn(i64) -> &'static Look) {
    let cells: usize = parcels.iter().map(|parcel| parcel.block.size.area()).sum();
    for &Parcel { number, block } in parcels {
        let Size { rows, cols } = block.size;
        let note = tr!(
            "Parcel {number}: {rows} high, {cols} wide",
            "{number}번 택배: 높이 {rows}, 너비 {cols}"
        );
        sketch.block(look_of(number), block);
        for at in block.cells().take(if cells > MOST_CELLS_NUMBERED { 1 } else { cells }) {
            sketch.number(&NUMBER, at, number, note.clone());
        }
    }
}
