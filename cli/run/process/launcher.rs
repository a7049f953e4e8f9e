//! The small process that starts, watches and ends programs: a job a line in, an outcome a line out.

use std::fs::{File, OpenOptions};
use std::io::{self, Seek, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use super::system::{self, ChildBell, Reaped};
use super::{Job, OUTPUT_LIMIT, Outcome, Stop, usage};

pub(super) const FLAG: &str = "--internal-launcher";
pub(super) const STREAMS: [&str; 3] = ["stdin", "stdout", "stderr"];
pub(super) const WORKING_FOLDER: &str = "work";

/// How often a running program is measured. Its end is noticed at once.
const TICK: Duration = Duration::from_millis(10);
/// A program that gets no processor time for this long is asleep, and not just kept waiting.
const SLEEP_WINDOW: Duration = Duration::from_millis(250);
/// Sleep that is not charged, since a cold disk looks the same.
const FREE_SLEEP: Duration = Duration::from_secs(1);
/// A program that wrote this much when its time ran out was flooding, only slowly.
const SLOW_FLOOD: u64 = 1 << 20;
const LARGEST_STACK: u64 = 1 << 30;

/// Serves jobs and exits, if this process was started as a launcher.
pub(crate) fn serve_if_launcher() {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == FLAG)
        && let Some(folder) = arguments.next()
    {
        let served = Launcher::open(folder.into()).and_then(|launcher| launcher.serve());
        std::process::exit(if served.is_ok() { 0 } else { 2 });
    }
}

struct Launcher {
    folder: PathBuf,
    streams: [File; 3],
    bell: ChildBell,
}

impl Launcher {
    fn open(folder: PathBuf) -> io::Result<Self> {
        system::become_keeper();
        let [stdin, stdout, stderr] = STREAMS.map(|name| folder.join(name));
        let append = |path| OpenOptions::new().append(true).open(path);
        let streams = [File::open(stdin)?, append(stdout)?, append(stderr)?];
        Ok(Self { folder, streams, bell: ChildBell::install()? })
    }

    fn serve(&self) -> io::Result<()> {
        let mut line = String::new();
        while io::stdin().read_line(&mut line)? > 0 {
            let outcome = self.run(&serde_json::from_str(&line)?);
            let reply = serde_json::to_string(&outcome.map_err(|cause| cause.to_string()))? + "\n";
            io::stdout().write_all(reply.as_bytes())?;
            line.clear();
        }
        Ok(())
    }

    fn run(&self, job: &Job) -> io::Result<Outcome> {
        let leader = self.start(job)?;
        let outcome = self.watch(job, leader);
        self.sweep(leader);
        let mut outcome = outcome?;
        let written = self.most_written();
        let out_of_time = outcome.stop == Stop::Time || outcome.time > job.time;
        if written > OUTPUT_LIMIT || (outcome.stop == Stop::Time && written > SLOW_FLOOD) {
            outcome.stop = Stop::Output;
        } else if outcome.memory_kb > job.memory_kb {
            outcome.stop = Stop::Memory;
        } else if out_of_time {
            outcome.stop = Stop::Time;
        }
        Ok(outcome)
    }

    fn start(&self, job: &Job) -> io::Result<i32> {
        let [mut stdin, stdout, stderr] = self.streams.each_ref();
        stdin.rewind()?;
        for output in [stdout, stderr] {
            if output.metadata()?.len() > 0 {
                output.set_len(0)?;
            }
        }
        let (program, arguments) = job.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command.args(arguments).envs(job.environment.iter().cloned()).process_group(0);
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        if !job.in_users_folder {
            command.current_dir(self.folder.join(WORKING_FOLDER));
        }
        if !job.is_tool {
            // Endless recursion meets the end of the stack just before the memory limit.
            let stack = job.memory_kb.saturating_mul(1024 / 8 * 7).clamp(8 << 20, LARGEST_STACK);
            system::confine(&mut command, stack, 4 * OUTPUT_LIMIT);
        }
        Ok(command.spawn()?.id() as i32)
    }

    /// Returns when the program ends or breaks a limit, or with an error when the judge hangs up.
    fn watch(&self, job: &Job, leader: i32) -> io::Result<Outcome> {
        let mut clock = Clock::new();
        let mut peak_kb = 0;
        loop {
            let [hung_up, rang] =
                system::readable([io::stdin().as_fd(), self.bell.0.as_fd()], TICK);
            if hung_up {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if rang {
                self.bell.silence();
            }
            while let Reaped::Child(id, outcome) = system::reap() {
                if id == leader {
                    return Ok(Outcome { memory_kb: outcome.memory_kb.max(peak_kb), ..outcome });
                }
            }
            let now = usage::of_program(leader);
            let time = clock.charged(now.cpu);
            peak_kb = peak_kb.max(now.memory_kb);
            let stop = if peak_kb > job.memory_kb {
                Stop::Memory
            } else if self.most_written() > OUTPUT_LIMIT {
                Stop::Output
            } else if time > job.time || clock.is_far_past(job.time) {
                Stop::Time
            } else {
                continue;
            };
            return Ok(Outcome { stop, time, memory_kb: peak_kb });
        }
    }

    /// Ends everything that the program started, and waits until it is gone.
    fn sweep(&self, leader: i32) {
        system::kill(-leader);
        let started = Instant::now();
        while started.elapsed() < Duration::from_secs(5) {
            match system::reap() {
                Reaped::NoChildren => return,
                Reaped::Child(..) => {}
                Reaped::AllRunning => {
                    usage::members(leader).into_iter().for_each(system::kill);
                    system::readable([self.bell.0.as_fd()], TICK);
                    self.bell.silence();
                }
            }
        }
    }

    fn most_written(&self) -> u64 {
        let sizes = self.streams[1..].iter().filter_map(|output| output.metadata().ok());
        sizes.map(|found| found.len()).max().unwrap_or(0)
    }
}

/// Charges a program for computing and for sleeping, but not for waiting its turn on a busy machine.
struct Clock {
    started: Instant,
    window_start: Instant,
    cpu_at_window_start: Duration,
    slept: Duration,
}

impl Clock {
    fn new() -> Self {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Self { started: now, window_start: now, cpu_at_window_start: zero, slept: zero }
    }

    fn charged(&mut self, cpu: Duration) -> Duration {
        if self.window_start.elapsed() >= SLEEP_WINDOW {
            if cpu.saturating_sub(self.cpu_at_window_start) < TICK / 2 {
                self.slept += SLEEP_WINDOW;
            }
            (self.window_start, self.cpu_at_window_start) = (Instant::now(), cpu);
        }
        cpu + self.slept.saturating_sub(FREE_SLEEP)
    }

    /// The last resort, for a program that dozes and stirs too finely for the windows.
    fn is_far_past(&self, limit: Duration) -> bool {
        self.started.elapsed() > limit.saturating_mul(8).saturating_add(5 * FREE_SLEEP)
    }
}
