//! Whom Medusa would see in each direction, with no sight grid.
//!
//! The axes and diagonals cut the board into eight wedges, two for each gaze. In a wedge, let `u`
//! be a cell's distance from the axis and `v` its distance from the diagonal. A warrior with
//! `u > 0` hides exactly the other cells whose `u` and `v` are both at least its own, so the seen
//! warriors are the corners of a staircase:
//!
//! ```text
//!   v
//!   3  + . . .      + seen
//!   2  + W . .      W a seen warrior
//!   1  + + + .      . hidden
//!   0  + + + W
//!      1 2 3 4  u
//! ```
//!
//! Only the least `v` at each `u` can be a corner. Nearly every stack is ruled out before even
//! that is noted, a vector at a time, by one of a few *screens*: the best stacks met so far.

use fearless_simd::i16x8;
use fearless_simd::prelude::*;

use super::place::Place;
use super::stacks::Stacks;

/// Further than any cell, and safe to add to a coordinate.
pub(super) const FAR: i16 = 0x4000;

// A wedge's number is a sum of these. An axis belongs to the wedge below or to the right of it.
const LEFT: usize = 1;
const ABOVE: usize = 2;
const WIDE: usize = 4;

/// For each gaze, the wedge on the side of lower coordinates, then the one that has the axis.
const WEDGES: [[usize; 2]; 4] =
    [[ABOVE + LEFT, ABOVE], [LEFT, 0], [WIDE + LEFT + ABOVE, WIDE + LEFT], [WIDE + ABOVE, WIDE]];

/// Warriors on one cell that nothing hides.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub(super) u: i16,
    pub(super) v: i16,
    count: u32,
}

/// What one gaze shows.
pub(super) struct View<'a> {
    pub(super) gaze: usize,
    pub(super) warriors: u64,
    /// How far the axis is seen.
    pub(super) ahead: i16,
    /// The corners on each side, by rising `u`.
    pub(super) sides: [&'a [Corner]; 2],
}

#[derive(Default)]
struct Wedge {
    /// By `u`: the least `v`, and the warriors there.
    nearest: Vec<(i16, u32)>,
    /// Each `u > 0` that has an entry.
    used: Vec<i16>,
    corners: Vec<Corner>,
}

/// One stack a wedge.
#[derive(Clone, Copy)]
struct Screen {
    u: [i16; 8],
    v: [i16; 8],
    stack: [u32; 8],
}

impl Screen {
    const EMPTY: Self = Self { u: [FAR; 8], v: [FAR; 8], stack: [u32::MAX; 8] };
}

pub(super) struct Survey {
    wedges: [Wedge; 8],
    /// The stacks nearest to Medusa, to the axis and to the diagonal, then the nearest on the axis.
    screens: [Screen; 4],
    /// The stacks on Medusa's own cell.
    pub(super) trampled: Vec<usize>,
}

impl Survey {
    pub(super) fn new(size: usize) -> Self {
        let wedge = |_| Wedge { nearest: vec![(FAR, 0); size], ..Wedge::default() };
        Self { wedges: std::array::from_fn(wedge), screens: [Screen::EMPTY; 4], trampled: vec![] }
    }

    /// Notes the stacks that fill whole vectors, and gives their number.
    #[inline(always)]
    pub(super) fn note_vectors<S: Simd>(
        &mut self,
        simd: S,
        stacks: &Stacks,
        medusa: Place,
    ) -> usize {
        // Last turn's screens have moved by two steps at most, so they make a good start.
        let earlier = std::mem::replace(&mut self.screens, [Screen::EMPTY; 4]);
        for index in earlier.iter().flat_map(|screen| screen.stack).map(|index| index as usize) {
            if index < stacks.len() {
                wedges_of(stacks.place(index) - medusa, |wedge, u, v| {
                    self.screen(wedge, u, v, index)
                });
            }
        }
        let lanes = S::i16s::LEN;
        let vectors = stacks.rows.chunks_exact(lanes).zip(stacks.cols.chunks_exact(lanes));
        for (vector, (rows, cols)) in vectors.enumerate() {
            let down = S::i16s::from_slice(simd, rows) - medusa.row;
            let right = S::i16s::from_slice(simd, cols) - medusa.col;
            let mut unscreened = self.unscreened(simd, down, right);
            while unscreened != 0 {
                let index = vector * lanes + unscreened.trailing_zeros() as usize;
                self.note::<true>(stacks, index, medusa);
                unscreened &= unscreened - 1;
            }
        }
        stacks.len() / lanes * lanes
    }

