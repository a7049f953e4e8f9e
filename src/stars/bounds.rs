//! A rectangle of lattice points.

use super::Point;

/// The smallest rectangle that holds some points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) least: Point,
    pub(super) most: Point,
}

impl Bounds {
    pub(super) fn including(bounds: Option<Self>, point: &Point) -> Option<Self> {
        let Self { least, most } = bounds.unwrap_or(Self { least: *point, most: *point });
        Some(Self {
            least: Point { x: least.x.min(point.x), y: least.y.min(point.y) },
            most: Point { x: most.x.max(point.x), y: most.y.max(point.y) },
        })
    }

    // No star has a coordinate of −2^127, so one more than a difference fits.
    pub(super) fn width(self) -> u128 {
        self.most.x.abs_diff(self.least.x) + 1
    }

    pub(super) fn height(self) -> u128 {
        self.most.y.abs_diff(self.least.y) + 1
    }

    pub(super) fn cells(self) -> u128 {
        self.width().saturating_mul(self.height())
    }

    pub(super) fn has_keys(self) -> bool {
        self.width().max(self.height()) <= 1 << 32
    }

    /// A point inside, in a quarter of the bytes and the same order. Needs [`Self::has_keys`].
    pub(super) fn key(self, point: Point) -> u64 {
        ((point.x - self.least.x) << 32 | (point.y - self.least.y)) as u64
    }

    pub(super) fn point(self, key: u64) -> Point {
        Point { x: self.least.x + i128::from(key >> 32), y: self.least.y + i128::from(key as u32) }
    }
}
