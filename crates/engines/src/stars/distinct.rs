//! The different lines among those given.

use super::line::Line;
use super::threads::Threads;

pub(super) struct Distinct {
    /// Those that hold lattice points, with parallel ones side by side.
    pub(super) useful: Vec<Line>,
    /// The indices of the given lines that repeat an earlier one, rising.
    pub(super) repeats: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    line: Line,
    index: u32,
    holds_points: bool,
}

impl Distinct {
    pub(super) fn among(given: &[[i64; 3]], threads: Threads) -> Self {
        let mut entries = threads.tabulate(given.len(), |index| {
            let (line, holds_points) = Line::reduced(given[index]);
            Entry { line, index: index as u32, holds_points }
        });
        threads.sort(&mut entries);
        let (mut previous, mut repeats) = (None, Vec::new());
        // Collecting in place needs no fresh memory, which makes it faster than sharing the pass.
        let useful = entries.into_iter().filter_map(|entry| {
            let is_repeat = previous.replace(entry.line) == Some(entry.line);
            if is_repeat {
                repeats.push(entry.index as usize);
            }
            (entry.holds_points && !is_repeat).then_some(entry.line)
        });
        let useful = useful.collect();
        repeats.sort_unstable();
        Self { useful, repeats }
    }
}
