//! The judge's end of one launcher.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::launcher::{FLAG, STREAMS, WORKING_FOLDER};
use super::{ANSWER_FILE, INPUT_LINK, OUTPUT_LIMIT, OUTPUT_LINK};
use super::{Cancel, Captured, Job, Outcome, Stop, system};
use crate::error::{Error, Result};
use crate::interrupt;
use crate::text::console::harmless;
use crate::text::tr;

/// How much is read of standard error, and of the output of a run that broke a limit.
const SAMPLE_BYTES: u64 = 128 << 10;
const CANCEL_DELAY: Duration = Duration::from_millis(10);

/// Settings that would make a runtime behave unlike the site's.
const UNWANTED_VARIABLES: [&str; 10] = [
    "_JAVA_OPTIONS",
    "FORCE_COLOR",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "NODE_OPTIONS",
    "PYTHONINSPECT",
    "PYTHONOPTIMIZE",
    "PYTHONSAFEPATH",
    "PYTHONUNBUFFERED",
    "RUST_BACKTRACE",
];

/// Dropping it ends whatever it is running, and removes its folder.
pub(crate) struct Slot {
    launcher: Child,
    replies: BufReader<ChildStdout>,
    streams: [File; 3],
    folder: TempDir,
}

impl Slot {
    pub(crate) fn open(scratch: &Path) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("slot").tempdir_in(scratch)?;
        let mut options = OpenOptions::new();
        options.read(true).write(true).create_new(true);
        let [stdin, stdout, stderr] = STREAMS.map(|name| folder.path().join(name));
        let streams = [options.open(&stdin)?, options.open(&stdout)?, options.open(stderr)?];
        let work = folder.path().join(WORKING_FOLDER);
        fs::create_dir(&work)?;
        system::link(stdin, &work.join(INPUT_LINK))?;
        system::link(stdout, &work.join(OUTPUT_LINK))?;

        let mut command = Command::new(std::env::current_exe()?);
        for name in UNWANTED_VARIABLES {
            command.env_remove(name);
        }
        // In a group of its own it outlives Ctrl-C, and so can clean up.
        command.arg(FLAG).arg(folder.path()).env("TMPDIR", folder.path()).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut launcher = command.spawn()?;
        let replies = BufReader::new(launcher.stdout.take().expect("it was piped"));
        Ok(Self { launcher, replies, streams, folder })
    }

    /// After an error the job may still be running, so the slot must be dropped.
    pub(crate) fn run(&mut self, job: &Job, input: &str, cancel: Cancel) -> Result<Captured> {
        self.streams[0].write_all_at(input.as_bytes(), 0)?;
        self.streams[0].set_len(input.len() as u64)?;
        let outcome = self.ask(job, cancel).map_err(|cause| {
            if cancel() || interrupt::requested() {
                return Error::Interrupted;
            }
            let program = harmless(&job.command[0].to_string_lossy());
            Error::Message(tr!(
                "cannot run {program}: {cause}",
                "{program} 실행에 실패했습니다: {cause}"
            ))
        })?;
        let [_, stdout, stderr] = &self.streams;
        let most = if outcome.stop == Stop::Exited(0) { OUTPUT_LIMIT } else { SAMPLE_BYTES };
        let stdout = read_text(stdout, 0, stdout.metadata()?.len().min(most))?;
        let end = stderr.metadata()?.len();
        let stderr = read_text(stderr, end.saturating_sub(SAMPLE_BYTES), end)?;
        Ok(Captured { outcome, stdout, stderr })
    }

    fn ask(&mut self, job: &Job, cancel: Cancel) -> io::Result<Outcome> {
        let requests = self.launcher.stdin.as_mut().expect("it is open until the slot is dropped");
        requests.write_all((serde_json::to_string(job)? + "\n").as_bytes())?;
        while system::readable([self.replies.get_ref().as_fd()], CANCEL_DELAY) == [false] {
            if cancel() || interrupt::requested() {
                return Err(io::ErrorKind::Interrupted.into());
            }
        }
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        serde_json::from_str::<std::result::Result<_, String>>(&reply)?.map_err(io::Error::other)
    }

    /// What a driver left behind, cut just past the output limit.
    pub(crate) fn take_answer(&self) -> Option<String> {
        let path = self.folder.path().join(WORKING_FOLDER).join(ANSWER_FILE);
        let mut bytes = Vec::new();
        File::open(&path).ok()?.take(OUTPUT_LIMIT + 1).read_to_end(&mut bytes).ok()?;
        fs::remove_file(path).ok()?;
        Some(lossy(bytes))
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        // This closes the launcher's input first, which is its sign to end the program and leave.
        let _ = self.launcher.wait();
    }
}

fn read_text(file: &File, start: u64, end: u64) -> io::Result<String> {
    let mut bytes = vec![0; (end - start) as usize];
    file.read_exact_at(&mut bytes, start)?;
    Ok(lossy(bytes))
}

fn lossy(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into())
}
