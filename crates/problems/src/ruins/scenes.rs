//! What each phase looks like, and what is said of it.

use super::model::{BOARD, Dig, Rotation, relics};
use puri_kit::looks::{self, NUMBER};
use puri_kit::{Cell, Drawing, Sketch};
use puri_picture::{Ink, Look};
use puri_text::{Text, tr};

pub(super) const ROTATION: usize = 0;
pub(super) const REFILL: usize = 1;

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[
        Text { en: "The rotation", ko: "회전" },
        Text { en: "Take and refill", ko: "획득과 채우기" },
    ],
    telling_phase: ROTATION,
    about: |input| {
        let turns = input.number("K");
        tr!(
            "Each number is a kind of piece; K = {turns}.",
            "수는 조각의 종류이고, K = {turns}입니다."
        )
    },
};

/// More of the best rotations than this would not fit under a board.
const MOST_RIVALS: usize = 4;

const SQUARE: Look =
    looks::frame(["square", "the turned square", "돌린 정사각형"], Ink::Violet, " ' ");
const NEW: Look = looks::tint(["new", "new piece", "새 조각"], Ink::Green, " + ");
const RELIC: Look = looks::hatch(["relic", "relic", "유물"], Ink::Amber, " * ");

pub(super) fn start(sketch: &mut Sketch, dig: &Dig) {
    pieces(sketch, dig);
    sketch.say(tr!("There is no relic.", "유물이 없습니다."));
}

/// `ranked` starts with the rotation that has been made.
pub(super) fn rotation(sketch: &mut Sketch, dig: &Dig, ranked: &[Rotation]) {
    let best = ranked[0];
    pieces(sketch.block(&SQUARE, best.square), dig);
    let (name, angle, worth) = (sketch.name(centre(best)), 90 * best.quarters, best.worth);
    sketch.say(tr!(
        "The square round {name} turns by {angle} degrees, for relics worth {worth}.",
        "{name} 칸을 중심으로 {angle}도 돌려 가치 {worth}의 유물이 생깁니다."
    ));
    if let Some(&rival) = ranked.get(1).filter(|next| next.worth == best.worth) {
        sketch.explain(if rival.quarters != best.quarters {
            tr!(
                "Of those worth as much, it has the smallest angle.",
                "가치가 같은 것 중 각도가 가장 작습니다."
            )
        } else if centre(rival).col != centre(best).col {
            tr!(
                "Of those worth as much at that angle, it has the smallest column.",
                "가치와 각도가 같은 것 중 열이 가장 작습니다."
            )
        } else {
            tr!(
                "Of those that are equal in worth, angle and column, it has the smallest row.",
                "가치, 각도, 열이 같은 것 중 행이 가장 작습니다."
            )
        });
    }
    let choices = ranked.iter().take(MOST_RIVALS).enumerate().map(|(place, &one)| {
        let (name, angle) = (sketch.name(centre(one)), 90 * one.quarters);
        (tr!("{name} by {angle}:", "{name} {angle}도:"), one.worth as i64, place == 0)
    });
    let choices: Vec<_> = choices.collect();
    sketch.choices(tr!("The best rotations", "가치가 큰 회전"), choices);
}

/// `holes` are in the order in which they were filled, and `worth` is the turn's so far.
pub(super) fn refill(sketch: &mut Sketch, dig: &Dig, holes: &[Cell], worth: usize) {
    pieces(sketch.area(&NEW, |at| holes.contains(&at)), dig);
    let (count, first) = (holes.len(), sketch.name(holes[0]));
    let new = holes.iter().map(|&at| dig.board[at].to_string()).collect::<Vec<_>>().join(" ");
    sketch.say(tr!(
        "{count} pieces are taken, which makes {worth}. From {first} on, the wall gives {new}.",
        "조각 {count}개를 꺼내 합은 {worth}입니다. {first} 칸부터 {new} 순서로 채웁니다."
    ));
}

fn centre(rotation: Rotation) -> Cell {
    Cell::new(rotation.square.first.row + 1, rotation.square.first.col + 1)
}

fn pieces(sketch: &mut Sketch, dig: &Dig) {
    let relics = relics(&dig.board, dig.rules);
    sketch.area(&RELIC, |at| relics.contains(&at));
    for at in BOARD.cells() {
        let kind = dig.board[at];
        sketch.number(&NUMBER, at, kind, tr!("A piece of kind {kind}", "{kind}번 조각"));
    }
}
