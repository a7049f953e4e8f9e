//! The problems. A new one is a folder here and a line in [`ALL`].
//!
//! This crate is internal to `puri`, and may change in any release.

mod baby_whale;
#[cfg(test)]
mod checks;
mod forest;
mod knights;
mod maze_runner;
mod medusa;
mod microbes;
mod mint_choco;
mod parcels;
pub mod queens;
mod robot_cleaner;
mod rudolph;
mod ruins;
mod sea_turtle;
pub mod stars;
mod turret;
mod unknown_space;

use puri_engines::Machine;

pub use medusa::Medusa;

use puri_judge::Subject;
use puri_judge::problem::{Input, Problem};
use puri_kit::{Actor, Simulated};
use puri_text::error::Result;
use puri_text::source::Source;
use puri_text::tr;

/// In the order of `puri problems`: the exams from the oldest, and then the rest.
pub const ALL: &[&dyn Problem] = &[
    &Simulated::<turret::Turret>::PROBLEM,
    &Simulated::<maze_runner::MazeRunner>::PROBLEM,
    &Simulated::<knights::Knights>::PROBLEM,
    &Simulated::<rudolph::Rudolph>::PROBLEM,
    &Simulated::<ruins::Ruins>::PROBLEM,
    &Simulated::<forest::Forest>::PROBLEM,
    &Simulated::<unknown_space::UnknownSpace>::PROBLEM,
    &Simulated::<Medusa>::PROBLEM,
    &Simulated::<mint_choco::MintChoco>::PROBLEM,
    &Simulated::<microbes::Microbes>::PROBLEM,
    &Simulated::<parcels::Parcels>::PROBLEM,
    &Simulated::<robot_cleaner::RobotCleaner>::PROBLEM,
    &Simulated::<sea_turtle::SeaTurtle>::PROBLEM,
    &Simulated::<baby_whale::BabyWhale>::PROBLEM,
    &stars::Stars,
    &queens::Place,
    &queens::Count,
    &queens::Complete,
];

pub fn example(problem: &dyn Problem) -> Result<Input> {
    problem
        .parse(&Source::from_text(problem.about().id, problem.about().example), Machine::default())
}

/// The problem and the wrong program that `puri demo` judges.
pub fn demo() -> (&'static dyn Problem, impl Subject) {
    (&Simulated::<Medusa>::PROBLEM, Actor::<Medusa>(Medusa::demo_rules()))
}

/// The problem with this id, number or title, or else what to tell the user.
pub fn find(name: &str) -> std::result::Result<&'static dyn Problem, String> {
    let plain = |name: &str| name.to_lowercase().replace(' ', "");
    let name = plain(name);
    let names = || {
        ALL.iter().flat_map(|&problem| {
            let about = problem.about();
            [about.id, about.title.ko, about.site_id].map(|name| (plain(name), problem))
        })
    };
    if let Some((_, problem)) = names().find(|(known, _)| *known == name) {
        return Ok(problem);
    }
    let likeness = |known: &str| strsim::jaro(known, &name);
    let nearest = names().max_by(|a, b| likeness(&a.0).total_cmp(&likeness(&b.0)));
    Err(match nearest.filter(|(known, _)| likeness(known) > 0.7) {
        Some((_, problem)) => {
            tr!("did you mean `{}`?", "혹시 `{}` 문제인가요?", problem.about().id)
        }
        None => {
            let ids = ALL.iter().map(|problem| problem.about().id).collect::<Vec<_>>().join(", ");
            tr!("the problems are {ids}", "문제 목록: {ids}")
        }
    })
}
