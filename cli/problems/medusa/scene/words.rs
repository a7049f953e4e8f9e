//! A sentence for each phase, and for each warrior.
//!
//! The same sentences describe a run with a mistake. So each says what happened in that run, and
//! gives a rule as the reason only where the run followed it.

use super::super::model::rules::Slip;
use super::super::model::{Direction, Spot, Turn, Warrior};
use super::story::Story;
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

pub(super) fn start(story: &Story) -> String {
    match (story.last_turn(), story.is_right()) {
        (0, true) => tr!(
            "No road joins the house and the park, so the whole output is -1.",
            "집에서 공원까지 가는 길이 없으므로 -1만 출력합니다."
        ),
        (0, false) => tr!(
            "This run finds no way to the park, and prints -1.",
            "공원까지 가는 길을 찾지 못해 -1을 출력합니다."
        ),
        (turns, true) => tr!(
            "Medusa takes the shortest road from the house to the park, and arrives on turn {turns}.",
            "메두사는 집에서 공원까지 최단 경로로 이동해 {turns}턴에 도착합니다."
        ),
        (turns, false) => tr!(
            "Medusa takes this route, and arrives on turn {turns}.",
            "메두사는 이 경로로 이동해 {turns}턴에 도착합니다."
        ),
    }
}

pub(super) fn her_step(story: &Story, from: Spot, turn: &Turn) -> String {
    let (way, to) = (heading(from, turn.medusa).map_or("", Text::get), cell(turn.medusa));
    let step = tr!("Medusa steps {way} to {to}.", "메두사가 {way} {to} 칸으로 이동합니다.");
    if turn.trampled.is_empty() {
        return step;
    }
    let trampled = warriors(turn.trampled.len());
    if story.has(Slip::TrampledAttack) {
        tr!(
            "{step} She treads on {trampled}, whom this run counts as attacking.",
            "{step} 그 칸에서 사라진 {trampled}을 공격한 전사로 셉니다."
        )
    } else if story.has(Slip::TrampledAreStone) {
        tr!(
            "{step} She treads on {trampled}, whom this run counts as stone.",
            "{step} 그 칸에서 사라진 {trampled}을 돌이 된 전사로 셉니다."
        )
    } else {
        tr!(
            "{step} She treads on {trampled}, who will not count as attacking.",
            "{step} 그 칸에 있던 {trampled}은 사라지고, 공격한 전사로 세지 않습니다."
        )
    }
}

pub(super) fn arrival(park: Spot) -> String {
    tr!(
        "Medusa reaches the park at {}. The output is 0, and the run ends.",
        "메두사가 공원 {}에 도착했으므로 0을 출력하고 끝냅니다.",
        cell(park)
    )
}

pub(super) fn already_over() -> String {
    tr!("This run has already ended.", "이미 끝나서 더 출력하지 않습니다.")
}

pub(super) fn gaze(story: &Story, turn: &Turn) -> String {
    let (way, seen) = (side(turn.sight.gaze), turn.shown[turn.sight.gaze as usize]);
    let is_tie = turn.shown.iter().filter(|&&shown| shown == seen).count() > 1;
    let choice = match (story.is_right(), is_tie, seen) {
        (true, _, 0) => tr!(
            "No direction shows a warrior, so the tie order has her gaze {way}.",
            "어느 쪽에도 전사가 보이지 않아 우선순위에 따라 {way}을 봅니다."
        ),
        (true, true, _) => tr!(
            "It is a tie, so she gazes {way}, which comes first.",
            "전사가 가장 많이 보이는 방향이 여럿이라 우선순위에 따라 {way}을 봅니다."
        ),
        (true, false, _) => tr!(
            "She gazes {way}, where she sees the most.",
            "전사가 가장 많이 보이는 {way}을 봅니다."
        ),
        (false, true, _) => tr!(
            "It is a tie, and this run has her gaze {way}.",
            "전사 수가 같은 방향 중에서 {way}을 고릅니다."
        ),
        (false, false, _) => tr!(
            "She gazes {way}, where this run counts the most.",
            "전사를 가장 많이 센 {way}을 봅니다."
        ),
    };
    let stones = count(turn, |warrior| warrior.stone);
    let hidden = count(turn, |warrior| !warrior.stone && hider(warrior, turn).is_some());
    joined([
        Some(choice),
        (stones > 0).then(|| tr!("That turns {} to stone.", "{}이 돌이 됩니다.", warriors(stones))),
        (turn.line[1] != stones).then(|| {
            tr!(
                "Yet this run counts {} as stone.",
                "그런데 돌이 된 전사를 {}명으로 셉니다.",
                turn.line[1]
            )
        }),
        (hidden > 0).then(|| {
            tr!("Shadows hide {}.", "{}은 다른 전사에 가려 보이지 않습니다.", warriors(hidden))
        }),
    ])
}

