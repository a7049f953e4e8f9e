//! How close together the stars are, which decides how large they can be drawn.

use puri_engines::stars::Point as Star;

use puri_picture::Plane;

/// Every two stars are compared. More than this are drawn at their plain size, or as dots.
const MOST_COMPARED: usize = 500;
/// Up to this many stars are drawn large on a wide plane, where they would be hard to find.
const MOST_ENLARGED: usize = 60;

pub(super) struct Crowding {
    count: usize,
    /// One of the two closest stars, or the only star.
    pub(super) closest: Star,
    /// Between those two, in cells, along the axis on which they are farther apart.
    gap: f64,
}

impl Crowding {
    /// `None` if there are no stars, or too many.
    pub(super) fn of<'a>(stars: impl Iterator<Item = &'a Star>, plane: &Plane) -> Option<Self> {
        let stars: Vec<Star> = stars.take(MOST_COMPARED + 1).copied().collect();
        if stars.len() > MOST_COMPARED {
            return None;
        }
        let (mut closest, mut least) = (*stars.first()?, u128::MAX);
        for (index, one) in stars.iter().enumerate() {
            for other in &stars[index + 1..] {
                let gap = one.x.abs_diff(other.x).max(one.y.abs_diff(other.y));
                if gap < least {
                    (closest, least) = (*one, gap);
                }
            }
        }
        Some(Self { count: stars.len(), closest, gap: least as f64 / plane.across.step() as f64 })
    }

    /// Enlarges the lines of a wide plane, and its stars for as long as they stay apart.
    pub(super) fn enlarge(&self, plane: &mut Plane) {
        if self.count <= MOST_ENLARGED {
            plane.line_scale = (plane.longer_side() as f64 / 18.0).max(1.0);
            plane.icon_scale = plane.line_scale.min(self.gap).max(1.0);
            plane.line_scale = plane.line_scale.min(2.0 * plane.icon_scale);
        }
    }

    /// Only on a plane that is scaled down.
    pub(super) fn stars_overlap(&self) -> bool {
        self.gap < 1.0
    }
}
