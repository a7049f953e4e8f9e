//! What each phase looks like, and what is said of it.

use super::model::{Cleaning, OBJECT, Room};
use puri_kit::looks::{self, NUMBER};
use puri_kit::{Cell, Drawing, Order, Sketch, listed};
use puri_picture::{Ink, Look};
use puri_text::{Text, tr};

pub(super) const MOVE: usize = 0;
pub(super) const CLEAN: usize = 1;
pub(super) const SPREAD: usize = 2;

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[
        Text { en: "Robots move", ko: "청소기 이동" },
        Text { en: "They clean", ko: "청소" },
        Text { en: "Dust grows and spreads", ko: "축적과 확산" },
    ],
    telling_phase: SPREAD,
    about: |input| {
        let turns = input.number("L");
        tr!(
            "Each number is an amount of dust; L = {turns}.",
            "수는 먼지의 양이고, L = {turns}입니다."
        )
    },
};

const THING: Look = looks::wall(["object", "object", "물건"]);
const ROBOT: Look = looks::disc(["robot", "robot", "청소기"], Ink::Blue, " R ");
const ROUTE: Look = looks::arrows(["route", "route", "이동 경로"], Ink::Blue);
const CLEANED: Look = looks::tint(["cleaned", "cleaned", "청소한 칸"], Ink::Green, " - ");
const NEW_DUST: Look = looks::hatch(["spread", "spread to", "먼지가 퍼진 칸"], Ink::Amber, " + ");

pub(super) fn start(sketch: &mut Sketch, room: &Room) {
    contents(sketch, room);
    let cells = listed(room.robots.iter().map(|&at| sketch.name(at)));
    sketch.say(tr!("The robots, in order: {cells}.", "청소기의 위치는 순서대로 {cells}입니다."));
}

pub(super) fn moves(sketch: &mut Sketch, room: &Room, starts: &[Cell]) {
    let mut told = Vec::new();
    for (robot, (&from, &to)) in starts.iter().zip(&room.robots).enumerate() {
        let is_taken =
            |at: &Cell| room.robots[..robot].contains(at) || starts[robot + 1..].contains(at);
        let step = |at: Cell, way| {
            Some(at.step(way)).filter(|to| {
                room.dust.get(*to).is_some_and(|&dust| dust != OBJECT) && !is_taken(to)
            })
        };
        sketch.path(
            &ROUTE,
            &Order::VERTICAL_FIRST
                .shortest_route(room.dust.size(), [from, to], step)
                .unwrap_or_default(),
        );
        let (number, name) = (robot + 1, sketch.name(to));
        told.push(match from == to {
            true => tr!("robot {number} stays", "{number}번은 제자리"),
            false => tr!("robot {number} to {name}", "{number}번은 {name} 칸으로"),
        });
    }
    contents(sketch, room);
    sketch.say(tr!("Moves: {}.", "이동: {}.", listed(told)));
}

pub(super) fn clean(sketch: &mut Sketch, room: &Room, cleanings: &[Cleaning]) {
    sketch.area(&CLEANED, |at| {
        room.dust[at] != OBJECT && cleanings.iter().any(|one| one.cells.contains(&at))
    });
    contents(sketch, room);
    let told = listed((1..).zip(cleanings).map(|(number, Cleaning { facing, removed, .. })| {
        tr!(
            "robot {number} faces {} and removes {removed}",
            "{number}번은 {}을 보고 {removed}만큼",
            facing.word()
        )
    }));
    sketch.say(tr!("Cleaning: {told}.", "청소: {told}."));
}

pub(super) fn spread(sketch: &mut Sketch, room: &Room, spread: &[Cell]) {
    contents(sketch.area(&NEW_DUST, |at| spread.contains(&at)), room);
    sketch.explain(tr!(
        "Dusty cells gain 5, and then clean ones gain a tenth of their neighbours' sum.",
        "먼지가 있는 칸은 5 늘고, 그다음 깨끗한 칸에는 이웃한 먼지 합의 10분의 1이 생깁니다."
    ));
    sketch.say(tr!(
        "Cells that dust spreads to: {}.",
        "먼지가 새로 퍼진 칸은 {}개입니다.",
        spread.len()
    ));
}

fn contents(sketch: &mut Sketch, room: &Room) {
    sketch.area(&THING, |at| room.dust[at] == OBJECT);
    room.robots.iter().for_each(|&at| _ = sketch.piece(&ROBOT, at));
    for at in room.dust.cells_where(|&dust| dust > 0) {
        sketch.number(&NUMBER, at, room.dust[at], tr!("Dust", "먼지"));
    }
}
