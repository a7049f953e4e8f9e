//! What each phase looks like, and what is said of it.

use super::model::{Board, Shot};
use puri_kit::looks::{self, NUMBER};
use puri_kit::{Cell, Drawing, Sketch};
use puri_picture::{Ink, Look};
use puri_text::{Text, tr};

pub(super) const CHOICE: usize = 0;
pub(super) const ATTACK: usize = 1;
pub(super) const REPAIR: usize = 2;

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[
        Text { en: "Attacker and target", ko: "공격자와 대상 선정" },
        Text { en: "The attack", ko: "공격" },
        Text { en: "Repair", ko: "정비" },
    ],
    telling_phase: ATTACK,
    about: |input| {
        tr!(
            "Each number is a turret's power; K = {}.",
            "수는 포탑의 공격력이고, K = {}입니다.",
            input.number("K")
        )
    },
};

const BROKEN: Look = looks::wall(["broken", "broken", "부서진 포탑"]);
const ATTACKER: Look = looks::disc(["attacker", "attacker", "공격자"], Ink::Blue, " A ");
const TARGET: Look = looks::crosshair(["target", "target", "대상"], Ink::Red, " T ");
const GRAZED: Look = looks::tint(["grazed", "loses half", "절반의 피해"], Ink::Amber, " * ");
const REPAIRED: Look = looks::tint(["repaired", "repaired", "정비받은 포탑"], Ink::Green, " + ");
const LASER: Look = looks::arrows(["laser", "laser", "레이저"], Ink::Red);

pub(super) fn start(sketch: &mut Sketch, board: &Board) {
    turrets(sketch, board);
    let standing = board.standing().count();
    sketch.say(tr!("{standing} turrets stand.", "부서지지 않은 포탑은 {standing}개입니다."));
}

pub(super) fn choice(sketch: &mut Sketch, board: &Board, attacker: Cell, target: Cell) {
    turrets(sketch, board);
    sketch.piece(&TARGET, target).piece(&ATTACKER, attacker);
    let (from, to, bonus) = (sketch.name(attacker), sketch.name(target), board.bonus());
    let before = board.power[attacker] - bonus;
    sketch.say(tr!(
        "The attacker is {from}, whose power rises from {before} to {}.",
        "공격자는 {from} 포탑이고, 공격력이 {before}에서 {}까지 오릅니다.",
        board.power[attacker]
    ));
    let mut weakness = board.strength(attacker);
    weakness[0] = before;
    sketch.explain(why_chosen(board, weakness, [attacker; 2], true));
    sketch.say(tr!("The target is {to}.", "대상은 {to} 포탑입니다."));
    sketch.explain(why_chosen(board, board.strength(target), [attacker, target], false));
}

/// The rule that set a turret of this `strength` apart from its nearest rival.
fn why_chosen(board: &Board, strength: [i64; 4], chosen: [Cell; 2], is_attacker: bool) -> String {
    let rivals = board.standing().filter(|at| !chosen.contains(at)).map(|at| board.strength(at));
    let equal_keys =
        rivals.map(|rival| (0..3).take_while(|&key| rival[key] == strength[key]).count());
    match (equal_keys.max().unwrap_or(0), is_attacker) {
        (0, true) => tr!("It was the weakest.", "공격력이 가장 낮았습니다."),
        (1, true) => {
            tr!("Of the weakest, it attacked last.", "가장 약한 포탑 중 가장 최근에 공격했습니다.")
        }
        (2, true) => tr!(
            "The tie goes to the larger row + column.",
            "동점이라 행 + 열이 큰 쪽을 골랐습니다."
        ),
        (_, true) => {
            tr!("The tie goes to the larger column.", "행 + 열까지 같아 열이 큰 쪽을 골랐습니다.")
        }
        (0, _) => tr!("It is the strongest of the rest.", "나머지 중 공격력이 가장 높습니다."),
        (1, _) => tr!(
            "Of the strongest, it attacked longest ago.",
            "가장 강한 포탑 중 공격한 지 가장 오래되었습니다."
        ),
        (2, _) => tr!(
            "The tie goes to the smaller row + column.",
            "동점이라 행 + 열이 작은 쪽을 골랐습니다."
        ),
        (_, _) => tr!(
            "The tie goes to the smaller column.",
            "행 + 열까지 같아 열이 작은 쪽을 골랐습니다."
        ),
    }
}

pub(super) fn attack(sketch: &mut Sketch, board: &Board, shot: &Shot) {
    turrets(sketch, board);
    sketch.area(&GRAZED, |at| shot.grazed.contains(&at));
    if let Some(route) = &shot.laser {
        sketch.path(&LASER, route).say(tr!("A laser is fired.", "레이저로 공격합니다."));
        sketch.explain(tr!(
            "Of the shortest routes, it prefers right, down, left, up.",
            "최단 경로 중 우, 하, 좌, 상 순서로 고른 길입니다."
        ));
    } else {
        sketch.say(tr!("A bomb falls.", "포탄으로 공격합니다."));
        sketch.explain(tr!("No laser can reach the target.", "레이저가 갈 수 있는 길이 없습니다."));
    }
    sketch.piece(&TARGET, shot.target).piece(&ATTACKER, shot.attacker);
    let (damage, half) = (shot.damage, shot.damage / 2);
    sketch.say(tr!("The target loses {damage}.", "대상의 공격력이 {damage}만큼 줄어듭니다."));
    if !shot.grazed.is_empty() {
        sketch
            .explain(tr!("The others hit lose {half}.", "함께 맞은 포탑은 {half}만큼 줄어듭니다."));
    }
}

pub(super) fn repair(sketch: &mut Sketch, board: &Board, repaired: &[Cell]) {
    turrets(sketch, board);
    sketch.area(&REPAIRED, |at| repaired.contains(&at)).say(match repaired.len() {
        0 => tr!("No turret is repaired.", "정비받는 포탑이 없습니다."),
        1 => tr!("One turret gains 1.", "포탑 1개의 공격력이 1 오릅니다."),
        count => tr!("{count} turrets gain 1.", "포탑 {count}개의 공격력이 1씩 오릅니다."),
    });
    if board.standing().count() == 1 {
        sketch.explain(tr!(
            "One turret is left, so the run ends.",
            "포탑이 하나만 남아 여기서 끝납니다."
        ));
    }
}

fn turrets(sketch: &mut Sketch, board: &Board) {
    sketch.area(&BROKEN, |at| board.power[at] == 0);
    for at in board.standing() {
        let last = board.last_attack[at];
        let note = tr!("Last attacked on turn {last}.", "마지막 공격: {last}턴");
        sketch.number(&NUMBER, at, board.power[at], note);
    }
}
