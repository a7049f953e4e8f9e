//! The cells in Medusa's sight, as one depth for each line of cells along her gaze.

use fearless_simd::prelude::*;

use super::place::{DIRECTIONS, Place};
use super::survey::{FAR, View};

/// A step changes `u` and `v` by one at most, so two steps stay within this of where they start.
const REACH: i16 = 2;

pub(super) struct Sight {
    pub(super) outline: Outline,
    /// By sideways offset, from `-centre`: the greatest `v` that is seen. The ends hold for all
    /// that lies beyond them.
    depths: Vec<i16>,
    centre: i16,
}

impl Sight {
    pub(super) fn new() -> Self {
        let outline = Outline { gaze: Place::ZERO, shelters: [(FAR, FAR); 2] };
        Self { outline, depths: Vec::new(), centre: 0 }
    }

    pub(super) fn aim(&mut self, view: &View) {
        self.outline.gaze = DIRECTIONS[view.gaze];
        let [lower, upper] = view.sides;
        let widths = view.sides.map(|corners| corners.last().map_or(0, |last| last.u) + 1);
        self.centre = widths[0];
        self.depths.clear();
        let at = |side: i16| (widths[0] + side) as usize;
        for corner in lower.iter().rev() {
            self.depths.resize(at(-corner.u), corner.v - 1);
            self.depths.push(corner.v);
        }
        self.depths.resize(at(0), FAR);
        self.depths.push(view.ahead);
        let mut depth = FAR;
        for corner in upper {
            self.depths.resize(at(corner.u), depth);
            self.depths.push(corner.v);
            depth = corner.v - 1;
        }
        self.depths.push(depth);
        self.outline.shelters = view.sides.map(|corners| {
            let places = corners.iter().map(|corner| (corner.u, corner.v));
            places.min_by_key(|(u, v)| u + v).unwrap_or((FAR, FAR))
        });
    }

    #[inline(always)]
    pub(super) fn sees(&self, offset: Place) -> bool {
        let (side, v) = self.outline.frame(offset);
        let index = ((side + self.centre).max(0) as usize).min(self.depths.len() - 1);
        v >= 0 && v <= self.depths[index] && offset != Place::ZERO
    }

    /// What [`Self::sees_lanes`] needs to know of these cells. It serves for any cells that are as
    /// far sideways.
    #[inline(always)]
    pub(super) fn depths<S: Simd>(&self, simd: S, down: S::i16s, right: S::i16s) -> S::i16s {
        let side = self.outline.frames::<S>(down, right).0;
        let indices = (side + self.centre).max(0).min(self.depths.len() as i16 - 1);
        S::i16s::from_fn(
            simd,
            #[inline(always)]
            |lane| self.depths[indices[lane] as usize],
        )
    }

    /// Whether a step up or down changes the sideways offset.
    pub(super) fn is_level(&self) -> bool {
        self.outline.gaze.row == 0
    }

    #[inline(always)]
    pub(super) fn sees_lanes<S: Simd>(
        &self,
        down: S::i16s,
        right: S::i16s,
        depths: S::i16s,
    ) -> S::mask16s {
        let v = self.outline.frames::<S>(down, right).1;
        (v | (depths - v)).simd_ge(0) & (down | right).simd_ne(0)
    }
}

/// Enough of the sight to tell that a stack is nowhere near it, and small enough for registers.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    gaze: Place,
    /// On each side, the `u` and `v` of the corner nearest to Medusa.
    shelters: [(i16, i16); 2],
}

impl Outline {
    /// The sideways offset and `v`.
    #[inline(always)]
    fn frame(&self, offset: Place) -> (i16, i16) {
        let side = if self.gaze.col == 0 { offset.col } else { offset.row };
        (side, offset.row * self.gaze.row + offset.col * self.gaze.col - side.abs())
    }

    #[inline(always)]
    fn frames<S: Simd>(&self, down: S::i16s, right: S::i16s) -> (S::i16s, S::i16s) {
        let (forward, side) = if self.gaze.col == 0 { (down, right) } else { (right, down) };
        (side, forward * (self.gaze.row + self.gaze.col) - side.abs())
    }

    /// True only if nothing within two steps is seen, or is Medusa.
    #[inline(always)]
    pub(super) fn is_far_from(&self, offset: Place) -> bool {
        let (side, v) = self.frame(offset);
        let (shelter_u, shelter_v) = self.shelters[usize::from(side > 0)];
        (v < -REACH) | ((side.abs() >= shelter_u + REACH) & (v > shelter_v + REACH))
    }

    #[inline(always)]
    pub(super) fn is_far_from_lanes<S: Simd>(&self, down: S::i16s, right: S::i16s) -> S::mask16s {
        let (side, v) = self.frames::<S>(down, right);
        let [(lower_u, lower_v), (upper_u, upper_v)] = self.shelters;
        v.simd_lt(-REACH)
            | (side.simd_lt(1 - lower_u - REACH) & v.simd_gt(lower_v + REACH))
            | (side.simd_gt(upper_u + REACH - 1) & v.simd_gt(upper_v + REACH))
    }
}
