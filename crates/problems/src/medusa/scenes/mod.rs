//! One scene for each phase of a turn, and for the start and the end.

mod looks;
mod words;

use std::collections::BTreeMap;

use looks::*;

use super::mistakes::Slip;
use super::model::{Turn, Warrior};
use puri_kit::looks::{BLOCKED, HALO, HIGHLIGHT, RING};
use puri_kit::{Cell, Direction, Drawing, Input, Piece, Rules, Sketch};
use puri_picture::Medium;
use puri_text::{Text, tr};

pub(super) const STEP: usize = 0;
pub(super) const GAZE: usize = 1;
pub(super) const MARCH: usize = 2;
pub(super) const ATTACK: usize = 3;

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[
        Text { en: "Medusa steps", ko: "메두사의 이동" },
        Text { en: "She gazes", ko: "메두사의 시선" },
        Text { en: "Warriors move", ko: "전사의 이동" },
        Text { en: "Warriors attack", ko: "전사의 공격" },
    ],
    telling_phase: MARCH,
    about: |input| {
        let (size, warriors) = (input.number("N"), words::warriors(input.number("M") as usize));
        tr!("A {size} x {size} board with {warriors}.", "{size} x {size} 마을, {warriors}.")
    },
};

/// What stays the same in every scene of a run.
pub(super) struct Stage<'a> {
    pub(super) input: &'a Input,
    pub(super) route: &'a [Cell],
    pub(super) rules: &'a Rules<Slip>,
}

