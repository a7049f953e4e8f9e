//! `puri solve`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use puri::Machine;

use crate::error::{Exit, Result};
use crate::problems::ProblemArg;
use crate::text::source::Source;
use crate::text::tr;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    which: ProblemArg,
    #[arg(help = tr!("The input (default: standard input)", "입력 파일 (기본값: 표준 입력)"))]
    file: Option<PathBuf>,
}

pub(crate) fn run(args: Args, machine: Machine) -> Result<Exit> {
    let input =
        Source::load(args.file.as_deref(), |source| args.which.problem.parse(source, machine))?;
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    input.solve(machine, &mut out)?;
    out.flush()?;
    Ok(Exit::Done)
}
