//! The stars that one line makes with the lines after it.
//!
//! **Each star once.** Of the lines through a star, only the last but one finds exactly one later
//! line there, so that line reports it. Nothing is stored for a pair.
//!
//! **A filter that never loses a star.** Another line crosses at `t = value / determinant` steps
//! from the base. Scale it so that `|a|, |b| ≤ 1` and compute both in `f64`. If `t` is an integer,
//! rounding leaves `|value − t·determinant| ≤ 12·2⁻⁵³·(|x₀| + |y₀| + |t|·(|A| + |B|))`. A lane is
//! dropped only if the nearest integer misses by ten times that, and the rest are settled in
//! integers. So the size of the coefficients changes the speed, never the answer.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::Point;
use super::anchor::Anchor;
use super::line::Line;
use super::threads::Threads;

const TOLERANCE: f64 = 1.0 / (1_u64 << 46) as f64;
/// Adding and subtracting this rounds to an integer, which takes a call on the scalar level
/// otherwise. Past 2^51 it may be a little off, but no lane is dropped or sure past 2^46.
const ROUNDER: f64 = (3_u64 << 51) as f64;
const LINES_A_TASK: usize = 1 << 10;

/// Lines, and their scaled coefficients with one array for each.
pub(super) struct Table<'a> {
    lines: &'a [Line],
    level: Level,
    scaled: [Vec<f64>; 3],
}

impl<'a> Table<'a> {
    pub(super) fn new(lines: &'a [Line], level: Option<Level>, threads: Threads) -> Self {
        let mut scaled = [(); 3].map(|()| vec![0.0; lines.len()]);
        let [a, b, c] = scaled.each_mut().map(|column| column.chunks_mut(LINES_A_TASK));
        threads.map(lines.chunks(LINES_A_TASK).zip(a.zip(b).zip(c)), |(lines, ((a, b), c))| {
            for (at, line) in lines.iter().enumerate() {
                let size = line.a.max(line.b.abs()) as f64;
                [a[at], b[at], c[at]] = [line.a, line.b, line.c].map(|value| value as f64 / size);
            }
        });
        Self { lines, level: level.unwrap_or(Level::fallback()), scaled }
    }
}

pub(super) struct Crossings<'a> {
    line: Line,
    base: Point,
    /// The steps inside the square, whose stars are found another way.
    inside: Range<i128>,
    /// A step that has been found twice, so that more lines there change nothing.
    crowded: Option<i128>,
    steps: &'a mut Vec<i128>,
}

impl<'a> Crossings<'a> {
    pub(super) fn new(line: Line, anchor: Anchor, scratch: &'a mut Vec<i128>) -> Self {
        scratch.clear();
        let inside = 0..anchor.inside() as i128;
        Self { line, base: anchor.base(), inside, crowded: None, steps: scratch }
    }

    /// Adds the stars that are this line's to report.
    pub(super) fn find(mut self, table: &Table, partners: Range<usize>, stars: &mut Vec<Point>) {
        let filtered = dispatch!(table.level, simd => self.filter(simd, table, partners.clone()));
        for &other in &table.lines[partners][filtered..] {
            self.settle(other);
        }
        self.steps.sort_unstable();
        let once = self.steps.chunk_by(|s, t| s == t).filter(|same| same.len() == 1);
        stars.extend(once.map(|step| self.line.point(self.base, step[0])));
    }

    #[inline(always)]
    fn settle(&mut self, other: Line) {
        let Some(step) = self.line.steps_to(self.base, other) else { return };
        if !self.inside.contains(&step) && self.crowded != Some(step) {
            if self.steps.last() == Some(&step) {
                self.crowded = Some(step);
            }
            self.steps.push(step);
        }
    }

    /// Handles the partners that fill whole vectors, and gives their number.
    #[inline(always)]
    fn filter<S: Simd>(&mut self, simd: S, table: &Table, partners: Range<usize>) -> usize {
        let lanes = S::f64s::LEN;
        let (line_a, line_b) = (self.line.a as f64, self.line.b as f64);
        let (x, y) = (self.base.x as i64 as f64, self.base.y as i64 as f64);
        let error_a_step = TOLERANCE * (line_a + line_b.abs());
        let least_error = TOLERANCE * (x.abs() + y.abs()) + error_a_step;
        // The filter is sure of no step near 2^63, so it loses nothing by this clamp.
        let rough = |step: i128| step.clamp(i64::MIN.into(), i64::MAX.into()) as i64 as f64;
        let past_inside = rough(self.inside.end);
        let mut crowded = f64::NAN;

        let [a, b, c] =
            table.scaled.each_ref().map(|all| all[partners.clone()].chunks_exact(lanes));
        for (vector, ((a, b), c)) in a.zip(b).zip(c).enumerate() {
            let (a, b) = (S::f64s::from_slice(simd, a), S::f64s::from_slice(simd, b));
            let value = a.mul_add(x, b.mul_add(y, S::f64s::from_slice(simd, c)));
            let determinant = b.mul_sub(line_a, a * line_b);
            let step = value / determinant + ROUNDER - ROUNDER;
            let error = step.abs().mul_add(error_a_step, least_error);
            // A determinant that rounds to 0 gives NaN here, which is not a miss.
            let misses = step.mul_sub(determinant, value).abs().simd_gt(error);
            if misses.all_true() {
                continue;
            }
            let is_sure = (error * 4.0).simd_lt(determinant.abs());
            let is_known = step.simd_eq(crowded) | (step.simd_ge(0.0) & step.simd_lt(past_inside));
            let doubtful = (!(misses | (is_sure & is_known))).to_bitmask();
            if doubtful != 0 {
                self.settle_lanes(&table.lines[partners.start + vector * lanes..], doubtful);
                crowded = self.crowded.map_or(f64::NAN, rough);
            }
        }
        partners.len() / lanes * lanes
    }

    #[inline(always)]
    fn settle_lanes(&mut self, others: &[Line], mut lanes: u64) {
        while lanes != 0 {
            self.settle(others[lanes.trailing_zeros() as usize]);
            lanes &= lanes - 1;
        }
    }
}
