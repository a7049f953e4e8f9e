//! The `puri` command.

mod commands;
mod error;
mod interrupt;
mod judge;
mod picture;
mod problem;
mod problems;
mod run;
mod text;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    match Arguments::parse().command.run(puri::Machine::default()) {
        Ok(exit) => ExitCode::from(exit as u8),
        Err(error) => {
            eprintln!("{error:?}");
            ExitCode::from(2)
        }
    }
}
