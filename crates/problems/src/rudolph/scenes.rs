//! What each phase looks like, and what is said of it.

use super::model::{Game, Move, distance, onwards, way_towards};
use puri_kit::looks::{self, NUMBER};
use puri_kit::{Drawing, Sketch};
use puri_picture::{Ink, Look};
use puri_text::{Text, tr};

pub(super) const RUDOLPH: usize = 0;
pub(super) const SANTAS: usize = 1;

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[
        Text { en: "Rudolph charges", ko: "루돌프 이동" },
        Text { en: "Santas step", ko: "산타 이동" },
    ],
    telling_phase: SANTAS,
    about: |input| {
        let [c, d] = ["C", "D"].map(|name| input.number(name));
        tr!(
            "Each number is a Santa; C = {c} and D = {d}.",
            "수는 산타의 번호이고, C = {c}, D = {d}입니다."
        )
    },
};

const DEER: Look = looks::disc(["rudolph", "Rudolph", "루돌프"], Ink::Red, " R ");
const AWAKE: Look = looks::tint(["santa", "Santa", "산타"], Ink::Green, "");
const STUNNED: Look = looks::hatch(["stunned", "stunned", "기절"], Ink::Amber, " z ");
const STEP: Look = looks::arrows(["step", "step", "이동"], Ink::Blue);
const FLIGHT: Look = looks::dotted(["flight", "thrown or pushed", "밀려난 길"], Ink::Violet, "");

pub(super) fn start(sketch: &mut Sketch, game: &Game) {
    pieces(sketch, game);
    let at = sketch.name(game.rudolph);
    sketch.say(tr!("Rudolph is at {at}.", "루돌프는 {at} 칸에 있습니다."));
}

pub(super) fn charge(sketch: &mut Sketch, game: &Game, charge: &Move) {
    pieces(sketch, game);
    let (number, [from, to]) = (charge.santa + 1, charge.step);
    let name = sketch.name(to);
    sketch.say(tr!(
        "Rudolph heads for Santa {number}, and steps to {name}.",
        "루돌프가 {number}번 산타를 향해 {name} 칸으로 갑니다."
    ));
    let before = |one: usize| {
        charge
            .thrown
            .iter()
            .find(|thrown| thrown.0 == one)
            .map_or(game.santas[one].at, |thrown| thrown.1[0])
    };
    let is_rival = |one: usize| {
        one != charge.santa
            && game.board.contains(before(one))
            && distance(from, before(one)) == distance(from, before(charge.santa))
    };
    if (0..game.santas.len()).any(is_rival) {
        sketch.explain(tr!(
            "Among the nearest, he has the larger row, and then the larger column.",
            "거리가 같은 산타 중 행이 큰 쪽, 그다음 열이 큰 쪽입니다."
        ));
    }
    outcome(sketch, game, charge, game.powers[0]);
}

pub(super) fn steps(sketch: &mut Sketch, game: &Game, steps: &[Move]) {
    pieces(sketch, game);
    let numbers: Vec<String> = steps.iter().map(|step| (step.santa + 1).to_string()).collect();
    sketch.say(match numbers.join(", ") {
        none if none.is_empty() => tr!("No Santa moves.", "움직이는 산타가 없습니다."),
        numbers => tr!("Santas who move: {numbers}.", "{numbers}번 산타가 움직입니다."),
    });
    for step in steps {
        outcome(sketch, game, step, game.powers[1]);
    }
    let points = (1..)
        .zip(&game.santas)
        .map(|(number, santa)| (tr!("Santa {number}", "{number}번"), santa.points, false));
    sketch.choices(tr!("Points after this turn", "이 턴까지의 점수"), points);
}

fn outcome(sketch: &mut Sketch, game: &Game, step: &Move, points: i64) {
    sketch.path(&STEP, &step.step);
    for (place, &(santa, [from, to])) in step.thrown.iter().enumerate() {
        let (number, name) = (santa + 1, sketch.name(to));
        let cells = (to.row - from.row).abs().max((to.col - from.col).abs());
        let flight: Vec<_> =
            (0..=cells).map(|steps| onwards(from, way_towards(from, to), steps.into())).collect();
        sketch.path(&FLIGHT, &flight).say(match (place, game.board.contains(to)) {
            (0, true) => tr!(
                "Santa {number} collides, gets {points} and lands on {name}.",
                "{number}번 산타가 부딪혀 {points}점을 얻고 {name} 칸에 떨어집니다."
            ),
            (0, false) => tr!(
                "Santa {number} collides, gets {points} and is out.",
                "{number}번 산타가 부딪혀 {points}점을 얻고 탈락합니다."
            ),
            (_, true) => tr!(
                "Santa {number} is pushed to {name}.",
                "{number}번 산타가 {name} 칸으로 밀립니다."
            ),
            (_, false) => tr!(
                "Santa {number} is pushed off the board.",
                "{number}번 산타가 밀려서 탈락합니다."
            ),
        });
    }
}

fn pieces(sketch: &mut Sketch, game: &Game) {
    let holds = |at, is_stunned| {
        game.playing().any(|one| game.santas[one].at == at && game.is_stunned(one) == is_stunned)
    };
    sketch.area(&AWAKE, |at| holds(at, false)).area(&STUNNED, |at| holds(at, true));
    for one in game.playing() {
        let (santa, number) = (&game.santas[one], one + 1);
        let (points, far) = (santa.points, distance(santa.at, game.rudolph));
        let note = tr!(
            "Santa {number}: points {points}, distance {far}",
            "{number}번 산타: 점수 {points}, 거리 {far}"
        );
        sketch.number(&NUMBER, santa.at, number, note);
    }
    sketch.piece(&DEER, game.rudolph);
}
