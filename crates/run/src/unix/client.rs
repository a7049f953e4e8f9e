//! The judge's end of one launcher.

use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use super::questions::Questions;
use super::{readable, server};
use crate::files::{OpenRequest, Route};
use crate::job::{Cancel, Job, Outcome};
use crate::slot;

const CANCEL_DELAY: Duration = Duration::from_millis(10);

/// Dropping it ends whatever it is running.
pub(crate) struct Launcher {
    process: Child,
    replies: BufReader<ChildStdout>,
    questions: Questions,
}

impl Launcher {
    pub(crate) fn start(slot: &Path) -> io::Result<Self> {
        let questions = Questions::open(slot)?;
        let mut command = Command::new(std::env::current_exe()?);
        slot::set_environment(&mut command, slot);
        // In a group of its own it outlives Ctrl-C, and so can clean up.
        command.arg(server::FLAG).arg(slot).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn()?;
        let replies = BufReader::new(process.stdout.take().expect("it was piped"));
        Ok(Self { process, replies, questions })
    }

    /// Runs a job, and meanwhile lets `route` decide where each file that it opens leads.
    ///
    /// After an error the job may still be running, so the launcher must be dropped.
    pub(crate) fn run(
        &mut self,
        job: &Job,
        route: &mut dyn FnMut(&OpenRequest) -> Route,
        cancel: Cancel,
    ) -> io::Result<Outcome> {
        self.questions.clear();
        let jobs = self.process.stdin.as_mut().expect("it is open until the launcher is dropped");
        jobs.write_all((serde_json::to_string(job)? + "\n").as_bytes())?;
        loop {
            let sources = [self.replies.get_ref().as_fd(), self.questions.as_fd()];
            let [has_ended, is_asking] = readable(sources, CANCEL_DELAY);
            if has_ended {
                break;
            }
            if cancel() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if is_asking {
                self.questions.answer(route);
            }
        }
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        serde_json::from_str::<Result<_, String>>(&reply)?.map_err(io::Error::other)
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        // This closes the launcher's input first, which is its sign to end the program and leave.
        let _ = self.process.wait();
    }
}
