//! `puri solve`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use puri::Machine;

use crate::problem_argument::ProblemArg;
use puri_system::saved_file;
use puri_text::error::{Exit, Result};
use puri_text::tr;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    which: ProblemArg,
    #[arg(help = tr!("The input (default: standard input)", "입력 파일 (기본값: 표준 입력)"))]
    file: Option<PathBuf>,
}

pub(crate) fn run(args: Args, machine: Machine) -> Result<Exit> {
    let input =
        saved_file::load(args.file.as_deref(), |source| args.which.problem.parse(source, machine))?;
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    input.solve(machine, &mut out)?;
    out.flush()?;
    Ok(Exit::Done)
}
