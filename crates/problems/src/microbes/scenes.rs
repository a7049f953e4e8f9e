//! What each phase looks like, and what is said of it.

use super::model::{Colony, Dish};
use puri_kit::looks::{self, NUMBER};
use puri_kit::{Block, Drawing, Sketch, listed};
use puri_picture::{Ink, Look};
use puri_text::{Text, tr};

pub(super) const ADD: usize = 0;
pub(super) const MOVE: usize = 1;

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[
        Text { en: "The new colony", ko: "미생물 투입" },
        Text { en: "The new dish", ko: "용기 이동과 기록" },
    ],
    telling_phase: MOVE,
    about: |_| {
        tr!(
            "Each cell of a colony shows its number. A row is r (x), and a column is c (y).",
            "무리가 있는 칸에는 그 번호를 적었습니다. 행이 r(x), 열이 c(y)입니다."
        )
    },
};

const NEW: Look = looks::frame(["new", "the new colony", "새 무리"], Ink::Violet, "");
const SPLIT: Look = looks::hatch(["split", "split, and dead", "나뉘어 사라진 칸"], Ink::Red, " x ");

pub(super) fn start(sketch: &mut Sketch, dish: &Dish) {
    colonies(sketch, dish);
    sketch.say(tr!("The dish is empty.", "용기는 비어 있습니다."));
}

pub(super) fn add(sketch: &mut Sketch, dish: &Dish, block: Block, split: &[Colony]) {
    colonies(sketch, dish);
    sketch
        .block(&NEW, block)
        .area(&SPLIT, |at| split.iter().any(|colony| colony.cells.contains(&at)));
    let (first, last) = (sketch.name(block.first), sketch.name(block.last()));
    sketch.say(tr!(
        "The new colony covers {first} to {last}.",
        "새 무리가 {first} 칸부터 {last} 칸까지 차지합니다."
    ));
    for Colony { number, .. } in split {
        sketch.say(tr!(
            "Colony {number} is split, and dies.",
            "{number}번 무리가 나뉘어 사라집니다."
        ));
    }
}

pub(super) fn moved(sketch: &mut Sketch, dish: &Dish, misfits: &[usize], pairs: &[[&Colony; 2]]) {
    colonies(sketch, dish);
    let order = listed(dish.colonies.iter().map(|colony| colony.number));
    sketch.say(tr!("The order of moving: {order}.", "옮긴 순서: {order}."));
    for number in misfits {
        sketch.say(tr!(
            "Colony {number} is not placed, and dies.",
            "{number}번 무리는 옮겨지지 못해 사라집니다."
        ));
    }
    let products = listed(pairs.iter().map(|[one, other]| {
        let (numbers, areas) = ([one.number, other.number], [one.area(), other.area()]);
        tr!(
            "{} and {} ({} x {})",
            "{}번과 {}번({} x {})",
            numbers[0],
            numbers[1],
            areas[0],
            areas[1]
        )
    }));
    sketch.say(tr!("Pairs that touch: {products}.", "맞닿은 쌍: {products}."));
}

fn colonies(sketch: &mut Sketch, dish: &Dish) {
    let cells = dish.colonies.iter().map(|colony| (colony.number, &colony.cells[..]));
    sketch.shapes(cells);
    for colony in &dish.colonies {
        let (number, area) = (colony.number, colony.area());
        let note = tr!("Colony {number}: area {area}", "{number}번 무리: 넓이 {area}");
        colony.cells.iter().for_each(|&at| _ = sketch.number(&NUMBER, at, number, note.clone()));
    }
}
