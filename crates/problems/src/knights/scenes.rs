//! What each phase looks like, and what is said of it.

use super::model::{Duel, Push, TRAP, WALL};
use puri_kit::looks::{self, BLOCKED, NUMBER};
use puri_kit::{Drawing, Sketch};
use puri_picture::{Ink, Look};
use puri_text::{Text, tr};

pub(super) const PUSH: usize = 0;
pub(super) const DAMAGE: usize = 1;

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[
        Text { en: "The order", ko: "명령" },
        Text { en: "Move and damage", ko: "이동과 피해" },
    ],
    telling_phase: DAMAGE,
    about: |_| {
        tr!(
            "Each cell of a knight shows its number, and each order is a turn.",
            "기사가 있는 칸에는 그 번호를 적었고, 명령 하나가 한 턴입니다."
        )
    },
};

const WALLS: Look = looks::wall(["wall", "wall", "벽"]);
const TRAPS: Look = looks::hatch(["trap", "trap", "함정"], Ink::Amber, " x ");
const KNIGHT: Look = looks::frame(["knight", "knight", "기사"], Ink::Grey, "");
const ORDERED: Look = looks::frame(["ordered", "ordered", "명령받은 기사"], Ink::Blue, "");
const PUSHED: Look = looks::frame(["pushed", "pushed", "밀리는 기사"], Ink::Red, "");
const STEP: Look = looks::arrows(["step", "push", "미는 방향"], Ink::Blue);

pub(super) fn start(sketch: &mut Sketch, duel: &Duel) {
    board(sketch, duel, &[]);
    let count = duel.knights.len();
    sketch.say(tr!("Knights on the board: {count}.", "기사는 {count}명입니다."));
}

pub(super) fn ignored(sketch: &mut Sketch, duel: &Duel, ordered: usize) {
    board(sketch, duel, &[]);
    let number = ordered + 1;
    sketch.say(tr!(
        "Knight {number} has been removed, so its order does nothing.",
        "{number}번 기사는 이미 사라져 명령을 무시합니다."
    ));
}

pub(super) fn push(sketch: &mut Sketch, duel: &Duel, push: &Push) {
    board(sketch, duel, &push.chain);
    for &one in &push.moving {
        let block = duel.knights[one].block;
        let front = block.cells().filter(|at| !block.contains(at.step(push.way)));
        front.for_each(|at| _ = sketch.path(&STEP, &[at, at.step(push.way)]));
    }
    let (number, way) = (push.chain[0] + 1, push.way.word());
    sketch.say(tr!(
        "Knight {number} is ordered {way}.",
        "{number}번 기사에게 {way}으로 가라고 명령합니다."
    ));
    let pushed: Vec<String> = push.chain[1..].iter().map(|one| (one + 1).to_string()).collect();
    sketch.say(match pushed.join(", ") {
        none if none.is_empty() => tr!("Nobody is in its way.", "앞을 막는 기사는 없습니다."),
        pushed => tr!("The push reaches {pushed}.", "{pushed}번 기사가 앞에 걸립니다."),
    });
    if let Some((stopped, wall)) = push.stopped {
        let block = duel.knights[stopped].block;
        for from in block.cells().filter(|at| at.step(push.way) == wall) {
            sketch.bar(&BLOCKED, from, wall);
        }
        let (number, name) = (stopped + 1, sketch.name(wall));
        sketch.say(match duel.board.get(wall) {
            Some(&WALL) => tr!(
                "Knight {number} meets the wall at {name}.",
                "{number}번 기사가 {name} 칸의 벽에 막힙니다."
            ),
            _ => tr!(
                "Knight {number} meets the border.",
                "{number}번 기사가 격자의 경계에 막힙니다."
            ),
        });
        sketch.explain(tr!("So nobody moves.", "그래서 아무도 움직이지 않습니다."));
    }
}

pub(super) fn damage(sketch: &mut Sketch, duel: &Duel, push: &Push, hurt: &[(usize, i64)]) {
    board(sketch, duel, &push.chain);
    for &(one, traps) in hurt {
        let (number, health) = (one + 1, duel.knights[one].health);
        sketch.say(if duel.stands(one) {
            tr!(
                "Knight {number} loses {traps}, and has {health} left.",
                "{number}번 기사가 {traps}만큼 피해를 받아 남은 체력은 {health}입니다."
            )
        } else {
            tr!(
                "Knight {number} loses {traps}, and is removed.",
                "{number}번 기사가 {traps}만큼 피해를 받아 사라집니다."
            )
        });
    }
    let total = duel.total_lost();
    if hurt.is_empty() {
        sketch.say(tr!("Nobody is hurt.", "피해를 받은 기사는 없습니다."));
    }
    sketch.say(tr!(
        "The remaining knights have lost {total}.",
        "남은 기사들이 받은 피해의 합은 {total}입니다."
    ));
}

/// `chain` is the ordered knight, and then those that it pushes.
fn board(sketch: &mut Sketch, duel: &Duel, chain: &[usize]) {
    sketch.area(&WALLS, |at| duel.board[at] == WALL).area(&TRAPS, |at| duel.board[at] == TRAP);
    for (one, knight) in duel.knights.iter().enumerate().filter(|&(one, _)| duel.stands(one)) {
        let look = match chain.iter().position(|&other| other == one) {
            Some(0) => &ORDERED,
            Some(_) => &PUSHED,
            None => &KNIGHT,
        };
        let (number, health, lost) = (one as i64 + 1, knight.health, knight.lost);
        let note = tr!(
            "Knight {number}: health {health}, lost {lost}",
            "{number}번 기사: 체력 {health}, 받은 피해 {lost}"
        );
        sketch.block(look, knight.block);
        knight.block.cells().for_each(|at| _ = sketch.number(&NUMBER, at, number, note.clone()));
    }
}
