//! One scene for each phase of a turn, and for the start and the end.

use super::super::model::{Direction, Spot, Turn, Warrior};
use super::looks::{ARRIVED, ATTACK, HER_STEP, TRAMPLED};
use super::pieces::{badge, medusa, on_cell, stacks, trails};
use super::sight::SightMarks;
use super::stage::Stage;
use super::story::Story;
use super::words::{self, attackers};
use crate::picture::{Fact, Facts, Mark, Scene, Tone};
use crate::text::{Text, tr};

pub(super) const PHASES: [Text; 4] = [
    Text { en: "Medusa steps", ko: "메두사의 이동" },
    Text { en: "She gazes", ko: "메두사의 시선" },
    Text { en: "Warriors move", ko: "전사의 이동" },
    Text { en: "Warriors attack", ko: "전사의 공격" },
];

/// The board as it is given.
pub(super) fn start(stage: &Stage, story: &Story) -> Scene {
    let house = stage.board.house().into();
    let warriors = stage.board.warriors().iter().map(|&cell| Spot::from(cell));
    let marks = [stage.backdrop(&[]), waiting(stage, warriors, house)];
    scene(stage, tr!("Start", "시작"), house, marks.concat(), words::start(story))
}

/// The four phases of turn `number`, or one scene if the run is over by then.
pub(super) fn of_turn(stage: &Stage, story: &Story, number: usize) -> Vec<Scene> {
    let Some(turn) = story.turn(number) else { return vec![ending(stage, story, number)] };
    let sight = SightMarks::new(stage, turn);
    let scenes = [
        her_step(stage, story, story.route[number - 1], turn),
        gaze(stage, story, turn, &sight),
        march(stage, turn, &sight, None),
        attack(stage, story, turn, &sight),
    ];
    let headed = scenes.into_iter().zip(PHASES);
    headed.map(|(scene, phase)| Scene { heading: phase.to_string(), ..scene }).collect()
}

/// A whole turn in one scene.
pub(super) fn at_a_glance(stage: &Stage, story: &Story, number: usize) -> Scene {
    match story.turn(number) {
        Some(turn) => march(stage, turn, &SightMarks::new(stage, turn), burst(stage, turn)),
        None => ending(stage, story, number),
    }
}

fn ending(stage: &Stage, story: &Story, number: usize) -> Scene {
    let mut scene = match story.route[..] {
        [.., from, park] => arrival(stage, story, from, park),
        _ => start(stage, story),
    };
    // A run with a mistake can end before the right one that it stands beside.
    if number > story.last_line().max(1) {
        scene.caption = words::already_over();
    }
    scene
}

fn arrival(stage: &Stage, story: &Story, from: Spot, park: Spot) -> Scene {
    let left: Vec<Spot> = match story.last_line() - 1 {
        0 => stage.board.warriors().iter().map(|&cell| Spot::from(cell)).collect(),
        last => {
            let survivors = story.turn(last).into_iter().flat_map(|turn| story.survivors(turn));
            survivors.map(Warrior::end).collect()
        }
    };
    let warriors = waiting(stage, left.into_iter().filter(|&at| at != park), park);
    let marks = [stage.backdrop(&[]), step(stage, from, park), warriors].concat();
    scene(stage, PHASES[0].to_string(), park, marks, words::arrival(park))
}

fn her_step(stage: &Stage, story: &Story, from: Spot, turn: &Turn) -> Scene {
    let warriors = waiting(stage, turn.warriors.iter().map(|warrior| warrior.start), turn.medusa);
    let marks = [stage.backdrop(&[]), step(stage, from, turn.medusa), warriors].concat();
    let caption = words::her_step(story, from, turn);
    let mut scene = scene(stage, String::new(), turn.medusa, marks, caption);
    scene.marks.extend(badge(stage, &TRAMPLED, turn.medusa, turn.trampled.len()));
    scene
}

fn gaze(stage: &Stage, story: &Story, turn: &Turn, sight: &SightMarks) -> Scene {
    let warriors = turn.warriors.iter().map(|warrior| (warrior.start, warrior.stone, warrior));
    let warriors =
        stacks(stage, warriors, |one| (words::seen_or_not(one, turn), sight.hiding(one, turn)));
    let count = |way: Direction| Fact {
        name: way.name().to_string(),
        value: turn.shown[way as usize].to_string(),
        tone: if way == turn.sight.gaze { Tone::Marked } else { Tone::Plain },
    };
    let label = tr!("Warriors she would see", "방향별로 보이는 전사 수");
    let facts = vec![Facts { label, facts: Direction::VERTICAL_FIRST.map(count).into() }];
    let marks = [stage.backdrop(&sight.areas), warriors].concat();
    Scene { facts, ..scene(stage, String::new(), turn.medusa, marks, words::gaze(story, turn)) }
}

fn march(stage: &Stage, turn: &Turn, sight: &SightMarks, burst: Option<Mark>) -> Scene {
    let mut marks = stage.backdrop(&sight.areas);
    marks.extend(
        burst.into_iter().chain(trails(stage, turn)).chain(after_moving(stage, turn, sight)),
    );
    let mut scene = scene(stage, String::new(), turn.medusa, marks, words::march(turn));
    scene.marks.extend(badge(stage, &ARRIVED, turn.medusa, attackers(turn)));
    scene
}

fn attack(stage: &Stage, story: &Story, turn: &Turn, sight: &SightMarks) -> Scene {
    let mut marks = stage.backdrop(&sight.areas);
    marks.extend(after_moving(stage, turn, sight).into_iter().chain(burst(stage, turn)));
    let mut scene = scene(stage, String::new(), turn.medusa, marks, words::attack(story, turn));
    scene.marks.extend(badge(stage, &ARRIVED, turn.medusa, attackers(turn)));
    scene
}

/// Puts Medusa on top of `marks`.
fn scene(stage: &Stage, heading: String, at: Spot, mut marks: Vec<Mark>, caption: String) -> Scene {
    marks.extend(medusa(stage, at));
    Scene { caption, focus: Some(stage.point(at)), ..Scene::new(heading, stage.plane, marks) }
}

fn step(stage: &Stage, from: Spot, to: Spot) -> Vec<Mark> {
    let ends = [from, to].into_iter().filter(|&at| stage.shows(at));
    vec![Mark::path(&HER_STEP, ends.map(|at| stage.point(at)))]
}

fn waiting(stage: &Stage, warriors: impl Iterator<Item = Spot>, medusa: Spot) -> Vec<Mark> {
    let warriors = warriors.map(|at| (at, false, at));
    stacks(stage, warriors, |&at| (words::distance(at, medusa), Vec::new()))
}

/// Those on her cell are drawn as a badge instead.
fn after_moving(stage: &Stage, turn: &Turn, sight: &SightMarks) -> Vec<Mark> {
    let apart = turn.warriors.iter().filter(|one| !one.lost && one.end() != turn.medusa);
    let warriors = apart.map(|warrior| (warrior.end(), warrior.stone, warrior));
    stacks(stage, warriors, |one| (words::whole_turn(one, turn), sight.hiding(one, turn)))
}

fn burst(stage: &Stage, turn: &Turn) -> Option<Mark> {
    on_cell(stage, &ATTACK, turn.medusa).filter(|_| attackers(turn) > 0)
}
