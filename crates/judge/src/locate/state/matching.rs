//! Finds the variable that follows each thing that the model holds, and where it stops following.
//!
//! A program has its own moments, so it follows the model if the model's values turn up among its
//! own, in order.

use std::collections::HashMap;

use super::course::{Course, Held, Observation};
use super::reading::Reading;

/// Most readings are hopeless, and so many runs show which are not.
const FIRST_RUNS: usize = 4;
const HOPEFULS: usize = 24;
/// A variable that has followed fewer changes may have done so by chance.
const FEWEST_CHANGES: usize = 5;

pub(super) struct Run {
    pub(super) course: Course,
    pub(super) seen: Observation,
    /// Whether the program's output was right.
    pub(super) passed: bool,
}

/// One of the model's steps, and the moment at which the program first held its value.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    /// Its place in the course.
    pub(super) step: usize,
    pub(super) moment: Option<usize>,
    /// Whether the value differs from that of the step before.
    pub(super) is_change: bool,
}

/// A variable that follows one thing.
pub(super) struct Match {
    pub(super) reading: Reading,
    /// For each run. Phases whose values the program never holds, even when it is right, are left out.
    pub(super) meetings: Vec<Vec<Meeting>>,
}

/// The best match for each thing that has a good one. The first of `runs` is the counterexample's.
pub(super) fn matches(runs: &[Run]) -> Vec<Match> {
    let mut things: Vec<(&str, &Held)> = Vec::new();
    for step in runs.iter().flat_map(|run| &run.course.steps) {
        if things.iter().all(|(name, _)| *name != step.name.en) {
            things.push((step.name.en, &step.held));
        }
    }
    things.into_iter().filter_map(|(name, held)| best_match(runs, name, held)).collect()
}

fn best_match(runs: &[Run], name: &str, held: &Held) -> Option<Match> {
    let fullest = runs.iter().max_by_key(|run| run.seen.variables.len())?;
    let meetings = |reading: &Reading, runs: &[Run]| -> Vec<Vec<Meeting>> {
        runs.iter().map(|run| meetings(reading, run, name)).collect()
    };
    let first = &runs[..runs.len().min(FIRST_RUNS)];
    let scored = |reading: Reading| (score(&meetings(&reading, first), first), reading);
    let mut hopefuls: Vec<_> = Reading::all(held, &fullest.seen).into_iter().map(scored).collect();
    hopefuls.sort_by_key(|(score, _)| -score);
    let full = hopefuls
        .into_iter()
        .take(HOPEFULS)
        .map(|(_, reading)| Match { meetings: meetings(&reading, runs), reading });
    let mut best = full.min_by_key(|one| -score(&one.meetings, runs))?;
    best.drop_unkept_phases(runs);
    best.is_strong(runs).then_some(best)
}

fn meetings(reading: &Reading, run: &Run, name: &str) -> Vec<Meeting> {
    let steps = run.course.steps.iter().enumerate().filter(|(_, step)| step.name.en == name);
    let expected: Vec<(usize, Vec<i64>)> =
        steps.map(|(at, step)| (at, reading.expected(&step.held, &run.course))).collect();
    let history =
        reading.history(&run.seen, &run.course, expected.first().map_or(0, |first| first.1.len()));
    let (mut reached, mut before) = (0, None);
    let meet = |(step, value): &'_ (usize, Vec<i64>)| {
        let found = history.iter().skip(reached).position(|(_, own)| reading.agrees(value, own));
        reached += found.unwrap_or(0);
        // Anything starts as zeroes, so that says nothing.
        let is_change = before
            .as_ref()
            .map_or(value.iter().any(|&number| number != 0), |before| before != value);
        before = Some(value.clone());
        Meeting { step: *step, moment: found.map(|_| history[reached].0), is_change }
    };
    expected.iter().map(meet).collect()
}

/// Counts the changes that were followed. A miss on an input that the program gets right counts against it.
fn score(meetings: &[Vec<Meeting>], runs: &[Run]) -> i64 {
    let of_run = |(meetings, run): (&Vec<Meeting>, &Run)| {
        let followed = meetings.iter().filter(|one| one.is_change && one.moment.is_some()).count();
        2 * followed as i64
            - i64::from(run.passed && meetings.iter().any(|one| one.moment.is_none()))
    };
    meetings.iter().zip(runs).map(of_run).sum()
}

impl Match {
    /// A program may do two phases at once. It then misses the first one's values, and meets the next.
    fn drop_unkept_phases(&mut self, runs: &[Run]) {
        let mut balance: HashMap<&str, i64> = HashMap::new();
        let is_exact = self.is_exact_board();
        let phase = |run: &Run, meeting: &Meeting| {
            let step = &run.course.steps[meeting.step];
            if step.turn == 0 { "" } else { step.phase.en }
        };
        for (meetings, run) in self.meetings.iter().zip(runs) {
            for (at, meeting) in meetings.iter().enumerate().filter(|(_, one)| one.is_change) {
                let next_change = meetings[at + 1..].iter().find(|one| one.is_change);
                let is_harmless =
                    next_change.map_or(run.passed && !is_exact, |next| next.moment.is_some());
                *balance.entry(phase(run, meeting)).or_default() +=
                    if meeting.moment.is_some() { 1 } else { -i64::from(is_harmless) };
            }
        }
        for (meetings, run) in self.meetings.iter_mut().zip(runs) {
            let is_kept = |meeting: &Meeting| {
                balance.get(phase(run, meeting)).is_none_or(|&balance| balance >= 0)
            };
            let mut is_after_dropped = false;
            meetings.retain(|meeting| {
                // An unchanged value is missed again only because the change was.
                is_after_dropped = !is_kept(meeting) || is_after_dropped && !meeting.is_change;
                !is_after_dropped || meeting.moment.is_some() && is_kept(meeting)
            });
        }
    }

    /// Whether it followed enough, and seldom left the model on an input that the program gets right.
    fn is_strong(&self, runs: &[Run]) -> bool {
        let until_miss =
            self.meetings.iter().flat_map(|all| all.iter().take_while(|one| one.moment.is_some()));
        let followed = until_miss.filter(|one| one.is_change).count();
        let passing = self
            .meetings
            .iter()
            .zip(runs)
            .filter(|(all, run)| run.passed && all.iter().any(|one| one.is_change));
        let (strays, stays): (Vec<_>, Vec<_>) =
            passing.partition(|(all, _)| all.iter().any(|one| one.moment.is_none()));
        // Single numbers are equal by chance far more often than boards are.
        let is_weak_kind = matches!(self.reading, Reading::Number { .. });
        let first_changes =
            self.meetings.iter().filter_map(|all| all.iter().find(|one| one.is_change));
        let (starts, fails_at_once): (Vec<&Meeting>, Vec<_>) =
            first_changes.partition(|one| one.moment.is_some());
        followed >= FEWEST_CHANGES * if is_weak_kind { 2 } else { 1 }
            && (self.is_exact_board()
                || strays.len() <= if is_weak_kind { stays.len() / 4 } else { stays.len() })
            && starts.len() >= fails_at_once.len()
    }

    /// No variable follows every number of a board by chance. If it strays on an input that the
    /// program gets right, the difference has probably just not reached the output.
    fn is_exact_board(&self) -> bool {
        matches!(self.reading, Reading::Grid { sense, .. } if !sense.is_presence())
    }

    pub(super) fn first_miss(&self, run: usize) -> Option<usize> {
        self.meetings[run].iter().find(|one| one.moment.is_none()).map(|one| one.step)
    }
}
