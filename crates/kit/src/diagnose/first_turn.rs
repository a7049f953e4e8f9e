//! The first wrong turn, for a problem that prints only when its run ends.

use puri_judge::End;
use puri_text::error::Result;
use puri_text::tr;

use super::Inquiry;
use crate::simulation::output_of;
use crate::{Rules, Simulation};

/// Each earlier turn costs a run, unless the shrinker has tried it already.
const MOST_TURNS: usize = 60;

impl<S: Simulation> Inquiry<'_, S> {
    /// Stops the counterexample after each earlier turn, and says where the output first goes wrong.
    pub(super) fn first_wrong_turn(&self) -> Result<Option<String>> {
        let example = &self.counterexample;
        let last =
            output_of::<S>(&example.input, &Rules::RIGHT).first().map_or(0, |first| first.turn);
        if example.end != End::Finished || !(2..=MOST_TURNS).contains(&last) {
            return Ok(None);
        }
        let shorter =
            (1..last).map_while(|turns| S::truncate(&example.input, &Rules::RIGHT, turns));
        let samples = self.run(shorter)?;
        let right = samples.iter().take_while(|sample| sample.follows(&Rules::RIGHT)).count();
        let (first, is_known) = (right + 1, samples.len() == last - 1);
        Ok(is_known.then(|| match right {
            0 => tr!(
                "The output is already wrong if this input is stopped after turn 1.",
                "이 입력은 1턴에서 멈춰도 출력이 틀립니다."
            ),
            _ => tr!(
                "Stopped before turn {first}, this input gets the right answer, so the output first goes wrong on that turn.",
                "이 입력은 {right}턴까지만 진행하면 맞고, {first}턴에서 처음 틀립니다."
            ),
        }))
    }
}
