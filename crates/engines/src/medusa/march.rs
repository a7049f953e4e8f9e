//! The warriors' two steps.
//!
//! Nearly every stack is far from the sight and takes both steps unhindered: one along each
//! axis, or two along one if it is in line with Medusa. So steps are counted as two a warrior, less
//! those that were lost.

use fearless_simd::prelude::*;

use super::place::Place;
use super::sight::Sight;
use super::stacks::Stacks;

pub(super) struct March<'a> {
    pub(super) medusa: Place,
    pub(super) sight: &'a Sight,
    pub(super) lost_steps: u64,
    /// The stacks that end on Medusa's cell.
    pub(super) attackers: &'a mut Vec<usize>,
}

impl March<'_> {
    #[inline(always)]
    pub(super) fn move_one(&mut self, stacks: &mut Stacks, index: usize) {
        let start = stacks.place(index) - self.medusa;
        if self.sight.outline.is_far_from(start) {
            let upright = start.row.signum() * (1 + i16::from(start.col == 0));
            let level = start.col.signum() * (1 + i16::from(start.row == 0));
            stacks.rows[index] -= upright;
            stacks.cols[index] -= level;
            return;
        }
        let end = if self.sight.sees(start) { start } else { two_steps(start, self.sight) };
        Place { row: stacks.rows[index], col: stacks.cols[index] } = end + self.medusa;
        self.settle(index, (start - end).length(), end == Place::ZERO, &stacks.counts);
    }

    #[inline(always)]
    fn settle(&mut self, index: usize, steps: i16, attacks: bool, counts: &[u32]) {
        self.lost_steps += (2 - steps) as u64 * u64::from(counts[index]);
        if attacks {
            self.attackers.push(index);
        }
    }

    /// Moves the stacks that fill whole vectors, and gives their number.
    #[inline(always)]
    pub(super) fn move_vectors<S: Simd>(&mut self, simd: S, stacks: &mut Stacks) -> usize {
        let (lanes, medusa, sight) = (S::i16s::LEN, self.medusa, self.sight);
        let outline = sight.outline;
        let vectors = stacks.rows.chunks_exact_mut(lanes).zip(stacks.cols.chunks_exact_mut(lanes));
        for (vector, (rows, cols)) in vectors.enumerate() {
            let mut down = S::i16s::from_slice(simd, rows) - medusa.row;
            let mut right = S::i16s::from_slice(simd, cols) - medusa.col;
            if outline.is_far_from_lanes::<S>(down, right).all_true() {
                let (upright, level) = (sign::<S>(down), sign::<S>(right));
                let (is_in_row, is_in_col) = (down.simd_eq(0), right.simd_eq(0));
                down -= is_in_col.select(upright + upright, upright);
                right -= is_in_row.select(level + level, level);
            } else {
                let length = down.abs() + right.abs();
                (down, right) = hindered_steps(simd, sight, down, right);
                let left = down.abs() + right.abs();
                let steps = length - left;
                let mut notable = (steps.simd_lt(2) | left.simd_eq(0)).to_bitmask();
                while notable != 0 {
                    let lane = notable.trailing_zeros() as usize;
                    self.settle(
                        vector * lanes + lane,
                        steps[lane],
                        left[lane] == 0,
                        &stacks.counts,
                    );
                    notable &= notable - 1;
                }
            }
            (down + medusa.row).store_slice(rows);
            (right + medusa.col).store_slice(cols);
        }
        stacks.len() / lanes * lanes
    }
}

#[inline(always)]
fn two_steps(start: Place, sight: &Sight) -> Place {
    let upright = |from: Place| Place { row: from.row - from.row.signum(), ..from };
    let level = |from: Place| Place { col: from.col - from.col.signum(), ..from };
    let step = |from: Place, first: Place, second: Place| {
        if first != from && !sight.sees(first) {
            first
        } else if sight.sees(second) {
            from
        } else {
            second
        }
    };
    let middle = step(start, upright(start), level(start));
    step(middle, level(middle), upright(middle))
}

#[inline(always)]
fn sign<S: Simd>(lanes: S::i16s) -> S::i16s {
    lanes.min(1).max(-1)
}

/// [`two_steps`] for each lane that is not stone.
#[inline(always)]
fn hindered_steps<S: Simd>(
    simd: S,
    sight: &Sight,
    mut down: S::i16s,
    mut right: S::i16s,
) -> (S::i16s, S::i16s) {
    let mut here = sight.depths(simd, down, right);
    let is_free = !sight.sees_lanes::<S>(down, right, here);
    for is_first in [true, false] {
        let (nearer_row, nearer_col) = (down - sign::<S>(down), right - sign::<S>(right));
        let aside = sight.depths(simd, nearer_row, nearer_col);
        let (upright, level) = if sight.is_level() { (aside, here) } else { (here, aside) };
        let mut takes_row =
            is_free & down.simd_ne(0) & !sight.sees_lanes::<S>(nearer_row, right, upright);
        let mut takes_col =
            is_free & right.simd_ne(0) & !sight.sees_lanes::<S>(down, nearer_col, level);
        if is_first {
            takes_col &= !takes_row;
        } else {
            takes_row &= !takes_col;
        }
        (down, right) = (takes_row.select(nearer_row, down), takes_col.select(nearer_col, right));
        here = takes_row.select(upright, takes_col.select(level, here));
    }
    (down, right)
}