impl Stage<'_> {
    pub(super) fn start(&self, sketch: &mut Sketch) {
        self.backdrop(sketch, |_| ());
        self.waiting(sketch, self.input.cells("warriors"), self.input.cell("house"));
        words::start(sketch, self.route);
    }

    pub(super) fn her_step(&self, sketch: &mut Sketch, from: Cell, turn: &Turn) {
        self.backdrop(sketch, |_| ());
        sketch.path(&HER_STEP, &[from, turn.medusa]);
        self.waiting(sketch, turn.warriors.iter().map(|one| one.start).collect(), turn.medusa);
        if turn.trampled > 0 {
            sketch.badge(&TRAMPLED, turn.medusa, None, words::warriors(turn.trampled));
        }
        words::her_step(sketch, self.rules, from, turn);
    }

    pub(super) fn gaze(&self, sketch: &mut Sketch, turn: &Turn) {
        self.backdrop(sketch, |sketch| {
            sketch.area(&SHADOW, |at| turn.sight.hider(at).is_some());
            sketch.area(&SIGHT, |at| turn.sight.lights(at));
        });
        let warriors = turn
            .warriors
            .iter()
            .map(|one| (one, one.start, words::seen_or_not(sketch, one, turn)))
            .collect();
        self.stacks(sketch, turn, warriors);
        let count = |way: Direction| {
            (way.name().to_string(), turn.shown[way as usize] as i64, way == turn.sight.gaze)
        };
        sketch.choices(
            tr!("Warriors she would see", "방향별로 보이는 전사 수"),
            Direction::ALL.map(count),
        );
        words::gaze(sketch, turn);
    }

    pub(super) fn march(&self, sketch: &mut Sketch, turn: &Turn) {
        self.backdrop(sketch, |sketch| _ = sketch.keep(&SHADOW).keep(&SIGHT));
        let distinct: BTreeMap<_, _> =
            turn.warriors.iter().map(|one| ((one.start, &one.path), one)).collect();
        for warrior in distinct.values() {
            let cells = [&[warrior.start], &warrior.path[..]].concat();
            sketch.path(&looks::STEP, &cells);
            for &refused in &warrior.refused {
                let from = cells.iter().find(|at| at.distance(refused) == 1);
                from.into_iter().for_each(|&from| _ = sketch.bar(&BLOCKED, from, refused));
            }
        }
        for warrior in distinct.values().filter(|one| !one.path.is_empty() || one.lost) {
            sketch.token(&FORMER_PLACE, warrior.start);
        }
        self.after_moving(sketch, turn, sketch.stands_alone());
        words::march(sketch, turn);
    }

    pub(super) fn attack(&self, sketch: &mut Sketch, turn: &Turn, left: usize) {
        self.backdrop(sketch, |sketch| _ = sketch.keep(&SHADOW).keep(&SIGHT));
        self.after_moving(sketch, turn, true);
        words::attack(sketch, self.rules, turn, left);
    }

    pub(super) fn arrival(&self, sketch: &mut Sketch, from: Cell, mut warriors: Vec<Cell>) {
        let park = self.input.cell("park");
        warriors.retain(|&at| at != park);
        self.backdrop(sketch, |_| ());
        sketch.path(&HER_STEP, &[from, park]);
        self.waiting(sketch, warriors, park);
        words::arrival(sketch, park);
    }

    /// The ground, with `sight` between the walls and the landmarks.
    fn backdrop(&self, sketch: &mut Sketch, sight: impl FnOnce(&mut Sketch)) {
        let ground = self.input.grid("ground");
        sight(sketch.area(&WALL, |at| ground[at] == 1));
        // A character cannot show both the route and her sight.
        if !matches!(sketch.medium(), Medium::Terminal { .. }) || !sketch.has(&SIGHT) {
            sketch.path(&ROUTE, self.route);
        }
        sketch.token(&HOUSE, self.input.cell("house")).token(&PARK, self.input.cell("park"));
    }

    fn medusa(&self, sketch: &mut Sketch, at: Cell) {
        if self.input.board().rows > 25 && !sketch.is_cropped() {
            sketch.token(&HALO, at);
        }
        sketch.piece(&MEDUSA, at);
    }

    /// The warriors before her gaze, and Medusa.
    fn waiting(&self, sketch: &mut Sketch, warriors: Vec<Cell>, medusa: Cell) {
        let piece = |at: Cell| {
            let sentence =
                tr!("Distance to Medusa: {}.", "메두사까지의 거리: {}", at.distance(medusa));
            Piece { look: &WARRIOR, at, sentence, highlights: Vec::new() }
        };
        sketch.stacks(warriors.into_iter().map(piece).collect(), words::warriors);
        self.medusa(sketch, medusa);
    }

    /// Those on her cell are drawn as a badge, and with `burst` as attacking.
    fn after_moving(&self, sketch: &mut Sketch, turn: &Turn, burst: bool) {
        let attackers = words::count(turn, |one| one.attacks(turn.medusa));
        if burst && attackers > 0 {
            sketch.token(&looks::ATTACK, turn.medusa);
        }
        let apart = turn.warriors.iter().filter(|one| !one.lost && !one.attacks(turn.medusa));
        let warriors =
            apart.map(|one| (one, one.end(), words::whole_turn(sketch, one, turn))).collect();
        self.stacks(sketch, turn, warriors);
        if attackers > 0 {
            sketch.badge(&ARRIVED, turn.medusa, Some(attackers), words::warriors(attackers));
        }
    }

    /// The warriors, each with its cell and its sentence, and Medusa. Pointing at a hidden one
    /// picks out the shadow that hid it and the warrior that cast it.
    fn stacks(&self, sketch: &mut Sketch, turn: &Turn, warriors: Vec<(&Warrior, Cell, String)>) {
        let mut shadows = BTreeMap::new();
        let pieces = warriors.into_iter().map(|(warrior, at, sentence)| {
            let hider = turn.sight.hider(warrior.start).filter(|_| sketch.has_tooltip_at(at));
            let highlights = hider.map_or(Vec::new(), |hider| {
                let shadow =
                    |at| at != hider && turn.sight.in_cone(at) && turn.sight.hides(hider, at);
                let draw =
                    |aside: &mut Sketch| _ = aside.area(&HIGHLIGHT, shadow).token(&RING, hider);
                shadows.entry(hider).or_insert_with(|| sketch.aside(draw)).clone()
            });
            Piece { look: if warrior.stone { &STONE } else { &WARRIOR }, at, sentence, highlights }
        });
        let pieces = pieces.collect();
        sketch.stacks(pieces, words::warriors);
        self.medusa(sketch, turn.medusa);
    }
}
