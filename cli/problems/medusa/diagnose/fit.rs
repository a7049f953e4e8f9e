//! Finds the slips under which the plain model prints what the program printed.
//!
//! Whole outputs seldom match, since most wrong programs hold several mistakes. So a slip is
//! scored by whether the model stays with the program for longer than it did without it. Slips
//! are added one at a time, best first, each judged on top of those before it.

use std::cmp::Reverse;

use super::probes::divergence;
use super::sample::{Sample, WHOLE};
use crate::problems::medusa::mistakes::CATALOGUE;
use crate::problems::medusa::model::Rules;
use crate::problems::medusa::model::rules::Slip;

const MOST_SLIPS: usize = 10;
const SCREENED: usize = 40;

/// What a change of rules does on the samples.
#[derive(Clone, Copy, Default)]
pub(super) struct Support {
    /// The model now prints the program's wrong line.
    pub(super) explained: usize,
    /// The model now goes wrong where the program does not.
    pub(super) contradicted: usize,
}

impl Support {
    pub(super) fn between(samples: &[Sample], without: &Rules, with: &Rules) -> Self {
        let mut support = Self::default();
        for sample in samples {
            let (before, after) = (sample.agreement(without), sample.agreement(with));
            support.explained += usize::from(after > before);
            support.contradicted += usize::from(after < before);
        }
        support
    }

    fn score(self) -> usize {
        self.explained.saturating_sub(2 * self.contradicted)
    }

    fn is_at_least(self, explained: usize) -> bool {
        self.explained >= explained && self.contradicted * 4 <= self.explained
    }
}

fn agreements(samples: &[Sample], rules: &Rules) -> Vec<usize> {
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
        let support = Support::between(samples, &without, &rules);
        // Matching a few of the many lines that it bears on is a coincidence.
        if !support.is_at_least(evidence)
            || evidence > 1 && 2 * support.explained < tested(samples, &without, &rules)
        {
            rules = without;
        }
    }
    rules
}

fn best_addition(samples: &[Sample], rules: &Rules, evidence: usize) -> Option<Slip> {
    let scored: Vec<(&Sample, usize)> = samples.iter().zip(agreements(samples, rules)).collect();
    let open: Vec<_> = scored.iter().copied().filter(|(_, agreed)| *agreed != WHOLE).collect();
    let explained = |slipped: &Rules, stride: usize| {
        let screened = open.iter().step_by(stride);
        screened.filter(|(sample, agreed)| sample.agreement(slipped) > *agreed).count()
    };
    // Most slips explain nothing, and a spread of the failures is enough to show that.
    let stride = open.len().div_ceil(SCREENED).max(1);
    let screen = |&slip: &Slip| (explained(&rules.with(slip), stride), slip);
    let mut hopefuls: Vec<_> = CATALOGUE.iter().map(screen).filter(|(hits, _)| *hits > 0).collect();
    hopefuls.sort_by_key(|(hits, _)| Reverse(*hits));

    let mut best: Option<(usize, Slip)> = None;
    for (hits, slip) in hopefuls {
        let to_beat = best.map_or(0, |(score, _)| score);
        if 2 * hits * stride <= to_beat {
            break;
        }
        let slipped = rules.with(slip);
        let explained = explained(&slipped, 1);
        if explained < evidence || explained <= to_beat {
            continue;
        }
        let worse = scored.iter().filter(|(sample, agreed)| sample.agreement(&slipped) < *agreed);
        let support = Support { explained, contradicted: worse.take(explained / 4 + 1).count() };
        if support.is_at_least(evidence) && support.score() > to_beat {
            best = Some((support.score(), slip));
        }
    }
    best.map(|(_, slip)| slip)
}

/// The variants that no sample yet tells from `slip`.
pub(super) fn rivals(samples: &[Sample], others: &Rules, slip: Slip) -> impl Iterator<Item = Slip> {
    let agreed = agreements(samples, &others.with(slip));
    CATALOGUE.iter().copied().filter(move |&rival| rival != slip).filter(move |&rival| {
        let rules = others.with(rival);
        samples.iter().zip(&agreed).all(|(sample, &agreed)| sample.agreement(&rules) >= agreed)
    })
}

/// The samples that test a change of rules: the program is still in step where the change shows.
pub(super) fn tested(samples: &[Sample], without: &Rules, with: &Rules) -> usize {
    let tests = |sample: &&Sample| {
        divergence(&sample.board, without, with)
            .is_some_and(|line| sample.agreement(without) >= line)
    };
    samples.iter().filter(tests).count()
}

/// Whether the program prints what a change of rules produces, nearly wherever the change shows.
pub(super) fn is_exact(samples: &[Sample], without: &Rules, with: &Rules) -> bool {
    let Support { explained, contradicted } = Support::between(samples, without, with);
    contradicted == 0 && explained * 10 >= tested(samples, without, with) * 9
}
