//! Finding the stars: by listing points inside a [`Square`], and by trying pairs outside it.

use std::ops::{ControlFlow, Range};

use super::anchor::Anchor;
use super::crossings::{Crossings, Table};
use super::found::Found;
use super::line::Line;
use super::square::Square;
use super::sweep::Sweep;
use super::threads::{self, Report, Threads};
use super::{Error, Point};
use crate::Machine;

/// Fewer lines do not pay for starting a thread. The site's 1,000 start none.
const LINES_A_THREAD: usize = 1000;
/// The cost of starting on a line, in pairs.
const LINE_COST: usize = 100;
const PAIRS_A_TASK: usize = 1 << 17;
const POINTS_A_TASK: usize = 1 << 13;
/// A thread hands in its stars, and has the limits checked, when it holds this many.
const BATCH: usize = 1 << 12;

pub(super) struct Search {
    pub(super) square: Option<Square>,
    pub(super) most_stars: usize,
    pub(super) most_cells: Option<usize>,
}

impl Search {
    /// Parallel `lines` must be side by side, and each must hold lattice points.
    pub(super) fn run(
        &self,
        lines: &[Line],
        machine: Machine,
        progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Vec<Point>, Error> {
        let count = machine.threads_for(lines.len() / LINES_A_THREAD);
        let mut report = |done| progress(done).continue_value().ok_or(Error::Cancelled);
        Threads::run_reporting(count, &mut report, |threads, report| {
            let found = Found::new(self.most_stars, self.most_cells);
            let sweep = Sweep::new(lines, self.square, threads);
            let anchors =
                threads.tabulate(lines.len(), |at| Anchor::new(sweep.lines[at], self.square));
            let table = Table::new(&sweep.lines, machine.level(), threads);
            try_pairs(&sweep, &anchors, &table, &found, threads, report)?;
            if let Some(square) = self.square {
                let keys = list_points(square, &sweep.lines, &anchors, threads);
                hand_in_repeated(square, keys, &found, threads)?;
            }
            Ok(found.sorted(threads))
        })
    }
}

fn try_pairs(
    sweep: &Sweep,
    anchors: &[Anchor],
    table: &Table,
    found: &Found,
    threads: Threads,
    report: &mut Report,
) -> Result<(), Error> {
    let costs = (0..anchors.len()).map(|at| LINE_COST + sweep.partners(at).len());
    let work = |unit: Range<usize>| {
        let (mut stars, mut scratch) = (Vec::new(), Vec::new());
        for at in unit {
            let crossings = Crossings::new(sweep.lines[at], anchors[at], &mut scratch);
            crossings.find(table, sweep.partners(at), &mut stars);
            if stars.len() >= BATCH {
                found.hand_in(&stars)?;
                stars.clear();
            }
        }
        found.hand_in(&stars)
    };
    threads.share(&threads::units(costs, PAIRS_A_TASK), work, report)
}

/// The key of each point inside `square`, once for each line through it.
fn list_points(square: Square, lines: &[Line], anchors: &[Anchor], threads: Threads) -> Vec<u64> {
    let units = threads::units(anchors.iter().map(|anchor| 1 + anchor.inside()), POINTS_A_TASK);
    let count = |unit: &Range<usize>| anchors[unit.clone()].iter().map(|a| a.inside()).sum();
    let counts: Vec<usize> = threads.map(&units, count);
    let (mut keys, bounds) = (vec![0; counts.iter().sum()], square.bounds());
    threads.map(units.into_iter().zip(threads::slices(&mut keys, counts)), |(unit, keys)| {
        let slices = threads::slices(keys, anchors[unit.clone()].iter().map(|a| a.inside()));
        for (at, keys) in unit.zip(slices) {
            for (key, step) in keys.iter_mut().zip(0..) {
                *key = bounds.key(lines[at].point(anchors[at].base(), step));
            }
        }
    });
    keys
}

fn hand_in_repeated(
    square: Square,
    mut keys: Vec<u64>,
    found: &Found,
    threads: Threads,
) -> Result<(), Error> {
    threads.sort(&mut keys);
    let is_second =
        |&at: &usize| at >= 1 && keys[at - 1] == keys[at] && (at == 1 || keys[at - 2] != keys[at]);
    let work = |unit: Range<usize>| {
        let stars = unit.filter(is_second).map(|at| square.bounds().point(keys[at]));
        found.hand_in(&Vec::from_iter(stars))
    };
    threads.share(&threads::even_units(keys.len(), POINTS_A_TASK), work, &mut |_| Ok(()))
}
