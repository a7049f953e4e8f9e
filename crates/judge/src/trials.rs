//! Runs a program on many inputs at once, with results that do not depend on the thread count.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use puri_host::Stopwatch;

use puri_engines::Machine;

use super::{Subject, Verdict, answer_size};
use crate::problem::{Difference, Input, Skip};
use crate::{Cancel, End, Limits, Run};
use puri_text::error::{Result, unless_interrupted};

/// One run, checked.
#[derive(Clone)]
pub(super) struct Trial {
    pub(super) run: Arc<Run>,
    pub(super) verdict: Verdict,
    pub(super) difference: Option<Difference>,
    symptom: u8,
    /// How long the learner waited for it, which for a sleeping program is more than its time.
    pub(super) waited: Duration,
    pub(super) allowed: Duration,
    /// Why the program was not run. The verdict is then `Accepted`, so that it never counts as a failure.
    pub(super) skip: Option<Skip>,
    /// In ordinary runs, for the input's size or for its skip.
    pub(super) cost: usize,
}

impl Trial {
    fn skipped(skip: Skip) -> Self {
        let (waited, allowed, cost) = (Duration::ZERO, Duration::ZERO, skip.cost);
        let (run, verdict) = (Arc::new(Run::printing(String::new())), Verdict::Accepted);
        Self { run, verdict, difference: None, symptom: 0, waited, allowed, skip: Some(skip), cost }
    }

    pub(super) fn fails_like(&self, other: &Self) -> bool {
        (self.verdict, self.symptom) == (other.verdict, other.symptom)
    }
}

pub(super) struct Trials<'a> {
    pub(super) subject: &'a dyn Subject,
    /// The limits at which a run is stopped.
    pub(super) limits: Limits,
    /// The usual time limit, which may be lower.
    pub(super) usual_time: Duration,
    pub(super) machine: Machine,
    pub(super) threads: usize,
    /// Whether the program began by giving many inputs to one process.
    pub(super) may_have_shared: bool,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    by_input: HashMap<String, (Input, Trial)>,
    bytes: usize,
    is_full: bool,
    /// About what the program needs to start.
    fastest: Option<Duration>,
}

/// The length up to which an input is quick to run, whatever the problem.
pub(super) const SMALL: usize = 2 << 10;
/// Keeps the judge small beside a program that prints megabytes on every input.
const CACHE_BYTES: usize = 16 << 20;

impl<'a> Trials<'a> {
    pub(super) fn new(
        subject: &'a dyn Subject,
        usual: Limits,
        stop_time: Option<Duration>,
        machine: Machine,
    ) -> Self {
        let limits = Limits { time: usual.time.max(stop_time.unwrap_or_default()), ..usual };
        let (threads, machine) = (machine.threads(), machine.with_threads(NonZeroUsize::MIN));
        let (may_have_shared, memory) = (subject.shares_process(), Mutex::default());
        Self { subject, limits, usual_time: usual.time, machine, threads, may_have_shared, memory }
    }

    /// How many different inputs have been run, unless there were too many to remember.
    pub(super) fn different_inputs(&self) -> Option<usize> {
        let memory = self.memory();
        (!memory.is_full)
            .then(|| memory.by_input.values().filter(|(_, trial)| trial.skip.is_none()).count())
    }

    /// The small inputs that have been judged, shortest first, each with whether the program failed it.
    pub(super) fn small_inputs(&self) -> Vec<(Input, bool)> {
        let memory = self.memory();
        let all = memory.by_input.iter();
        let mut small: Vec<_> =
            all.filter(|(text, (_, trial))| text.len() <= SMALL && trial.skip.is_none()).collect();
        small.sort_by_key(|(text, _)| (text.len(), *text));
        small
            .into_iter()
            .map(|(_, (input, trial))| (input.clone(), trial.verdict != Verdict::Accepted))
            .collect()
    }

    /// A time limit for small inputs, on which waiting out the full one would teach nothing.
    pub(super) fn short_time(&self) -> Duration {
        let start_up = self.memory().fastest.unwrap_or_default();
        (self.usual_time / 8)
            .max(start_up * 5)
            .max(Duration::from_millis(250))
            .min(self.limits.time)
    }

