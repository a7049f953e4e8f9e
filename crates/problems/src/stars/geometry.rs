//! Lines and points of the site's size, and what the site promises of them.

use std::ops::RangeInclusive;

use puri_judge::problem::Tier;

/// `[A, B, C]`, for the line Ax + By + C = 0.
pub(super) type Equation = [i64; 3];
/// `[x, y]`.
pub(super) type Spot = [i64; 2];

pub(super) const SITE_LINES: RangeInclusive<usize> = 2..=1000;
pub(super) const SITE_COEFFICIENT: i64 = 100_000;
pub(super) const SITE_SIDE: i64 = 1000;
/// The site's tests seem to have no star this far out.
pub(super) const PAST_32_BITS: i64 = 1 << 31;
/// The site's tests seem to have no more pairs of lines than this that meet at a star.
const DENSE: usize = 50_000;

pub(super) fn is_legal(line: Equation) -> bool {
    line[..2] != [0, 0] && line.iter().all(|value| value.abs() <= SITE_COEFFICIENT)
}

/// The numerators of x and y, and their denominator. All three are 0 for one line given twice.
pub(super) fn cramer([a, b, e]: Equation, [c, d, f]: Equation) -> [i64; 3] {
    [b * f - e * d, e * c - a * f, a * d - b * c]
}

pub(super) fn star(one: Equation, other: Equation) -> Option<Spot> {
    let [x, y, divisor] = cramer(one, other);
    (divisor != 0 && x % divisor == 0 && y % divisor == 0).then(|| [x / divisor, y / divisor])
}

pub(super) fn pairs(lines: &[Equation]) -> impl Iterator<Item = (Equation, Equation)> {
    let with_later = |(at, &one)| lines[at + 1..].iter().map(move |&other| (one, other));
    lines.iter().enumerate().flat_map(with_later)
}

/// The star of each pair of lines that makes one. A star comes once for each pair through it.
pub(super) fn stars(lines: &[Equation]) -> impl Iterator<Item = Spot> {
    pairs(lines).filter_map(|(one, other)| star(one, other))
}

pub(super) fn through([a, b]: [i64; 2], [x, y]: Spot) -> Equation {
    [a, b, -a * x - b * y]
}

pub(super) fn joining(from: Spot, to: Spot) -> Equation {
    lowest_terms(through([to[1] - from[1], from[0] - to[0]], from))
}

pub(super) fn lowest_terms(line: Equation) -> Equation {
    let divisor = line.into_iter().fold(0, num_integer::gcd).max(1);
    line.map(|value| value / divisor)
}

pub(super) fn scaled(line: Equation, factor: i64) -> Equation {
    line.map(|value| value * factor)
}

pub(super) fn moved(lines: &[Equation], [x, y]: Spot) -> Vec<Equation> {
    lines.iter().map(|&[a, b, c]| [a, b, c - a * x - b * y]).collect()
}

/// A rectangle of the plane, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rectangle {
    pub(super) low: Spot,
    pub(super) high: Spot,
}

impl Rectangle {
    pub(super) fn of(spots: impl IntoIterator<Item = Spot>) -> Option<Self> {
        spots.into_iter().map(|spot| Self { low: spot, high: spot }).reduce(|all, one| Self {
            low: [0, 1].map(|axis| all.low[axis].min(one.low[axis])),
            high: [0, 1].map(|axis| all.high[axis].max(one.high[axis])),
        })
    }

    pub(super) fn around(centre: Spot, radius: i64) -> Self {
        Self { low: centre.map(|value| value - radius), high: centre.map(|value| value + radius) }
    }

    pub(super) fn holds(self, spot: Spot) -> bool {
        (0..2).all(|axis| (self.low[axis]..=self.high[axis]).contains(&spot[axis]))
    }

    /// The width and the height.
    pub(super) fn size(self) -> [i64; 2] {
        [0, 1].map(|axis| self.high[axis] - self.low[axis] + 1)
    }

    /// The largest coordinate, without its sign.
    pub(super) fn reach(self) -> i64 {
        self.low.into_iter().chain(self.high).map(i64::abs).max().unwrap_or(0)
    }
}

/// Whether the functions here can take these lines without overflow or a long wait.
pub(super) fn is_site_sized(lines: &[Equation]) -> bool {
    SITE_LINES.contains(&lines.len()) && lines.iter().copied().all(is_legal)
}

pub(super) fn tier(lines: &[Equation]) -> Tier {
    if !is_site_sized(lines) || pairs(lines).any(|(one, other)| cramer(one, other) == [0; 3]) {
        return Tier::OffSite;
    }
    let mut crossings = 0;
    match Rectangle::of(stars(lines).inspect(|_| crossings += 1)) {
        Some(bounds) if bounds.size().iter().all(|&side| side <= SITE_SIDE) => {
            let is_rare = bounds.reach() >= PAST_32_BITS || crossings > DENSE;
            if is_rare { Tier::Corner } else { Tier::Site }
        }
        _ => Tier::OffSite,
    }
}
