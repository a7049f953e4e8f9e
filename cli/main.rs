//! The `puri` command.

mod arguments;
mod commands;
mod problem_argument;

use std::io::Write;
use std::process::ExitCode;

use puri_system::console;
use puri_text::error::{Error, Exit, Result, unless_closed};

fn main() -> ExitCode {
    puri_run::serve_if_launcher();
    puri_host::install(&puri_system::System);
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
