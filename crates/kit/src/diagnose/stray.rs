//! Debug prints that look like an answer, where a problem prints only when its run ends.

use super::{ENOUGH_FAILURES, Inquiry, Sample};
use crate::simulation::output_of;
use crate::{Rules, Simulation, answer};
use puri_judge::End;
use puri_judge::problem::{Confidence, Mistake};
use puri_text::tr;

impl<S: Simulation> Inquiry<'_, S> {
    /// Taken for the answer, a number printed before it would pass for some mistake's result.
    pub(super) fn stray_numbers(&self, samples: &[Sample<S>]) -> Option<Mistake> {
        let prints_at_once = |sample: &Sample<S>| {
            let right = output_of::<S>(&sample.input, &Rules::RIGHT);
            right.iter().all(|print| print.turn == right[0].turn)
        };
        let padded: Vec<_> = samples.iter().filter(|sample| has_more_lines(sample)).collect();
        let hidden = padded.iter().filter(|sample| sample.agreement(&Rules::RIGHT) == 0).count();
        if hidden < ENOUGH_FAILURES || !samples.iter().all(prints_at_once) {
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
