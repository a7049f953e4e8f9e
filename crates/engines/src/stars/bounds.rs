//! A rectangle of lattice points.

use super::Point;

/// A rectangle of lattice points, edges included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The corner with the least coordinates.
    pub low: Point,
    /// The corner with the greatest.
    pub high: Point,
}

impl Bounds {
    /// The smallest rectangle that holds `points`, if there are any.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|point| Self { low: point, high: point }).reduce(Self::with)
    }

    /// The smallest rectangle that holds both.
    pub(super) fn with(self, other: Self) -> Self {
        Self {
            low: Point { x: self.low.x.min(other.low.x), y: self.low.y.min(other.low.y) },
            high: Point { x: self.high.x.max(other.high.x), y: self.high.y.max(other.high.y) },
        }
    }

    /// The width and the height, in lattice points.
    pub fn size(self) -> [u128; 2] {
        let spans = [self.high.x.abs_diff(self.low.x), self.high.y.abs_diff(self.low.y)];
        spans.map(|span| span.saturating_add(1))
    }

    pub(super) fn cells(self) -> u128 {
        let [width, height] = self.size();
        width.saturating_mul(height)
    }

    /// Whether each point inside can be packed into 64 bits.
    pub(super) fn has_keys(self) -> bool {
        self.size().iter().all(|&side| side <= 1 << 32)
    }

    /// A point inside, in a quarter of the bytes and the same order. Needs [`Self::has_keys`].
    pub(super) fn key(self, point: Point) -> u64 {
        ((point.x - self.low.x) << 32 | (point.y - self.low.y)) as u64
    }

    pub(super) fn point(self, key: u64) -> Point {
        Point { x: self.low.x + i128::from(key >> 32), y: self.low.y + i128::from(key as u32) }
    }
}
