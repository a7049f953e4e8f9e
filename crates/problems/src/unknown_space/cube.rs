//! How the cube's faces and the floor join.

use super::model::CUBE;
use puri_kit::Direction::{self, Down, Left, Right, Up};
use puri_kit::{Block, Cell, Input, Size};

/// In the input's order, each with the way that it looks on the floor's plan.
pub(super) const SIDES: [(&str, Direction); 4] =
    [("east", Right), ("west", Left), ("south", Down), ("north", Up)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Face {
    Top,
    /// The side that looks this way.
    Side(Direction),
    Floor,
}

/// A cell in its face's own rows and columns, as the input gives them.
pub(super) type Place = (Face, Cell);

/// The floor under the cube.
pub(super) fn base(input: &Input) -> Block {
    let first = input.grid("floor").cells_where(|&cell| cell == CUBE).next();
    Block { first: first.unwrap_or(Cell::new(0, 0)), size: Size::square(input.number("M") as i32) }
}

/// The cells round `base`, corners included.
pub(super) fn ring(base: Block) -> impl Iterator<Item = Cell> {
    let around =
        Block { first: base.first.step(Up).step(Left), size: Size::square(base.size.rows + 2) };
    around.cells().filter(move |&at| !base.contains(at))
}

/// The cells that share a side with `base`.
pub(super) fn beside(base: Block) -> impl Iterator<Item = Cell> {
    ring(base).filter(move |at| at.neighbours().into_iter().any(|next| base.contains(next)))
}

/// A cube whose base is this block.
#[derive(Clone, Copy)]
pub(super) struct Cube(pub(super) Block);

impl Cube {
    /// The bottom cell of the side that stands over a floor cell beside the cube.
    pub(super) fn place_above(self, floor_cell: Cell) -> Place {
        let places = |side| self.0.size.cells().map(move |at| (Face::Side(side), at));
        let mut sides = Direction::ALL.into_iter().flat_map(places);
        let over = sides.find(|&place| self.step(place, Down) == (Face::Floor, floor_cell));
        over.expect("the cell is beside the cube")
    }

    pub(super) fn last(self) -> i32 {
        self.0.size.rows - 1
    }

    /// The cell of the top that is over column `col` of a side.
    fn over(self, side: Direction, col: i32) -> Cell {
        let last = self.last();
        match side {
            Down => Cell::new(last, col),
            Right => Cell::new(last - col, last),
            Up => Cell::new(0, last - col),
            Left => Cell::new(col, 0),
        }
    }

    /// Where a step leads. On the floor it may lead off the board, or into the cube's base.
    pub(super) fn step(self, (face, at): Place, way: Direction) -> Place {
        let (to, last) = (at.step(way), self.last());
        match (face, way) {
            _ if self.0.size.contains(to) => (face, to),
            (Face::Floor, _) => (face, to),
            (Face::Top, _) => {
                let col = (0..=last).find(|&col| self.over(way, col) == at);
                (Face::Side(way), Cell::new(0, col.expect("the step starts at this edge")))
            }
            (Face::Side(side), Up) => (Face::Top, self.over(side, at.col)),
            (Face::Side(side), Down) => {
                let over = self.over(side, at.col);
                (
                    Face::Floor,
                    Cell::new(self.0.first.row + over.row, self.0.first.col + over.col).step(side),
                )
            }
            (Face::Side(side), Left) => (Face::Side(side.turned(1)), Cell::new(at.row, last)),
            (Face::Side(side), Right) => (Face::Side(side.turned(-1)), Cell::new(at.row, 0)),
        }
    }

    /// Where a place on the cube lies when the sides are folded up round the top.
    pub(super) fn unfolded(self, (face, at): Place) -> Cell {
        let middle = |at: Cell| Cell::new(at.row + self.last() + 1, at.col + self.last() + 1);
        match face {
            Face::Side(side) => {
                (0..=at.row).fold(middle(self.over(side, at.col)), |at, _| at.step(side))
            }
            Face::Top | Face::Floor => middle(at),
        }
    }
}
