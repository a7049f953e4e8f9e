//! Sharing work between threads.
//!
//! A search is a dozen passes of a millisecond or so each. Starting threads for each pass would
//! cost half of what they save, so one pool serves them all.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Error;

/// The most items in one task: tens of microseconds, so that a pass ends on all threads at once.
const TASK: usize = 512;
const REPORT_STEP: f64 = 0.1;
const BETWEEN_REPORTS: Duration = Duration::from_millis(50);

/// Is told the fraction of the work that is done, and may cancel the rest.
pub(super) type Report<'a> = dyn FnMut(f64) -> Result<(), Error> + 'a;

/// The threads of the running job: a pool, or the caller's thread alone.
#[derive(Clone, Copy)]
pub(super) struct Threads {
    count: usize,
}

impl Threads {
    pub(super) const ALONE: Self = Self { count: 1 };

    pub(super) fn run<T: Send>(count: usize, job: impl FnOnce(Self) -> T + Send) -> T {
        match pool(count) {
            Some(pool) => pool.install(|| job(Self::of(&pool))),
            None => job(Self::ALONE),
        }
    }

    /// As [`Self::run`]. What the job reports is passed on to `report`, on this thread.
    pub(super) fn run_reporting<T: Send>(
        count: usize,
        report: &mut Report,
        job: impl FnOnce(Self, &mut Report) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        let Some(pool) = pool(count) else { return job(Self::ALONE, report) };
        let (threads, (sender, reports), mut outcome) = (Self::of(&pool), channel(), None);
        pool.in_place_scope(|scope| {
            scope.spawn(|_| outcome = Some(job(threads, &mut relay(sender))));
            reports.into_iter().try_for_each(report)
        })?;
        outcome.expect("the scope waits for the job")
    }

    fn of(pool: &ThreadPool) -> Self {
        Self { count: pool.current_num_threads() }
    }

    pub(super) fn count(self) -> usize {
        self.count
    }

    /// `item(0)`, `item(1)` and so on. Even a plain copy is worth sharing, because the first write
    /// to each page of new memory is slow.
    pub(super) fn tabulate<T: Send>(
        self,
        length: usize,
        item: impl Fn(usize) -> T + Send + Sync,
    ) -> Vec<T> {
        if self.count == 1 {
            return (0..length).map(item).collect();
        }
        (0..length).into_par_iter().with_max_len(TASK).map(item).collect()
    }

    /// The result of each task, in order.
    pub(super) fn map<T: Send, R: Send>(
        self,
        tasks: impl IntoIterator<Item = T>,
        work: impl Fn(T) -> R + Send + Sync,
    ) -> Vec<R> {
        if self.count == 1 {
            return tasks.into_iter().map(work).collect();
        }
        Vec::from_iter(tasks).into_par_iter().with_max_len(1).map(work).collect()
    }

    pub(super) fn sort<T: Ord + Send>(self, items: &mut [T]) {
        if self.count == 1 { items.sort_unstable() } else { items.par_sort_unstable() }
    }

    /// Runs `work` on the units in order, until one fails. This thread takes part, and calls
    /// `report` between its units with the fraction that has been handed out.
    pub(super) fn share(
        self,
        units: &[Range<usize>],
        work: impl Fn(Range<usize>) -> Result<(), Error> + Sync,
        report: &mut Report,
    ) -> Result<(), Error> {
        let (next, failure) = (AtomicUsize::new(0), OnceLock::new());
        let take_units = |report: &mut Report| {
            while failure.get().is_none() {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(unit) = units.get(index) else { break };
                let outcome =
                    report(index as f64 / units.len() as f64).and_then(|()| work(unit.clone()));
                if let Err(error) = outcome {
                    failure.get_or_init(|| error);
                }
            }
        };
        if self.count == 1 {
            take_units(report);
        } else {
            rayon::in_place_scope(|scope| {
                for _ in 1..self.count {
                    scope.spawn(|_| take_units(&mut |_| Ok(())));
                }
                take_units(report);
            });
        }
        failure.into_inner().map_or(Ok(()), Err)
    }
}

/// Sends on only a few reports, since each wakes a thread. It cancels once nobody listens.
fn relay(sender: Sender<f64>) -> impl FnMut(f64) -> Result<(), Error> {
    let (mut due_fraction, mut due_time) = (0.0, Instant::now());
    move |done| {
        if done < due_fraction && Instant::now() < due_time {
            return Ok(());
        }
        (due_fraction, due_time) = (done + REPORT_STEP, Instant::now() + BETWEEN_REPORTS);
        sender.send(done).map_err(|_| Error::Cancelled)
    }
}

/// `None` if one thread is asked for, or the system has no more to give.
fn pool(threads: usize) -> Option<ThreadPool> {
    (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok())?
}

/// Cuts items into runs that each cost about `unit_cost`.
pub(super) fn units(
    costs: impl ExactSizeIterator<Item = usize>,
    unit_cost: usize,
) -> Vec<Range<usize>> {
    let (count, mut units, mut start, mut sum) = (costs.len(), Vec::new(), 0, 0);
    for (cost, end) in costs.zip(1..) {
        sum += cost;
        if sum >= unit_cost || end == count {
            units.push(start..end);
            (start, sum) = (end, 0);
        }
    }
    units
}

/// Cuts `0..count` into runs of `length`.
pub(super) fn even_units(count: usize, length: usize) -> Vec<Range<usize>> {
    (0..count).step_by(length).map(|start| start..count.min(start + length)).collect()
}

/// Cuts `items` into slices of these lengths, for as many tasks to fill.
pub(super) fn slices<T>(
    mut items: &mut [T],
    lengths: impl IntoIterator<Item = usize>,
) -> impl Iterator<Item = &mut [T]> {
    lengths.into_iter().map(move |length| items.split_off_mut(..length).expect("the lengths fit"))
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn a_short_shared_job_is_heard_to_rise() {
        let mut seen = Vec::new();
        let mut listen = |done| {
            seen.push(done);
            Ok(())
        };
        let outcome = Threads::run_reporting(2, &mut listen, |_, report| {
            (0..100).try_for_each(|percent| report(f64::from(percent) / 100.0))
        });
        assert_eq!(outcome, Ok(()));
        assert!(seen.len() >= 9 && seen.is_sorted_by(|p, q| p < q), "{seen:?}");
    }

    #[test]
    fn a_shared_job_is_heard_and_cancelled_on_the_callers_thread() {
        let caller = thread::current().id();
        let mut cancel_at_half = |done| {
            assert_eq!(thread::current().id(), caller);
            if done == 0.5 { Err(Error::Cancelled) } else { Ok(()) }
        };
        let outcome: Result<(), _> =
            Threads::run_reporting(2, &mut cancel_at_half, |threads, report| {
                assert_eq!(threads.count(), 2);
                loop {
                    report(0.5)?;
                    thread::yield_now();
                }
            });
        assert_eq!(outcome, Err(Error::Cancelled));
    }
}
