//! The problems. A new one is a folder here and a line in [`ALL`].

pub(crate) mod medusa;
pub(crate) mod queens;
pub(crate) mod stars;

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use puri::Machine;

use crate::error::Result;
use crate::problem::{Input, Problem};
use crate::text::source::Source;
use crate::text::tr;

pub(crate) const ALL: &[&dyn Problem] =
    &[&medusa::Medusa, &stars::Stars, &queens::Place, &queens::Count, &queens::Complete];

/// The PROBLEM argument, to flatten into a command's arguments.
#[derive(clap::Args)]
pub(crate) struct ProblemArg {
    #[arg(value_parser = ProblemParser, help = tr!(
        "A problem's id, or its number on the site",
        "문제 이름 또는 사이트의 문제 번호",
    ))]
    pub(crate) problem: &'static dyn Problem,
}

pub(crate) fn example(problem: &dyn Problem) -> Result<Input> {
    problem
        .parse(&Source::from_text(problem.about().id, problem.about().example), Machine::default())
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
    let name = name.to_lowercase();
    let names = || {
        ALL.iter().flat_map(|&problem| {
            let about = problem.about();
            [about.id, about.title.ko].into_iter().chain(about.number).map(move |n| (n, problem))
        })
    };
    if let Some((_, problem)) = names().find(|(known, _)| *known == name) {
        return Ok(problem);
    }
    let likeness = |known: &str| strsim::jaro(known, &name);
    let nearest = names().max_by(|a, b| likeness(a.0).total_cmp(&likeness(b.0)));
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