pub(super) fn march(turn: &Turn) -> String {
    let steps: usize = turn.warriors.iter().map(|warrior| ways(warrior).len()).sum();
    let moved = match (count(turn, |warrior| !ways(warrior).is_empty()), steps) {
        (0, _) if turn.warriors.is_empty() => tr!("No warrior is left.", "남은 전사가 없습니다."),
        (0, _) => tr!("No warrior moves.", "움직이는 전사가 없습니다."),
        (1, 1) => tr!("One warrior takes 1 step.", "전사 1명이 1칸 이동합니다."),
        (1, _) => tr!("One warrior takes {steps} steps.", "전사 1명이 {steps}칸 이동합니다."),
        (movers, _) => tr!(
            "In all, {movers} warriors take {steps} steps.",
            "전사 {movers}명이 총 {steps}칸 이동합니다."
        ),
    };
    let by_sight = count(turn, |one| one.refused.iter().any(|&at| turn.sight.lights(at)));
    let otherwise = count(turn, |one| one.refused.iter().any(|&at| !turn.sight.lights(at)));
    let lost = count(turn, |warrior| warrior.lost);
    joined([
        Some(moved),
        (turn.line[0] != steps).then(|| {
            tr!(
                "Yet this run counts the steps as {}.",
                "그런데 이동 거리를 {}칸으로 셉니다.",
                turn.line[0]
            )
        }),
        (by_sight > 0).then(|| {
            tr!(
                "Her sight blocks a step for {}.",
                "{}은 가려던 칸이 시야에 막혔습니다.",
                warriors(by_sight)
            )
        }),
        (otherwise > 0).then(|| {
            tr!(
                "This run keeps {} from a cell that she does not see.",
                "{}은 시야 밖의 칸인데도 들어가지 못합니다.",
                warriors(otherwise)
            )
        }),
        (lost > 0).then(|| {
            tr!(
                "This run loses {}, who never attacked.",
                "{}은 공격하지 않았는데도 사라집니다.",
                warriors(lost)
            )
        }),
    ])
}

pub(super) fn attack(story: &Story, turn: &Turn) -> String {
    let attackers = attackers(turn);
    let attack = match attackers {
        0 => tr!("Nobody reaches her cell.", "메두사가 있는 칸에 도착한 전사가 없습니다."),
        _ if story.has(Slip::AttackersSurvive) => tr!(
            "After the attack, this run keeps {} on her cell.",
            "{}이 공격한 뒤에도 사라지지 않습니다.",
            warriors(attackers)
        ),
        1 => tr!("One warrior attacks and vanishes.", "전사 1명이 공격하고 사라집니다."),
        _ => tr!(
            "On her cell, {attackers} warriors attack and vanish.",
            "전사 {attackers}명이 공격하고 사라집니다."
        ),
    };
    let miscount = (turn.line[2] != attackers).then(|| {
        tr!(
            "Yet this run counts {} as attacking.",
            "그런데 공격한 전사를 {}명으로 셉니다.",
            turn.line[2]
        )
    });
    let left = match story.survivors(turn).count() {
        0 => tr!("No warrior is left.", "남은 전사는 없습니다."),
        left => tr!("That leaves {}.", "{}이 남았습니다.", warriors(left)),
    };
    joined([Some(attack), miscount, Some(left)])
}

