//! Running one process under limits.
//!
//! The judge starts no program itself. Each concurrent run has a slot: a folder, and a second,
//! tiny `puri` process that starts, watches and ends one program after another.
//!
//! ```text
//! judge thread --- Job ---> launcher --- fork ---> program, in its own process group
//!              <-- Outcome --        files in the slot's folder are its three streams
//! ```
//!
//! The kernel never reports a child's peak memory as less than its parent's, so only a small
//! parent can measure it. A small parent also forks quickly, and it ends the program when its pipe
//! from the judge closes, however the judge went.

#[cfg(unix)]
mod launcher;
#[cfg(unix)]
mod slot;
#[cfg(unix)]
mod system;
#[cfg(not(unix))]
mod unsupported;
#[cfg(unix)]
mod usage;

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[cfg(unix)]
pub(crate) use launcher::serve_if_launcher;
#[cfg(unix)]
pub(super) use slot::Slot;
#[cfg(unix)]
pub(super) use system::{link, make_private, signal_name};
#[cfg(not(unix))]
pub(crate) use unsupported::serve_if_launcher;
#[cfg(not(unix))]
pub(super) use unsupported::{Slot, link, make_private, signal_name};

/// The most that a program may write to one stream.
pub(crate) const OUTPUT_LIMIT: u64 = 16 << 20;

/// In a program's working folder, this name leads to its standard input.
pub(super) const INPUT_LINK: &str = "input.txt";
/// In a program's working folder, this name leads to its standard output.
pub(super) const OUTPUT_LINK: &str = "puri-output.txt";
/// Where a driver leaves a function's return value, seen from the working folder.
pub(super) const ANSWER_FILE: &str = "../answer";

pub(super) type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Job {
    pub(super) command: Vec<OsString>,
    pub(super) environment: Vec<(String, String)>,
    /// Whether to run where `puri` was started, instead of in the slot's own folder.
    pub(super) in_users_folder: bool,
    /// A learner's program gets a large stack and small files; a compiler gets neither.
    pub(super) is_tool: bool,
    pub(super) time: Duration,
    pub(super) memory_kb: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Stop {
    Exited(i32),
    Signalled(i32),
    Time,
    Memory,
    Output,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Outcome {
    pub(super) stop: Stop,
    pub(super) time: Duration,
    pub(super) memory_kb: u64,
}

/// A job's outcome and what it wrote.
pub(super) struct Captured {
    pub(super) outcome: Outcome,
    pub(super) stdout: String,
    /// Only the end, if it was long.
    pub(super) stderr: String,
}

impl Captured {
    pub(super) fn succeeded(&self) -> bool {
        self.outcome.stop == Stop::Exited(0)
    }
}
