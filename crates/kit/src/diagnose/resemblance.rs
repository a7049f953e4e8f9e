//! Names the rule behind failures that no variant reproduces, where each turn prints its own numbers.
//!
//! A private form of a mistake still goes wrong only where its rule is at work. So some failures
//! are stripped of every piece that they do not need. A rule is named if one of its variants goes
//! wrong on the same turn, in the same number and in the same direction on nearly all of them,
//! while no other rule comes close.

use super::{ENOUGH_FAILURES, Inquiry, Sample, spread};
use crate::simulation::output_of;
use crate::{KnownMistake, Printed, Rules, Simulation, Variant};
use puri_text::error::Result;

const STRIPPED: usize = 8;

/// A failure with no piece to spare.
pub struct Core<S: Simulation> {
    pub sample: Sample<S>,
    /// The variants that first go wrong where and how the program does.
    pub alike: Vec<S::Slip>,
}

impl<S: Simulation> Core<S> {
    /// On how many of `cores` a `wanted` variant is like the program, if that is nearly all.
    pub fn nearly_all(cores: &[Self], wanted: impl Fn(S::Slip) -> bool) -> Option<usize> {
        let count = cores.iter().filter(|core| core.alike.iter().any(|&one| wanted(one))).count();
        (count * 8 >= cores.len() * 7).then_some(count)
    }
}

/// Where an output first leaves another: at which print, and, if that has the right shape, at which
/// of its numbers and by how much.
#[derive(Clone, Copy)]
struct Departure {
    print: usize,
    number: Option<(usize, i64)>,
    /// A bit for each of that print's numbers that is wrong.
    wrong_numbers: u64,
}

impl Departure {
    fn at(print: usize, right: &Printed, wrong: &[i64]) -> Self {
        let number = right.first_wrong(wrong).filter(|_| wrong.len() == right.numbers.len());
        let pairs = right.numbers.iter().zip(wrong).take(number.map_or(0, |_| 64));
        Self {
            print,
            number: number.map(|at| (at, wrong[at].saturating_sub(right.numbers[at]))),
            wrong_numbers: pairs.enumerate().map(|(at, (a, b))| u64::from(a != b) << at).sum(),
        }
    }

    /// Whether both are at the same number, and both too high or both too low.
    fn is_like(self, other: Self) -> bool {
        let direction = |one: Self| one.number.map(|(at, by)| (at, by.signum()));
        self.print == other.print && direction(self) == direction(other)
    }

    fn distance(self) -> u64 {
        self.number.map_or(0, |(_, by)| by.unsigned_abs())
    }

    fn of_program<S: Simulation>(sample: &Sample<S>, rules: &Rules<S::Slip>) -> Option<Self> {
        let trace = sample.followed(rules);
        let follower = trace.follower.filter(|follower| follower.has_left)?;
        Some(Self::at(follower.agreed, &trace.printed[follower.agreed], follower.rest_of_line()))
    }

    fn of_model(right: &[Printed], wrong: &[Printed]) -> Option<Self> {
        let print = (0..right.len()).find(|&at| wrong.get(at) != Some(&right[at]))?;
        Some(Self::at(print, &right[print], wrong.get(print).map_or(&[], |one| &one.numbers)))
    }
}

