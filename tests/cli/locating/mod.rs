//! Finding the faulty line: by a repair, and by the program's variables.

mod repairs;
mod variables;

use crate::support::program;

/// The number of the first line of a test program that holds `text`.
fn line_of(name: &str, text: &str) -> u64 {
    let source = std::fs::read_to_string(program(name)).unwrap();
    source.lines().position(|line| line.contains(text)).unwrap() as u64 + 1
}
