//! Lends the program to the problem's diagnosis, and adds the mistake that every problem shares.

use std::cell::Cell;
use std::sync::Arc;

use super::Verdict;
use super::trials::{Trial, Trials};
use crate::error::Result;
use crate::problem::{Confidence, Diagnosis, Failure, Input, Lab, Mistake, Problem};
use crate::run::{End, Entry, Run};
use crate::text::console::Progress;
use crate::text::tr;

const MOST_MISTAKES: usize = 3;
const RUNAWAYS_A_CALL: usize = 2;
const RUNAWAYS_IN_ALL: usize = 8;

pub(super) fn diagnose(
    problem: &dyn Problem,
    failure: &Failure,
    trials: &Trials<'_>,
) -> Result<Diagnosis> {
    let lab = Probing { trials, runaways: Cell::new(0) };
    let mut diagnosis = problem.diagnose(failure, &lab)?;
    let prints = problem.about().entry == Entry::Main && failure.run.end == End::Finished;
    if prints && diagnosis.mistakes.iter().all(|mistake| mistake.id != Mistake::EXTRA_OUTPUT) {
        let alone = diagnosis.mistakes.is_empty();
        if let Some(mistake) = extra_output(failure, trials, alone)? {
            diagnosis.mistakes.insert(0, mistake);
        }
    }
    diagnosis.mistakes.truncate(MOST_MISTAKES);
    Ok(diagnosis)
}

fn extra_output(failure: &Failure, trials: &Trials<'_>, alone: bool) -> Result<Option<Mistake>> {
    let lines: Vec<&str> = failure.run.output.trim_end().lines().map(str::trim_end).collect();
    let numeric = |line: &&str| line.split_whitespace().all(|word| word.parse::<i128>().is_ok());
    let numbers: Vec<&str> = lines.iter().copied().filter(numeric).collect();
    if let Some(extra) = lines.iter().find(|line| !numeric(line))
        && failure.input.check(&numbers.join("\n"), trials.machine)?.is_none()
    {
        return Ok(Some(Mistake::extra_output(Confidence::Confirmed, extra)));
    }
    // Among enough stray numbers the answer could turn up by chance, so this is a last resort.
    let answer = failure.input.answer(trials.machine)?;
    let mut wanted = answer.lines().peekable();
    let extras: Vec<&str> =
        lines.into_iter().filter(|line| wanted.next_if_eq(line).is_none()).collect();
    let extra = extras.first().filter(|_| alone && wanted.peek().is_none());
    Ok(extra.map(|extra| Mistake::extra_output(Confidence::Likely, extra)))
}

struct Probing<'a> {
    trials: &'a Trials<'a>,
    runaways: Cell<usize>,
}

impl Lab for Probing<'_> {
    fn run_all(&self, inputs: &[Input]) -> Result<Vec<Option<Arc<Run>>>> {
        let progress = Progress::new(tr!("Diagnosing", "원인 찾는 중"));
        let runaway =
            |trial: &Trial| matches!(trial.verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        let allowed = (self.runaways.get() + RUNAWAYS_A_CALL).min(RUNAWAYS_IN_ALL);
        let mut runs = Vec::new();
        while runs.len() < inputs.len() && self.runaways.get() < allowed {
            let start = runs.len();
            let report = |at: usize| progress.set((start + at) as f64 / inputs.len() as f64);
            for trial in
                self.trials.until(&inputs[start..], self.trials.short_time(), runaway, report)?
            {
                self.runaways.set(self.runaways.get() + usize::from(runaway(&trial)));
                runs.push(Some(trial.run));
            }
        }
        runs.resize(inputs.len(), None);
        Ok(runs)
    }

    fn source(&self) -> Option<&str> {
        self.trials.subject.source()
    }
}
