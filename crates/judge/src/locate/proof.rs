//! The inputs that an edited program must pass before the edit is called a repair.

use std::collections::HashSet;

use crate::problem::{Case, Input, Legality, Tier};
use crate::trials::{SMALL, Trial, Trials};
use crate::{Counterexample, Exam, Verdict};
use puri_text::error::Result;

/// On fewer, a wrong edit is often right by chance.
const FEWEST_INPUTS: usize = 400;
/// The suites of so many more seeds may make up that number.
const MOST_SUITES: u64 = 16;
/// Of the tried inputs that failed, and of those that passed.
const MOST_TRIED: usize = 100;
/// It shares no factor with that number.
const STRIDE: usize = 37;
const SCREENS: usize = 48;

pub(super) struct Proof {
    /// The counterexample, what it was shrunk from, and the inputs that are like the site's.
    required: Vec<Input>,
    /// Legal inputs that the site seems not to test.
    corners: Vec<Input>,
    /// What tells the ordinary inputs among them apart.
    known: HashSet<String>,
    /// Those of the suites that have not been drawn on yet.
    seeds: Vec<u64>,
}

pub(super) enum Outcome {
    Fails(Input),
    Passes {
        inputs: usize,
        fails_corner: bool,
    },
    /// Too many inputs could not be judged.
    Unproven,
}

impl Proof {
    /// `tried` are the inputs of the shrinking and the diagnosis. They gather round the fault, so
    /// they tell a true repair from one that only hides it. `None` if there are too few inputs.
    pub(super) fn new(
        problem: &dyn Exam,
        seed: u64,
        example: &Counterexample,
        tried: &[(Input, bool)],
    ) -> Result<Option<Self>> {
        let mut inputs =
            vec![(example.input.clone(), Tier::Site), (example.case.input.clone(), Tier::Site)];
        let is_as_legal = |input: &Input| {
            input.legality() != Legality::Unchecked
                || example.input.legality() == Legality::Unchecked
        };
        let mut known = HashSet::new();
        let mut some_of = |failed: bool| -> Result<Vec<(Input, Tier)>> {
            let all: Vec<_> =
                tried.iter().filter(|one| one.1 == failed && is_as_legal(&one.0)).collect();
            let some = all.iter().step_by(all.len().div_ceil(MOST_TRIED).max(1));
            some.map(|(input, _)| {
                input.load()?;
                known.extend((input.tier() == Tier::Site).then(|| input.clean_text()));
                Ok((input.clone(), input.tier()))
            })
            .collect()
        };
        let (failed, passed) = (some_of(true)?, some_of(false)?);
        // Failures and passes take turns, and so do short and long ones, since the first are the screens.
        for at in (0..MOST_TRIED).map(|turn| turn * STRIDE % MOST_TRIED) {
            inputs.extend([&failed, &passed].into_iter().filter_map(|some| some.get(at).cloned()));
        }

        let is_built_in = problem.terms().knows_mistakes;
        if !is_built_in {
            known.clear();
        }
        for case in problem.cases(seed) {
            if case.tier != Tier::Site || known.insert(identity(&case, is_built_in)) {
                inputs.push((case.input, case.tier));
            }
        }
        inputs.retain(|(_, tier)| *tier <= Tier::Corner);
        let (required, corners): (Vec<_>, Vec<_>) =
            inputs.into_iter().partition(|(_, tier)| *tier <= example.case.tier);
        let [required, corners] =
            [required, corners].map(|all| all.into_iter().map(|(input, _)| input).collect());
        let seeds = (1..=MOST_SUITES).map(|step| seed.wrapping_add(step)).collect();
        let mut proof = Self { required, corners, known, seeds };
        // A built-in problem that has fewer inputs has no others to fail on. Its suites take long to
        // make, so they wait until there is an edit to judge.
        if !is_built_in {
            proof.make_up_number(problem);
        }
        Ok((is_built_in || proof.known.len() >= FEWEST_INPUTS).then_some(proof))
    }

    /// Adds small cases from other suites until there are enough.
    pub(super) fn make_up_number(&mut self, problem: &dyn Exam) {
        let is_built_in = problem.terms().knows_mistakes;
        let mut more = self.seeds.drain(..).flat_map(|seed| problem.cases(seed));
        while self.known.len() < FEWEST_INPUTS
            && let Some(case) = more.next()
        {
            let identity = identity(&case, is_built_in);
            if case.tier == Tier::Site && identity.len() <= SMALL && self.known.insert(identity) {
                self.required.push(case.input);
            }
        }
    }

    /// The counterexample, and then other small inputs.
    pub(super) fn screens(&self) -> Result<Vec<Input>> {
        let mut screens = vec![self.required[0].clone()];
        for input in self.required[1..].iter().take(2 * SCREENS) {
            if screens.len() < SCREENS
                && input.load()?.is_none()
                && input.clean_text().len() <= SMALL
                && input.vouch(&|| false)?.is_none()
            {
                screens.push(input.clone());
            }
        }
        Ok(screens)
    }

    /// Judges an edited program. It gives up, as on a failure, once it `is_late`.
    pub(super) fn judge(
        &self,
        trials: &Trials<'_>,
        is_late: impl Fn() -> bool + Sync,
    ) -> Result<Outcome> {
        let fails = |trial: &Trial| trial.verdict != Verdict::Accepted;
        let until_failure = |inputs: &[Input]| {
            trials.until(inputs, trials.limits.time, |trial| fails(trial) || is_late(), drop)
        };
        let done = until_failure(&self.required)?;
        if done.last().is_some_and(fails) {
            return Ok(Outcome::Fails(self.required[done.len() - 1].clone()));
        }
        let judged = done.iter().filter(|trial| trial.skip.is_none()).count();
        if done.len() < self.required.len() || judged < FEWEST_INPUTS.min(self.required.len()) {
            return Ok(Outcome::Unproven);
        }
        let fails_corner = until_failure(&self.corners)?.last().is_some_and(fails);
        let inputs = trials.different_inputs().unwrap_or(judged).min(judged);
        Ok(Outcome::Passes { inputs, fails_corner })
    }
}

/// A case that a program has yet to make is known only by its name, which holds its seed.
fn identity(case: &Case, is_built_in: bool) -> String {
    if is_built_in { case.input.clean_text() } else { case.name.clone() }
}