    /// Tries `inputs` in order, up to and including the first for which `stop` holds.
    ///
    /// Spare threads run ahead, and whatever they find beyond that point is dropped.
    pub(super) fn until(
        &self,
        inputs: &[Input],
        time: Duration,
        stop: impl Fn(&Trial) -> bool + Sync,
        progress: impl Fn(usize) + Sync,
    ) -> Result<Vec<Trial>> {
        let (next, last) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let done = Mutex::new(Vec::new());
        puri_host::share(self.threads.min(inputs.len()), || {
            loop {
                let place = next.fetch_add(1, Relaxed);
                let cancel = || place > last.load(Relaxed);
                let Some(input) = inputs.get(place).filter(|_| !cancel()) else { return };
                progress(place);
                let trial = self.remembered(input, time, &cancel);
                if trial.as_ref().map_or(true, &stop) {
                    last.fetch_min(place, Relaxed);
                }
                done.lock().unwrap_or_else(PoisonError::into_inner).push((place, trial));
            }
        });
        unless_interrupted()?;
        let mut done = done.into_inner().unwrap_or_else(PoisonError::into_inner);
        done.retain(|(place, _)| *place <= last.load(Relaxed));
        done.sort_by_key(|(place, _)| *place);
        done.into_iter().map(|(_, trial)| trial).collect()
    }

    /// Runs in a cold process with the full limits, whatever is remembered.
    pub(super) fn afresh(&self, input: &Input) -> Result<Trial> {
        let run = |text: &str, limits| self.subject.run_cold(text, limits, &|| false);
        self.attempt(input, &input.clean_text(), self.limits.time, &|| false, run)
    }

    /// The same trial, or a cold one in its place if it shared its process. If the two disagree,
    /// no run shares a process again.
    pub(super) fn confirmed(&self, input: &Input, trial: Trial) -> Result<Trial> {
        // A run that breaks one of these limits is always a cold one.
        let broke_limit = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        if !self.may_have_shared || broke_limit {
            return Ok(trial);
        }
        let cold = self.afresh(input)?;
        if cold.verdict != trial.verdict {
            self.stop_sharing();
        }
        Ok(cold)
    }

    /// Makes every later run cold, and forgets the earlier ones.
    pub(super) fn stop_sharing(&self) {
        self.subject.stop_sharing();
        self.memory().by_input.clear();
    }

    pub(super) fn remembered(
        &self,
        input: &Input,
        time: Duration,
        cancel: Cancel<'_>,
    ) -> Result<Trial> {
        unless_interrupted()?;
        if let Some(skip) = input.load()? {
            return Ok(Trial::skipped(skip));
        }
        let text = input.clean_text();
        let known = self.memory().by_input.get(&text).map(|(_, trial)| trial.clone());
        if let Some(trial) =
            known.filter(|old| old.verdict != Verdict::TimeLimit || old.allowed >= time)
        {
            return Ok(trial);
        }
        let run = |text: &str, limits| self.subject.run(text, limits, cancel);
        let trial = self.attempt(input, &text, time, cancel, run)?;
        let mut memory = self.memory();
        if matches!(trial.run.end, End::Finished | End::Crashed) && trial.skip.is_none() {
            memory.fastest =
                Some(memory.fastest.map_or(trial.run.time, |old| old.min(trial.run.time)));
        }
        let bytes = text.len() + trial.run.output.len() + trial.run.stderr.len();
        if memory.bytes + bytes <= CACHE_BYTES {
            memory.bytes += bytes;
            memory.by_input.insert(text, (input.clone(), trial.clone()));
        } else {
            memory.is_full = true;
        }
        Ok(trial)
    }

    fn attempt(
        &self,
        input: &Input,
        text: &str,
        allowed: Duration,
        cancel: Cancel<'_>,
        run: impl FnOnce(&str, Limits) -> Result<Run>,
    ) -> Result<Trial> {
        if let Some(skip) = input.vouch(cancel)? {
            return Ok(Trial::skipped(skip));
        }
        let started = Stopwatch::start();
        let mut run = run(text, Limits { time: allowed, ..self.limits })?;
        let waited = started.elapsed();
        if run.end == End::OutputLimit
            && run.time > allowed
            && answer_size::is_as_long_as_a_flood(input, self.machine)?
        {
            run.end = End::TimeLimit;
        }
        let difference = match run.end {
            End::Finished => input.check(&run.output, self.machine)?,
            _ => None,
        };
        let verdict = match run.end {
            End::Finished if difference.is_none() => Verdict::Accepted,
            End::Finished => Verdict::WrongAnswer,
            End::TimeLimit => Verdict::TimeLimit,
            End::MemoryLimit => Verdict::MemoryLimit,
            End::OutputLimit => Verdict::OutputLimit,
            End::Crashed => Verdict::RuntimeError,
        };
        let symptom = difference.as_ref().map_or(0, |_| input.symptom(&run.output));
        if !matches!(run.end, End::Finished) {
            keep_start(&mut run.output);
        }
        let (run, cost) = (Arc::new(run), input.cost());
        Ok(Trial { run, verdict, difference, symptom, waited, allowed, skip: None, cost })
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The start of an unfinished output is all that a report or a diagnosis reads.
fn keep_start(output: &mut String) {
    *output = output.chars().take(1 << 16).collect();
}
