//! `puri completions`.

use std::io::Write;

use puri_text::error::{Exit, Result};
use puri_text::tr;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(help = tr!("Your shell", "쓰고 있는 셸"))]
    shell: clap_complete::Shell,
}

pub(crate) fn run(args: Args, mut puri: clap::Command) -> Result<Exit> {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut puri, "puri", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Exit::Done)
}
