//! Running probes, and weighing what comes back.

use std::sync::Arc;

use super::super::drawing::{Drawing, Flip};
use super::super::geometry::{Equation, tier};
use super::super::model::{Slip, draw};
use super::super::probes::Probe;
use super::super::{input, lines_of};
use super::wording;
use puri_judge::problem::{Confidence, Failure, Lab, Mistake, RuleScore, Tier};
use puri_judge::{End, Run};
use puri_text::error::Result;
use puri_text::tr;
use regex_lite::Regex;

const MOST_MODELLED_LINES: usize = 100;

/// What the program did on one input.
#[derive(Clone)]
pub(super) struct Observation {
    pub(super) lines: Vec<Equation>,
    pub(super) run: Arc<Run>,
    /// `None` if it crashed, or returned something else.
    pub(super) drawing: Option<Drawing>,
}

impl Observation {
    fn new(lines: Vec<Equation>, run: Arc<Run>) -> Self {
        // No probe has nearly so many stars, and keeping each would cost gigabytes.
        let is_sane = run.end == End::Finished && run.output.matches('*').count() <= 20_000;
        let drawing = is_sane.then(|| Drawing::read(&run.output)).flatten();
        Self { lines, run, drawing }
    }

    pub(super) fn crash(&self) -> &str {
        self.run.crash.as_deref().unwrap_or_default()
    }
}

pub(super) struct Bench<'a> {
    lab: &'a dyn Lab,
    /// Undone on every picture, so that a flip hides no other mistake.
    flip: Flip,
    pub(super) scores: Vec<RuleScore>,
    /// `None` if it is too large for the plain model.
    counterexample: Option<Observation>,
}

impl<'a> Bench<'a> {
    pub(super) fn new(lab: &'a dyn Lab, failure: &Failure) -> Self {
        let lines = lines_of(&failure.input);
        let is_small = lines.len() <= MOST_MODELLED_LINES && tier(&lines) != Tier::OffSite;
        let counterexample = is_small.then(|| Observation::new(lines, failure.run.clone()));
        Self { lab, flip: [false; 2], scores: Vec::new(), counterexample }
    }

    /// In order, but cut short if the program keeps running out of time.
    pub(super) fn observe(&self, inputs: &[Vec<Equation>]) -> Result<Vec<Observation>> {
        let runs = self.lab.run_all(&inputs.iter().cloned().map(input).collect::<Vec<_>>())?;
        let seen = inputs
            .iter()
            .zip(runs)
            .map_while(|(lines, run)| Some(Observation::new(lines.clone(), run?)));
        Ok(seen.collect())
    }

    /// Leaves out each failed probe whose control, the same input without the change under study,
    /// fails too.
    pub(super) fn observe_controlled(&self, probes: &[Probe]) -> Result<Vec<Observation>> {
        let all =
            self.observe(&probes.iter().map(|probe| probe.lines.clone()).collect::<Vec<_>>())?;
        let failed = probes.iter().zip(&all).filter(|(_, seen)| !self.passes(seen));
        let controls: Vec<_> = failed.filter_map(|(probe, _)| probe.control.clone()).collect();
        let mut sound = self.observe(&controls)?;
        sound.retain(|control| self.passes(control));
        let is_sound = |control: &Vec<Equation>| sound.iter().any(|seen| seen.lines == *control);
        let counted = probes.iter().zip(all).filter(|(probe, seen)| {
            self.passes(seen) || probe.control.as_ref().is_none_or(is_sound)
        });
        Ok(counted.map(|(_, seen)| seen).collect())
    }

    pub(super) fn counterexample(&self) -> Option<&Observation> {
        self.counterexample.as_ref()
    }

    pub(super) fn upright(&self, seen: &Observation) -> Option<Drawing> {
        seen.drawing.as_ref().map(|drawing| drawing.flipped(self.flip))
    }

    pub(super) fn passes(&self, seen: &Observation) -> bool {
        self.upright(seen) == draw(&seen.lines, None)
    }

