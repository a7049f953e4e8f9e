//! What the judge's report shows, and where.

mod hidden_bytes;
mod notes;
mod screen;
mod watch;

use std::process::Command;

use crate::support::{Outcome, command, finish};

/// Its answer is `0 1 0` and then `0`.
const TINY_MEDUSA: &str = "4 1\n0 0 0 2\n3 3\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";
/// Its answer is `["*"]`.
const ONE_STAR: &str = "[[1, 0, 0], [0, 1, 0]]\n";

/// `puri judge` for a screen of the usual size.
fn judging(problem: &str) -> Command {
    let mut command = command();
    command.args(["judge", problem]).env_remove("COLUMNS").env_remove("LINES");
    command
}

/// Judges a shell command on one input.
fn judge_shell(problem: &str, input: &str, shell_command: &str, flags: &[&str]) -> Outcome {
    finish(judging(problem).args(["--input", "-", "--command", shell_command]).args(flags), input)
}
