//! A sentence for each phase, and for each warrior.
//!
//! The same sentences describe a run with a mistake, so they say what happened in that run. A rule
//! is given as the reason only through `explain`, which such a run leaves out.

use super::super::mistakes::Slip;
use super::super::model::{TURN_LINE, Turn, Warrior};
use puri_kit::{Cell, Rules, Sketch};
use puri_text::tr;

pub(super) fn warriors(count: usize) -> String {
    match count {
        1 => tr!("1 warrior", "전사 1명"),
        _ => tr!("{count} warriors", "전사 {count}명"),
    }
}

pub(super) fn count(turn: &Turn, test: impl Fn(&Warrior) -> bool) -> usize {
    turn.warriors.iter().filter(|warrior| test(warrior)).count()
}

/// Says `sentence` of the warriors that pass `test`, if there are any.
fn say_of(
    sketch: &mut Sketch,
    turn: &Turn,
    test: impl Fn(&Warrior) -> bool,
    sentence: fn(String) -> String,
) {
    if let some @ 1.. = count(turn, test) {
        sketch.say(sentence(warriors(some)));
    }
}

/// Says so if the run prints another number in `place` than the `real` one that it has just shown.
fn say_if_miscounted(sketch: &mut Sketch, turn: &Turn, place: usize, real: usize) {
    let (name, printed) = (TURN_LINE[place].name, turn.line[place]);
    if printed != real {
        sketch.say(tr!(
            "Yet this run counts the {name} as {printed}.",
            "그런데 출력하는 {name} 값은 {printed}입니다."
        ));
    }
}

pub(super) fn start(sketch: &mut Sketch, route: &[Cell]) {
    sketch.say(match route.len().checked_sub(1) {
        None => tr!(
            "Medusa finds no road to the park, so the whole output is -1.",
            "공원까지 가는 길을 찾지 못하므로 -1만 출력합니다."
        ),
        Some(turns) => tr!(
            "Medusa takes this route to the park, and arrives on turn {turns}.",
            "메두사는 이 경로로 이동해 {turns}턴에 공원에 도착합니다."
        ),
    });
}

pub(super) fn her_step(sketch: &mut Sketch, rules: &Rules<Slip>, from: Cell, turn: &Turn) {
    let (way, to) = (ways(from, &[turn.medusa]).concat(), sketch.name(turn.medusa));
    sketch.say(tr!("Medusa steps {way} to {to}.", "메두사가 {way} {to} 칸으로 이동합니다."));
    if turn.trampled > 0 {
        let fate = if rules.has(Slip::TrampledAttack) {
            tr!("whom this run counts as attacking", "공격한 전사로 셉니다")
        } else if rules.has(Slip::TrampledAreStone) {
            tr!("whom this run counts as stone", "돌이 된 전사로 셉니다")
        } else {
            tr!("who will not count as attacking", "공격한 전사로 세지 않습니다")
        };
        let trampled = warriors(turn.trampled);
        sketch.say(tr!(
            "She treads on {trampled}, {fate}.",
            "그 칸에 있던 {trampled}은 사라지고, {fate}."
        ));
    }
}

pub(super) fn arrival(sketch: &mut Sketch, park: Cell) {
    sketch.say(tr!(
        "Medusa reaches the park at {}. The output is 0, and the run ends.",
        "메두사가 공원 {}에 도착했으므로 0을 출력하고 끝냅니다.",
        sketch.name(park)
    ));
}

pub(super) fn gaze(sketch: &mut Sketch, turn: &Turn) {
    let (way, seen) = (turn.sight.gaze.word(), turn.shown[turn.sight.gaze as usize]);
    sketch.say(tr!("She gazes {way}.", "메두사가 {way}을 봅니다."));
    sketch.explain(match turn.shown.iter().filter(|&&shown| shown == seen).count() {
        1 => tr!("That way she sees the most.", "전사가 가장 많이 보이는 방향입니다."),
        _ => tr!(
            "It is a tie, and {way} comes first.",
            "보이는 전사의 수가 같아 우선순위에 따라 골랐습니다."
        ),
    });
    say_of(
        sketch,
        turn,
        |one| one.stone,
        |some| tr!("That turns {some} to stone.", "{some}이 돌이 됩니다."),
    );
    say_if_miscounted(sketch, turn, 1, count(turn, |one| one.stone));
    let is_hidden = |one: &Warrior| !one.stone && turn.sight.hider(one.start).is_some();
    say_of(sketch, turn, is_hidden, |some| {
        tr!("Shadows hide {some}.", "{some}은 다른 전사에 가려 보이지 않습니다.")
    });
}

