//! Finds the first case of a suite that a program fails.

use std::time::Duration;

use super::Verdict;
use super::trials::{Trial, Trials};
use crate::error::Result;
use crate::problem::{Case, Input, Tier};
use crate::text::console::Progress;
use crate::text::tr;

pub(super) struct Found {
    /// In the suite, from 0.
    pub(super) place: usize,
    pub(super) case: Case,
    pub(super) trial: Trial,
}

#[derive(Default)]
pub(super) struct Hunt {
    pub(super) failure: Option<Found>,
    /// The first failure of each tier that earns only a note.
    pub(super) excused: Vec<Found>,
    /// Over the cases that passed.
    pub(super) longest: Duration,
    pub(super) most_memory_kb: u64,
}

pub(super) fn hunt(
    trials: &Trials<'_>,
    suite: &[Case],
    strict: bool,
    first_case_time: Option<Duration>,
) -> Result<Hunt> {
    let progress = Progress::new(tr!("Judging", "채점 중"));
    let mut hunt = Hunt::default();
    if let (Some(time), Some(case)) = (first_case_time, suite.first())
        && let Some(trial) =
            trials.until(std::slice::from_ref(&case.input), time, |_| true, drop)?.pop()
        && trial.verdict == Verdict::TimeLimit
    {
        hunt.failure = Some(Found { place: 0, case: case.clone(), trial });
        return Ok(hunt);
    }
    let mut waiting: Vec<usize> = (0..suite.len()).collect();
    while !waiting.is_empty() {
        let inputs: Vec<Input> = waiting.iter().map(|&place| suite[place].input.clone()).collect();
        let failed = |trial: &Trial| trial.verdict != Verdict::Accepted;
        let report = |at: usize| progress.set(waiting[at] as f64 / suite.len() as f64);
        let done = trials.until(&inputs, trials.limits.time, failed, report)?;
        for (place, trial) in waiting.drain(..done.len()).zip(done) {
            let case = suite[place].clone();
            if !failed(&trial) {
                hunt.longest = hunt.longest.max(trial.run.time);
                hunt.most_memory_kb = hunt.most_memory_kb.max(trial.run.memory_kb);
            } else if !strict && is_excused(case.tier, trial.verdict) {
                hunt.excused.push(Found { place, case, trial });
            } else {
                hunt.failure = Some(Found { place, case, trial });
                return Ok(hunt);
            }
        }
        // The rest of an excused tier would cost a time limit each, and add the same note.
        waiting
            .retain(|&place| hunt.excused.iter().all(|found| found.case.tier != suite[place].tier));
    }
    Ok(hunt)
}

fn is_excused(tier: Tier, verdict: Verdict) -> bool {
    tier == Tier::OffSite || tier == Tier::Extreme && verdict == Verdict::TimeLimit
}
