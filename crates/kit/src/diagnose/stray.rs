//! Debug prints that look like an answer.

use super::{ENOUGH_FAILURES, Inquiry, Sample};
use crate::simulation::output_of;
use crate::{Rules, Simulation, answer};
use puri_judge::End;
use puri_judge::problem::{Confidence, Mistake};
use puri_text::tr;

impl<S: Simulation> Inquiry<'_, S> {
    /// Taken for the answer, a debug number would pass for some mistake's result.
    ///
    /// Where a problem prints on every turn, more lines can also mean a turn too many. There they
    /// count as debug prints only beside text that no answer has.
    pub(super) fn stray_numbers(&self, samples: &[Sample<S>]) -> Option<Mistake> {
        let prints_at_once = |sample: &Sample<S>| {
            let right = output_of::<S>(&sample.input, &Rules::RIGHT);
            right.iter().all(|print| print.turn == right[0].turn)
        };
        let padded: Vec<_> = samples.iter().filter(|sample| has_more_lines(sample)).collect();
        let is_printed_at_once = samples.iter().all(prints_at_once);
        let hides_answer = |sample: &Sample<S>| {
            sample.stray.is_some() || is_printed_at_once && sample.agreement(&Rules::RIGHT) == 0
        };
        if padded.iter().filter(|sample| hides_answer(sample)).count() < ENOUGH_FAILURES {
            return None;
        }
        let (count, total) = (padded.len(), samples.len());
        Some(Mistake {
            evidence: tr!(
                "On {count} of {total} small inputs, it prints more lines of numbers than the answer has.",
                "작은 입력 {total}개 중 {count}개에서 정답보다 많은 줄을 출력합니다."
            ),
            explains_counterexample: Some(has_more_lines(&self.counterexample)),
            ..Mistake::extra_output(Confidence::Confirmed, "")
        })
    }
}

fn has_more_lines<S: Simulation>(sample: &Sample<S>) -> bool {
    let right = answer::lines(output_of::<S>(&sample.input, &Rules::RIGHT).into_iter());
    sample.end == End::Finished && sample.lines.len() > right.count()
}