pub(super) fn march(sketch: &mut Sketch, turn: &Turn) {
    let steps_of = |warrior: &Warrior| ways(warrior.start, &warrior.path).len();
    let steps: usize = turn.warriors.iter().map(steps_of).sum();
    sketch.say(match (count(turn, |warrior| steps_of(warrior) > 0), steps) {
        (0, _) if turn.warriors.is_empty() => tr!("No warrior is left.", "남은 전사가 없습니다."),
        (0, _) => tr!("No warrior moves.", "움직이는 전사가 없습니다."),
        (1, 1) => tr!("One warrior takes 1 step.", "전사 1명이 1칸 이동합니다."),
        (1, _) => tr!("One warrior takes {steps} steps.", "전사 1명이 {steps}칸 이동합니다."),
        (movers, _) => tr!(
            "In all, {movers} warriors take {steps} steps.",
            "전사 {movers}명이 총 {steps}칸 이동합니다."
        ),
    });
    say_if_miscounted(sketch, turn, 0, steps);
    let refused = |in_sight| {
        move |one: &Warrior| one.refused.iter().any(|&at| turn.sight.lights(at) == in_sight)
    };
    say_of(sketch, turn, refused(true), |some| {
        tr!("Her sight blocks a step for {some}.", "{some}은 가려던 칸이 시야에 막혔습니다.")
    });
    say_of(sketch, turn, refused(false), |some| {
        tr!(
            "This run keeps {some} from a cell that she does not see.",
            "{some}은 시야 밖의 칸인데도 들어가지 못합니다."
        )
    });
    say_of(
        sketch,
        turn,
        |one| one.lost,
        |some| {
            tr!(
                "This run loses {some}, who never attacked.",
                "{some}은 공격하지 않았는데도 사라집니다."
            )
        },
    );
}

pub(super) fn attack(sketch: &mut Sketch, rules: &Rules<Slip>, turn: &Turn, left: usize) {
    let attackers = count(turn, |one| one.attacks(turn.medusa));
    sketch.say(match attackers {
        0 => tr!("Nobody reaches her cell.", "메두사가 있는 칸에 도착한 전사가 없습니다."),
        some if rules.has(Slip::AttackersSurvive) => tr!(
            "After the attack, this run keeps {} on her cell.",
            "{}이 공격한 뒤에도 사라지지 않습니다.",
            warriors(some)
        ),
        1 => tr!("One warrior attacks and vanishes.", "전사 1명이 공격하고 사라집니다."),
        some => tr!(
            "On her cell, {some} warriors attack and vanish.",
            "전사 {some}명이 공격하고 사라집니다."
        ),
    });
    say_if_miscounted(sketch, turn, 2, attackers);
    sketch.say(match left {
        0 => tr!("No warrior is left.", "남은 전사는 없습니다."),
        _ => tr!("That leaves {}.", "{}이 남았습니다.", warriors(left)),
    });
}

/// The direction of each step. A mistake can count a step that goes nowhere, which has none.
fn ways(start: Cell, path: &[Cell]) -> Vec<&'static str> {
    let steps = [&start].into_iter().chain(path).zip(path);
    steps.filter_map(|(from, &to)| Some(from.direction_to(to)?.word().get())).collect()
}

pub(super) fn seen_or_not(sketch: &Sketch, warrior: &Warrior, turn: &Turn) -> String {
    let hider = turn.sight.hider(warrior.start).map(|at| sketch.name(at));
    match (warrior.stone, turn.sight.in_cone(warrior.start), hider) {
        (true, true, None) => tr!(
            "Seen: in her cone and in nobody's shadow, so stone for this turn.",
            "시야각 안에 있고 가려 주는 전사도 없어서 이번 턴에 돌이 됩니다."
        ),
        (true, ..) => tr!(
            "Stone in this run, although she does not see it.",
            "메두사에게 보이지 않는데도 돌이 되어 있습니다."
        ),
        (false, false, _) => {
            tr!("Not seen: outside her cone.", "시야각 밖이라 돌이 되지 않았습니다.")
        }
        (false, true, Some(hider)) => tr!(
            "Hidden: in the shadow of the warrior at {hider}.",
            "{hider} 칸의 전사에 가려 돌이 되지 않았습니다."
        ),
        (false, true, None) => tr!(
            "In her sight, yet not turned to stone.",
            "시야 안에 있는데도 돌이 되지 않았습니다."
        ),
    }
}

/// Why a warrior was free to move or not, and where it went.
pub(super) fn whole_turn(sketch: &Sketch, warrior: &Warrior, turn: &Turn) -> String {
    let mut sentences = vec![seen_or_not(sketch, warrior, turn)];
    let (from, ways) = (sketch.name(warrior.start), ways(warrior.start, &warrior.path));
    if !ways.is_empty() {
        let ways = ways.join(&tr!(", then ", ", "));
        sentences.push(tr!("From {from}: {ways}.", "{from} 칸에서 {ways}으로 왔습니다."));
    }
    sentences.extend(warrior.refused.iter().map(|&at| {
        match (sketch.name(at), turn.sight.lights(at)) {
            (at, true) => {
                tr!("Blocked: her sight covers {at}.", "{at} 칸은 시야 안이라 들어갈 수 없습니다.")
            }
            (at, false) => tr!(
                "This run keeps it from {at}, which she does not see.",
                "{at} 칸은 시야 밖인데도 들어가지 못합니다."
            ),
        }
    }));
    sentences.join(" ")
}
