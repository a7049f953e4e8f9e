//! From the first value that a program misses to the lines that should have made it.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use super::matching::{Match, Run};
use crate::locate::MOST_LINES;

/// The weight of a line that has just helped to get another phase right.
const EARLIER_PHASE: f64 = 0.25;

/// The first of the model's steps that the program misses on one run.
pub(super) struct Miss<'a> {
    pub(super) by: &'a Match,
    pub(super) step: usize,
    /// From just after the last agreement to where the value was due.
    pub(super) moments: Range<usize>,
}

pub(super) struct Comparison<'a> {
    pub(super) runs: &'a [Run],
    pub(super) matches: &'a [Match],
}

impl<'a> Comparison<'a> {
    pub(super) fn first_miss(&self, run: usize) -> Option<Miss<'a>> {
        let misses = self.matches.iter().filter_map(|one| Some((one.first_miss(run)?, one)));
        let (step, by) = misses.min_by_key(|(step, _)| *step)?;
        let start = self.last_agreement(run, step) + 1;
        let (due_lines, moments) =
            (self.lines_where_due(by, run, step), &self.runs[run].seen.moments);
        let is_due = |&moment: &usize| due_lines.contains(&moments[moment].line);
        let changes = by.reading.history(&self.runs[run].seen, &self.runs[run].course, 1);
        let next_change = changes.iter().map(|change| change.0).find(|&moment| moment >= start);
        let end = (start..moments.len())
            .find(is_due)
            .or(next_change)
            .max(self.attempt(by, run, step, start))
            .map_or(moments.len(), |last| last + 1);
        Some(Miss { by, step, moments: start.min(end)..end })
    }

    /// The moment of the variable's next change, if that touches only numbers that `step` should change.
    fn attempt(&self, by: &Match, run: usize, step: usize, start: usize) -> Option<usize> {
        let Run { course, seen, .. } = &self.runs[run];
        let right = by.reading.expected(&course.steps[step].held, course);
        let history = by.reading.history(seen, course, right.len());
        let next = history.iter().position(|change| change.0 >= start)?;
        let ((_, old), (moment, new)) = (&history[next.checked_sub(1)?], &history[next]);
        let mut numbers = old.iter().zip(new).zip(&right);
        let is_alike = old.len() == right.len() && new.len() == right.len();
        (is_alike && numbers.all(|((old, new), right)| old == new || old != right))
            .then_some(*moment)
    }

    /// The latest moment at which a variable took the value of a step before `step`.
    pub(super) fn last_agreement(&self, run: usize, step: usize) -> usize {
        let meetings = self.matches.iter().flat_map(|one| &one.meetings[run]);
        meetings.filter(|one| one.step < step).filter_map(|one| one.moment).max().unwrap_or(0)
    }

    /// Where the program stands when it has the value of a step like this one.
    fn lines_where_due(&self, by: &Match, run: usize, step: usize) -> HashSet<i64> {
        let mut lines = BTreeMap::<i64, usize>::new();
        for (run, _, moment) in self.like_steps(by, run, step) {
            *lines.entry(self.runs[run].seen.moments[moment].line).or_default() += 1;
        }
        lines.into_keys().collect()
    }

    /// The run, the step and the moment of each change that `by` followed in the same phase as `step`.
    fn like_steps(
        &self,
        by: &'a Match,
        run: usize,
        step: usize,
    ) -> impl Iterator<Item = (usize, usize, usize)> {
        let phase = |run: usize, step: usize| {
            let step = &self.runs[run].course.steps[step];
            (step.turn == 0, step.phase.en)
        };
        let wanted = phase(run, step);
        let all = by
            .meetings
            .iter()
            .enumerate()
            .flat_map(|(run, all)| all.iter().map(move |one| (run, one)));
        all.filter(move |(run, one)| one.is_change && phase(*run, one.step) == wanted)
            .filter_map(|(run, one)| Some((run, one.step, one.moment?)))
    }

    pub(super) fn lines_run(&self, run: usize, moments: Range<usize>) -> BTreeSet<usize> {
        let moments = self.runs[run].seen.moments.get(moments).unwrap_or_default();
        moments.iter().flat_map(|moment| &moment.ran).copied().collect()
    }

    /// Each line that ran, with more weight if it runs mostly when this phase goes wrong.
    pub(super) fn suspects(&self, miss: &Miss<'a>) -> BTreeMap<usize, f64> {
        let phase = |run: usize, step: usize| self.runs[run].course.steps[step].phase.en;
        let others = (0..self.runs.len()).filter_map(|run| Some((run, self.first_miss(run)?)));
        let wrong = others.filter(|(run, other)| phase(*run, other.step) == phase(0, miss.step));
        let wrong: Vec<_> = wrong.map(|(run, other)| self.lines_run(run, other.moments)).collect();
        let right = self.like_steps(miss.by, 0, miss.step);
        let right: Vec<_> = right
            .map(|(run, step, moment)| {
                self.lines_run(run, self.last_agreement(run, step) + 1..moment + 1)
            })
            .collect();
        let share = |stretches: &[BTreeSet<usize>], line| {
            stretches.iter().filter(|lines| lines.contains(&line)).count() as f64
                / stretches.len().max(1) as f64
        };
        // A variable can take its right value before the lines of that earlier phase are done.
        let agreed = miss.moments.start.saturating_sub(1);
        let meetings = self.matches.iter().flat_map(|one| &one.meetings[0]);
        let earlier = meetings
            .filter(|one| one.is_change && one.moment == Some(agreed) && one.step < miss.step)
            .find(|one| phase(0, one.step) != phase(0, miss.step))
            .map(|one| self.lines_run(0, self.last_agreement(0, one.step) + 1..agreed + 1))
            .unwrap_or_default();
        let weight = |line| {
            let own = if earlier.contains(&line) { EARLIER_PHASE } else { 1.0 };
            (line, own * share(&wrong, line).powi(2) * (1.5 - share(&right, line)))
        };
        self.lines_run(0, miss.moments.clone()).into_iter().map(weight).collect()
    }
}

