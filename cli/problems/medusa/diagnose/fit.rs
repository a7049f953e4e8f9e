//! Finds the slips under which the plain model prints what the program printed.
//!
//! Whole outputs seldom match, since most wrong programs hold several mistakes. So a slip is
//! scored by whether the model stays with the program for longer than it did without it. Slips
//! are added one at a time, best first, each judged on top of those before it.

use super::probes::divergence;
use super::sample::{Sample, WHOLE};
use crate::problems::medusa::mistakes::CATALOGUE;
use crate::problems::medusa::model::Rules;
use crate::problems::medusa::model::rules::Slip;

const MOST_SLIPS: usize = 10;

/// What a change of rules does on the samples.
#[derive(Clone, Copy, Default)]
pub(super) struct Support {
    /// The model now prints the program's wrong line.
    pub(super) explained: usize,
    /// The model now goes wrong where the program does not.
    pub(super) contradicted: usize,
}

impl Support {
    fn measure(samples: &[Sample], before: &[usize], rules: &Rules) -> Self {
        let mut support = Self::default();
        for (sample, &before) in samples.iter().zip(before) {
            let after = sample.agreement(rules);
            support.explained += usize::from(after > before);
            support.contradicted += usize::from(after < before);
        }
        support
    }

    pub(super) fn between(samples: &[Sample], without: &Rules, with: &Rules) -> Self {
        Self::measure(samples, &agreements(samples, without), with)
    }

    fn score(self) -> isize {
        self.explained as isize - 2 * self.contradicted as isize
    }

    fn is_at_least(self, explained: usize) -> bool {
        self.explained >= explained && self.contradicted * 4 <= self.explained
    }
}

pub(super) fn agreements(samples: &[Sample], rules: &Rules) -> Vec<usize> {
    samples.iter().map(|sample| sample.agreement(rules)).collect()
}

/// The rules that fit best, where each slip explains at least `evidence` samples.
pub(super) fn fit(samples: &[Sample], evidence: usize) -> Rules {
    let mut rules = Rules::default();
    for _ in 0..MOST_SLIPS {
        let Some(slip) = best_addition(samples, &rules, evidence) else { break };
        rules = rules.with(slip);
    }
    // A later slip can make an earlier guess needless.
    for slip in rules.slips().to_vec() {
        let without = rules.without(|other| other == slip);
        if !Support::between(samples, &without, &rules).is_at_least(evidence) {
            rules = without;
        }
    }
    rules
}

fn best_addition(samples: &[Sample], rules: &Rules, evidence: usize) -> Option<Slip> {
    let before = agreements(samples, rules);
    let open = || samples.iter().zip(&before).filter(|(_, agreed)| **agreed != WHOLE);
    // What a slip explains is cheap to count, and bounds its score.
    let mut hopefuls: Vec<(usize, Slip)> = (CATALOGUE.iter())
        .map(|&slip| {
            let slipped = rules.with(slip);
            (open().filter(|(sample, agreed)| sample.agreement(&slipped) > **agreed).count(), slip)
        })
        .filter(|(explained, _)| *explained >= evidence)
        .collect();
    hopefuls.sort_by_key(|(explained, _)| std::cmp::Reverse(*explained));

    let mut best: Option<(isize, Slip)> = None;
    for (explained, slip) in hopefuls {
        if best.is_some_and(|(score, _)| score >= explained as isize) {
            break;
        }
        let support = Support::measure(samples, &before, &rules.with(slip));
        if support.is_at_least(evidence) && best.is_none_or(|(score, _)| support.score() > score) {
            best = Some((support.score(), slip));
        }
    }
    best.map(|(_, slip)| slip)
}

/// The samples that test a change of rules: the program is still in step where the change shows.
pub(super) fn tested(samples: &[Sample], without: &Rules, with: &Rules) -> usize {
    let tests = |sample: &&Sample| {
        divergence(&sample.board, without, with)
            .is_some_and(|line| sample.agreement(without) >= line)
    };
    samples.iter().filter(tests).count()
}
