//! The queens commands and problems, apart from counting.

mod commands;
mod judging;
mod problems;

use crate::support::{Outcome, puri};

/// Runs a command line whose arguments hold no spaces.
fn run(line: &str, input: &str) -> Outcome {
    puri(&line.split(' ').collect::<Vec<_>>(), input)
}

/// The printed columns, after checking that they are a placement of `size` queens.
#[track_caller]
fn placement(output: &str, size: usize) -> Vec<u32> {
    let columns: Vec<u32> = output.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let from_zero: Vec<u32> = columns.iter().map(|column| column - 1).collect();
    assert_eq!((columns.len(), puri::queens::verify(&from_zero)), (size, Ok(())));
    columns
}
