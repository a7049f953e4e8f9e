//! What each phase looks like, and what is said of it.

use super::model::{Forest, Golem};
use puri_kit::looks::{self, NUMBER};
use puri_kit::{Cell, Direction, Drawing, Sketch};
use puri_picture::{Ink, Look};
use puri_text::{Text, tr};

pub(super) const DROP: usize = 0;
pub(super) const SPIRIT: usize = 1;

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[
        Text { en: "The golem drops", ko: "골렘 이동" },
        Text { en: "The spirit walks", ko: "정령 이동" },
    ],
    telling_phase: SPIRIT,
    about: |_| {
        tr!(
            "Each cell of a golem shows its number, and each golem is a turn.",
            "골렘이 있는 칸에는 그 번호를 적었고, 골렘 하나가 한 턴입니다."
        )
    },
};

const BODY: Look = looks::tint(["golem", "golem", "골렘"], Ink::Grey, "");
const NEWEST: Look = looks::tint(["newest", "this golem", "이번 골렘"], Ink::Blue, "");
const REACHED: Look = looks::tint(
    ["reached", "within the spirit's reach", "정령이 갈 수 있는 칸"],
    Ink::Green,
    " + ",
);
const EXIT: Look = looks::hatch(["exit", "exit", "출구"], Ink::Amber, " E ");
const TRAIL: Look = looks::arrows(["trail", "the centre's way", "중심이 지나온 길"], Ink::Blue);

pub(super) fn start(sketch: &mut Sketch, forest: &Forest) {
    golems(sketch, forest, &BODY, |_| false);
    sketch.say(tr!("The forest is empty.", "숲은 비어 있습니다."));
}

pub(super) fn drop(sketch: &mut Sketch, forest: &Forest, golem: &Golem, number: usize) {
    golems(sketch.path(&TRAIL, &golem.trail), forest, &NEWEST, |at| forest.owners[at] == number);
    let column = golem.trail[0].col + 1;
    sketch.say(tr!(
        "Golem {number} starts in column {column}.",
        "{number}번 골렘이 {column}열에서 출발합니다."
    ));
    let rolls = golem
        .trail
        .windows(2)
        .filter_map(|step| step[0].direction_to(step[1]).filter(|way| !way.is_vertical()));
    let rolls: Vec<String> = rolls.map(compass).collect();
    if !rolls.is_empty() {
        sketch.say(tr!("It rolls {}.", "{}으로 구릅니다.", rolls.join(", ")));
    }
    let (centre, exit) = (sketch.name(golem.centre()), compass(golem.exit));
    sketch.say(tr!(
        "Its centre stops at {centre}, with the exit to the {exit}.",
        "중심이 {centre} 칸에서 멈추고, 출구는 {exit}입니다."
    ));
}

pub(super) fn emptied(sketch: &mut Sketch, forest: &Forest) {
    golems(sketch, forest, &BODY, |_| false);
    sketch.explain(tr!(
        "It sticks out, so the forest is emptied.",
        "몸이 숲 밖에 남아 숲을 모두 비웁니다."
    ));
    sketch.say(tr!(
        "It scores nothing, and the sum is {}.",
        "이 턴의 점수는 없고, 합은 {}입니다.",
        forest.sum
    ));
}

pub(super) fn spirit(sketch: &mut Sketch, forest: &Forest, reached: &[Cell]) {
    golems(sketch, forest, &REACHED, |at| reached.contains(&at));
    let (row, sum) = (reached.iter().map(|at| at.row + 1).max().unwrap_or(0), forest.sum);
    sketch.say(tr!(
        "The spirit reaches row {row}, and the sum is {sum}.",
        "정령이 {row}행까지 내려가 합은 {sum}입니다."
    ));
}

fn compass(way: Direction) -> String {
    match way {
        Direction::Up => tr!("north", "북쪽"),
        Direction::Down => tr!("south", "남쪽"),
        Direction::Left => tr!("west", "서쪽"),
        Direction::Right => tr!("east", "동쪽"),
    }
}

/// The cells that are `picked` out have `look`.
fn golems(
    sketch: &mut Sketch,
    forest: &Forest,
    look: &'static Look,
    picked: impl Fn(Cell) -> bool,
) {
    let Forest { owners, exits, .. } = forest;
    sketch
        .area(&BODY, |at| owners[at] > 0 && !picked(at))
        .area(look, &picked)
        .area(&EXIT, |at| exits[at]);
    for at in owners.cells_where(|&owner| owner > 0) {
        sketch.number(&NUMBER, at, owners[at], tr!("Golem {}", "{}번 골렘", owners[at]));
    }
}
