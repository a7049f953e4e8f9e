//! Weighs what is known of a fault that no one edit mends, and gives a place if it points one way.
//!
//! The variables say in which phase a run goes wrong, but a phase can be long, and can suffer from
//! an earlier one. A mutant that is nearly right is usually on the faulty line, but may be so by
//! luck. The weights were chosen on learners' programs: see `docs/locating.md`.

use std::collections::BTreeMap;

use super::screen::Record;
use super::{Location, MOST_LINES, Method};
use puri_text::tr;

/// All the near misses together weigh 1, and so does the line of a crash.
const CRASH_LINE: f64 = 1.0;
/// The weight of the fault being somewhere that nothing points to.
const DOUBT: f64 = 0.3;
/// A place holds at least this share of all the weight.
const LEAST_SHARE: f64 = 0.42;
/// With a smaller share of a place's weight, the near misses add nothing to what the variables say.
const LEAST_SHARE_OF_MISSES: f64 = 0.3;
/// A line that weighs less than this, beside the heaviest, does not stretch the place.
const NEGLIGIBLE: f64 = 0.05;
/// The weighty lines lie within so many, and are shown with up to so many on each side.
const CORE_LINES: usize = 26;
const MARGIN: usize = 8;

/// What the program's variables say.
#[derive(Clone, Debug)]
pub(crate) struct Clue {
    pub(super) location: Location,
    pub(super) sign: Sign,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Sign {
    /// A variable leaves the model.
    Parting,
    /// The variables are right up to a crash.
    Crash,
    /// They are right to the end, which says little.
    Agreement,
}

/// The mutants that were screened, by line.
#[derive(Default)]
pub(super) struct NearMisses {
    tried: BTreeMap<usize, usize>,
    nearest: BTreeMap<usize, f64>,
}

impl NearMisses {
    pub(super) fn count(&mut self, line: usize) {
        *self.tried.entry(line).or_default() += 1;
    }

    /// For a mutant that passed the counterexample.
    pub(super) fn add(&mut self, line: usize, record: &Record) {
        let [mended, unmended, broken] =
            [record.mended, record.unmended, record.broken].map(|count| count as f64);
        let weight = (2.0 * mended - 0.6 * unmended - 3.0 * broken).exp();
        let nearest = self.nearest.entry(line).or_default();
        *nearest = nearest.max(weight);
    }

    /// They add up to 1. A line with many mutants has more chances of a lucky one.
    fn weights(&self) -> BTreeMap<usize, f64> {
        let chances = |line| (self.tried.get(line).copied().unwrap_or(1) as f64).sqrt();
        let weights = self.nearest.iter().map(|(line, weight)| (*line, weight / chances(line)));
        let total: f64 = weights.clone().map(|(_, weight)| weight).sum();
        weights.map(|(line, weight)| (line, weight / total)).collect()
    }
}

impl Clue {
    /// The place, before any mutant has been tried.
    pub(crate) fn alone(&self) -> Option<Location> {
        (!matches!(self.sign, Sign::Agreement)).then(|| self.location.clone())
    }

    pub(super) fn weighed_with(
        &self,
        near_misses: &NearMisses,
        crash_line: Option<usize>,
        last_line: usize,
    ) -> Option<Location> {
        let (misses, [first, last]) = (near_misses.weights(), self.location.lines);
        let own = match self.sign {
            Sign::Crash => 1.0,
            Sign::Parting => 0.5,
            Sign::Agreement => 0.2,
        };
        let mut weights = misses.clone();
        let spread = (first..=last).map(|line| (line, own / (last + 1 - first) as f64));
        for (line, weight) in spread.chain(crash_line.map(|line| (line, CRASH_LINE))) {
            *weights.entry(line).or_default() += weight;
        }

        let from = |start: usize| start..start + CORE_LINES;
        let sum = |all: &BTreeMap<usize, f64>, start| -> f64 {
            all.range(from(start)).map(|(_, weight)| weight).sum()
        };
        let starts = weights.keys().copied();
        let start = starts.max_by(|&a, &b| sum(&weights, a).total_cmp(&sum(&weights, b)))?;
        let held = sum(&weights, start);
        if held < LEAST_SHARE * (weights.values().sum::<f64>() + DOUBT) {
            return None;
        }
        if sum(&misses, start) < LEAST_SHARE_OF_MISSES * held {
            return Some(self.location.clone());
        }

        let heaviest = weights.range(from(start)).map(|(_, weight)| *weight).fold(0.0, f64::max);
        let mut core = weights.range(from(start)).filter(|one| *one.1 >= NEGLIGIBLE * heaviest);
        let first = *core.next()?.0;
        let last = core.next_back().map_or(first, |one| *one.0);
        let margin = MARGIN.min((MOST_LINES - (last + 1 - first)) / 2);
        let (line, _) = misses.range(first..=last).max_by(|a, b| a.1.total_cmp(b.1))?;
        Some(Location {
            method: Method::State,
            lines: [first.saturating_sub(margin).max(1), (last + margin).min(last_line)],
            detail: tr!(
                "Start at line {line}. No one edit was found that mends the program, but edits here came nearest.",
                "{line}번 줄부터 살펴보세요. 한 곳만 고쳐서 맞는 방법은 찾지 못했지만, 이 부근을 고쳤을 때 정답에 가장 가까워졌습니다."
            ),
            mended: None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For a clue to lines 10 to 19, and near misses that each mend so many inputs.
    fn place(sign: Sign, misses: &[(usize, usize)]) -> Option<[usize; 2]> {
        let location = Location {
            method: Method::State,
            lines: [10, 19],
            detail: String::new(),
            mended: None,
        };
        let mut near_misses = NearMisses::default();
        for &(line, mended) in misses {
            near_misses.add(line, &Record { mended, ..Record::default() });
        }
        Some(Clue { location, sign }.weighed_with(&near_misses, None, 203)?.lines)
    }

    #[test]
    fn without_near_misses_only_a_strong_clue_stands() {
        assert_eq!(place(Sign::Parting, &[]), Some([10, 19]));
        assert_eq!(place(Sign::Agreement, &[]), None);
    }

    #[test]
    fn the_nearest_miss_outweighs_a_clue_and_stays_inside_the_file() {
        assert_eq!(place(Sign::Parting, &[(100, 2), (200, 9)]), Some([192, 203]));
    }

    #[test]
    fn scattered_near_misses_give_no_place() {
        assert_eq!(place(Sign::Agreement, &[(50, 3), (100, 3), (150, 3), (200, 3)]), None);
    }
}