    /// Finds the one way, if any, in which all of these pictures are flipped.
    pub(super) fn learn_flip(&mut self, plain: &[Observation]) -> Vec<Mistake> {
        for flip in [[false, false], [true, false], [false, true], [true, true]] {
            self.flip = flip;
            if plain.iter().all(|seen| self.passes(seen)) {
                let count = plain.len();
                let evidence = tr!(
                    "All {count} probes give the right picture, flipped.",
                    "입력 {count}개 모두에서 정답을 뒤집은 그림이 나옵니다."
                );
                let named = |(id, axis)| Mistake {
                    explains_counterexample: self.flip_explains_counterexample(axis),
                    ..wording::mistake(id, None, Confidence::Confirmed, evidence.clone())
                };
                let ids = [("upside-down", 1), ("mirrored", 0)];
                return ids.into_iter().filter(|&(_, axis)| flip[axis]).map(named).collect();
            }
        }
        self.flip = [false; 2];
        Vec::new()
    }

    /// A flip along `axis` cannot show on a picture that is symmetric that way.
    fn flip_explains_counterexample(&self, axis: usize) -> Option<bool> {
        let counterexample = self.counterexample.as_ref()?;
        let right = draw(&counterexample.lines, None)?;
        if right.flipped([axis == 0, axis == 1]) == right {
            return Some(false);
        }
        self.passes(counterexample).then_some(true)
    }

    /// Whether the program's result is the one that `slip` gives.
    fn shows_slip(&self, seen: &Observation, slip: Slip) -> bool {
        // With no star to draw, one program crashes and another returns a few dots.
        let drawn = self.upright(seen).filter(|drawing| !drawing.stars.is_empty());
        drawn == draw(&seen.lines, Some(slip))
    }

    /// `None` if the slips spoil the counterexample, but some other fault spoils it further.
    fn slips_explain_counterexample(&self, slips: &[Slip]) -> Option<bool> {
        let counterexample = self.counterexample.as_ref()?;
        let right = draw(&counterexample.lines, None);
        let mut spoiling = slips
            .iter()
            .filter(|&&slip| draw(&counterexample.lines, Some(slip)) != right)
            .peekable();
        if spoiling.peek().is_none() {
            return Some(false);
        }
        spoiling.any(|&slip| self.shows_slip(counterexample, slip)).then_some(true)
    }

    fn failures(&self, seen: &[Observation]) -> usize {
        seen.iter().filter(|seen| !self.passes(seen)).count()
    }

    /// Records how the program did on one rule, and gives the number of failures.
    pub(super) fn score(&mut self, rule: String, seen: &[Observation]) -> usize {
        let failed = self.failures(seen);
        if !seen.is_empty() {
            self.scores.push(RuleScore { rule, failed, tried: seen.len() });
        }
        failed
    }

    /// Names `id` if one of `slips` gives every one of these outputs, or if enough of them are wrong.
    pub(super) fn conclude(
        &self,
        id: &'static str,
        family: &str,
        slips: &[Slip],
        seen: &[Observation],
    ) -> Option<Mistake> {
        let (rule, tried) = (wording::rule(family), seen.len());
        let failed = self.failures(seen);
        if failed < 2 {
            return None;
        }
        let explains = |&slip: &Slip| seen.iter().all(|seen| self.shows_slip(seen, slip));
        let fitting: Vec<Slip> = slips.iter().copied().filter(explains).collect();
        let counts = tr!(
            "{failed} of {tried} probes fail ({rule}), while plain ones pass.",
            "평범한 입력은 맞히지만 '{rule}' 유형은 {tried}개 중 {failed}개를 틀립니다."
        );
        let Some(variant) = fitting.first().copied().map(wording::variant) else {
            return (3 * failed >= tried)
                .then(|| wording::mistake(id, None, Confidence::Likely, counts));
        };
        let same = tr!(
            "On each, the result is just what this mistake gives.",
            "결과가 모두 이 실수를 했을 때와 똑같습니다."
        );
        let variant =
            fitting.iter().all(|&other| wording::variant(other) == variant).then_some(variant);
        Some(Mistake {
            explains_counterexample: self.slips_explain_counterexample(&fitting),
            ..wording::mistake(id, variant, Confidence::Confirmed, format!("{counts} {same}"))
        })
    }

    /// Whether the source bears out what the probes showed. A command has none to contradict them.
    pub(super) fn source_matches(&self, sign: &str) -> bool {
        self.lab
            .source()
            .is_none_or(|source| Regex::new(sign).expect("the pattern is valid").is_match(source))
    }
}
