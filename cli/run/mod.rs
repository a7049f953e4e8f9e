//! Building and running a learner's program under limits.

use std::time::Duration;

/// How the site calls a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// A whole program, on standard input and output.
    Main,
    /// `solution(line)`, from rows of integers to a list of strings.
    Function,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    pub(crate) memory_mb: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum End {
    Finished,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crashed,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) end: End,
    /// Standard output, or a function's return value as a JSON array. Not yet made harmless.
    pub(crate) output: String,
    pub(crate) stderr: String,
    /// One line on why it crashed: the exception, signal or exit code.
    pub(crate) crash: Option<String>,
    /// The line of the learner's own file where it crashed.
    pub(crate) source_line: Option<u32>,
    pub(crate) time: Duration,
    pub(crate) memory_kb: u64,
}
