//! How a command ends.

use std::io::{self, ErrorKind};

use crate::tr;

pub type Result<T> = std::result::Result<T, Error>;

/// The exit code of a command that ran to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// A wrong solution or output, or a board proved to have no placement.
    Wrong = 1,
    /// A search that ran out of time, or under `check --style testlib`, any error.
    Undecided = 3,
    KattisAccepted = 42,
    KattisWrong = 43,
}

#[derive(Debug)]
pub enum Error {
    /// Bad usage, bad input or an I/O failure, in the user's language. Exit 2.
    Message(String),
    /// Whoever reads standard output has had enough, as with `| head`. Exit 0, quietly.
    ClosedPipe,
    /// SIGINT or SIGTERM. Exit 130.
    Interrupted,
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        if cause.kind() == ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        let cause = describe_io(&cause);
        Self::Message(tr!("input or output failed: {cause}", "입출력에 실패했습니다: {cause}"))
    }
}

/// Gives [`Error::Interrupted`] once the user wants the work in hand to stop.
pub fn unless_interrupted() -> Result<()> {
    if puri_host::is_interrupted() { Err(Error::Interrupted) } else { Ok(()) }
}

/// For output whose exit code is a verdict, which `| head` must not turn into 0.
pub fn unless_closed(printed: std::result::Result<(), impl Into<Error>>) -> Result<()> {
    match printed.map_err(Into::into) {
        Err(Error::ClosedPipe) => Ok(()),
        other => other,
    }
}

/// The system words its errors in English only, so the common ones are worded here.
pub fn describe_io(cause: &io::Error) -> String {
    match cause.kind() {
        ErrorKind::NotFound => tr!("no such file or folder", "파일이나 폴더가 없습니다"),
        ErrorKind::PermissionDenied => tr!("permission denied", "권한이 없습니다"),
        ErrorKind::IsADirectory => tr!("it is a folder", "파일이 아니라 폴더입니다"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            tr!("a file stands where a folder is needed", "폴더가 있어야 할 자리에 파일이 있습니다")
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            tr!("the disk is full", "디스크에 남은 공간이 없습니다")
        }
        ErrorKind::ReadOnlyFilesystem => tr!("the disk is read-only", "읽기 전용 디스크입니다"),
        ErrorKind::OutOfMemory => tr!("out of memory", "메모리가 부족합니다"),
        _ => cause.to_string(),
    }
}
