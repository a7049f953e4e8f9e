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

/// Thousands of times the rounding error of an angle.
const SLACK: f64 = 1e-11;

pub(super) struct Sweep {
    pub(super) lines: Vec<Line>,
    /// For each line, the later ones that may cross it outside the square.
    pub(super) partners: Vec<Range<usize>>,
}

impl Sweep {
    /// Parallel `lines` must be side by side.
    pub(super) fn new(lines: &[Line], square: Option<Square>) -> Self {
        let families = lines.chunk_by(|one, other| (one.a, one.b) == (other.a, other.b));
        let mut families: Vec<_> = families.map(|family| (arc(family, square), family)).collect();
        families.sort_unstable_by(|one, other| one.0.start.total_cmp(&other.0.start));
        let (mut sorted, mut starts) =
            (Vec::with_capacity(lines.len()), Vec::with_capacity(lines.len()));
        for (arc, family) in &families {
            sorted.extend_from_slice(family);
            starts.resize(sorted.len(), arc.start);
        }
        let mut partners = Vec::with_capacity(lines.len());
        for (arc, family) in &families {
            let first = partners.len() + family.len();
            partners.resize(first, first..first + count_up_to(&starts[first..], arc.end));
        }
        Self { lines: sorted, partners }
    }
}

/// The length of the start of `sorted` that is at most `most`, in time that suits a short one.
fn count_up_to(sorted: &[f64], most: f64) -> usize {
    let mut bound = 1;
    while bound < sorted.len() && sorted[bound] <= most {
        bound *= 4;
    }
    sorted[..bound.min(sorted.len())].partition_point(|&value| value <= most)
}

/// An arc within 0..π. One that would wrap round is widened to all of it.
fn arc(family: &[Line], square: Option<Square>) -> Range<f64> {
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
