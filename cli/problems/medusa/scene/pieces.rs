//! The marks for Medusa and the warriors.

use std::collections::BTreeMap;

use super::super::model::{Spot, Turn, Warrior};
use super::looks::{ARRIVED, BARRIER, FORMER_PLACE, HALO, MEDUSA, STEP, STONE, WARRIOR};
use super::stage::Stage;
use super::words;
use crate::picture::{Look, Mark, Note, Point, Shape};

/// Warriors that share a cell and a state, and what is said of them.
#[derive(Default)]
struct Stack {
    count: usize,
    /// Each distinct sentence, and how many of the warriors it describes.
    sentences: Vec<(String, usize)>,
    highlights: Vec<Mark>,
}

/// One token for each stack. Each warrior is given as its cell, whether it is stone, and itself.
/// `explain` gives a warrior's sentence, and what to highlight while the sentence is shown.
pub(super) fn stacks<W>(
    stage: &Stage,
    warriors: impl Iterator<Item = (Spot, bool, W)>,
    explain: impl Fn(&W) -> (String, Vec<Mark>),
) -> Vec<Mark> {
    let mut stacks: BTreeMap<(Spot, bool), Stack> = BTreeMap::new();
    for (at, stone, warrior) in warriors.filter(|(at, ..)| stage.shows(*at)) {
        let stack = stacks.entry((at, stone)).or_default();
        stack.count += 1;
        let (sentence, highlights) = explain(&warrior);
        match stack.sentences.iter_mut().find(|(known, _)| *known == sentence) {
            Some((_, count)) => *count += 1,
            None => {
                stack.sentences.push((sentence, 1));
                stack.highlights.extend(highlights);
            }
        }
    }
    let token = |(&(cell, stone), stack): (&(Spot, bool), &Stack)| {
        let mut at = stage.point(cell);
        // Only a mistake leaves a stone and a free warrior on one cell.
        if stacks.contains_key(&(cell, !stone)) {
            at.x += if stone { -0.2 } else { 0.2 };
        }
        let sentences =
            stack.sentences.iter().map(|(sentence, count)| match stack.sentences.len() {
                1 => sentence.clone(),
                _ => format!("{} - {sentence}", words::warriors(*count)),
            });
        let lines = [words::stack(stack.count, cell)].into_iter().chain(sentences).collect();
        let note = Note { lines, highlights: stack.highlights.clone() };
        let count = (stack.count > 1).then_some(stack.count);
        let look = if stone { &STONE } else { &WARRIOR };
        Mark { look, shape: Shape::Token { at, count, note } }
    };
    stacks.iter().map(token).collect()
}

pub(super) fn medusa(stage: &Stage, at: Spot) -> impl Iterator<Item = Mark> {
    let halo = on_cell(stage, &HALO, at).filter(|_| stage.plane.longer_side() > 25);
    halo.into_iter().chain(on_cell(stage, &MEDUSA, at))
}

pub(super) fn on_cell(stage: &Stage, look: &'static Look, at: Spot) -> Option<Mark> {
    stage.shows(at).then(|| Mark::token(look, stage.point(at), Vec::new()))
}

/// A small token for `count` warriors at the corner of a cell, which leans inwards at the edge of the board.
pub(super) fn badge(stage: &Stage, look: &'static Look, cell: Spot, count: usize) -> Option<Mark> {
    let (centre, numbered) = (stage.point(cell), look.name == ARRIVED.name);
    let lean = |room: bool| if room { 0.36 } else { -0.36 };
    let x = centre.x + lean(stage.shows(Spot { col: cell.col + 1, ..cell }));
    let y = centre.y - lean(stage.shows(Spot { row: cell.row - 1, ..cell }));
    let note = vec![words::stack(count, cell), look.label.to_string()].into();
    let shape = Shape::Token { at: Point { x, y }, count: numbered.then_some(count), note };
    (count > 0 && stage.shows(cell)).then_some(Mark { look, shape })
}

/// An arrow for each step, and a bar for each step that was blocked.
pub(super) fn trails(stage: &Stage, turn: &Turn) -> Vec<Mark> {
    let visible = turn.warriors.iter().filter(|warrior| stage.shows(warrior.start));
    let distinct: BTreeMap<_, &Warrior> =
        visible.map(|one| ((one.start, &one.path), one)).collect();
    let (mut lines, mut origins) = (Vec::new(), Vec::new());
    for warrior in distinct.into_values() {
        let cells: Vec<Spot> = [warrior.start].into_iter().chain(warrior.path.clone()).collect();
        let shown = cells.iter().take_while(|&&at| stage.shows(at));
        lines.push(Mark::path(&STEP, shown.map(|&at| stage.point(at))));
        for &refused in warrior.refused.iter().filter(|&&at| stage.shows(at)) {
            let from = cells.iter().find(|at| at.distance(refused) == 1);
            lines.extend(from.map(|&from| barrier(stage.point(from), stage.point(refused))));
        }
        if !warrior.path.is_empty() || warrior.lost {
            origins.extend(on_cell(stage, &FORMER_PLACE, warrior.start));
        }
    }
    lines.extend(origins);
    lines
}

fn barrier(from: Point, to: Point) -> Mark {
    let (x, y) = ((from.x + to.x) / 2.0, (from.y + to.y) / 2.0);
    let end = |half: f64| Point { x: x + half * (to.y - from.y), y: y + half * (to.x - from.x) };
    Mark::path(&BARRIER, [end(-0.26), end(0.26)])
}
