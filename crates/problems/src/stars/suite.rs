//! The judge's inputs: small ones, far ones, large ones, and then the corners.

use std::collections::HashMap;

use super::families::{cluster, grid, lopsided, near_miss, pencil, round, small};
use super::far::{Heading, JUST_PAST, LANDMARKS};
use super::geometry::{Equation, PAST_32_BITS, tier};
use super::input;
use super::probes::{FAR_FRACTIONS, STUDIES, across_32_bits, off_centre, plain_triangle};
use puri_judge::problem::{Case, Tier};
use puri_kit::Dice;

pub(super) fn cases(seed: u64) -> Vec<Case> {
    let dice = &mut Dice::new(seed);
    let mut suite = Suite::default();

    suite.add("triangle", [(); 4].map(|()| plain_triangle(dice)));
    let triangle = plain_triangle(dice);
    suite.add("off-centre", Heading::ALL.map(|heading| off_centre(&triangle, heading)[1].clone()));
    suite.add("small", [2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 10, 12].map(|n| small(dice, n)));
    for study in STUDIES.iter().filter(|study| study.name != FAR_FRACTIONS.name) {
        suite.add(study.name, study.probes(dice, 2).into_iter().map(|probe| probe.lines));
    }
    suite.add("near-miss", [(); 3].map(|()| near_miss(dice)));
    suite.add("grid", [(6, 8), (12, 20), (24, 40)].map(|(count, side)| grid(dice, count, side)));

    // Outwards, so that a wrong starting bound shows as a small margin before it can eat all memory.
    for (place, landmark) in LANDMARKS.into_iter().enumerate() {
        let is_common = matches!(landmark, 1_000_000 | 1_000_000_000) || landmark > 1 << 34;
        let headings = Heading::ALL.into_iter().enumerate();
        let headings = headings.filter(|(turn, _)| is_common || turn / 2 == place % 2);
        suite.add("landmark", headings.map(|(_, heading)| heading.star_at(landmark + JUST_PAST)));
    }
    let round_spots = [[-1, -1], [1000, 1000], [10_000, 10_000], [-10_000, -10_000], [100_000; 2]];
    suite.add("round", round_spots.map(round));
    let distances = [300, 20_000, 3_000_000, 50_000_000, 400_000_000, 2_000_000_000];
    suite.add("far-cluster", distances.map(|distance| cluster(dice, distance, 8)));
    suite.add("far-row", Heading::ALL.map(|heading| heading.stars_at(2_100_000_000, &[0, 1, 5])));
    suite.add(
        FAR_FRACTIONS.name,
        FAR_FRACTIONS.probes(dice, 1).into_iter().map(|probe| probe.lines),
    );

    let sizes = [[1000, 1], [1, 1000], [700, 30], [1000, 1000]];
    suite.add("lopsided", sizes.map(|size| lopsided(dice, size)));
    suite.add("many-lines", [(50, 60), (9000, 300), (100, 1000)].map(|(d, n)| cluster(dice, d, n)));
    suite.add("pencil", [pencil(dice, 60)]);
    suite.add("across-32-bits", Heading::ALL.map(|heading| across_32_bits(heading).lines));
    let beyond = Heading::ALL.map(|heading| heading.stars_at(3 * PAST_32_BITS + 5, &[0, 2, 3]));
    suite.add("past-32-bits", beyond);
    let ordinary = suite.cases.len();
    suite.add("pencil", [pencil(dice, 1000)]);
    suite.add("dense-grid", [grid(dice, 1000, 1000)]);

    let mut cases = suite.cases;
    cases[ordinary..].iter_mut().for_each(|case| case.tier = Tier::Extreme);
    cases.sort_by_key(|case| case.tier);
    cases
}

/// A suite runs tier by tier, so a program that first failed on `case` has passed every lower tier.
/// A learner's own input, whose name has no number, says nothing of the kind.
pub(super) fn first_doubtful_tier(case: &Case) -> Tier {
    let is_from_a_suite = case.name.ends_with(|last: char| last.is_ascii_digit());
    if is_from_a_suite { case.tier } else { Tier::Site }
}

#[derive(Default)]
struct Suite {
    cases: Vec<Case>,
    family_sizes: HashMap<&'static str, usize>,
}

impl Suite {
    fn add(&mut self, family: &'static str, inputs: impl IntoIterator<Item = Vec<Equation>>) {
        for lines in inputs {
            let number = self.family_sizes.entry(family).or_default();
            *number += 1;
            let name = format!("{family}-{number:02}");
            self.cases.push(Case { name, tier: tier(&lines), input: input(lines) });
        }
    }
}
