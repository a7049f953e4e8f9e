//! The part of a board that is drawn.

use std::collections::HashMap;
use std::rc::Rc;

use crate::{Cell, Direction, Size};
use puri_picture::{Axis, Form, Ground, Look, Mark, Medium, Plane, Point, Region};

/// A crop of more cells than this along a side is mostly far from the action.
const WIDEST_CROP: usize = 25;

#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) plane: Plane,
    board: Size,
    corner: Cell,
    size: Size,
}

impl Window {
    /// The whole board if it fits, and otherwise the cells around `centre`.
    pub(super) fn new(board: Size, first_index: i64, centre: Cell, medium: Medium) -> Self {
        let room = medium.room(Ground::Tiles);
        let crop = |whole: i32, middle: i32| {
            let side = if whole as usize <= room { whole } else { room.min(WIDEST_CROP) as i32 };
            ((middle - side / 2).clamp(0, whole - side), side)
        };
        let ((row, rows), (col, cols)) =
            (crop(board.rows, centre.row), crop(board.cols, centre.col));
        let axis = |start: i32, length: i32| {
            let first = i128::from(start) + i128::from(first_index);
            Axis::new(first..=first + i128::from(length) - 1)
        };
        let plane = Plane::new(Ground::Tiles, axis(col, cols), axis(row, rows));
        Self { plane, board, corner: Cell::new(row, col), size: Size { rows, cols } }
    }

    pub(super) fn is_cropped(&self) -> bool {
        self.size != self.board
    }

    pub(super) fn shows(&self, at: Cell) -> bool {
        self.size.contains(Cell::new(at.row - self.corner.row, at.col - self.corner.col))
    }

    /// The centre of a cell.
    pub(super) fn point(&self, at: Cell) -> Point {
        let (x, y) = (at.col - self.corner.col, at.row - self.corner.row);
        Point { x: f64::from(x) + 0.5, y: f64::from(y) + 0.5 }
    }

    /// The board's cells that are shown, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(|at| Cell::new(at.row + self.corner.row, at.col + self.corner.col))
    }

    /// A mark for each part of a path that is shown and does not cross an edge.
    pub(super) fn stretches(&self, look: &'static Look, cells: &[Cell]) -> Vec<Mark> {
        let (mut stretches, mut points) = (Vec::new(), Vec::new());
        for (index, &at) in cells.iter().enumerate() {
            let before = index.checked_sub(1).map(|index| cells[index]);
            if let Some((from, way)) =
                before.and_then(|from| Some((from, self.crossing(from, at)?)))
            {
                points.push(self.towards(from, way, 0.48));
                stretches.push(std::mem::take(&mut points));
                points.push(self.towards(at, way, -0.48));
            }
            if self.shows(at) {
                points.push(self.point(at));
            } else if !points.is_empty() {
                stretches.push(std::mem::take(&mut points));
            }
        }
        stretches.push(points);
        // Arrows are drawn step by step, but a line needs only its bends.
        let simplified =
            |points| if matches!(look.form, Form::Arrows) { points } else { bends(points) };
        let drawn = stretches.into_iter().filter(|points| points.len() > 1);
        drawn.map(|points| Mark::path(look, simplified(points))).collect()
    }

    /// The direction of a step that leaves the board at `from` and comes back at `to`.
    fn crossing(&self, from: Cell, to: Cell) -> Option<Direction> {
        let crosses =
            |&way: &Direction| from.step(way) != to && self.board.wrap(from.step(way)) == to;
        Direction::ALL.into_iter().find(crosses).filter(|_| !self.is_cropped())
    }

    /// The point so many cells from the centre of `at`.
    fn towards(&self, at: Cell, way: Direction, cells: f64) -> Point {
        let (from, to) = (self.point(at), self.point(at.step(way)));
        Point { x: from.x + cells * (to.x - from.x), y: from.y + cells * (to.y - from.y) }
    }
}

fn bends(points: Vec<Point>) -> Vec<Point> {
    let turning =
        points.windows(3).filter(|three| three[0].x != three[2].x && three[0].y != three[2].y);
    let middle = turning.map(|three| three[1]);
    points.first().copied().into_iter().chain(middle).chain(points.last().copied()).collect()
}

/// The latest area of each look. Terrain seldom changes, and scenes that share its region also
/// share the work of tracing its outline.
#[derive(Default)]
pub(super) struct Regions(HashMap<&'static str, (Size, Vec<bool>, Rc<Region>)>);

impl Regions {
    pub(super) fn shared(&mut self, look: &Look, window: &Window, cells: Vec<bool>) -> Rc<Region> {
        if let Some((size, known, region)) = self.0.get(look.name)
            && (*size, known) == (window.size, &cells)
        {
            return region.clone();
        }
        let region = Region::new(&window.plane, |x, y| cells[y * window.size.cols as usize + x]);
        self.0.insert(look.name, (window.size, cells, region.clone()));
        region
    }
}
