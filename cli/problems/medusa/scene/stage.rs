//! The part of the board that is drawn, and what never moves on it.

use std::rc::Rc;

use puri::medusa::Board;

use super::super::model::Spot;
use super::looks::{HOUSE, PARK, ROUTE, WALL};
use crate::picture::{Axis, Ground, Mark, Medium, Plane, Point, Region};

/// A window of more cells than this is mostly far from the action.
const WIDEST_CROP: usize = 25;

pub(super) struct Stage<'a> {
    pub(super) board: &'a Board,
    pub(super) plane: Plane,
    pub(super) medium: Medium,
    corner: Spot,
    walls: Mark,
    route: Vec<Mark>,
}

impl<'a> Stage<'a> {
    /// The whole board if it fits, and otherwise the cells around `centre`.
    pub(super) fn new(board: &'a Board, route: &[Spot], centre: Spot, medium: Medium) -> Self {
        let (size, room) = (board.size(), medium.room(Ground::Tiles));
        let side = if size <= room { size } else { room.min(WIDEST_CROP) } as i32;
        let start = |middle: i32| (middle - side / 2).clamp(0, size as i32 - side);
        let corner = Spot { row: start(centre.row), col: start(centre.col) };
        let axis = |first: i32| Axis::new(first.into()..=(first + side - 1).into());
        let plane = Plane::new(Ground::Tiles, axis(corner.col), axis(corner.row));

        let walls = Mark::area(&WALL, &region(&plane, corner, |at| !at.is_road(board)));
        let mut stage = Self { board, plane, medium, corner, walls, route: Vec::new() };
        let stretches = route.split(|&at| !stage.shows(at)).filter(|stretch| stretch.len() > 1);
        stage.route = stretches.map(|stretch| Mark::path(&ROUTE, stage.bends(stretch))).collect();
        stage
    }

    pub(super) fn is_cropped(&self) -> bool {
        self.plane.longer_side() < self.board.size()
    }

    pub(super) fn point(&self, at: Spot) -> Point {
        self.plane.point(at.col.into(), at.row.into())
    }

    pub(super) fn shows(&self, at: Spot) -> bool {
        self.plane.holds(self.point(at))
    }

    pub(super) fn region(&self, holds: impl Fn(Spot) -> bool) -> Rc<Region> {
        region(&self.plane, self.corner, holds)
    }

    /// The ground, with `areas` between the walls and the landmarks.
    pub(super) fn backdrop(&self, areas: &[Mark]) -> Vec<Mark> {
        // A character cannot show both the route and her sight.
        let crowded = matches!(self.medium, Medium::Terminal { .. }) && !areas.is_empty();
        let route = if crowded { &[] } else { &self.route[..] };
        let landmarks = [(&HOUSE, self.board.house()), (&PARK, self.board.park())];
        let landmarks = (landmarks.into_iter().filter(|(_, cell)| self.shows((*cell).into())))
            .map(|(look, cell)| Mark::token(look, self.point(cell.into()), Vec::new()));
        [&self.walls].into_iter().chain(areas).chain(route).cloned().chain(landmarks).collect()
    }

    fn bends(&self, stretch: &[Spot]) -> Vec<Point> {
        let bends = stretch.windows(3).filter(|w| w[0].row != w[2].row && w[0].col != w[2].col);
        let spots = [stretch[0]].into_iter().chain(bends.map(|three| three[1]));
        spots.chain(stretch.last().copied()).map(|at| self.point(at)).collect()
    }
}

fn region(plane: &Plane, corner: Spot, holds: impl Fn(Spot) -> bool) -> Rc<Region> {
    Region::new(plane, |x, y| {
        holds(Spot { row: corner.row + y as i32, col: corner.col + x as i32 })
    })
}
