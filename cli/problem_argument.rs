//! The PROBLEM argument that most commands take.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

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

/// What `judge` takes: a built-in problem, or else a folder.
#[derive(Clone)]
pub(crate) enum Judged {
    BuiltIn(&'static dyn Problem),
    /// It may lie in the library, as `boj/16236` does.
    Folder(PathBuf),
}

#[derive(Clone)]
pub(crate) struct JudgedParser;

impl TypedValueParser for JudgedParser {
    type Value = Judged;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> std::result::Result<Judged, clap::Error> {
        let path = Path::new(value);
        let may_be_folder =
            path.is_dir() || value.to_string_lossy().contains(std::path::is_separator);
        match ProblemParser.parse_ref(command, argument, value) {
            Err(_) if may_be_folder => Ok(Judged::Folder(path.to_owned())),
            built_in => built_in.map(Judged::BuiltIn),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        ProblemParser.possible_values()
    }
}
