//! Adds up what a program has used. It pays for computing and for sleeping, but not for waiting its
//! turn on a busy machine.

use std::time::{Duration, Instant};

use super::usage::Family;
use crate::job::{Job, Stop};

/// Sleep that is not charged, since runtimes and pools of workers doze as they start and end.
const FREE_SLEEP: Duration = Duration::from_secs(1);
/// One sample says little about a longer stretch, in which the launcher itself was kept waiting.
const LONGEST_SAMPLE: Duration = Duration::from_millis(100);
/// Shared pages are slow to count, so only one sample in this many does it without need.
const SAMPLES_PER_EXACT_COUNT: u32 = 10;

pub(super) struct Meter {
    time_limit: Duration,
    memory_limit_kb: u64,
    started: Instant,
    /// The processor time of the processes that the launcher has collected.
    ended_cpu: Duration,
    cpu: Duration,
    /// What a shared process had used by the run's first sample. `None` until then.
    earlier_cpu: Option<Duration>,
    is_shared: bool,
    slept: Duration,
    peak_kb: u64,
    samples: u32,
}

impl Meter {
    pub(super) fn start(job: &Job, is_shared: bool) -> Self {
        Self {
            time_limit: job.time,
            memory_limit_kb: job.memory_kb,
            started: Instant::now(),
            ended_cpu: Duration::ZERO,
            cpu: Duration::ZERO,
            earlier_cpu: (!is_shared).then_some(Duration::ZERO),
            is_shared,
            slept: Duration::ZERO,
            peak_kb: 0,
            samples: 0,
        }
    }

    pub(super) fn add_ended(&mut self, cpu: Duration, peak_kb: u64) {
        self.ended_cpu += cpu;
        self.cpu = self.cpu.max(self.ended_cpu);
        self.peak_kb = self.peak_kb.max(peak_kb);
    }

    /// A program that is asleep now is taken to have slept `since_last` sample. Over many samples
    /// that gives its share of sleep, however short each sleep is.
    pub(super) fn add_sample(&mut self, family: &Family, since_last: Duration) {
        self.samples += 1;
        let earlier = *self.earlier_cpu.get_or_insert_with(|| family.cpu());
        self.cpu = self.cpu.max(self.ended_cpu + family.cpu().saturating_sub(earlier));
        if !family.is_awake() {
            self.slept += since_last.min(LONGEST_SAMPLE);
        }
        self.peak_kb = self.peak_kb.max(self.memory_kb(family));
    }

    fn memory_kb(&self, family: &Family) -> u64 {
        let resident = family.resident_kb();
        let largest = resident.iter().copied().max().unwrap_or(0);
        let sum: u64 = resident.iter().sum();
        let is_due =
            sum > self.memory_limit_kb || self.samples.is_multiple_of(SAMPLES_PER_EXACT_COUNT);
        if resident.len() < 2 || !is_due {
            return largest;
        }
        // While processes come and go their shares shift, and one count can take a page twice.
        let counts = [family.unshared_kb(), family.unshared_kb()];
        largest.max(counts[0].min(counts[1]))
    }

    pub(super) fn broken_limit(&self) -> Option<Stop> {
        let patience = self.time_limit.saturating_mul(50).saturating_add(Duration::from_secs(120));
        if self.peak_kb > self.memory_limit_kb {
            Some(Stop::Memory)
        } else if self.time() > self.time_limit {
            Some(Stop::Time)
        } else {
            (self.started.elapsed() > patience).then_some(Stop::Starved)
        }
    }

    pub(super) fn time(&self) -> Duration {
        self.cpu + self.slept.saturating_sub(FREE_SLEEP)
    }

    pub(super) fn slept(&self) -> Duration {
        self.slept
    }

    pub(super) fn peak_kb(&self) -> u64 {
        // A shared process also holds what earlier runs left for the garbage collector.
        if self.is_shared { 0 } else { self.peak_kb }
    }
}
