//! Sharing work between threads.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{Builder, scope};

use super::Error;

/// A unit of work, in pairs of lines: a fraction of a millisecond.
const UNIT_COST: usize = 1 << 19;
/// Fewer units than this for each thread do not pay for starting it.
const UNITS_A_THREAD: usize = 2;
const SHORTEST_SHARED_SORT: usize = 1 << 16;

/// Cuts items into runs of about equal cost.
pub(super) fn units(costs: impl ExactSizeIterator<Item = usize>) -> Vec<Range<usize>> {
    let (count, mut units, mut start, mut sum) = (costs.len(), Vec::new(), 0, 0);
    for (cost, end) in costs.zip(1..) {
        sum += cost;
        if sum >= UNIT_COST || end == count {
            units.push(start..end);
            (start, sum) = (end, 0);
        }
    }
    units
}

/// Runs `work` on every unit, until one fails. This thread takes part, and calls `report` between
/// its units with the fraction that has been handed out.
pub(super) fn share(
    units: &[Range<usize>],
    threads: usize,
    work: impl Fn(Range<usize>) -> Result<(), Error> + Sync,
    report: &mut dyn FnMut(f64) -> Result<(), Error>,
) -> Result<(), Error> {
    let (next, failure) = (AtomicUsize::new(0), OnceLock::new());
    let take_units = |report: &mut dyn FnMut(f64) -> Result<(), Error>| {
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
    scope(|scope| {
        for _ in 1..threads.min(units.len() / UNITS_A_THREAD) {
            // If the system has no thread to give, the others do its share.
            let _ = Builder::new().spawn_scoped(scope, || take_units(&mut |_| Ok(())));
        }
        take_units(report);
    });
    failure.into_inner().map_or(Ok(()), Err)
}

pub(super) fn sort<T: Ord + Send>(items: &mut [T], threads: usize) {
    if threads < 2 || items.len() < SHORTEST_SHARED_SORT || items.is_sorted() {
        return items.sort_unstable();
    }
    let (low, _, high) = items.select_nth_unstable(items.len() / 2);
    let was_shared = scope(|scope| {
        let helper = Builder::new().spawn_scoped(scope, || sort(low, threads / 2));
        sort(high, threads.div_ceil(2));
        helper.is_ok()
    });
    if !was_shared {
        low.sort_unstable();
    }
}
