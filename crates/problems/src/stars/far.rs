//! Stars at exactly chosen places, far from the origin.
//!
//! The line `x + By + C = 0` meets `y = Y` at `x = -BY - C`, so B and Y of five digits each reach ten
//! digits. No product in the formula is then much larger than x itself.

use super::geometry::{Equation, PAST_32_BITS, SITE_COEFFICIENT};

/// Numbers that learners take for infinity, and last, the farthest that a star can be.
pub(super) const LANDMARKS: [i64; 15] = [
    100,
    500,
    1000,
    10_000,
    100_000,
    1_000_000,
    10_000_000,
    100_000_000,
    987_654_321,
    1_000_000_000,
    0x3f3f_3f3f,
    2_000_000_000,
    PAST_32_BITS,
    10_000_000_000,
    19_999_900_000 - JUST_PAST,
];

/// How far past a landmark a star is put. It is enough to pass 1,000,000,007 as well as 1e9, and
/// little enough that a picture which wrongly starts at the landmark stays small.
pub(super) const JUST_PAST: i64 = 9;

/// From here on, a star takes two lines with equal A, whose constants differ by its y.
pub(super) const TWO_STEEP_LINES: i64 = SITE_COEFFICIENT * (SITE_COEFFICIENT + 1) + 1;

/// One of the four ways out from the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading {
    pub(super) axis: usize,
    pub(super) sign: i64,
}

impl Heading {
    pub(super) const ALL: [Self; 4] = [
        Self { axis: 0, sign: 1 },
        Self { axis: 1, sign: -1 },
        Self { axis: 0, sign: -1 },
        Self { axis: 1, sign: 1 },
    ];

    /// Two lines with one star, `distance` out this way.
    pub(super) fn star_at(self, distance: i64) -> Vec<Equation> {
        let most = SITE_COEFFICIENT;
        if distance < TWO_STEEP_LINES {
            return self.stars_at(distance, &[0]);
        }

        let pair = (most..=2 * most).find_map(|y| {
            let slope = ((distance + most) / y).min(most);
            let constant = slope * y - distance;
            let lines = vec![[1, -slope, constant], [1, 1 - slope, constant - y]];
            (constant <= most && constant - y >= -most).then_some(lines)
        });
        self.turned(pair.unwrap_or_default())
    }

    /// Stars in a row, `distance` out this way and then `offsets` farther.
    pub(super) fn stars_at(self, distance: i64, offsets: &[i64]) -> Vec<Equation> {
        let y = (distance / SITE_COEFFICIENT + 1).min(SITE_COEFFICIENT);
        let slope = (distance / y).min(SITE_COEFFICIENT);
        let steep = offsets.iter().map(|offset| [1, -slope, slope * y - distance - offset]);
        self.turned([[0, 1, -y]].into_iter().chain(steep).collect())
    }

    /// Turns lines that were drawn for positive x.
    fn turned(self, lines: Vec<Equation>) -> Vec<Equation> {
        let turn = |[a, b, c]: Equation| match self.axis {
            0 => [a * self.sign, b, c],
            _ => [b, a * self.sign, c],
        };
        lines.into_iter().map(turn).collect()
    }
}
