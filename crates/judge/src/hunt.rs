//! Finds the first case of a suite that a program fails.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::Verdict;
use super::trials::{Trial, Trials};
use crate::problem::{Case, Input, Skip, Tier};
use puri_host::Progress;
use puri_text::error::Result;
use puri_text::tr;

/// What is tried at a time, in ordinary runs. Inputs and outputs are held until the batch ends.
const BATCH_A_THREAD: usize = 256;
/// The hunt ends once the inputs that could not be judged have cost this many ordinary runs.
const PATIENCE_WITH_SKIPS: usize = 2400;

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
    /// Each case that passed, with its time.
    pub(super) passed: Vec<(Case, Duration)>,
    pub(super) skipped: Vec<Skip>,
    pub(super) most_memory_kb: u64,
    /// What the problem says of the first right output that is not laid out as it asks.
    pub(super) layout_note: Option<String>,
}

impl Hunt {
    /// The slowest case that passed, among those whose tier is `wanted`.
    pub(super) fn slowest(&self, wanted: impl Fn(Tier) -> bool) -> Option<&(Case, Duration)> {
        self.passed.iter().filter(|(case, _)| wanted(case.tier)).max_by_key(|(_, time)| *time)
    }

    fn pass(&mut self, case: Case, trial: &Trial) {
        self.most_memory_kb = self.most_memory_kb.max(trial.run.memory_kb);
        if self.layout_note.is_none() {
            self.layout_note = case.input.layout_note(&trial.run.output);
        }
        case.input.unload();
        self.passed.push((case, trial.run.time));
    }
}

/// The cases that are waited for less than the time limit.
#[derive(Clone, Copy, Default)]
pub(super) struct Patience {
    pub(super) first_case_time: Option<Duration>,
    pub(super) extreme_time: Option<Duration>,
}

pub(super) fn hunt(
    trials: &Trials<'_>,
    suite: &[Case],
    strict: bool,
    Patience { first_case_time, extreme_time }: Patience,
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
    // Where slowness earns only a note, waiting past the usual limit would change nothing.
    let time_for = |place: usize| {
        let is_only_noted = !strict && is_excused(suite[place].tier, Verdict::TimeLimit);
        if is_only_noted { extreme_time.unwrap_or(trials.usual_time) } else { trials.limits.time }
    };
    let mut waiting: Vec<usize> = (0..suite.len()).collect();
    let mut skips_cost = 0;
    // The last case takes as long as all the rest, so it starts beside the first ones.
    let is_longest = |case: &&Case| case.tier == Tier::Extreme && !strict && trials.threads > 1;
    let mut early = suite.last().filter(is_longest).zip(extreme_time);
    while let Some(time) = waiting.first().map(|&place| time_for(place)) {
        let batch = waiting.iter().take_while(|&&place| time_for(place) == time);
        let inputs: Vec<Input> = batch.map(|&place| suite[place].input.clone()).collect();
        let failed = |trial: &Trial| trial.verdict != Verdict::Accepted;
        let report = |at: usize| progress.set(waiting[at] as f64 / suite.len() as f64);
        let spent = AtomicUsize::new(0);
        let is_enough =
            |trial: &Trial| spent.fetch_add(trial.cost, Relaxed) > BATCH_A_THREAD * trials.threads;
        let run = || trials.until(&inputs, time, |trial| failed(trial) || is_enough(trial), report);
        let done = match early.take() {
            Some((case, time)) => beside(trials, &case.input, time, run),
            None => run(),
        }?;
        for (place, trial) in waiting.drain(..done.len()).zip(done) {
            let case = suite[place].clone();
            let trial = if failed(&trial) { trials.confirmed(&case.input, trial)? } else { trial };
            if let Some(skip) = trial.skip {
                case.input.unload();
                skips_cost += skip.cost - 1;
                hunt.skipped.push(skip);
                if skips_cost > PATIENCE_WITH_SKIPS {
                    return Ok(hunt);
                }
            } else if !failed(&trial) {
                hunt.pass(case, &trial);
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
    if trials.may_have_shared {
        measure_cold(trials, &mut hunt, suite, strict)?;
    }
    Ok(hunt)
}

/// Tries `input` for later while `batch` runs, and gives that up if the batch ends in a failure.
fn beside(
    trials: &Trials<'_>,
    input: &Input,
    time: Duration,
    batch: impl Fn() -> Result<Vec<Trial>> + Sync,
) -> Result<Vec<Trial>> {
    let has_failed = AtomicBool::new(false);
    let watched = || {
        let done = batch();
        let is_passed = |done: &Vec<Trial>| done.iter().all(|one| one.verdict == Verdict::Accepted);
        has_failed.store(!done.as_ref().is_ok_and(is_passed), Relaxed);
        done
    };
    // An error here comes again when the input's own turn does.
    let ahead = || drop(trials.remembered(input, time, &|| has_failed.load(Relaxed)));
    puri_host::both(watched, ahead).0
}

/// Runs the slowest ordinary case and the slowest extreme one again, for their true time and memory.
fn measure_cold(trials: &Trials<'_>, hunt: &mut Hunt, suite: &[Case], strict: bool) -> Result<()> {
    let again = |is_extreme: bool| -> Result<Option<(Case, Trial)>> {
        let Some((case, _)) = hunt.slowest(|tier| (tier == Tier::Extreme) == is_extreme) else {
            return Ok(None);
        };
        case.input.load()?;
        Ok(Some((case.clone(), trials.afresh(&case.input)?)))
    };
    let (ordinary, extreme) = puri_host::both(|| again(false), || again(true));
    for (case, trial) in [ordinary?, extreme?].into_iter().flatten() {
        hunt.most_memory_kb = hunt.most_memory_kb.max(trial.run.memory_kb);
        let is_alike = |other: &Case| (other.tier == Tier::Extreme) == (case.tier == Tier::Extreme);
        for (other, time) in hunt.passed.iter_mut().filter(|(other, _)| is_alike(other)) {
            *time =
                if other.name == case.name { trial.run.time } else { trial.run.time.min(*time) };
        }
        if trial.verdict != Verdict::Accepted && (strict || !is_excused(case.tier, trial.verdict)) {
            trials.stop_sharing();
            let place = suite.iter().position(|other| other.name == case.name).unwrap_or(0);
            hunt.failure.get_or_insert(Found { place, case, trial });
        }
    }
    Ok(())
}

fn is_excused(tier: Tier, verdict: Verdict) -> bool {
    tier == Tier::OffSite || tier == Tier::Extreme && verdict == Verdict::TimeLimit
}
