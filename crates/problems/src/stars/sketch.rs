//! Building legal inputs a line at a time.
//!
//! Random lines almost never make a star, and any two may cross at an integer point far outside the
//! picture. So the stars are picked first, and a line is refused if it makes one outside a fence.

use puri_kit::Dice;

use super::geometry::{Equation, Rectangle, Spot, cramer, is_legal, star, tier};
use puri_judge::problem::Tier;

/// Tries until the lines are an input that the site could give.
pub(super) fn legal(
    dice: &mut Dice,
    attempt: impl Fn(&mut Dice) -> Vec<Equation>,
) -> Vec<Equation> {
    loop {
        let lines = attempt(dice);
        if tier(&lines) != Tier::OffSite {
            return lines;
        }
    }
}

/// An input under construction, whose stars must all stay inside `fence`.
pub(super) struct Sketch {
    pub(super) lines: Vec<Equation>,
    fence: Rectangle,
}

impl Sketch {
    pub(super) fn fenced(fence: Rectangle) -> Self {
        Self { lines: Vec::new(), fence }
    }

    /// Adds a line if it is legal and new, and makes no star outside the fence.
    pub(super) fn offer(&mut self, line: Equation) {
        let fits = |&old: &Equation| {
            cramer(old, line) != [0; 3] && star(old, line).is_none_or(|spot| self.fence.holds(spot))
        };
        if is_legal(line) && self.lines.iter().all(fits) {
            self.lines.push(line);
        }
    }

    /// Offers lines until there are `count`, or until it is plain that there never will be.
    pub(super) fn fill(&mut self, count: usize, mut next: impl FnMut() -> Equation) {
        for _ in 0..200 * count {
            if self.lines.len() >= count {
                return;
            }
            self.offer(next());
        }
    }
}

/// Two lines through `spot` with small coefficients. Every other line through it is a sum of whole
/// multiples of these two.
///
/// The lines through (x, y) are the lattice spanned by (1, 0, -x) and (0, 1, -y). Lagrange's
/// reduction leaves a basis with entries near the square root of the spot's distance.
pub(super) fn shortest_lines_through([x, y]: Spot) -> [Equation; 2] {
    let dot = |one: Equation, other: Equation| -> i128 {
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

pub(super) fn combined([one, other]: [Equation; 2], [p, q]: [i64; 2]) -> Equation {
    [0, 1, 2].map(|at| p * one[at] + q * other[at])
}
