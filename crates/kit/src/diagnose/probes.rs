//! Small inputs, each built to tell one variant from the rules that it departs from.

use std::ops::RangeInclusive;

use crate::simulation::{is_on_site, output_of, run};
use crate::{Dice, Input, KnownMistake, Printed, Rules, Simulation, Situation, Trace, Variant};

/// Inputs to try for one probe. The rarest variant shows on about one in a thousand.
const ATTEMPTS: i32 = 4000;
/// A mistake with more variants than this gets fewer probes for each.
const MANY_VARIANTS: usize = 50;
const FOR_A_SITUATION: usize = 12;

/// The first print, from 0, on which two readings of the rules differ.
pub fn divergence<S: Simulation>(
    input: &Input,
    one: &Rules<S::Slip>,
    other: &Rules<S::Slip>,
) -> Option<usize> {
    first_unequal(&output_of::<S>(input, one), &output_of::<S>(input, other))
}

fn first_unequal(one: &[Printed], other: &[Printed]) -> Option<usize> {
    (0..one.len().max(other.len())).find(|&at| one.get(at) != other.get(at))
}

/// The turns on which a run may first have gone wrong, if its first wrong print is number `print`.
pub(super) fn suspect_turns(output: &[Printed], print: usize) -> RangeInclusive<usize> {
    let turn_of = |at: usize| output.get(at).or(output.last()).map_or(1, |one| one.turn.max(1));
    let last = turn_of(print);
    print.checked_sub(1).map_or(1, |before| last.min(turn_of(before) + 1))..=last
}

/// Probes on which every variant goes wrong a few times, each with the mistake that it was built for.
pub(super) fn standard<S: Simulation>(dice: &mut Dice) -> Vec<(Input, &'static KnownMistake)> {
    let mut all = Vec::new();
    for &mistake in S::Slip::MISTAKES {
        let variants = S::Slip::all().iter().filter(|variant| variant.mistake() == mistake);
        let wanted = if variants.clone().count() > MANY_VARIANTS { 2 } else { 4 };
        let mut probes: Vec<Input> = Vec::new();
        for &variant in variants {
            let (right, wrong) = (Rules::RIGHT, Rules::RIGHT.with(variant));
            let showing =
                probes.iter().filter(|one| divergence::<S>(one, &right, &wrong).is_some());
            let missing = wanted - showing.take(wanted).count();
            probes
                .extend((0..missing).map_while(|_| separating::<S>(dice, &right, &wrong, mistake)));
        }
        all.extend(probes.into_iter().map(|probe| (probe, mistake)));
    }
    all
}

/// More inputs, so that each situation is met by enough of them and the `known` ones to judge it.
pub(super) fn for_situations<S: Simulation>(dice: &mut Dice, known: &[&Input]) -> Vec<Input> {
    let mut probes = Vec::new();
    for &situation in S::Slip::SITUATIONS {
        let so_far = known.iter().copied().chain(&probes);
        let have = so_far.filter(|input| meets::<S>(input, situation)).count();
        probes.extend(meeting::<S>(dice, situation, FOR_A_SITUATION.saturating_sub(have)));
    }
    probes
}

/// Up to `count` inputs whose runs meet `situation`.
pub(super) fn meeting<S: Simulation>(
    dice: &mut Dice,
    situation: &Situation,
    count: usize,
) -> Vec<Input> {
    let drawn =
        (0..ATTEMPTS).map(|attempt| (S::INPUTS.probe)(dice, attempt, Some(situation.mistake)));
    drawn
        .filter(|input| is_on_site::<S>(input) && meets::<S>(input, situation))
        .take(count)
        .collect()
}

fn meets<S: Simulation>(input: &Input, situation: &Situation) -> bool {
    let trace = run::<S>(input, &Rules::RIGHT, Trace::default());
    trace.situations.iter().any(|met| std::ptr::eq(met.0, situation))
}

/// An input on which two readings of the rules print differently, with as little else going on as
/// can be. They differ in a variant of `mistake`.
pub(super) fn separating<S: Simulation>(
    dice: &mut Dice,
    rules: &Rules<S::Slip>,
    other: &Rules<S::Slip>,
    mistake: &KnownMistake,
) -> Option<Input> {
    let shows =
        |input: &Input| is_on_site::<S>(input) && divergence::<S>(input, rules, other).is_some();
    let (input, print) = (0..ATTEMPTS).find_map(|attempt| {
        let input = (S::INPUTS.probe)(dice, attempt, Some(mistake));
        divergence::<S>(&input, rules, other).map(|print| (input, print))
    })?;
    let turns = suspect_turns(&output_of::<S>(&input, rules), print);
    let cut = turns.filter_map(|turns| S::isolate(&input, rules, turns)).find(shows);
    let mut input = cut.unwrap_or(input);
    while let Some(fewer) = input.with_one_less(S::PIECES).into_iter().find(shows) {
        input = fewer;
    }
    Some(input)
}
