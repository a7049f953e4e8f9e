//! The problems. A new one is a folder here and a line in [`ALL`].

mod medusa;
pub(crate) mod queens;
pub(crate) mod stars;
mod turret;

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use puri::Machine;

use medusa::Medusa;
use turret::Turret;

use crate::error::Result;
use crate::judge::Subject;
use crate::kit::{Actor, Simulated};
use crate::problem::{Input, Problem};
use crate::text::source::Source;
use crate::text::tr;

/// In the order of `puri problems`: the exams from the oldest, and then the rest.
pub(crate) const ALL: &[&dyn Problem] = &[
    &Simulated::<Turret>::PROBLEM,
    &Simulated::<Medusa>::PROBLEM,
    &stars::Stars,
    &queens::Place,
    &queens::Count,
    &queens::Complete,
];

/// The PROBLEM argument, to flatten into a command's arguments.
#[derive(clap::Args)]
pub(crate) struct ProblemArg {
    #[arg(value_parser = ProblemParser, help = tr!(
        "A problem's id, its Korean title, or its number or name on the site",
        "문제 이름, 한글 제목 또는 사이트의 문제 번호",
    ))]
    pub(crate) problem: &'static dyn Problem,
}

pub(crate) fn example(problem: &dyn Problem) -> Result<Input> {
    problem
        .parse(&Source::from_text(problem.about().id, problem.about().example), Machine::default())
}

/// The problem and the wrong program that `puri demo` judges.
pub(crate) fn demo() -> (&'static dyn Problem, impl Subject) {
    (&Simulated::<Medusa>::PROBLEM, Actor::<Medusa>(Medusa::demo_rules()))
}

#[derive(Clone)]
pub(crate) struct ProblemParser;

impl TypedValueParser for ProblemParser {
    type Value = &'static dyn Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> std::result::Result<Self::Value, clap::Error> {
        find.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(ALL.iter().map(|problem| PossibleValue::new(problem.about().id))))
    }
}

fn find(name: &str) -> std::result::Result<&'static dyn Problem, String> {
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
