//! One scene for each phase of a turn, and for the start and the end.

use super::super::model::{Direction, Spot, Turn, Warrior};
use super::looks::{ARRIVED, ATTACK, HER_STEP, SHADOW, SIGHT, TRAMPLED};
use super::pieces::{badge, medusa, on_cell, stacks, trails};
use super::stage::Stage;
use super::story::Story;
use super::words;
use crate::picture::{Fact, Facts, Mark, Scene, Tone};
use crate::text::{Text, tr};

pub(super) const PHASES: [Text; 4] = [
    Text { en: "Medusa steps", ko: "메두사 이동" },
    Text { en: "She gazes", ko: "메두사 시선" },
    Text { en: "Warriors move", ko: "전사 이동" },
    Text { en: "Warriors attack", ko: "전사 공격" },
];

/// The board as it is given.
pub(super) fn start(stage: &Stage, story: &Story) -> Scene {
    let house = stage.board.house().into();
    let warriors = stage.board.warriors().iter().map(|&cell| Spot::from(cell));
    let marks = [stage.backdrop(&[]), waiting(stage, warriors, house)];
    let caption = match story.last_turn() {
        0 => tr!(
            "No road joins the house and the park, so the whole output is -1.",
            "집에서 공원까지 도로로 이어져 있지 않아, 출력은 -1 한 줄입니다."
        ),
        turns => tr!(
            "Medusa takes the shortest road from the house to the park, and arrives on turn {turns}.",
            "메두사는 집에서 공원까지 최단 경로로 걸어가 {turns}턴에 도착합니다."
        ),
    };
    scene(stage, tr!("Start", "시작"), house, marks.concat(), caption)
}

/// The four phases of turn `number`, or one scene if the run is over by then.
pub(super) fn of_turn(stage: &Stage, story: &Story, number: usize) -> Vec<Scene> {
    let Some(turn) = story.turn(number) else { return vec![ending(stage, story)] };
    let view = sight(stage, turn);
    let scenes = [
        her_step(stage, story.route[number - 1], turn),
        gaze(stage, turn, &view),
        march(stage, turn, &view, None),
        attack(stage, turn, &view),
    ];
    let headed = scenes.into_iter().zip(PHASES);
    headed.map(|(scene, phase)| Scene { heading: phase.to_string(), ..scene }).collect()
}

/// A whole turn in one scene.
pub(super) fn at_a_glance(stage: &Stage, story: &Story, number: usize) -> Scene {
    match story.turn(number) {
        Some(turn) => march(stage, turn, &sight(stage, turn), burst(stage, turn)),
        None => ending(stage, story),
    }
}

fn ending(stage: &Stage, story: &Story) -> Scene {
    let [.., from, park] = story.route[..] else { return start(stage, story) };
    let turn = story.turn(story.last_turn() - 1);
    let survivors = turn.into_iter().flat_map(survivors).map(Warrior::end).filter(|&at| at != park);
    let mut marks = [stage.backdrop(&[]), step(stage, from, park)].concat();
    if story.last_turn() == 1 {
        let given = stage.board.warriors().iter().map(|&cell| Spot::from(cell));
        marks.extend(waiting(stage, given.filter(|&at| at != park), park));
    }
    marks.extend(waiting(stage, survivors, park));
    scene(stage, PHASES[0].to_string(), park, marks, words::arrival(park))
}

fn her_step(stage: &Stage, from: Spot, turn: &Turn) -> Scene {
    let warriors = waiting(stage, turn.warriors.iter().map(|warrior| warrior.start), turn.medusa);
    let marks = [stage.backdrop(&[]), step(stage, from, turn.medusa), warriors].concat();
    let mut scene = scene(stage, String::new(), turn.medusa, marks, words::her_step(from, turn));
    scene.marks.extend(badge(stage, &TRAMPLED, turn.medusa, turn.trampled.len()));
    scene
}

