//! Runs that skip a runtime's start-up, and when to do without them.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use puri_text::error::Result;

use super::Program;
use crate::job::{Cancel, Job, Start};
use crate::languages::Language;
use crate::{End, Limits, Run};

/// A shared process has only this fraction of the time and of the heap. A run that needs more is
/// near enough to a limit to be measured as the site would.
const SHARE_OF_LIMITS: u32 = 4;
const LEAST_SHARED_TIME: Duration = Duration::from_millis(250);

impl Program {
    /// Runs the program once. Soon after Ctrl-C, or `cancel` turning true, gives `Interrupted`.
    pub fn run(&self, input: &str, limits: Limits, cancel: Cancel) -> Result<Run> {
        if self.shares_process() {
            let time = (limits.time / SHARE_OF_LIMITS).max(LEAST_SHARED_TIME).min(limits.time);
            let run =
                self.run_job(&Job { time, ..self.shared_job(limits) }, input, limits, cancel)?;
            if !matches!(run.end, End::TimeLimit | End::MemoryLimit) {
                return Ok(run);
            }
            // A program that is heavy on many inputs would be run twice on each.
            self.heavy_runs.fetch_add(1, Relaxed);
        }
        self.run_job(&self.job(limits), input, limits, cancel)
    }

    /// In a process that is started for this run alone.
    pub fn run_cold(&self, input: &str, limits: Limits, cancel: Cancel) -> Result<Run> {
        self.run_job(&Job { start: Start::Cold, ..self.job(limits) }, input, limits, cancel)
    }

    /// The quickest run there is, with arguments, for a result that no verdict rests on.
    pub(crate) fn run_roughly(
        &self,
        input: &str,
        arguments: &[String],
        limits: Limits,
        cancel: Cancel,
    ) -> Result<Run> {
        let is_java = self.language() == Some(Language::Java);
        let mut job = if is_java { self.shared_job(limits) } else { self.job(limits) };
        self.add_arguments(&mut job, arguments);
        Ok(self.interpret(self.run_with_files(&job, input, cancel)?))
    }

    pub(crate) fn shares_process(&self) -> bool {
        const MOST_HEAVY_RUNS: usize = 8;
        self.recipe.start == Start::Shared
            && Start::IS_WARMTH_POSSIBLE
            && !self.has_stopped_sharing.load(Relaxed)
            && self.heavy_runs.load(Relaxed) < MOST_HEAVY_RUNS
    }

    pub(crate) fn stop_sharing(&self) {
        self.has_stopped_sharing.store(true, Relaxed);
    }

    fn shared_job(&self, limits: Limits) -> Job {
        let mut job = Job { start: Start::Shared, ..self.job(limits) };
        let heap =
            format!("-Xmx{}m", (limits.memory_mb / u64::from(SHARE_OF_LIMITS)).clamp(16, 1 << 10));
        let is_heap = |word: &&mut std::ffi::OsString| word.to_string_lossy().starts_with("-Xmx");
        job.command.iter_mut().filter(is_heap).for_each(|word| *word = (&heap).into());
        job
    }
}
