//! Building legal inputs a line at a time.
//!
//! Random lines almost never make a star, and any two may cross at an integer point far outside the
//! picture. So the stars are picked first, and a line is refused if it makes one outside a fence.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::geometry::{Bounds, Line, Spot, cramer, is_legal, star, tier};
use crate::problem::Tier;

pub(super) struct Dice(Pcg64);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    pub(super) fn roll(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.0.random_range(range)
    }

    pub(super) fn sign(&mut self) -> i64 {
        2 * self.roll(0..=1) - 1
    }

    /// Numbers from `-most` to `most`.
    pub(super) fn within<const N: usize>(&mut self, most: i64) -> [i64; N] {
        [(); N].map(|()| self.roll(-most..=most))
    }

    pub(super) fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        items.shuffle(&mut self.0);
        items
    }

    /// Tries until the lines are an input that the site could give.
    pub(super) fn legal(&mut self, attempt: impl Fn(&mut Self) -> Vec<Line>) -> Vec<Line> {
        loop {
            let lines = attempt(self);
            if tier(&lines) != Tier::OffSite {
                return lines;
            }
        }
    }
}

pub(super) struct Sketch {
    pub(super) lines: Vec<Line>,
    fence: Bounds,
}

impl Sketch {
    pub(super) fn fenced(fence: Bounds) -> Self {
        Self { lines: Vec::new(), fence }
    }

    /// Adds a line if it is legal and new, and makes no star outside the fence.
    pub(super) fn offer(&mut self, line: Line) {
        let fits = |&old: &Line| {
            cramer(old, line) != [0; 3] && star(old, line).is_none_or(|spot| self.fence.holds(spot))
        };
        if is_legal(line) && self.lines.iter().all(fits) {
            self.lines.push(line);
        }
    }

    /// Offers lines until there are `count`, or until it is plain that there never will be.
    pub(super) fn fill(&mut self, count: usize, mut next: impl FnMut() -> Line) {
        for _ in 0..200 * count {
            if self.lines.len() >= count {
                return;
            }
            self.offer(next());
        }
    }
}

/// Two short lines through `spot`, of which every other is a whole-number combination.
///
/// The lines through (x, y) are the lattice spanned by (1, 0, -x) and (0, 1, -y). Lagrange's
/// reduction leaves a basis with entries near the square root of the spot's distance.
pub(super) fn shortest_lines_through([x, y]: Spot) -> [Line; 2] {
    let dot = |one: Line, other: Line| -> i128 {
        one.into_iter().zip(other).map(|(p, q)| i128::from(p) * i128::from(q)).sum()
    };
    let (mut short, mut long) = ([1, 0, -x], [0, 1, -y]);
    loop {
        let length = dot(short, short);
        let times = (2 * dot(short, long) + length).div_euclid(2 * length) as i64;
        long = combined([long, short], [1, -times]);
        if dot(long, long) >= length {
            return [short, long];
        }
        (short, long) = (long, short);
    }
}

pub(super) fn combined([one, other]: [Line; 2], [p, q]: [i64; 2]) -> Line {
    [0, 1, 2].map(|at| p * one[at] + q * other[at])
}
