//! A sentence for each phase, and each warrior's story.

use super::super::model::{Direction, Spot, Turn, Warrior};
use crate::text::{Text, tr};

pub(super) fn cell(at: Spot) -> String {
    format!("({}, {})", at.row, at.col)
}

pub(super) fn warriors(count: usize) -> String {
    match count {
        1 => tr!("1 warrior", "전사 1명"),
        _ => tr!("{count} warriors", "전사 {count}명"),
    }
}

fn side(direction: Direction) -> Text {
    let ko = ["위쪽", "아래쪽", "왼쪽", "오른쪽"][direction as usize];
    Text { ko, ..direction.name() }
}

fn heading(from: Spot, to: Spot) -> Option<Text> {
    Direction::VERTICAL_FIRST.into_iter().find(|&way| from.step(way) == to).map(side)
}

pub(super) fn her_step(from: Spot, turn: &Turn) -> String {
    let (way, to) = (heading(from, turn.medusa).map_or("", Text::get), cell(turn.medusa));
    let step = tr!("Medusa steps {way} to {to}.", "메두사가 {way}의 {to} 칸으로 이동합니다.");
    match turn.trampled.len() {
        0 => step,
        count => tr!(
            "{step} She treads on {}, who will not count as attacking.",
            "{step} 그 칸의 {}은 사라지며, 공격한 것으로 세지 않습니다.",
            warriors(count)
        ),
    }
}

pub(super) fn arrival(park: Spot) -> String {
    tr!(
        "Medusa steps onto the park at {}. The output is 0, and the run ends.",
        "메두사가 {} 칸의 공원에 도착합니다. 0을 출력하고 끝납니다.",
        cell(park)
    )
}

pub(super) fn gaze(turn: &Turn) -> String {
    let (way, seen) = (side(turn.sight.gaze), turn.shown[turn.sight.gaze as usize]);
    if seen == 0 {
        return tr!(
            "No direction shows a warrior, so the tie order has her gaze {way}.",
            "어느 방향에도 전사가 보이지 않아, 우선순위에 따라 {way}을 바라봅니다."
        );
    }
    let choice = if turn.shown.iter().filter(|&&shown| shown == seen).count() > 1 {
        tr!(
            "It is a tie, so she gazes {way}, which comes first.",
            "가장 많이 보이는 방향이 여럿이라, 우선순위에 따라 {way}을 바라봅니다."
        )
    } else {
        tr!(
            "She gazes {way}, where she sees the most.",
            "전사가 가장 많이 보이는 {way}을 바라봅니다."
        )
    };
    let stones = warriors(turn.warriors.iter().filter(|warrior| warrior.stone).count());
    let stones = tr!("{choice} That turns {stones} to stone.", "{choice} {stones}이 돌이 됩니다.");
    let hidden = |warrior: &&Warrior| !warrior.stone && turn.sight.in_cone(warrior.start);
    match turn.warriors.iter().filter(hidden).count() {
        0 => stones,
        count => tr!(
            "{stones} Shadows hide {}.",
            "{stones} {}은 가려져 보이지 않습니다.",
            warriors(count)
        ),
    }
}

pub(super) fn march(turn: &Turn) -> String {
    let count = |test: fn(&Warrior) -> bool| turn.warriors.iter().filter(|one| test(one)).count();
    let steps: usize = turn.warriors.iter().map(|warrior| warrior.path.len()).sum();
    let moved = match (count(|warrior| !warrior.path.is_empty()), steps) {
        (0, _) if turn.warriors.is_empty() => tr!("No warrior is left.", "남은 전사가 없습니다."),
        (0, _) => tr!("No warrior moves.", "움직이는 전사가 없습니다."),
        (1, 1) => tr!("One warrior takes 1 step.", "전사 1명이 1칸 이동합니다."),
        (1, _) => tr!("One warrior takes {steps} steps.", "전사 1명이 {steps}칸 이동합니다."),
        (movers, _) => tr!(
            "In all, {movers} warriors take {steps} steps.",
            "전사 {movers}명이 모두 합쳐 {steps}칸 이동합니다."
        ),
    };
    match count(|warrior| !warrior.refused.is_empty()) {
        0 => moved,
        blocked => tr!(
            "{moved} Her sight blocks a step for {}.",
            "{moved} {}은 가려던 칸이 시야에 막혔습니다.",
            warriors(blocked)
        ),
    }
}

pub(super) fn attack(attackers: usize, left: usize) -> String {
    let attack = match attackers {
        0 => tr!("Nobody reaches her cell.", "메두사에게 닿은 전사가 없습니다."),
        1 => tr!("One warrior attacks and vanishes.", "전사 1명이 공격하고 사라집니다."),
        _ => tr!(
            "On her cell, {attackers} warriors attack and vanish.",
            "전사 {attackers}명이 공격하고 사라집니다."
        ),
    };
    match left {
        0 => tr!("{attack} No warrior is left.", "{attack} 남은 전사는 없습니다."),
        _ => tr!("{attack} That leaves {}.", "{attack} {}이 남았습니다.", warriors(left)),
    }
}

pub(super) fn stack(count: usize, at: Spot) -> String {
    tr!("{} at {}", "{1} 칸의 {0}", warriors(count), cell(at))
}

pub(super) fn distance(at: Spot, medusa: Spot) -> String {
    tr!("Distance to Medusa: {}.", "메두사까지의 거리: {}", at.distance(medusa))
}

pub(super) fn seen_or_not(warrior: &Warrior, turn: &Turn) -> String {
    if warrior.stone {
        return tr!(
            "Seen: in her cone and in nobody's shadow, so stone for this turn.",
            "보임: 시야각 안에 있고 가려 주는 전사가 없어, 이번 턴에는 돌이 됩니다."
        );
    }
    match turn.sight.hider(warrior.start) {
        _ if !turn.sight.in_cone(warrior.start) => {
            tr!("Not seen: outside her cone.", "안 보임: 시야각 밖에 있습니다.")
        }
        Some(hider) => tr!(
            "Hidden: in the shadow of the warrior at {}.",
            "가려짐: {} 칸의 전사 뒤에 있습니다.",
            cell(hider)
        ),
        None => tr!(
            "In her sight, yet not turned to stone.",
            "시야 안에 있는데도 돌이 되지 않았습니다."
        ),
    }
}

pub(super) fn steps_taken(warrior: &Warrior, turn: &Turn) -> Vec<String> {
    if warrior.stone {
        return vec![seen_or_not(warrior, turn)];
    }
    let origins = [warrior.start].into_iter().chain(warrior.path.iter().copied());
    let ways: Vec<&str> = (origins.zip(&warrior.path))
        .filter_map(|(from, &to)| heading(from, to).map(Text::get))
        .collect();
    let (from, ways) = (cell(warrior.start), ways.join(&tr!(", then ", ", 이어서 ")));
    let refused: Vec<String> = warrior.refused.iter().map(|&at| cell(at)).collect();
    let sentences = [
        (!ways.is_empty()).then(|| tr!("From {from}: {ways}.", "{from} 칸에서 {ways}으로 이동.")),
        (!refused.is_empty()).then(|| {
            tr!(
                "Blocked: her sight covers {}.",
                "막힘: {} 칸은 시야 안이라 들어갈 수 없습니다.",
                refused.join(&tr!(" and ", ", "))
            )
        }),
        warrior.lost.then(|| tr!("Then it vanishes.", "그러고는 사라집니다.")),
    ];
    sentences.into_iter().flatten().collect()
}