impl<S: Simulation> Inquiry<'_, S> {
    /// Some unexplained failures, stripped, or none if there are too few different ones.
    /// Crashes are left out, since they say too little about where the program went wrong.
    pub fn cores(&self) -> Result<Vec<Core<S>>> {
        let mut cores: Vec<Core<S>> = Vec::new();
        for failure in spread(&self.unexplained(), STRIPPED) {
            let sample = self.strip(failure, |one| one.departs_from(&self.rules))?;
            if cores.iter().all(|known| known.sample.input != sample.input) {
                let alike = self.variants_like(&sample);
                cores.push(Core { sample, alike });
            }
        }
        Ok(if cores.len() < ENOUGH_FAILURES { Vec::new() } else { cores })
    }

    /// Whether a variant of `mistake` first goes wrong on the counterexample as the program does.
    pub fn counterexample_resembles(&self, mistake: &KnownMistake) -> bool {
        self.variants_like(&self.counterexample).iter().any(|one| one.mistake() == mistake)
    }

    /// A number that is over twice as far off as any variant makes it is like none of them.
    fn variants_like(&self, sample: &Sample<S>) -> Vec<S::Slip> {
        let Some(program) = Departure::of_program(sample, &self.rules) else { return Vec::new() };
        let right = output_of::<S>(&sample.input, &self.rules);
        let departures = S::Slip::all().iter().filter_map(|&variant| {
            Some((
                variant,
                self.departure(sample, &right, variant).filter(|one| one.is_like(program))?,
            ))
        });
        let (alike, departures): (Vec<_>, Vec<_>) = departures.unzip();
        let furthest = departures.iter().map(|one| one.distance()).max().unwrap_or(0);
        if program.distance() <= 2 * furthest { alike } else { Vec::new() }
    }

    fn departure(&self, sample: &Sample<S>, right: &[Printed], of: S::Slip) -> Option<Departure> {
        Departure::of_model(right, &output_of::<S>(&sample.input, &self.rules.with(of)))
    }

    /// The one mistake that `cores` resemble, with the number of them that do.
    pub fn resembled(&self, cores: &[Core<S>]) -> Option<(&'static KnownMistake, usize)> {
        let candidates =
            S::Slip::MISTAKES.iter().filter(|_| !cores.is_empty()).filter_map(|&mistake| {
                let count = Core::nearly_all(cores, |variant| variant.mistake() == mistake)?;
                Some((self.likeness(cores, mistake), mistake, count))
            });
        let mut ranked: Vec<_> = candidates.collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let runner_up = ranked.get(1).map_or(0.0, |second| second.0);
        let best = ranked.first().filter(|best| best.0 >= 0.3 && best.0 >= 1.3 * runner_up)?;
        let departures = self.departures_of(best.1);
        (self.do_controls_pass(&departures) && self.can_spoil_as_much(&departures))
            .then_some((best.1, best.2))
    }

    /// For each sample, where the variants of `mistake` that show on it first go wrong.
    fn departures_of(&self, mistake: &KnownMistake) -> Vec<Vec<Departure>> {
        let on = |sample: &Sample<S>| {
            let right = output_of::<S>(&sample.input, &self.rules);
            let variants = S::Slip::all().iter().filter(|one| one.mistake() == mistake);
            variants.filter_map(|&variant| self.departure(sample, &right, variant)).collect()
        };
        self.samples.iter().map(on).collect()
    }

    /// Whether a mistake can change each number that the program gets wrong on the counterexample.
    fn can_spoil_as_much(&self, departures: &[Vec<Departure>]) -> bool {
        let spoilt = departures.iter().flatten().fold(0, |all, one| all | one.wrong_numbers);
        Departure::of_program(&self.counterexample, &self.rules)
            .is_none_or(|program| program.wrong_numbers & !spoilt == 0)
    }

    /// Whether the program fails at most half as often where no variant of a mistake shows.
    fn do_controls_pass(&self, departures: &[Vec<Departure>]) -> bool {
        let (controls, probes): (Vec<_>, Vec<_>) =
            self.samples.iter().zip(departures).partition(|(_, shown)| shown.is_empty());
        let failed = |all: &[(&Sample<S>, _)]| {
            all.iter().filter(|(one, _)| !one.follows(&self.rules)).count()
        };
        controls.len() >= ENOUGH_FAILURES
            && 2 * failed(&controls) * probes.len() <= failed(&probes) * controls.len()
    }

    /// Several rules may be at work on every core. The faulty one is the one that the program
    /// seldom gets past, on any sample. This says how seldom, from 0 to 1.
    fn likeness(&self, cores: &[Core<S>], mistake: &KnownMistake) -> f64 {
        let is_suspect = |variant: &&S::Slip| {
            variant.mistake() == mistake && cores.iter().any(|core| core.alike.contains(variant))
        };
        let suspects: Vec<S::Slip> = S::Slip::all().iter().filter(is_suspect).copied().collect();
        let shares = self.failing_shares(&suspects);
        let best = |core: &Core<S>| {
            let own = suspects.iter().zip(&shares).filter(|(one, _)| core.alike.contains(one));
            own.map(|(_, share)| *share).fold(0.0, f64::max)
        };
        cores.iter().map(best).sum::<f64>() / cores.len() as f64
    }

    /// For each variant, the share of the samples that test it on which the program fails like it.
    fn failing_shares(&self, variants: &[S::Slip]) -> Vec<f64> {
        // One pass is granted in advance, so that a single failure is not taken for certainty.
        let mut tallies = vec![(0.0, 1.0); variants.len()];
        for sample in &self.samples {
            let right = output_of::<S>(&sample.input, &self.rules);
            let program = Departure::of_program(sample, &self.rules);
            for (&variant, (failed, passed)) in variants.iter().zip(&mut tallies) {
                match (self.departure(sample, &right, variant), program) {
                    (None, _) => {}
                    (Some(variant), Some(program)) if variant.is_like(program) => *failed += 1.0,
                    (Some(variant), Some(program)) if program.print < variant.print => {}
                    _ => *passed += 1.0,
                }
            }
        }
        tallies.into_iter().map(|(failed, passed)| failed / (failed + passed)).collect()
    }
}
