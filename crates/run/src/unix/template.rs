//! A program that has been loaded once, and makes a copy of itself for each run.
//!
//! Loading a small program takes longer than running it. So its hook stops before any of the
//! learner's code, and forks on request. Each run is still a new process with nothing left over.
//!
//! A JVM cannot fork, so Java's driver does each run itself, and reports the time that it took.
//! It talks through two pipes, as Java cannot open a socket by its number.
//!
//! ```text
//! hook:      one byte, once it is waiting; or it closes the socket, and the program just runs
//! launcher:  the working folder and the run's own arguments, each ended by a zero byte
//! hook:      the copy's wait status, processor microseconds and peak kilobytes, as three i64
//! ```

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::Pid;

use super::children::{EndedChild, stop_of};
use super::readable;
use crate::job::{Job, Start};

/// Names the descriptor of the socket, or those of the pipes.
const VARIABLE: &str = "PURI_TEMPLATE";
/// The hooks read a request into a buffer of this size.
const LONGEST_REQUEST: usize = 4096;

pub(super) struct Template {
    pub(super) id: Pid,
    requests: File,
    reports: File,
    /// The job that it was started for.
    job: Job,
}

/// What asks a template for a run of `job` in `folder`, if a template can do it.
pub(super) fn request(job: &Job, folder: &Path) -> Option<Vec<u8>> {
    let words =
        std::iter::once(folder.as_os_str()).chain(job.own_arguments.iter().map(AsRef::as_ref));
    let request: Vec<u8> =
        words.flat_map(|word| word.as_bytes().iter().chain(&[0])).copied().collect();
    (job.start != Start::Cold && Start::IS_WARMTH_POSSIBLE && request.len() <= LONGEST_REQUEST)
        .then_some(request)
}

impl Template {
    /// Starts `command`. If it does not wait as a template, it is doing `job` itself.
    pub(super) fn start(command: &mut Command, job: &Job) -> io::Result<(Pid, Option<Self>)> {
        let (ours, theirs): ([OwnedFd; 2], Vec<OwnedFd>) = if job.start == Start::Shared {
            let ((their_requests, requests), (reports, their_reports)) = (io::pipe()?, io::pipe()?);
            ([requests.into(), reports.into()], vec![their_requests.into(), their_reports.into()])
        } else {
            let (socket, theirs) = UnixStream::pair()?;
            ([socket.try_clone()?.into(), socket.into()], vec![theirs.into()])
        };
        theirs.iter().try_for_each(|end| fcntl_setfd(end, FdFlags::empty()))?;
        let numbers: Vec<String> = theirs.iter().map(|end| end.as_raw_fd().to_string()).collect();
        let id = Pid::from_child(&command.env(VARIABLE, numbers.join(" ")).spawn()?);
        drop(theirs);
        let [requests, mut reports] = ours.map(File::from);
        if readable([reports.as_fd()], Duration::from_secs(60)) == [false] {
            return Err(io::ErrorKind::TimedOut.into());
        }
        let is_waiting = reports.read(&mut [0])? == 1;
        Ok((id, is_waiting.then(|| Self { id, requests, reports, job: job.clone() })))
    }

    /// Whether it does each run in its own process, and makes no copy.
    pub(super) fn is_shared(&self) -> bool {
        self.job.start == Start::Shared
    }

    pub(super) fn can_do(&self, job: &Job) -> bool {
        let Job { command, start, environment, stack_bytes, own_arguments, .. } = &self.job;
        (command, start, environment, stack_bytes, own_arguments.len())
            == (
                &job.command,
                &job.start,
                &job.environment,
                &job.stack_bytes,
                job.own_arguments.len(),
            )
    }

    pub(super) fn start_copy(&self, request: &[u8]) -> io::Result<()> {
        (&self.requests).write_all(request)
    }

    /// How the copy ended, once there is something to read. `None` if the template itself has ended.
    pub(super) fn ended_copy(&self) -> Option<EndedChild> {
        let mut numbers = [[0; 8]; 3];
        (&self.reports).read_exact(numbers.as_flattened_mut()).ok()?;
        let [status, microseconds, peak_kb] = numbers.map(i64::from_ne_bytes);
        let (stop, cpu) = (
            stop_of(ExitStatus::from_raw(status as i32)),
            Duration::from_micros(microseconds as u64),
        );
        Some(EndedChild { id: self.id, stop, cpu, peak_kb: peak_kb as u64 })
    }

    /// Whether it is the launcher's only child, so that its copy left nothing running.
    pub(super) fn is_alone(&self) -> bool {
        let children = std::fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
        children.trim().parse() == Ok(self.id.as_raw_nonzero().get())
    }
}

impl AsFd for Template {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.reports.as_fd()
    }
}
