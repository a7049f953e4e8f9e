//! Where the steps along a line are counted from.

use super::Point;
use super::line::Line;
use super::square::Square;

/// A line's first lattice point inside the square, or else its [`Line::base`]. Either way both
/// coordinates are below 2^63.
#[derive(Clone, Copy)]
pub(super) struct Anchor {
    x: i64,
    y: i64,
    inside: u32,
}

impl Anchor {
    pub(super) fn new(line: Line, square: Option<Square>) -> Self {
        let (mut base, mut inside) = (line.base(), 0);
        if let Some(steps) = square.and_then(|square| square.steps_inside(line, base)) {
            base = line.point(base, *steps.start());
            inside = (steps.end() - steps.start() + 1) as u32;
        }
        Self { x: base.x as i64, y: base.y as i64, inside }
    }

    pub(super) fn base(self) -> Point {
        Point { x: self.x.into(), y: self.y.into() }
    }

    /// The steps from 0 to just below this are the ones inside the square.
    pub(super) fn inside(self) -> usize {
        self.inside as usize
    }
}
