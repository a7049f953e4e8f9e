//! Which pairs of lines to try.
//!
//! Seen from the centre of a square of radius `R`, the far ends of a line at distance `d` lie
//! within `asin(d / R)` of its own direction. Two lines can meet outside the square only if those
//! arcs overlap. With the lines sorted by where their arcs start, each line's partners are one run
//! of the lines after it. Parallel lines share an arc and stay together, so they are never tried.

use std::f64::consts::PI;
use std::ops::Range;

use super::line::Line;
use super::square::Square;
use super::threads::{self, Threads};

/// Thousands of times the rounding error of an angle.
const SLACK: f64 = 1e-11;
const LINES_A_TASK: usize = 1 << 9;

pub(super) struct Sweep {
    pub(super) lines: Vec<Line>,
    /// For each line, the later ones that may cross it outside the square.
    partners: Vec<Range<u32>>,
}

/// A line's arc, as the bits of its ends: angles are not negative, so their bits are in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Arc {
    start: u64,
    index: u32,
    later_parallels: u32,
    end: u64,
}

impl Sweep {
    /// Parallel `lines` must be side by side.
    pub(super) fn new(lines: &[Line], square: Option<Square>, threads: Threads) -> Self {
        let mut arcs = arcs(lines, square, threads);
        threads.sort(&mut arcs);
        let partners = |at: usize| {
            let first = at + 1 + arcs[at].later_parallels as usize;
            first as u32..(first + count_up_to(&arcs[first..], arcs[at].end)) as u32
        };
        Self {
            lines: threads.tabulate(lines.len(), |at| lines[arcs[at].index as usize]),
            partners: threads.tabulate(lines.len(), partners),
        }
    }

    pub(super) fn partners(&self, at: usize) -> Range<usize> {
        self.partners[at].start as usize..self.partners[at].end as usize
    }
}

fn arcs(lines: &[Line], square: Option<Square>, threads: Threads) -> Vec<Arc> {
    let mut arcs = threads.tabulate(lines.len(), |_| Arc::default());
    let units = whole_families(lines);
    let slices = threads::slices(&mut arcs, units.iter().map(Range::len));
    threads.map(units.iter().zip(slices), |(unit, arcs)| {
        let mut slots = arcs.iter_mut().zip(unit.start as u32..);
        for family in lines[unit.clone()].chunk_by(|one, other| one.is_parallel(*other)) {
            let angles = angles(family, square);
            let (start, end) = (angles.start.to_bits(), angles.end.to_bits());
            for (later_parallels, (arc, index)) in (0..family.len() as u32).rev().zip(&mut slots) {
                *arc = Arc { start, index, later_parallels, end };
            }
        }
    });
    arcs
}

/// Cuts `lines` into tasks, never between parallel ones.
fn whole_families(lines: &[Line]) -> Vec<Range<usize>> {
    let (mut units, mut start) = (Vec::new(), 0);
    while start < lines.len() {
        let least = lines.len().min(start + LINES_A_TASK);
        let rest = lines[least..].iter().take_while(|line| line.is_parallel(lines[least - 1]));
        let end = least + rest.count();
        units.push(start..end);
        start = end;
    }
    units
}

/// How many of the `sorted` arcs start by `angle`, in time that suits a small number.
fn count_up_to(sorted: &[Arc], angle: u64) -> usize {
    let mut bound = 1;
    while bound < sorted.len() && sorted[bound].start <= angle {
        bound *= 4;
    }
    sorted[..bound.min(sorted.len())].partition_point(|arc| arc.start <= angle)
}

/// An arc within 0..π. One that would wrap round is widened to all of it.
fn angles(family: &[Line], square: Option<Square>) -> Range<f64> {
    let Some(square) = square else { return 0.0..PI };
    let farthest = family.iter().map(|line| line.distance(square.centre)).fold(0.0, f64::max);
    let sine = farthest / square.radius as f64;
    // At least asin(sine), and over π/2 if the line misses the circle.
    let spread = sine + 0.58 * sine.powi(3) + SLACK;
    // One radian on, the seam is away from the axes and diagonals that people favour.
    let turned = (family[0].b as f64 / family[0].a as f64).atan() + 1.0;
    let angle = if turned < 0.0 { turned + PI } else { turned };
    if angle < spread || angle + spread > PI { 0.0..PI } else { angle - spread..angle + spread }
}
