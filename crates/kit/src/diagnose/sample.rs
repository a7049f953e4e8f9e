//! What the program printed on one input, and how far a reading of the rules agrees with it.

use std::marker::PhantomData;

use crate::answer::read_numbers;
use crate::simulation::run;
use crate::trace::Follower;
use crate::{Input, Rules, Simulation, Trace};
use puri_judge::{End, Run};

/// The agreement of an output that is right to its end.
pub(super) const WHOLE: usize = usize::MAX;

#[derive(Clone)]
pub struct Sample<S> {
    pub input: Input,
    pub end: End,
    /// The lines that look like part of an answer.
    pub lines: Vec<Vec<i64>>,
    /// The first line that does not.
    pub(super) stray: Option<String>,
    simulation: PhantomData<S>,
}

impl<S: Simulation> Sample<S> {
    pub(super) fn new(input: Input, run: &Run) -> Self {
        let read = |text| read_numbers(text).filter(|numbers| S::is_answer_line(numbers));
        let texts = run.output.trim_end().lines().filter(|text| !text.trim().is_empty());
        let stray = texts.clone().find(|text| read(text).is_none());
        Self {
            input,
            end: run.end,
            lines: texts.filter_map(read).collect(),
            stray: stray.map(|text| text.chars().take(80).collect()),
            simulation: PhantomData,
        }
    }

    /// Plays by `rules` until the model prints something that the program did not.
    pub(super) fn followed(&self, rules: &Rules<S::Slip>) -> Trace<'_> {
        let follower = Some(Follower::new(&self.lines));
        run::<S>(&self.input, rules, Trace { follower, ..Trace::default() })
    }

    /// How many of the model's prints the program has, from the start. It is `usize::MAX` if the
    /// two outputs are the same.
    pub fn agreement(&self, rules: &Rules<S::Slip>) -> usize {
        match self.followed(rules).follower {
            Some(follower) if !follower.is_at_end() => follower.agreed,
            _ => WHOLE,
        }
    }

    pub fn follows(&self, rules: &Rules<S::Slip>) -> bool {
        self.end == End::Finished && self.agreement(rules) == WHOLE
    }

    /// Whether the program ended as usual, with an output that `rules` do not give.
    pub fn departs_from(&self, rules: &Rules<S::Slip>) -> bool {
        self.end == End::Finished && self.agreement(rules) != WHOLE
    }

    /// Whether it ran out of time or memory.
    pub fn is_stuck(&self) -> bool {
        matches!(self.end, End::TimeLimit | End::MemoryLimit)
    }
}

/// At most `count` of the samples, taken evenly.
pub fn spread<'a, T>(samples: &'a [&T], count: usize) -> impl Iterator<Item = &'a T> {
    samples.iter().copied().step_by(samples.len().div_ceil(count).max(1))
}