pub(super) fn attackers(turn: &Turn) -> usize {
    count(turn, |warrior| !warrior.lost && warrior.end() == turn.medusa)
}

/// The warrior in whose shadow this one stood when she gazed.
pub(super) fn hider(warrior: &Warrior, turn: &Turn) -> Option<Spot> {
    turn.sight.in_cone(warrior.start).then(|| turn.sight.hider(warrior.start)).flatten()
}

fn count(turn: &Turn, test: impl Fn(&Warrior) -> bool) -> usize {
    turn.warriors.iter().filter(|warrior| test(warrior)).count()
}

/// The direction of each step. A mistake can count a step that goes nowhere, which has none.
fn ways(warrior: &Warrior) -> Vec<&'static str> {
    let origins = [warrior.start].into_iter().chain(warrior.path.iter().copied());
    origins.zip(&warrior.path).filter_map(|(from, &to)| heading(from, to).map(Text::get)).collect()
}

fn joined(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub(super) fn stack(count: usize, at: Spot) -> String {
    tr!("{} at {}", "{1} 칸의 {0}", warriors(count), cell(at))
}

pub(super) fn distance(at: Spot, medusa: Spot) -> String {
    tr!("Distance to Medusa: {}.", "메두사까지의 거리: {}", at.distance(medusa))
}

pub(super) fn seen_or_not(warrior: &Warrior, turn: &Turn) -> String {
    match (warrior.stone, turn.sight.in_cone(warrior.start), hider(warrior, turn)) {
        (true, true, None) => tr!(
            "Seen: in her cone and in nobody's shadow, so stone for this turn.",
            "시야각 안에 있고 가려 주는 전사도 없어서 이번 턴에 돌이 됩니다."
        ),
        (true, ..) => tr!(
            "Stone in this run, although she does not see it.",
            "메두사에게 보이지 않는데도 돌이 되어 있습니다."
        ),
        (false, false, _) => tr!("Not seen: outside her cone.", "시야각 밖이라 보이지 않습니다."),
        (false, true, Some(hider)) => tr!(
            "Hidden: in the shadow of the warrior at {}.",
            "{} 칸의 전사에 가려 보이지 않습니다.",
            cell(hider)
        ),
        (false, true, None) => tr!(
            "In her sight, yet not turned to stone.",
            "시야 안에 있는데도 돌이 되지 않았습니다."
        ),
    }
}

/// Why a warrior was free to move or not, and where it went.
pub(super) fn whole_turn(warrior: &Warrior, turn: &Turn) -> String {
    let (from, ways) = (cell(warrior.start), ways(warrior).join(&tr!(", then ", ", ")));
    let refused = |in_sight: bool| {
        let cells = warrior.refused.iter().filter(|&&at| turn.sight.lights(at) == in_sight);
        let cells: Vec<String> = cells.map(|&at| cell(at)).collect();
        (!cells.is_empty()).then(|| cells.join(&tr!(" and ", ", ")))
    };
    let gaze = match hider(warrior, turn).map(cell) {
        _ if ways.is_empty() => seen_or_not(warrior, turn),
        Some(hider) => tr!(
            "It was hidden, in the shadow of the warrior at {hider}.",
            "{hider} 칸의 전사에 가려 돌이 되지 않았습니다."
        ),
        None if turn.sight.in_cone(warrior.start) => seen_or_not(warrior, turn),
        None => tr!("It was outside her cone.", "시야각 밖이라 돌이 되지 않았습니다."),
    };
    joined([
        (!ways.is_empty())
            .then(|| tr!("From {from}: {ways}.", "{from} 칸에서 {ways}으로 왔습니다.")),
        Some(gaze),
        refused(true).map(|cells| {
            tr!(
                "Blocked: her sight covers {cells}.",
                "{cells} 칸은 시야 안이라 들어갈 수 없습니다."
            )
        }),
        refused(false).map(|cells| {
            tr!(
                "This run keeps it from {cells}, which she does not see.",
                "{cells} 칸은 시야 밖인데도 들어가지 못합니다."
            )
        }),
    ])
}
