//! The PROBLEM argument that most commands take.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use puri_judge::problem::Problem;
use puri_problems::{ALL, find};
use puri_text::tr;

/// The PROBLEM argument, to flatten into a command's arguments.
#[derive(clap::Args)]
pub(crate) struct ProblemArg {
    #[arg(value_parser = ProblemParser, help = tr!(
        "A problem's id, its Korean title, or its number or name on the site",
        "문제 이름, 한글 제목 또는 사이트의 문제 번호",
    ))]
    pub(crate) problem: &'static dyn Problem,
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
