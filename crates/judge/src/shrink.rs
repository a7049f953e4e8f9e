//! Makes a failing input as small as it can be while it fails the same way.
//!
//! The problem offers passes of simpler inputs. The shrinker stays on a pass while it makes
//! progress, and goes round all passes until none does or the budget is spent. The budget counts
//! candidates in their order, not runs, so the result is the same at any thread count.

use std::time::Duration;

use super::Verdict;
use super::hunt::Found;
use super::trials::{Trial, Trials};
use crate::problem::Input;
use puri_host::Progress;
use puri_text::error::Result;
use puri_text::tr;

/// In ordinary runs; `cost` says what the others are worth.
const BUDGET: usize = 800;
/// Candidates built at a time.
const BATCH: usize = 16;
/// Confirming a shrunk time-out means waiting this long again, which is too long.
const PATIENCE: Duration = Duration::from_secs(7);

pub(super) struct Shrunk {
    pub(super) input: Input,
    pub(super) trial: Trial,
    /// False if the input passed when it was run once more.
    pub(super) repeatable: bool,
}

pub(super) fn shrink(trials: &Trials<'_>, found: &Found) -> Result<Shrunk> {
    let original =
        Shrunk { input: found.case.input.clone(), trial: found.trial.clone(), repeatable: true };
    let timed_out = found.trial.verdict == Verdict::TimeLimit;
    if timed_out && found.trial.waited > PATIENCE {
        return Ok(original);
    }
    let mut shrinker = Shrinker {
        trials,
        input: original.input.clone(),
        trial: original.trial.clone(),
        spent: 0,
        progress: Progress::new(tr!("Shrinking", "반례 줄이는 중")),
    };
    shrinker.run()?;
    let Shrinker { input, trial, .. } = shrinker;
    if timed_out && input.weight() == original.input.weight() {
        return Ok(original);
    }
    let again = trials.afresh(&input)?;
    Ok(match again.verdict {
        verdict if verdict == trial.verdict => Shrunk { input, trial: again, repeatable: true },
        // It only missed the short limit that candidates get.
        _ if timed_out => original,
        // Only the shared process failed it, whereas the original has failed in a cold one.
        _ if trials.subject.shares_process() => {
            trials.stop_sharing();
            return shrink(trials, found);
        }
        verdict => Shrunk { input, trial, repeatable: verdict != Verdict::Accepted },
    })
}

/// Keeps a counterexample that the learner is already studying as it is.
pub(super) fn keep(trials: &Trials<'_>, found: &Found) -> Result<Shrunk> {
    let (input, trial) = (found.case.input.clone(), found.trial.clone());
    let repeatable =
        trial.verdict == Verdict::TimeLimit || trials.afresh(&input)?.verdict != Verdict::Accepted;
    Ok(Shrunk { input, trial, repeatable })
}

struct Shrinker<'a> {
    trials: &'a Trials<'a>,
    input: Input,
    trial: Trial,
    spent: usize,
    progress: Progress,
}

impl Shrinker<'_> {
    fn run(&mut self) -> Result<()> {
        let (mut pass, mut idle_passes) = (0, 0);
        while self.spent < BUDGET {
            let current = self.input.clone();
            let mut passes = current.shrink_passes();
            if idle_passes >= passes.len() {
                break;
            }
            pass %= passes.len();
            if self.adopt_first_failing(passes.swap_remove(pass))? {
                idle_passes = 0;
            } else {
                (pass, idle_passes) = (pass + 1, idle_passes + 1);
            }
        }
        // The budget may have run out with turns left over after the first wrong one.
        if self.spent >= BUDGET && self.trial.verdict == Verdict::WrongAnswer {
            self.spent = BUDGET - BATCH;
            let current = self.input.clone();
            self.adopt_first_failing(current.shrink_passes().into_iter().take(1).flatten())?;
        }
        Ok(())
    }

    fn adopt_first_failing(&mut self, candidates: impl Iterator<Item = Input>) -> Result<bool> {
        let weight = self.input.weight();
        let mut candidates = candidates.filter(|candidate| candidate.weight() < weight);
        let mut batch: Vec<Input> = Vec::new();
        while self.spent < BUDGET {
            batch.extend(candidates.by_ref().take(BATCH - batch.len()));
            if batch.is_empty() {
                break;
            }
            let stop = |trial: &Trial| trial.fails_like(&self.trial) || cost(trial) > 1;
            let done = self.trials.until(&batch, self.time_limit(), stop, |_| ())?;
            self.progress.set(self.spent as f64 / BUDGET as f64);
            for (input, trial) in batch.drain(..done.len()).zip(done) {
                self.spent += cost(&trial);
                if trial.fails_like(&self.trial) {
                    (self.input, self.trial) = (input, trial);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Enough for a candidate that is no heavier than the input in hand.
    fn time_limit(&self) -> Duration {
        match self.trial.verdict {
            Verdict::TimeLimit => self.trials.short_time(),
            _ => self.trials.short_time().max(self.trial.run.time * 3).min(self.trials.limits.time),
        }
    }
}

fn cost(trial: &Trial) -> usize {
    match trial.verdict {
        Verdict::TimeLimit => BUDGET / 4,
        Verdict::MemoryLimit | Verdict::OutputLimit => BUDGET / 16,
        _ => trial.cost,
    }
}
