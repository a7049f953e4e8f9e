//! The flags for a problem that is made of the user's files, and judging with one.

use std::path::{Path, PathBuf};

use clap::builder::TypedValueParser;
use puri::Machine;

use super::{Flags, rounds};
use puri_stress::{OwnProblem, Parts};
use puri_text::error::{Exit, Result};
use puri_text::tr;

#[derive(clap::Args)]
#[command(next_help_heading = puri_text::Text { en: "For a problem that is not built in", ko: "내장되지 않은 문제의 옵션" }.get())]
pub(crate) struct OwnFlags {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000), help = tr!(
        "How many inputs to generate (default: 500 for `stress`, 200 for a folder)",
        "만들어 볼 입력의 수 (기본값: `stress`는 500, 폴더는 200)",
    ))]
    pub(super) cases: Option<u32>,
    #[arg(long, value_name = "ERROR", value_parser = tolerance, help = tr!(
        "Accept a number within this absolute or relative error, such as 1e-6",
        "절대 오차나 상대 오차가 이 값 이하이면 정답으로 봅니다 (예: 1e-6)",
    ))]
    pub(super) tolerance: Option<f64>,
    #[arg(long, value_name = "DIR", env = "PURI_LIBRARY", hide_env = true, help = tr!(
        "A clone of testcase-ac/testcase-ac, for its problems and its testlib.h (default: PURI_LIBRARY)",
        "문제와 testlib.h를 찾을 testcase-ac/testcase-ac 저장소 폴더 (기본값: PURI_LIBRARY)",
    ), value_parser = clap::builder::OsStringValueParser::new().map(PathBuf::from))]
    library: Option<PathBuf>,
}

fn tolerance(text: &str) -> std::result::Result<f64, String> {
    let error = text.parse().ok().filter(|error| (0.0..=1.0).contains(error));
    error.ok_or_else(|| tr!("expected a number from 0 to 1", "0 이상 1 이하의 수여야 합니다"))
}

impl OwnFlags {
    /// An empty variable is as good as none.
    pub(crate) fn library(&self) -> Option<&Path> {
        self.library.as_deref().filter(|library| !library.as_os_str().is_empty())
    }

    pub(crate) fn judge(
        &self,
        mut parts: Parts,
        usual_cases: u32,
        flags: &Flags,
        machine: Machine,
    ) -> Result<Exit> {
        (parts.cases, parts.asked_time) =
            (self.cases.unwrap_or(usual_cases) as usize, flags.time_limit);
        if let Some(error) = self.tolerance {
            parts.tolerate(error);
        }
        let problem = OwnProblem::new(parts)?;
        rounds::judge(&problem, |source| problem.parse(source), flags, machine)
    }
}
