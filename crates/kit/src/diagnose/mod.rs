//! Names a program's mistakes from what it prints on small inputs. It never reads the source.
//!
//! | Step | Names a mistake when |
//! |---|---|
//! | `fit` | The model, acting out one of its variants, prints the program's wrong numbers |
//! | `situation` | The program fails only on runs that meet one situation, and passes the others |
//! | `special` | It fails on a special kind of input, where no other rule is at work |
//! | `control` | Its failures pass once one thing about the input is changed |
//! | `resemblance` | Its smallest failures go wrong where and how one rule's variants do |
//! | `size` | It fails only on large inputs |
//! | `stray` | It prints other numbers before its answer |

mod control;
mod findings;
mod first_turn;
mod fit;
mod probes;
mod resemblance;
mod sample;
mod situation;
mod size;
mod special;
mod stray;

pub use control::{Cure, ENOUGH_FAILURES};
pub use findings::{Finding, Findings};
pub use fit::Support;
pub use probes::divergence;
pub use resemblance::Core;
pub use sample::{Sample, spread};
pub use situation::Situation;
pub use special::SpecialCase;

use super::problem::Held;
use super::simulation::{is_on_site, output_of};
use super::{Dice, Input, KnownMistake, Rules, Simulation, Variant};
use puri_judge::End;
use puri_judge::problem::{Confidence, Diagnosis, Failure, Lab, Mistake, RuleScore, Tier};
use puri_text::error::Result;
use puri_text::tr;

/// Samples that make a variant worth testing, and that make it worth naming.
const HINT: usize = 1;
const EVIDENCE: usize = 5;
/// For each suspected variant: new probes, and the rivals that it is told apart from.
const FRESH_PROBES: usize = 10;
const RIVALS: usize = 4;
/// Inputs that were built for no variant, and so catch what no probe was built for.
const ORDINARY: i32 = 40;
/// A counterexample with more cells than this would slow every step of the fit.
const LARGEST_FITTED: usize = 144;

/// A diagnosis under way. A problem's `investigate` takes its steps in the order that suits it.
pub struct Inquiry<'a, S: Simulation> {
    lab: &'a dyn Lab,
    pub dice: Dice,
    pub counterexample: Sample<S>,
    /// The runs that variants are fitted to.
    pub samples: Vec<Sample<S>>,
    /// The rules as the program seems to understand them, so far.
    pub rules: Rules<S::Slip>,
    pub findings: Findings,
    scores: Vec<RuleScore>,
}

/// `input` is the failure's own.
pub(super) fn diagnose<S: Simulation>(
    input: Input,
    failure: &Failure,
    lab: &dyn Lab,
) -> Result<Diagnosis> {
    // Programs that the site accepts are slow there too.
    if failure.case.tier == Tier::Extreme && failure.run.end == End::TimeLimit {
        return Ok(Diagnosis::default());
    }
    let mut inquiry = Inquiry::<S> {
        lab,
        dice: Dice::new(1),
        counterexample: Sample::new(input, &failure.run),
        samples: Vec::new(),
        rules: Rules::RIGHT,
        findings: Findings::default(),
        scores: Vec::new(),
    };
    let first = inquiry.try_the_simplest()?;
    let stray_numbers = inquiry.stray_numbers(&first);
    if stray_numbers.is_none() && first.iter().any(is_shaped_like_an_answer) {
        S::investigate(&mut inquiry)?;
        inquiry.drop_unfounded();
    } else if stray_numbers.is_none() && !first.is_empty() {
        // What fails on every input cannot be pinned on one rule.
        let rule = tr!("The smallest ordinary inputs", "가장 작은 평범한 입력");
        inquiry.scores.push(RuleScore { rule, failed: first.len(), tried: first.len() });
    }

    let notes = inquiry.first_wrong_turn()?.into_iter().collect();
    let Inquiry { counterexample, findings, mut scores, .. } = inquiry;
    let mut mistakes = findings.ranked();
    if let Some(stray_numbers) = stray_numbers {
        mistakes.push(stray_numbers);
    } else if let Some(stray) = &counterexample.stray
        && first.iter().filter(|sample| sample.stray.is_some()).count() > 1
        && first.iter().any(|sample| sample.agreement(&Rules::RIGHT) > 0)
    {
        mistakes.insert(0, Mistake::extra_output(Confidence::Confirmed, stray));
    }
    scores.sort_by(|a, b| (b.failed * a.tried).cmp(&(a.failed * b.tried)));
    Ok(Diagnosis { mistakes, rules: scores, notes })
}

/// Whether the program ended as usual, with first and last lines as long as the right ones.
fn is_shaped_like_an_answer<S: Simulation>(sample: &Sample<S>) -> bool {
    let right = output_of::<S>(&sample.input, &Rules::RIGHT);
    let ends = [(right.first(), sample.lines.first()), (right.last(), sample.lines.last())];
    sample.end == End::Finished
        && ends.into_iter().all(|ends| match ends {
            (Some(right), Some(line)) => !right.ends_line || right.numbers.len() == line.len(),
            _ => false,
        })
}

