//! Building and running a learner's program under limits.

mod code;
mod crash;
mod files;
mod job;
mod languages;
mod program;
mod scratch;
mod siblings;
mod slot;
mod tool;
mod trouble;
#[cfg(any(target_os = "linux", target_os = "macos"))]
mod unix;
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
mod unsupported;

use std::path::PathBuf;
use std::time::Duration;

pub(crate) use code::pattern;
pub(crate) use job::OUTPUT_LIMIT;
pub(crate) use program::Program;
pub(crate) use system::serve_if_launcher;
#[cfg(any(target_os = "linux", target_os = "macos"))]
use unix as system;
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
use unsupported as system;

/// What the learner hands in.
#[derive(Clone, Debug)]
pub(crate) enum Submission {
    /// A source file, and the interpreter or compiler to use in place of its language's usual one.
    /// That may have arguments after it.
    File { path: PathBuf, runtime: Option<String> },
    /// A shell command that reads standard input and writes standard output.
    Command(String),
}

pub(crate) enum Built {
    Ready(Box<Program>),
    /// The message names the learner's own file. It is not yet made harmless.
    CompileError {
        message: String,
        source_line: Option<u32>,
    },
}

/// What the sanitizers saw a C or C++ program do wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SanitizerReport {
    pub(crate) line: Option<u32>,
    pub(crate) message: String,
}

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
    /// How long it slept or waited, with no thread wanting a processor.
    pub(crate) slept: Duration,
    pub(crate) memory_kb: u64,
}
