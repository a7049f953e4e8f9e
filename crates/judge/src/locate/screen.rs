//! Weeds out mutants on small inputs, so that few need to be built and judged in earnest.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use puri_engines::Machine;

use super::mutants::{Attempt, Group, Printed};
use crate::Cancel;
use crate::problem::Input;
use puri_text::error::Result;

/// A mutant gets this many times as long as the program took, and a little more.
const SLOWDOWN: u32 = 4;
/// Nearly all mutants fail the first input, and those that never end take most of the time there.
const GRACE_ON_FIRST: Duration = Duration::from_millis(8);
const GRACE: Duration = Duration::from_millis(60);
/// Stands for the time of a program that did not end as usual.
const UNKNOWN_TIME: Duration = Duration::from_millis(8);
/// The attempts that are made at a time, once few mutants are left.
const ATTEMPTS_AT_ONCE: usize = 48;
const SCREENS_FOR_NEAR_MISSES: usize = 16;
/// A longer output is checked each time, and not kept.
const LONGEST_KEPT: usize = 4 << 10;

/// An input that a mutant has to pass.
pub(super) struct Screen {
    input: Input,
    text: String,
    own: OnceLock<OwnResult>,
    /// Mutants print the same few things, and checking one may mean running a program.
    is_right: Mutex<HashMap<String, bool>>,
}

#[derive(Clone, Copy)]
struct OwnResult {
    time: Duration,
    passes: bool,
}

impl Screen {
    pub(super) fn new(input: Input) -> Self {
        Self { text: input.clean_text(), input, own: OnceLock::new(), is_right: Mutex::default() }
    }

    fn accepts(&self, printed: Option<Printed>, machine: Machine) -> Result<bool> {
        let Some(Printed { output, .. }) = printed else { return Ok(false) };
        let known = || self.is_right.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&is_right) = known().get(&output) {
            return Ok(is_right);
        }
        let is_right = self.input.check(&output, machine)?.is_none();
        if output.len() <= LONGEST_KEPT {
            known().insert(output, is_right);
        }
        Ok(is_right)
    }
}

pub(super) struct Screening {
    /// The counterexample comes first.
    pub(super) screens: Vec<Screen>,
    pub(super) time_limit: Duration,
    pub(super) machine: Machine,
}

/// How one mutant has done on the screens.
#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    pub(super) mutant: usize,
    /// Inputs that the program fails and it passes, that both fail, and that only it fails.
    pub(super) mended: usize,
    pub(super) unmended: usize,
    pub(super) broken: usize,
}

impl Record {
    pub(super) fn is_clean(&self) -> bool {
        self.unmended + self.broken == 0
    }
}

impl Screening {
    /// Runs mutants on the screens from `first` on, and gives the records of those that pass that one.
    pub(super) fn records(
        &self,
        group: &dyn Group,
        mutants: Vec<usize>,
        first: usize,
        cancel: Cancel<'_>,
    ) -> Result<Vec<Record>> {
        let mut running: Vec<Record> =
            mutants.into_iter().map(|mutant| Record { mutant, ..Record::default() }).collect();
        let (mut next, mut out) = (first, Vec::new());
        while next < self.screens.len() && !running.is_empty() {
            let count = (ATTEMPTS_AT_ONCE / running.len()).clamp(1, (2 * (next - first)).max(1));
            let screens = &self.screens[next..self.screens.len().min(next + count)];
            self.run(
                group,
                &mut running,
                screens,
                if next == 0 { GRACE_ON_FIRST } else { GRACE },
                cancel,
            )?;
            if next == first {
                running.retain(Record::is_clean);
            }
            next += screens.len();
            // A mutant that is nearly right is no repair, but it is probably near the fault.
            let is_near = |one: &Record| {
                next < SCREENS_FOR_NEAR_MISSES && one.broken == 0 && one.unmended <= one.mended + 1
            };
            out.extend(running.extract_if(.., |one| !one.is_clean() && !is_near(one)));
        }
        Ok([running, out].concat())
    }

    fn run(
        &self,
        group: &dyn Group,
        records: &mut [Record],
        screens: &[Screen],
        grace: Duration,
        cancel: Cancel<'_>,
    ) -> Result<()> {
        let own = self.own_results(group, screens, cancel)?;
        let mut attempts = Vec::new();
        for record in records.iter() {
            attempts.extend(screens.iter().zip(&own).map(|(screen, own)| {
                let time = (own.time * SLOWDOWN + grace).min(self.time_limit);
                Attempt { mutant: Some(record.mutant), input: &screen.text, time }
            }));
        }
        let mut printed = group.run(&attempts, cancel)?.into_iter();
        for record in records {
            for ((screen, own), printed) in screens.iter().zip(&own).zip(printed.by_ref()) {
                match (own.passes, screen.accepts(printed, self.machine)?) {
                    (false, true) => record.mended += 1,
                    (false, false) => record.unmended += 1,
                    (true, false) => record.broken += 1,
                    (true, true) => {}
                }
            }
        }
        Ok(())
    }

    /// How the program itself does on each screen.
    fn own_results(
        &self,
        group: &dyn Group,
        screens: &[Screen],
        cancel: Cancel<'_>,
    ) -> Result<Vec<OwnResult>> {
        let untried: Vec<&Screen> = screens.iter().filter(|one| one.own.get().is_none()).collect();
        let time = self.time_limit / 16;
        let attempts: Vec<Attempt<'_>> =
            untried.iter().map(|one| Attempt { mutant: None, input: &one.text, time }).collect();
        for (screen, printed) in untried.iter().zip(group.run(&attempts, cancel)?) {
            let time = printed.as_ref().map_or(UNKNOWN_TIME, |printed| printed.time);
            let passes = screen.accepts(printed, self.machine)?;
            screen.own.get_or_init(|| OwnResult { time, passes });
        }
        Ok(screens.iter().filter_map(|screen| screen.own.get().copied()).collect())
    }
}
