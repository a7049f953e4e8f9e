//! What each phase looks like, and what is said of it.

use super::model::{Maze, Move};
use puri_kit::looks::{self, BLOCKED, NUMBER};
use puri_kit::{Block, Drawing, Piece, Sketch};
use puri_picture::{Ink, Look};
use puri_text::{Text, tr};

pub(super) const STEPS: usize = 0;
pub(super) const SQUARE: usize = 1;
pub(super) const TURN: usize = 2;

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[
        Text { en: "Runners step", ko: "참가자 이동" },
        Text { en: "The square", ko: "정사각형 선택" },
        Text { en: "It turns", ko: "회전" },
    ],
    telling_phase: TURN,
    about: |input| {
        let turns = input.number("K");
        tr!("A wall shows its strength; K = {turns}.", "벽의 수는 내구도이고, K = {turns}입니다.")
    },
};

const WALL: Look = looks::wall(["wall", "wall", "벽"]);
const RUNNER: Look =
    looks::disc(["runner", "runner, or several", "참가자(여럿이면 그 수)"], Ink::Blue, " R ");
const EXIT: Look = looks::crosshair(["exit", "exit", "출구"], Ink::Green, " E ");
const CHOSEN: Look = looks::frame(["square", "the square", "정사각형"], Ink::Violet, " + ");
const STEP: Look = looks::arrows(["step", "step", "이동"], Ink::Blue);

pub(super) fn start(sketch: &mut Sketch, maze: &Maze) {
    contents(sketch, maze, None);
    let exit = sketch.name(maze.exit);
    sketch.say(tr!("The exit is at {exit}.", "출구는 {exit} 칸입니다."));
}

pub(super) fn steps(sketch: &mut Sketch, maze: &Maze, moves: &[Move]) {
    for one in moves.iter().filter(|one| one.to != one.from) {
        sketch.path(&STEP, &[one.from, one.to]);
    }
    contents(sketch, maze, None);
    for one in moves {
        one.walled.iter().for_each(|&wall| _ = sketch.bar(&BLOCKED, one.from, wall));
    }
    let count = |is_so: &dyn Fn(&Move) -> bool| moves.iter().filter(|one| is_so(one)).count();
    let (moved, total) = (count(&|one| one.to != one.from), maze.steps);
    sketch.say(tr!(
        "Steps on this turn: {moved}; in all: {total}.",
        "{moved}명이 움직여 이동 거리의 합은 {total}입니다."
    ));
    for one in moves.iter().filter(|one| !one.walled.is_empty()).take(1) {
        let from = sketch.name(one.from);
        sketch.explain(if one.to == one.from {
            tr!(
                "Walls keep the runner at {from} where it is.",
                "{from} 칸의 참가자는 벽에 막혀 가만히 있습니다."
            )
        } else {
            tr!(
                "A wall sends the runner from {from} sideways.",
                "{from} 칸의 참가자는 위아래가 막혀 옆으로 갑니다."
            )
        });
    }
    match count(&|one| one.to == maze.exit) {
        0 => {}
        1 => _ = sketch.say(tr!("One runner gets out.", "1명이 탈출합니다.")),
        out => _ = sketch.say(tr!("{out} runners get out.", "{out}명이 탈출합니다.")),
    }
    if maze.runners.is_empty() {
        sketch.explain(tr!("Nobody is left, so nothing turns.", "모두 탈출해 회전 없이 끝납니다."));
    }
}

pub(super) fn square(sketch: &mut Sketch, maze: &Maze) {
    contents(sketch, maze, maze.square);
    let Some(square) = maze.square else {
        sketch.say(tr!("No square is found.", "정사각형을 찾지 못합니다."));
        return;
    };
    let (side, corner) = (square.size.rows, sketch.name(square.first));
    sketch.say(tr!(
        "The square is {side} x {side}, from {corner}.",
        "{corner} 칸에서 시작하는 {side} x {side} 정사각형입니다."
    ));
    sketch.explain(tr!(
        "Of the smallest that hold the exit and a runner, it is the highest, then the leftmost.",
        "출구와 참가자를 담는 가장 작은 것 중 가장 위쪽, 그다음 가장 왼쪽입니다."
    ));
}

pub(super) fn turn(sketch: &mut Sketch, maze: &Maze) {
    contents(sketch, maze, maze.square);
    sketch.explain(tr!(
        "It turns clockwise, and its walls lose 1.",
        "시계 방향으로 돌고, 안의 벽은 내구도가 1 줄어듭니다."
    ));
    let exit = sketch.name(maze.exit);
    sketch.say(tr!("The exit is now at {exit}.", "이제 출구는 {exit} 칸입니다."));
}

fn contents(sketch: &mut Sketch, maze: &Maze, square: Option<Block>) {
    sketch.area(&WALL, |at| maze.walls[at] > 0);
    if let Some(square) = square {
        sketch.block(&CHOSEN, square);
    }
    for at in maze.walls.cells_where(|&strength| strength > 0) {
        sketch.number(&NUMBER, at, maze.walls[at], WALL.label.to_string());
    }
    let runners = maze.runners.iter().map(|&at| {
        let far = at.distance(maze.exit);
        let sentence = tr!("Distance to the exit: {far}", "출구까지의 거리: {far}");
        Piece { look: &RUNNER, at, sentence, highlights: Vec::new() }
    });
    sketch.piece(&EXIT, maze.exit).stacks(runners.collect(), |count| match count {
        1 => tr!("A runner", "참가자 1명"),
        _ => tr!("{count} runners", "참가자 {count}명"),
    });
}