/// The stretch of at most [`MOST_LINES`] that holds the most weight. It takes in the rest of a
/// function where there is room, since the fault may be a branch that did not run.
pub(super) fn heaviest_lines(
    weights: &BTreeMap<usize, f64>,
    functions: &[[usize; 2]],
) -> Option<[usize; 2]> {
    let stretch = |first: usize| weights.range(first..first + MOST_LINES);
    let weight = |first: usize| stretch(first).map(|(_, weight)| weight).sum::<f64>();
    let first =
        weights.keys().copied().max_by(|&one, &other| weight(one).total_cmp(&weight(other)))?;
    let last = *stretch(first).next_back()?.0;
    let round = |line: usize| {
        functions
            .iter()
            .filter(|[first, last]| (*first..=*last).contains(&line))
            .min_by_key(|[first, last]| last - first)
    };
    let last = round(last).map_or(last, |function| function[1].min(first + MOST_LINES - 1));
    let first = round(first)
        .map_or(first, |function| function[0].max((last + 1).saturating_sub(MOST_LINES)));
    Some([first, last])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_place_is_the_heaviest_stretch_grown_to_its_function() {
        let weights = BTreeMap::from([(3, 1.0), (52, 1.0), (55, 0.5), (140, 1.0)]);
        assert_eq!(heaviest_lines(&weights, &[]), Some([52, 55]));
        assert_eq!(heaviest_lines(&weights, &[[50, 60]]), Some([50, 60]));
        assert_eq!(heaviest_lines(&weights, &[[10, 100]]), Some([52, 81]));
        assert_eq!(heaviest_lines(&BTreeMap::new(), &[]), None);
    }
}
