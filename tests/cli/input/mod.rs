//! Input as people really have it, and input that must be refused.

mod forms;
mod limits;
mod points;
mod refusals;
mod saved_outputs;

use crate::support::{Outcome, puri};

const BOARD: &str = "5 6\n0 2 4 1\n2 2 2 3 3 4 4 4 4 4 0 0\n\
                     0 0 0 0 0\n0 1 0 0 0\n0 0 0 1 0\n1 1 0 0 0\n0 0 0 0 1\n";
const ROWS: &str = "1 0 -1\n0 1 2\n1 2 -3\n1 -1 -6\n";
const LIST: &str = "[[1, 0, -1], [0, 1, 2], [1, 2, -3], [1, -1, -6]]\n";

fn solve(problem: &str, input: impl AsRef<[u8]>) -> Outcome {
    puri(&["solve", problem], input)
}
