//! Running probes, and weighing what comes back.

use std::sync::Arc;

use super::super::drawing::{Drawing, Flip};
use super::super::geometry::Line;
use super::super::input;
use super::super::model::{Slip, draw};
use super::super::probes::Probe;
use super::wording;
use crate::error::Result;
use crate::problem::{Confidence, Lab, Mistake, RuleScore};
use crate::run::{End, Run, pattern};
use crate::text::tr;

/// What the program did on one input.
#[derive(Clone)]
pub(super) struct Seen {
    pub(super) lines: Vec<Line>,
    pub(super) run: Arc<Run>,
    /// `None` if it crashed, or returned something else.
    pub(super) drawing: Option<Drawing>,
}

impl Seen {
    pub(super) fn crash(&self) -> &str {
        self.run.crash.as_deref().unwrap_or_default()
    }
}

pub(super) struct Bench<'a> {
    lab: &'a dyn Lab,
    /// Undone on every picture, so that a flip hides no other mistake.
    flip: Flip,
    pub(super) scores: Vec<RuleScore>,
}

impl<'a> Bench<'a> {
    pub(super) fn new(lab: &'a dyn Lab) -> Self {
        Self { lab, flip: [false; 2], scores: Vec::new() }
    }

    /// In order, but cut short if the program keeps running out of time.
    pub(super) fn observe(&self, inputs: &[Vec<Line>]) -> Result<Vec<Seen>> {
        let runs = self.lab.run_all(&inputs.iter().cloned().map(input).collect::<Vec<_>>())?;
        let seen = inputs.iter().zip(runs).map_while(|(lines, run)| {
            let run = run?;
            // No probe has nearly so many stars, and keeping each would cost gigabytes.
            let is_sane = run.end == End::Finished && run.output.matches('*').count() <= 20_000;
            let drawing = is_sane.then(|| Drawing::read(&run.output)).flatten();
            Some(Seen { lines: lines.clone(), run, drawing })
        });
        Ok(seen.collect())
    }

    /// Leaves out each failed probe whose control fails too.
    pub(super) fn observe_controlled(&self, probes: &[Probe]) -> Result<Vec<Seen>> {
        let all =
            self.observe(&probes.iter().map(|probe| probe.lines.clone()).collect::<Vec<_>>())?;
        let failed = probes.iter().zip(&all).filter(|(_, seen)| !self.passes(seen));
        let controls: Vec<_> = failed.filter_map(|(probe, _)| probe.control.clone()).collect();
        let mut sound = self.observe(&controls)?;
        sound.retain(|control| self.passes(control));
        let is_sound = |control: &Vec<Line>| sound.iter().any(|seen| seen.lines == *control);
        let counted = probes.iter().zip(all).filter(|(probe, seen)| {
            self.passes(seen) || probe.control.as_ref().is_none_or(is_sound)
        });
        Ok(counted.map(|(_, seen)| seen).collect())
    }

    pub(super) fn upright(&self, seen: &Seen) -> Option<Drawing> {
        seen.drawing.as_ref().map(|drawing| drawing.flipped(self.flip))
    }

    pub(super) fn passes(&self, seen: &Seen) -> bool {
        self.upright(seen) == draw(&seen.lines, None)
    }

    /// Finds the one way, if any, in which all of these pictures are flipped.
    pub(super) fn learn_flip(&mut self, plain: &[Seen]) -> Vec<Mistake> {
        for flip in [[false, false], [true, false], [false, true], [true, true]] {
            self.flip = flip;
            if plain.iter().all(|seen| self.passes(seen)) {
                let count = plain.len();
                let evidence = tr!(
                    "All {count} probes give the right picture, flipped.",
                    "검사 {count}개 모두 정답을 뒤집은 그림이 나옵니다."
                );
                let ids = [("upside-down", flip[1]), ("mirrored", flip[0])];
                let named =
                    |(id, _)| wording::mistake(id, None, Confidence::Confirmed, evidence.clone());
                return ids.into_iter().filter(|(_, is_flipped)| *is_flipped).map(named).collect();
            }
        }
        self.flip = [false; 2];
        Vec::new()
    }

    fn failures(&self, seen: &[Seen]) -> usize {
        seen.iter().filter(|seen| !self.passes(seen)).count()
    }

    /// Records how the program did on one rule, and gives the number of failures.
    pub(super) fn score(&mut self, rule: String, seen: &[Seen]) -> usize {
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
        seen: &[Seen],
    ) -> Option<Mistake> {
        let (rule, tried) = (wording::rule(family), seen.len());
        let failed = self.failures(seen);
        if failed < 2 {
            return None;
        }
        let explains = |slip: &&Slip| {
            // With no star to draw, one program crashes and another returns a few dots.
            let drawn = |seen| self.upright(seen).filter(|drawing| !drawing.stars.is_empty());
            seen.iter().all(|seen| drawn(seen) == draw(&seen.lines, Some(**slip)))
        };
        let fitting: Vec<_> =
            slips.iter().filter(explains).map(|&slip| wording::variant(slip)).collect();
        let counts = tr!(
            "{failed} of {tried} probes fail ({rule}), while plain ones pass.",
            "평범한 입력은 맞히지만 검사({rule}) {tried}개 중 {failed}개를 틀립니다."
        );
        let Some(&variant) = fitting.first() else {
            return (3 * failed >= tried)
                .then(|| wording::mistake(id, None, Confidence::Likely, counts));
        };
        let same = tr!(
            "On each, the result is just what this mistake gives.",
            "결과가 모두 이 실수를 했을 때와 똑같습니다."
        );
        let variant = fitting.iter().all(|other| *other == variant).then_some(variant);
        Some(wording::mistake(id, variant, Confidence::Confirmed, format!("{counts} {same}")))
    }

    /// Whether the source bears out what the probes showed. A command has none to contradict them.
    pub(super) fn source_matches(&self, sign: &str) -> bool {
        self.lab.source().is_none_or(|source| pattern(sign).is_match(source))
    }
}
