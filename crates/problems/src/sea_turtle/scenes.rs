//! What each phase looks like, and what is said of it.

use super::model::{DEADLY_HEAT, Eruptions, Sea, State, Volcano, haven};
use puri_kit::looks::{self, NUMBER};
use puri_kit::{Cell, Drawing, Piece, Sketch, listed};
use puri_picture::{Ink, Look};
use puri_text::{Text, tr};

pub(super) const SWIM: usize = 0;
pub(super) const ERUPT: usize = 1;

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[Text { en: "Turtles swim", ko: "거북이 이동" }, Text { en: "Volcanoes", ko: "화산" }],
    telling_phase: SWIM,
    about: |_| {
        tr!(
            "The numbers are the turtles' own as they swim, and heat in the volcanoes' phase.",
            "수는 이동 단계에서는 거북이의 번호, 화산 단계에서는 열기입니다."
        )
    },
};

const CORAL: Look = looks::wall(["coral", "coral", "산호초"]);
const HAVEN: Look = looks::crosshair(["haven", "haven", "안식처"], Ink::Green, " H ");
const VOLCANO: Look = looks::hatch(["volcano", "volcano", "화산"], Ink::Red, " V ");
const DEADLY: Look = looks::tint(["deadly", "20 heat or more", "열기 20 이상"], Ink::Amber, "");
const TURTLE: Look = looks::disc(["turtle", "turtle", "거북이"], Ink::Blue, " T ");
const FOSSIL: Look = looks::disc(["fossil", "fossil", "화석"], Ink::Grey, " F ");
const STEP: Look = looks::arrows(["step", "step", "이동"], Ink::Blue);
const ROUTE: Look = looks::dotted(["route", "shortest route", "최단 경로"], Ink::Blue, "");

pub(super) fn start(sketch: &mut Sketch, sea: &Sea) {
    contents(sketch, sea);
    numbers(sketch, sea);
    pressures(sketch, sea);
    sketch.say(tr!("Every pressure starts at 0.", "화산의 압력은 모두 0에서 시작합니다."));
}

pub(super) fn swim(sketch: &mut Sketch, sea: &Sea, routes: &[(usize, Vec<Cell>)]) {
    let mut told = Vec::new();
    for (one, route) in routes {
        let (number, turtle) = (one + 1, &sea.turtles[*one]);
        if route.len() > 1 {
            sketch.path(&ROUTE, &route[1..]).path(&STEP, &route[..2]);
        }
        told.push(match turtle.state {
            State::ArrivedOn(_) => tr!("turtle {number} arrives", "{number}번은 안식처에 도착"),
            _ if route.is_empty() => {
                tr!("turtle {number} has no route", "{number}번은 경로가 없어 제자리")
            }
            _ => tr!("turtle {number} to {}", "{number}번은 {} 칸으로", sketch.name(turtle.at)),
        });
    }
    contents(sketch, sea);
    numbers(sketch, sea);
    sketch.say(tr!("Moves: {}.", "이동: {}.", listed(told)));
    if routes.iter().all(|(_, route)| route.is_empty()) {
        sketch.explain(tr!("Nobody can ever move again.", "앞으로도 아무도 움직이지 못합니다."));
    }
}

pub(super) fn erupt(
    sketch: &mut Sketch,
    sea: &Sea,
    Eruptions { waves, heat, fossils }: &Eruptions,
) {
    contents(sketch.area(&DEADLY, |at| heat[at] >= DEADLY_HEAT), sea);
    for at in heat.cells_where(|&heat| heat > 0) {
        sketch.number(&NUMBER, at, heat[at], tr!("Heat", "열기"));
    }
    if waves.is_empty() {
        sketch.say(tr!("No volcano erupts.", "분출하는 화산이 없습니다."));
    }
    for (place, wave) in waves.iter().enumerate() {
        let names = listed(wave.iter().map(|&one| sketch.name(sea.volcanoes[one].at)));
        sketch.say(match place {
            0 => tr!("Erupting: {names}.", "{names} 화산이 분출합니다."),
            _ => tr!("The heat sets off {names}.", "그 열기로 {names} 화산이 분출합니다."),
        });
    }
    for number in fossils.iter().map(|one| one + 1) {
        sketch.say(tr!("Turtle {number} becomes a fossil.", "{number}번 거북이가 화석이 됩니다."));
    }
    pressures(sketch, sea);
}

fn pressures(sketch: &mut Sketch, sea: &Sea) {
    let pressure = |Volcano { at, threshold, pressure, .. }: &Volcano| {
        (format!("{} P={threshold}:", sketch.name(*at)), *pressure, false)
    };
    let pressures: Vec<_> = sea.volcanoes.iter().map(pressure).collect();
    sketch.choices(tr!("Pressures", "압력"), pressures);
}

fn numbers(sketch: &mut Sketch, sea: &Sea) {
    for (number, turtle) in
        (1..).zip(&sea.turtles).filter(|(_, turtle)| turtle.state == State::Swimming)
    {
        sketch.number(&NUMBER, turtle.at, number, tr!("Turtle {number}", "{number}번 거북이"));
    }
}

fn contents(sketch: &mut Sketch, sea: &Sea) {
    sketch.area(&CORAL, |at| sea.coral[at] == 1).token(&HAVEN, haven(sea.coral.size()));
    sketch.area(&VOLCANO, |at| sea.volcanoes.iter().any(|volcano| volcano.at == at));
    let pieces = (1..).zip(&sea.turtles).filter_map(|(number, turtle)| {
        let look = match turtle.state {
            State::Swimming => &TURTLE,
            State::Fossil => &FOSSIL,
            State::ArrivedOn(_) => return None,
        };
        Some(Piece {
            look,
            at: turtle.at,
            sentence: tr!("Number {number}", "{number}번"),
            highlights: Vec::new(),
        })
    });
    sketch.stacks(pieces.collect(), |count| match count {
        1 => tr!("A turtle", "거북이"),
        _ => tr!("{count} turtles", "거북이 {count}마리"),
    });
}
