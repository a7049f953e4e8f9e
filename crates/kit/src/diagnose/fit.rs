//! Finds the variants under which the plain model prints what the program printed.
//!
//! Whole outputs seldom match, since most wrong programs hold several mistakes. So a variant is
//! scored by whether the model stays with the program for longer than it did without it. Variants
//! are added one at a time, best first, each judged on top of those before it.

use std::cmp::Reverse;

use super::probes::divergence;
use super::sample::{Sample, WHOLE};
use crate::{Rules, Simulation, Variant};

const MOST_VARIANTS: usize = 10;
/// Most variants explain nothing, and this many of the failures are enough to show that.
const SCREENED: usize = 40;

/// What a change of rules does on the samples.
#[derive(Clone, Copy, Default)]
pub struct Support {
    /// The model now prints the program's wrong line.
    pub(super) explained: usize,
    /// The model now goes wrong where the program does not.
    contradicted: usize,
    /// The change shows in the output, at a point that the program reaches without a wrong line.
    pub(super) tested: usize,
}

impl Support {
    pub fn of_change<S: Simulation>(
        samples: &[Sample<S>],
        without: &Rules<S::Slip>,
        with: &Rules<S::Slip>,
    ) -> Self {
        let mut support = Self::default();
        for sample in samples {
            let Some(print) = divergence::<S>(&sample.input, without, with) else { continue };
            let (before, after) = (sample.agreement(without), sample.agreement(with));
            support.explained += usize::from(after > before);
            support.contradicted += usize::from(after < before);
            support.tested += usize::from(before >= print);
        }
        support
    }

    /// Whether the program prints what the change produces, nearly wherever the change shows.
    pub fn is_exact(self) -> bool {
        self.contradicted == 0 && self.explained * 10 >= self.tested * 9
    }

    fn score(self) -> usize {
        self.explained.saturating_sub(2 * self.contradicted)
    }

    fn is_at_least(self, explained: usize) -> bool {
        self.explained >= explained && self.contradicted * 4 <= self.explained
    }
}

fn agreements<S: Simulation>(samples: &[Sample<S>], rules: &Rules<S::Slip>) -> Vec<usize> {
    samples.iter().map(|sample| sample.agreement(rules)).collect()
}

/// The rules that fit best, where each variant explains at least `evidence` samples.
pub(super) fn fit<S: Simulation>(samples: &[Sample<S>], evidence: usize) -> Rules<S::Slip> {
    let mut rules = Rules::RIGHT;
    for _ in 0..MOST_VARIANTS {
        let Some(variant) = best_addition(samples, &rules, evidence) else { break };
        rules = rules.with(variant);
    }
    // A rival may stay with the program for longer on samples that both were counted as explaining.
    for variant in rules.variants().to_vec() {
        let others = rules.without(|other| other == variant);
        let agreed = agreements(samples, &rules);
        let is_better = |&rival: &S::Slip| agreements(samples, &others.with(rival)) != agreed;
        if let Some(rival) = rivals(samples, &others, variant).find(is_better) {
            rules = others.with(rival);
        }
    }
    // A later variant can make an earlier guess needless.
    for variant in rules.variants().to_vec() {
        let without = rules.without(|other| other == variant);
        let support = Support::of_change(samples, &without, &rules);
        let is_coincidence = evidence > 1 && 2 * support.explained < support.tested;
        if !support.is_at_least(evidence) || is_coincidence {
            rules = without;
        }
    }
    rules
}

fn best_addition<S: Simulation>(
    samples: &[Sample<S>],
    rules: &Rules<S::Slip>,
    evidence: usize,
) -> Option<S::Slip> {
    let scored: Vec<(&Sample<S>, usize)> = samples.iter().zip(agreements(samples, rules)).collect();
    let failures: Vec<_> = scored.iter().copied().filter(|(_, agreed)| *agreed != WHOLE).collect();
    let explained = |changed: &Rules<S::Slip>, stride: usize| {
        let screened = failures.iter().step_by(stride);
        screened.filter(|(sample, agreed)| sample.agreement(changed) > *agreed).count()
    };
    let stride = failures.len().div_ceil(SCREENED).max(1);
    let screen = |&variant: &S::Slip| (explained(&rules.with(variant), stride), variant);
    let mut hopefuls: Vec<_> = S::Slip::all().iter().map(screen).filter(|one| one.0 > 0).collect();
    hopefuls.sort_by_key(|(hits, _)| Reverse(*hits));

    let mut best: Option<(usize, S::Slip)> = None;
    for (hits, variant) in hopefuls {
        let to_beat = best.map_or(0, |(score, _)| score);
        if 2 * hits * stride <= to_beat {
            break;
        }
        let changed = rules.with(variant);
        let explained = explained(&changed, 1);
        if explained < evidence || explained <= to_beat {
            continue;
        }
        let worse = scored.iter().filter(|(sample, agreed)| sample.agreement(&changed) < *agreed);
        let contradicted = worse.take(explained / 4 + 1).count();
        let support = Support { explained, contradicted, tested: 0 };
        if support.is_at_least(evidence) && support.score() > to_beat {
            best = Some((support.score(), variant));
        }
    }
    best.map(|(_, variant)| variant)
}

/// The variants that agree with every sample for at least as long as `variant` does.
pub(super) fn rivals<S: Simulation>(
    samples: &[Sample<S>],
    others: &Rules<S::Slip>,
    variant: S::Slip,
) -> impl Iterator<Item = S::Slip> {
    let agreed = agreements(samples, &others.with(variant));
    S::Slip::all().iter().copied().filter(move |&rival| rival != variant).filter(move |&rival| {
        let rules = others.with(rival);
        samples.iter().zip(&agreed).all(|(sample, &agreed)| sample.agreement(&rules) >= agreed)
    })
}
