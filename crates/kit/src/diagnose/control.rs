//! Experiments that change one thing about a failing input, and see whether it still fails.

use super::probes::suspect_turns;
use super::{Inquiry, Sample};
use crate::simulation::{after_turns, is_on_site, output_of};
use crate::{Input, Simulation};
use puri_text::error::Result;

/// Fewer failures than this could be anything.
pub const ENOUGH_FAILURES: usize = 3;
const MOST_CONTROLS: usize = 12;

/// How some failures fared once one thing about them was changed.
#[derive(Clone, Copy)]
pub struct Cure {
    pub cured: usize,
    pub tried: usize,
    pub cures_counterexample: bool,
}

impl<S: Simulation> Inquiry<'_, S> {
    /// Changes the unexplained failures by `control`, and says how they fared, if enough pass to
    /// blame what was changed.
    pub fn cured_by(&self, control: impl Fn(&Input) -> Option<Input>) -> Result<Option<Cure>> {
        let changed = |one: &Sample<S>| control(&one.input).filter(|input| *input != one.input);
        let mut controls: Vec<Input> = self.unexplained().into_iter().filter_map(changed).collect();
        // The inputs with the fewest pieces have the least else to go wrong.
        controls.sort_by_key(|input| input.bulk()[1]);
        let tried = self.run(controls.into_iter().take(MOST_CONTROLS))?;
        let cured = tried.iter().filter(|sample| sample.follows(&self.rules)).count();
        let (tried, example) = (tried.len(), &self.counterexample);
        if cured < ENOUGH_FAILURES || 2 * cured < tried {
            return Ok(None);
        }
        let control = self.run(changed(example).filter(|_| !example.follows(&self.rules)))?;
        let cures_counterexample = control.iter().any(|sample| sample.follows(&self.rules));
        // Any change to an input cures some failures by chance.
        let is_sure = cures_counterexample || 4 * cured >= 3 * tried;
        Ok(is_sure.then_some(Cure { cured, tried, cures_counterexample }))
    }

    /// Leaves out turns and pieces for as long as the program `still_fails`.
    pub fn strip(
        &self,
        failure: &Sample<S>,
        still_fails: impl Fn(&Sample<S>) -> bool,
    ) -> Result<Sample<S>> {
        let mut stripped = failure.clone();
        'simpler: loop {
            // Two at a time keeps two cores busy, and wastes at most one run.
            for pair in self.simpler(&stripped).chunks(2) {
                if let Some(smaller) = self.run(pair.to_vec())?.into_iter().find(&still_fails) {
                    stripped = smaller;
                    continue 'simpler;
                }
            }
            return Ok(stripped);
        }
    }

    fn simpler(&self, failure: &Sample<S>) -> Vec<Input> {
        let Sample { input, .. } = failure;
        let output = output_of::<S>(input, &self.rules);
        let turns = suspect_turns(&output, failure.agreement(&self.rules));
        let later = after_turns::<S>(input, &self.rules, turns.end() - 1);
        let later = later.filter(|later| later.bulk()[1] > 0 || input.bulk()[1] == 0);
        let sooner = turns.filter_map(|turns| S::isolate(input, &self.rules, turns));
        let all = sooner.chain(later).chain(input.with_one_less(S::PIECES));
        all.filter(|simpler| simpler != input && is_on_site::<S>(simpler)).collect()
    }
}
