//! The stars, drawn.

use super::Point;

/// The smallest rectangle that holds some points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    least: Point,
    most: Point,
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
    fn width(self) -> u128 {
        self.most.x.abs_diff(self.least.x) + 1
    }

    fn height(self) -> u128 {
        self.most.y.abs_diff(self.least.y) + 1
    }

    pub(super) fn cells(self) -> u128 {
        self.width().saturating_mul(self.height())
    }
}

/// The result of [`Lines::picture`](super::Lines::picture). With no star it has no rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    stars: Vec<Point>,
    bounds: Option<Bounds>,
}

impl Picture {
    /// The most cells in a picture.
    pub const MAX_CELLS: usize = 100_000_000;

    pub(super) fn new(stars: Vec<Point>) -> Self {
        Self { bounds: stars.iter().fold(None, Bounds::including), stars }
    }

    /// The stars, ordered by `x`, then `y`.
    pub fn stars(&self) -> &[Point] {
        &self.stars
    }

    /// The point that the first cell of the first row stands for.
    pub fn top_left(&self) -> Option<Point> {
        self.bounds.map(|bounds| Point { x: bounds.least.x, y: bounds.most.y })
    }

    /// The number of cells in a row.
    pub fn width(&self) -> usize {
        self.bounds.map_or(0, |bounds| bounds.width() as usize)
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.bounds.map_or(0, |bounds| bounds.height() as usize)
    }

    /// The rows from the top: `*` for a star and `.` elsewhere.
    pub fn rows(&self) -> impl Iterator<Item = String> + use<> {
        let (width, height) = (self.width(), self.height());
        let mut cells = vec![b'.'; width * height];
        if let Some(corner) = self.top_left() {
            for star in &self.stars {
                cells[(corner.y - star.y) as usize * width + (star.x - corner.x) as usize] = b'*';
            }
        }
        (0..height).map(move |row| {
            let row = str::from_utf8(&cells[row * width..][..width]);
            row.expect("the cells are ASCII").to_owned()
        })
    }
}
