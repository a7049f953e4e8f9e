//! The stars, drawn.

use super::Point;
use super::bounds::Bounds;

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
        Self { bounds: Bounds::around(stars.iter().copied()), stars }
    }

    /// The stars, ordered by `x`, then `y`.
    pub fn stars(&self) -> &[Point] {
        &self.stars
    }

    /// The point that the first cell of the first row stands for.
    pub fn top_left(&self) -> Option<Point> {
        self.bounds.map(|bounds| Point { x: bounds.low.x, y: bounds.high.y })
    }

    /// The number of cells in a row.
    pub fn width(&self) -> usize {
        self.bounds.map_or(0, |bounds| bounds.size()[0] as usize)
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.bounds.map_or(0, |bounds| bounds.size()[1] as usize)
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
