//! Mistakes that show only on large inputs.

use super::{Finding, Inquiry, Sample};
use crate::{Input, KnownMistake, Simulation};
use puri_judge::End;
use puri_text::error::Result;
use puri_text::tr;

impl<S: Simulation> Inquiry<'_, S> {
    /// For a program that ran out of time or memory, though it finishes on the smallest boards.
    ///
    /// `open` are inputs with nothing in a search's way, on which work that grows as a power of the
    /// side is still quick. Take this step first: it may use the few time-outs that are allowed.
    pub fn exploding_search(
        &self,
        mistake: &'static KnownMistake,
        open: Vec<Input>,
    ) -> Result<Option<Finding>> {
        let example = &self.counterexample;
        let smallest = *example.input.format().board_rows().start() as usize;
        if !example.is_stuck() || example.input.board().area() <= smallest * smallest {
            return Ok(None);
        }
        let is_stuck =
            example.end == End::MemoryLimit || self.run(open)?.iter().any(Sample::is_stuck);
        let does = tr!(
            "The work explodes as the board grows, as it does when a search tries every path, or \
             marks a cell only on leaving the queue.",
            "격자가 커지면 연산량이 급격히 늘어납니다. 탐색이 모든 경로를 따라가 보거나, \
             방문 표시를 큐에서 꺼낼 때 하면 이렇게 됩니다."
        );
        let evidence = tr!(
            "It finishes on the smallest boards, and runs out of time or memory on large open ones.",
            "가장 작은 격자에서는 바로 끝나지만, 막힌 곳이 없는 큰 격자에서는 시간이나 메모리가 모자랍니다."
        );
        let finding = Finding::likely(mistake, does, evidence).with_variant("search-explodes");
        Ok(is_stuck.then_some(finding))
    }

    /// Whether the small samples all but pass, so that the counterexample's size may be its cause.
    pub fn only_the_counterexample_fails(&self) -> bool {
        !self.findings.explain_counterexample()
            && self.samples.iter().filter(|sample| !sample.follows(&self.rules)).count() <= 1
    }

    /// Names `mistake` if the small probes pass and a number of the counterexample has stayed at
    /// least as high as `large` says.
    pub fn name_small_bound(&mut self, mistake: &'static KnownMistake, large: &[(&str, i64)]) {
        let number = |name| self.counterexample.input.number(name);
        let high = large.iter().find(|&&(name, least)| number(name) >= least);
        let high = high.filter(|_| self.only_the_counterexample_fails());
        let found = high
            .and_then(|(name, _)| self.small_bound(mistake, &format!("{name} = {}", number(name))));
        self.findings.add_as_cause(found);
    }

    /// For a counterexample that would not shrink below `size`, such as "N = 50".
    pub fn small_bound(&self, mistake: &'static KnownMistake, size: &str) -> Option<Finding> {
        let does = tr!(
            "The program fails only on large inputs, as it does when an array or a loop's bound \
             is too small.",
            "큰 입력에서만 실패합니다. 배열이나 반복문의 범위가 모자라면 이렇게 됩니다."
        );
        let evidence = tr!(
            "It passes the small probes, and the failure would not shrink below {size}.",
            "작은 입력은 통과하고, 반례가 {size}보다 작아지지 않습니다."
        );
        let ended = matches!(self.counterexample.end, End::Finished | End::Crashed);
        ended.then(|| Finding::likely(mistake, does, evidence))
    }
}
