//! Lends the program to the problem's diagnosis, and adds the mistake that every problem shares.

use std::cell::Cell;
use std::sync::Arc;

use super::trials::{Trial, Trials};
use super::{Verdict, scores};
use crate::problem::{
    Confidence, Diagnosis, Failure, Input, Lab, Mistake, is_numbers, without_debug_lines,
};
use crate::{End, Entry, Exam, Run};
use puri_host::Progress;
use puri_text::error::Result;
use puri_text::tr;
use puri_text::visible::without_final_blanks;

const MOST_MISTAKES: usize = 3;
const RUNAWAYS_A_CALL: usize = 2;
const RUNAWAYS_IN_ALL: usize = 8;
/// The output that a diagnosis may hold in all, and the size from which one run's is counted.
const OUTPUT_BYTES: usize = 16 << 20;
const BULKY: usize = 16 << 10;

pub(super) fn diagnose(
    problem: &dyn Exam,
    failure: &Failure,
    trials: &Trials<'_>,
) -> Result<Diagnosis> {
    let terms = problem.terms();
    if !terms.knows_mistakes {
        return Ok(Diagnosis::default());
    }
    let lab = Probing { trials, runaways: Cell::new(0), held: Cell::new(0) };
    let mut diagnosis = problem.find_mistakes(failure, &lab)?;
    let prints = terms.entry == Entry::Main && failure.run.end == End::Finished;
    if prints && diagnosis.mistakes.iter().all(|mistake| mistake.id != Mistake::EXTRA_OUTPUT) {
        let alone = diagnosis.mistakes.is_empty();
        if let Some(mistake) = extra_output(failure, trials, alone)? {
            diagnosis.mistakes.insert(0, mistake);
        }
    }
    diagnosis.mistakes.truncate(MOST_MISTAKES);
    // A crash or a broken limit fails probes whatever rule they test, so the scores would mislead.
    let has_output_to_score = failure.run.end == End::Finished;
    diagnosis.rules =
        if has_output_to_score { scores::summarised(diagnosis.rules) } else { Vec::new() };
    Ok(diagnosis)
}

pub(super) fn say_whether_it_is_the_cause(mistake: &mut Mistake) {
    let sentence = match mistake.explains_counterexample {
        Some(true) => tr!("The counterexample shows this one.", "이 반례에 드러난 실수입니다."),
        Some(false) => tr!(
            "The counterexample does not show this one.",
            "이 반례에서는 드러나지 않는 실수입니다."
        ),
        None => tr!(
            "The counterexample may have another cause.",
            "이 반례의 원인은 다른 것일 수도 있습니다."
        ),
    };
    mistake.evidence = format!("{} {sentence}", mistake.evidence);
}

fn extra_output(failure: &Failure, trials: &Trials<'_>, alone: bool) -> Result<Option<Mistake>> {
    let mut lines = without_final_blanks(&failure.run.output).lines().map(without_final_blanks);
    if let Some(extra) = lines.clone().find(|line| !is_numbers(line))
        && failure.input.check(&without_debug_lines(&failure.run.output), trials.machine)?.is_none()
    {
        return Ok(Some(Mistake::extra_output(Confidence::Confirmed, extra)));
    }
    // Among enough stray numbers the answer could turn up by chance, so this is a last resort.
    let answer = failure.input.answer(trials.machine)?;
    let mut wanted = answer.lines().peekable();
    let extra = lines.find(|line| wanted.next_if_eq(line).is_none());
    lines.for_each(|line| _ = wanted.next_if_eq(&line));
    let extra = extra.filter(|_| alone && wanted.peek().is_none());
    Ok(extra.map(|extra| Mistake::extra_output(Confidence::Likely, extra)))
}

struct Probing<'a> {
    trials: &'a Trials<'a>,
    runaways: Cell<usize>,
    held: Cell<usize>,
}

impl Lab for Probing<'_> {
    fn run_all(&self, inputs: &[Input]) -> Result<Vec<Option<Arc<Run>>>> {
        let progress = Progress::new(tr!("Diagnosing", "원인 찾는 중"));
        let runaway =
            |trial: &Trial| matches!(trial.verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        let bytes = |trial: &Trial| trial.run.output.len() + trial.run.stderr.len();
        let stop = |trial: &Trial| runaway(trial) || bytes(trial) > BULKY;
        let allowed = (self.runaways.get() + RUNAWAYS_A_CALL).min(RUNAWAYS_IN_ALL);
        let mut runs = Vec::new();
        while runs.len() < inputs.len()
            && self.runaways.get() < allowed
            && self.held.get() < OUTPUT_BYTES
        {
            let start = runs.len();
            let report = |at: usize| progress.set((start + at) as f64 / inputs.len() as f64);
            for trial in
                self.trials.until(&inputs[start..], self.trials.short_time(), stop, report)?
            {
                self.runaways.set(self.runaways.get() + usize::from(runaway(&trial)));
                self.held.set(self.held.get() + bytes(&trial));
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