    /// A bit for each lane that no screen hides.
    #[inline(always)]
    fn unscreened<S: Simd>(&self, simd: S, down: S::i16s, right: S::i16s) -> u64 {
        let lean = down.abs() - right.abs();
        let (u, v) = (down.abs().min(right.abs()), lean.abs());
        // The two bytes that a lane's wedge has in a table of eight.
        let bytes = ((right >> 15) & (0x202 * LEFT as i16))
            | ((down >> 15) & (0x202 * ABOVE as i16))
            | ((lean >> 15) & (0x202 * WIDE as i16))
            | 0x100;
        // Positive just if neither difference is negative and one is not zero.
        let mut depth = S::i16s::splat(simd, 0);
        for screen in &self.screens[..3] {
            let (screen_u, screen_v) = (pick(simd, &screen.u, bytes), pick(simd, &screen.v, bytes));
            depth = depth.max((u - screen_u) | (v - screen_v));
            if depth.simd_gt(0).all_true() {
                return 0;
            }
        }
        let on_axis = -u | (v - pick(simd, &self.screens[3].v, bytes));
        depth.max(on_axis).simd_le(0).to_bitmask()
    }

    #[inline(always)]
    pub(super) fn note<const SCREENS: bool>(
        &mut self,
        stacks: &Stacks,
        index: usize,
        medusa: Place,
    ) {
        let offset = stacks.place(index) - medusa;
        if offset == Place::ZERO {
            return self.trampled.push(index);
        }
        wedges_of(
            offset,
            #[inline(always)]
            |number, u, v| {
                let wedge = &mut self.wedges[number];
                let (least, count) = &mut wedge.nearest[u as usize];
                if v == *least {
                    *count += stacks.counts[index];
                } else if v < *least {
                    if *least == FAR && u > 0 {
                        wedge.used.push(u);
                    }
                    (*least, *count) = (v, stacks.counts[index]);
                    if SCREENS {
                        self.screen(number, u, v, index);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn screen(&mut self, wedge: usize, u: i16, v: i16, index: usize) {
        let mut offer = |slot: usize, rank: fn(i32, i32) -> i32| {
            let screen = &mut self.screens[slot];
            if rank(u.into(), v.into()) < rank(screen.u[wedge].into(), screen.v[wedge].into()) {
                (screen.u[wedge], screen.v[wedge], screen.stack[wedge]) = (u, v, index as u32);
            }
        };
        if u == 0 {
            offer(3, |_, v| v);
        } else {
            offer(0, |u, v| u + v);
            offer(1, |u, v| u << 16 | v);
            offer(2, |u, v| v << 16 | u);
        }
    }

    /// The gaze that shows the most of the noted warriors. The notes are then forgotten.
    pub(super) fn best_view(&mut self) -> View<'_> {
        let (mut best, mut most, mut ahead) = (0, 0, FAR);
        for (gaze, [side, with_axis]) in WEDGES.into_iter().enumerate() {
            let (depth, count) =
                std::mem::replace(&mut self.wedges[with_axis].nearest[0], (FAR, 0));
            let seen = count + self.wedges[side].climb() + self.wedges[with_axis].climb();
            if gaze == 0 || seen > most {
                (best, most, ahead) = (gaze, seen, depth);
            }
        }
        let sides = WEDGES[best].map(|wedge| &self.wedges[wedge].corners[..]);
        View { gaze: best, warriors: most.into(), ahead, sides }
    }
}

impl Wedge {
    /// Turns the notes into corners, and gives the number of warriors on them.
    #[inline]
    fn climb(&mut self) -> u32 {
        self.corners.clear();
        self.used.sort_unstable();
        for u in self.used.drain(..) {
            let (v, count) = std::mem::replace(&mut self.nearest[u as usize], (FAR, 0));
            if self.corners.last().is_none_or(|last| v < last.v) {
                self.corners.push(Corner { u, v, count });
            }
        }
        self.corners.iter().map(|corner| corner.count).sum()
    }
}

/// Visits each wedge that holds `offset`, with `u` and `v`: two on a diagonal, none at the centre.
#[inline(always)]
fn wedges_of(offset: Place, mut visit: impl FnMut(usize, i16, i16)) {
    let lean = offset.row.abs() - offset.col.abs();
    let quadrant = LEFT * usize::from(offset.col < 0) + ABOVE * usize::from(offset.row < 0);
    let u = offset.row.abs().min(offset.col.abs());
    if lean != 0 {
        visit(quadrant + WIDE * usize::from(lean < 0), u, lean.abs());
    } else if u > 0 {
        visit(quadrant, u, 0);
        visit(quadrant + WIDE, u, 0);
    }
}

#[inline(always)]
fn pick<S: Simd>(simd: S, table: &[i16; 8], bytes: S::i16s) -> S::i16s {
    S::i16s::block_splat(i16x8::from_slice(simd, table)).swizzle_dyn_within_blocks(bytes.to_bytes())
}
