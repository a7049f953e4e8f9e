//! What each phase looks like, and what is said of it.

use super::model::Whale;
use puri_kit::{Cell, Direction, Drawing, Sketch, looks};
use puri_picture::{Ink, Look};
use puri_text::{Text, tr};

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[Text { en: "The whale swims", ko: "고래 이동" }],
    telling_phase: 0,
    about: |_| tr!("Each new cell is a turn.", "새로운 칸 하나가 한 턴입니다."),
};

const REEF: Look = looks::wall(["reef", "reef", "암초"]);
const VISITED: Look = looks::tint(["visited", "visited", "방문한 바다"], Ink::Green, " o ");
const ROUTE: Look = looks::arrows(["route", "route", "이동 경로"], Ink::Blue);

/// For each of [`Direction::ALL`].
static WHALES: [Look; 4] = [
    whale("whale-up", r#"<path class="cut" d="M0-22 19 13H-19Z"/>"#),
    whale("whale-down", r#"<path class="cut" d="M0 22 19-13H-19Z"/>"#),
    whale("whale-left", r#"<path class="cut" d="M-22 0 13 19V-19Z"/>"#),
    whale("whale-right", r#"<path class="cut" d="M22 0-13 19V-19Z"/>"#),
];

const fn whale(name: &'static str, pointer: &'static str) -> Look {
    looks::icon([name, "whale", "고래"], Ink::Blue, " W ", [looks::DISC, pointer])
}

pub(super) fn start(sketch: &mut Sketch, whale: &Whale) {
    sea(sketch, whale, &[]);
    let (at, facing) = (sketch.name(whale.at), whale.facing.word());
    sketch.say(tr!(
        "The whale is at {at}, facing {facing}.",
        "고래는 {at} 칸에서 {facing}을 바라봅니다."
    ));
}

/// It `faced` that way before the swim.
pub(super) fn swim(sketch: &mut Sketch, whale: &Whale, route: &[Cell], faced: Direction) {
    sea(sketch, whale, route);
    let (at, facing, steps) = (sketch.name(whale.at), whale.facing.word(), route.len() - 1);
    let turned = (0..4).find(|&quarters| route[0].step(faced.turned(quarters)) == whale.at);
    sketch.say(match turned.filter(|_| steps == 1) {
        Some(0) => tr!("It goes straight on to {at}.", "직진해 {at} 칸으로 갑니다."),
        Some(1) => tr!("It turns right, to {at}.", "우회전해 {at} 칸으로 갑니다."),
        Some(2) => tr!("It turns back, to {at}.", "뒤돌아 {at} 칸으로 갑니다."),
        Some(_) => tr!("It turns left, to {at}.", "좌회전해 {at} 칸으로 갑니다."),
        None => tr!(
            "No neighbour is new, so it swims {steps} steps to {at}.",
            "이웃에 새 바다가 없어 {steps}걸음 떨어진 {at} 칸으로 갑니다."
        ),
    });
    if steps > 1 {
        sketch.explain(tr!(
            "That is the nearest new cell, by row and then column, and the route prefers left, down, right, up.",
            "가장 가까운 칸 중 행과 열이 가장 작은 곳이고, 경로는 좌, 하, 우, 상 순서로 고릅니다."
        ));
    }
    sketch.say(tr!("It now faces {facing}.", "이제 {facing}을 바라봅니다."));
}

fn sea(sketch: &mut Sketch, whale: &Whale, route: &[Cell]) {
    sketch.area(&REEF, |at| whale.reefs[at] == 1).area(&VISITED, |at| whale.visited[at]);
    sketch.path(&ROUTE, route).piece(&WHALES[whale.facing as usize], whale.at);
}
