//! `puri gen`.

use std::io::Write;

use crate::problem_argument::ProblemArg;
use puri_text::error::{Exit, Result};
use puri_text::tr;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    which: ProblemArg,
    #[arg(long, value_name = "S", default_value_t = 0, help = tr!(
        "The same seed gives the same input",
        "시드가 같으면 같은 입력이 나옵니다",
    ))]
    seed: u64,
    #[arg(long, value_name = "N", help = tr!(
        "The board's size, or the number of lines",
        "판의 크기 또는 직선의 개수",
    ))]
    size: Option<u64>,
}

pub(crate) fn run(args: Args) -> Result<Exit> {
    let input = args.which.problem.generate(args.seed, args.size)?;
    std::io::stdout().write_all(input.clean_text().as_bytes())?;
    Ok(Exit::Done)
}
