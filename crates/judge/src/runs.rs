//! How a program is run, and what comes of a run.

use std::time::Duration;

/// The most that a program may write to one stream.
pub const OUTPUT_LIMIT: u64 = 16 << 20;

/// What the sanitizers saw a C or C++ program do wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SanitizerReport {
    pub line: Option<u32>,
    pub message: String,
}

/// How the site calls a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A whole program, on standard input and output.
    Main,
    /// `solution(line)`, from rows of integers to a list of strings.
    Function,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    Finished,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crashed,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub end: End,
    /// Standard output, or a function's return value as a JSON array. Not yet made harmless.
    pub output: String,
    pub stderr: String,
    /// One line on why it crashed: the exception, signal or exit code.
    pub crash: Option<String>,
    /// The line of the learner's own file where it crashed.
    pub source_line: Option<u32>,
    pub time: Duration,
    /// How long it slept or waited, with no thread wanting a processor.
    pub slept: Duration,
    pub memory_kb: u64,
}

impl Run {
    /// A run that printed `output` and ended, in no time.
    pub fn printing(output: String) -> Self {
        let (time, slept) = (Duration::ZERO, Duration::ZERO);
        Self {
            end: End::Finished,
            output,
            stderr: String::new(),
            crash: None,
            source_line: None,
            time,
            slept,
            memory_kb: 0,
        }
    }
}
