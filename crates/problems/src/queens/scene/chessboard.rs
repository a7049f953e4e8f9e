//! A board of any size: crowns on squares while they fit, and past that a dot for each queen.

use super::looks::{FIXED, FIXED_DOTS, QUEEN, QUEEN_DOTS};
use puri_picture::{Axis, Ground, Look, Mark, Plane, Point, Scene};
use puri_text::tr;

/// A row and a column, from 0.
pub(super) type Square = (u32, u32);

pub(super) struct Chessboard<'a> {
    pub(super) size: u32,
    /// Sorted.
    pub(super) fixed: &'a [Square],
    pub(super) plane: Plane,
}

impl<'a> Chessboard<'a> {
    pub(super) fn new(size: u32, fixed: &'a [Square], room: usize) -> Self {
        let axis = Axis::new(1..=size.into()).shrunk(u128::from(size).div_ceil(room as u128));
        let mut plane = Plane::new(Ground::Checkered, axis, axis);
        if plane.is_shrunk() {
            plane.line_scale = axis.cells() as f64 / 30.0;
            plane.icon_scale = plane.line_scale;
        }
        Self { size, fixed, plane }
    }

    pub(super) fn point(&self, (row, column): Square) -> Point {
        self.plane.point(i128::from(column) + 1, i128::from(row) + 1)
    }

    pub(super) fn token(&self, look: &'static Look, square: Square) -> Mark {
        let (row, column) = (square.0 + 1, square.1 + 1);
        let heading = tr!("Row {row}, column {column}", "{row}행 {column}열");
        Mark::token(look, self.point(square), vec![heading, look.label.to_string()])
    }

    pub(super) fn scene(&self, heading: String, queens: impl Iterator<Item = Square>) -> Scene {
        let (fixed, free): (Vec<Square>, _) =
            queens.partition(|square| self.fixed.binary_search(square).is_ok());
        let marks = if self.plane.is_shrunk() {
            let dots = |look, squares: Vec<Square>| {
                Mark::dots(look, squares.into_iter().map(|square| self.point(square)))
            };
            vec![dots(&QUEEN_DOTS, free), dots(&FIXED_DOTS, fixed)]
        } else {
            let fixed = fixed.into_iter().map(|square| self.token(&FIXED, square));
            fixed.chain(free.into_iter().map(|square| self.token(&QUEEN, square))).collect()
        };
        Scene::new(heading, self.plane, marks)
    }
}