fn gaze(stage: &Stage, turn: &Turn, view: &[Mark]) -> Scene {
    let warriors = turn.warriors.iter().map(|warrior| (warrior.start, warrior.stone, warrior));
    let warriors = stacks(stage, warriors, |warrior| vec![words::seen_or_not(warrior, turn)]);
    let count = |way: Direction| Fact {
        name: way.name().to_string(),
        value: turn.shown[way as usize].to_string(),
        tone: if way == turn.sight.gaze { Tone::Marked } else { Tone::Plain },
    };
    let label = tr!("Warriors she would see", "방향별로 보이는 전사 수");
    let facts = vec![Facts { label, facts: Direction::VERTICAL_FIRST.map(count).into() }];
    let marks = [stage.backdrop(view), warriors].concat();
    Scene { facts, ..scene(stage, String::new(), turn.medusa, marks, words::gaze(turn)) }
}

fn march(stage: &Stage, turn: &Turn, view: &[Mark], burst: Option<Mark>) -> Scene {
    let mut marks = stage.backdrop(view);
    marks.extend(burst.into_iter().chain(trails(stage, turn)).chain(after_moving(stage, turn)));
    let mut scene = scene(stage, String::new(), turn.medusa, marks, words::march(turn));
    scene.marks.extend(badge(stage, &ARRIVED, turn.medusa, attackers(turn)));
    scene
}

fn attack(stage: &Stage, turn: &Turn, view: &[Mark]) -> Scene {
    let mut marks = stage.backdrop(view);
    marks.extend(after_moving(stage, turn).into_iter().chain(burst(stage, turn)));
    let caption = words::attack(attackers(turn), survivors(turn).count());
    let mut scene = scene(stage, String::new(), turn.medusa, marks, caption);
    scene.marks.extend(badge(stage, &ARRIVED, turn.medusa, attackers(turn)));
    scene
}

/// Puts Medusa on top of `marks`.
fn scene(stage: &Stage, heading: String, at: Spot, mut marks: Vec<Mark>, caption: String) -> Scene {
    marks.extend(medusa(stage, at));
    Scene { caption, focus: Some(stage.point(at)), ..Scene::new(heading, stage.plane, marks) }
}

fn sight(stage: &Stage, turn: &Turn) -> [Mark; 2] {
    let shadow = stage.region(|at| turn.sight.in_cone(at) && !turn.sight.lights(at));
    [Mark::area(&SHADOW, &shadow), Mark::area(&SIGHT, &stage.region(|at| turn.sight.lights(at)))]
}

fn step(stage: &Stage, from: Spot, to: Spot) -> Vec<Mark> {
    let ends = [from, to].into_iter().filter(|&at| stage.shows(at));
    vec![Mark::path(&HER_STEP, ends.map(|at| stage.point(at)))]
}

fn waiting(stage: &Stage, warriors: impl Iterator<Item = Spot>, medusa: Spot) -> Vec<Mark> {
    stacks(stage, warriors.map(|at| (at, false, at)), |&at| vec![words::distance(at, medusa)])
}

fn after_moving(stage: &Stage, turn: &Turn) -> Vec<Mark> {
    let warriors = survivors(turn).map(|warrior| (warrior.end(), warrior.stone, warrior));
    stacks(stage, warriors, |warrior| words::steps_taken(warrior, turn))
}

fn burst(stage: &Stage, turn: &Turn) -> Option<Mark> {
    on_cell(stage, &ATTACK, turn.medusa).filter(|_| attackers(turn) > 0)
}

fn survivors<'t>(turn: &'t Turn) -> impl Iterator<Item = &'t Warrior> {
    turn.warriors.iter().filter(|warrior| !warrior.lost && warrior.end() != turn.medusa)
}

fn attackers(turn: &Turn) -> usize {
    turn.warriors.iter().filter(|warrior| !warrior.lost && warrior.end() == turn.medusa).count()
}
