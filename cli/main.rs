//! The `puri` command.

mod arguments;
mod commands;
mod drawable;
mod error;
mod interrupt;
mod judge;
#[allow(unreachable_pub, dead_code, unused_imports)]
mod kit;
mod picture;
mod problem;
mod problems;
mod run;
mod text;

use std::io::Write;
use std::process::ExitCode;

use error::{Error, Exit, Result, unless_closed};
use text::console;

fn main() -> ExitCode {
    run::serve_if_launcher();
    ExitCode::from(match run_command() {
        Ok(exit) => exit as u8,
        Err(Error::ClosedPipe) => 0,
        Err(Error::Interrupted) => 130,
        Err(Error::Message(message)) => {
            console::error(&message);
            2
        }
    })
}

fn run_command() -> Result<Exit> {
    let Some((command, machine)) = arguments::parse()? else { return Ok(Exit::Done) };
    let exit = command.run(machine, arguments::definition)?;
    unless_closed(std::io::stdout().flush())?;
    Ok(exit)
}