impl<S: Simulation> Inquiry<'_, S> {
    /// Fits variants, and then looks for one situation behind the failures that are left.
    pub fn take_usual_steps(&mut self) -> Result<()> {
        self.try_probes(|_| true)?;
        self.add_counterexample();
        self.fit()?;
        self.name_fitted();
        self.name_situation();
        self.name_rare_situation()
    }

    /// Runs the program on each legal input. After a few time-outs the rest are left untried.
    pub fn run(&self, inputs: impl IntoIterator<Item = Input>) -> Result<Vec<Sample<S>>> {
        let held = |input: Input| Held::<S>::of(&input).map(|held| (input, held));
        let (inputs, held): (Vec<_>, Vec<_>) = inputs.into_iter().filter_map(held).unzip();
        let runs = self.lab.run_all(&held)?;
        Ok(inputs
            .into_iter()
            .zip(runs)
            .map_while(|(one, run)| Some(Sample::new(one, &*run?)))
            .collect())
    }

    fn try_the_simplest(&mut self) -> Result<Vec<Sample<S>>> {
        let simplest = (0..12).map(|number| {
            let input = S::INPUTS.families[0].case::<S>(&mut self.dice, number);
            S::truncate(&input, &Rules::RIGHT, 1 + number as usize % 3).unwrap_or(input)
        });
        let simplest: Vec<Input> = simplest.collect();
        self.run(simplest)
    }

    /// Samples the program on probes for every variant and situation, and on ordinary inputs, if they are `usable`.
    pub fn try_probes(&mut self, usable: impl Fn(&Input) -> bool) -> Result<()> {
        let probes = probes::standard::<S>(&mut self.dice).into_iter();
        let (probes, built_for): (Vec<_>, Vec<_>) = probes.filter(|one| usable(&one.0)).unzip();
        let samples = self.run(probes)?;
        for (mistake, sample) in built_for.into_iter().zip(&samples) {
            self.score(mistake, sample);
        }
        self.samples.extend(samples);

        let ordinary = (0..ORDINARY).map(|number| (S::INPUTS.probe)(&mut self.dice, number, None));
        let ordinary: Vec<Input> =
            ordinary.filter(|one| is_on_site::<S>(one) && usable(one)).collect();
        self.samples.extend(self.run(ordinary)?);

        let known: Vec<&Input> = self.samples.iter().map(|sample| &sample.input).collect();
        let rare = probes::for_situations::<S>(&mut self.dice, &known);
        self.samples.extend(self.run(rare.into_iter().filter(usable))?);
        Ok(())
    }

    /// Counts a probe of `mistake`, for the tallies that are shown when nothing is named.
    fn score(&mut self, mistake: &KnownMistake, sample: &Sample<S>) {
        let (rule, failed) =
            (mistake.topic.to_string(), usize::from(!sample.follows(&Rules::RIGHT)));
        match self.scores.iter_mut().find(|score| score.rule == rule) {
            Some(score) => (score.failed, score.tried) = (score.failed + failed, score.tried + 1),
            None => self.scores.push(RuleScore { rule, failed, tried: 1 }),
        }
    }

    /// Makes the counterexample one of the samples, unless it is large, and says whether it did.
    pub fn add_counterexample(&mut self) -> bool {
        let is_small = self.counterexample.input.board().area() <= LARGEST_FITTED;
        self.samples.extend(is_small.then(|| self.counterexample.clone()));
        is_small
    }

    /// Sets `rules`: fits eagerly, tries each suspect on probes that it was not chosen on, and then
    /// fits strictly.
    pub fn fit(&mut self) -> Result<()> {
        let mut tested = Vec::new();
        for _ in 0..3 {
            let suspects = fit::fit(&self.samples, HINT);
            let untested = suspects.variants().iter().filter(|variant| !tested.contains(*variant));
            let fresh: Vec<Input> =
                untested.flat_map(|&one| self.fresh_probes(&suspects, one)).collect();
            if fresh.is_empty() {
                break;
            }
            tested.extend_from_slice(suspects.variants());
            self.samples.extend(self.run(fresh)?);
        }
        self.rules = fit::fit(&self.samples, EVIDENCE);
        Ok(())
    }

    fn fresh_probes(&mut self, suspects: &Rules<S::Slip>, suspect: S::Slip) -> Vec<Input> {
        let others = suspects.without(|other| other == suspect);
        let mut probes =
            |count, one: &Rules<S::Slip>, other: &Rules<S::Slip>, differing: S::Slip| {
                let probe =
                    |_| probes::separating::<S>(&mut self.dice, one, other, differing.mistake());
                (0..count).map_while(probe).collect::<Vec<_>>()
            };
        let mut fresh = probes(FRESH_PROBES, &others, &others.with(suspect), suspect);
        for rival in fit::rivals(&self.samples, &others, suspect).take(RIVALS) {
            fresh.extend(probes(2, suspects, &others.with(rival), rival));
        }
        fresh
    }

    /// The samples that ended as usual with an output that `rules` do not explain.
    pub fn unexplained(&self) -> Vec<&Sample<S>> {
        self.samples.iter().filter(|sample| sample.departs_from(&self.rules)).collect()
    }
}
