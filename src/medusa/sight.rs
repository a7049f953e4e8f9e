//! What Medusa sees, with no sight grid.

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) row: i16,
    pub(super) col: i16,
}

pub(super) const DIRECTIONS: [Place; 4] = [
    Place { row: -1, col: 0 },
    Place { row: 1, col: 0 },
    Place { row: 0, col: -1 },
    Place { row: 0, col: 1 },
];

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row as i16, col: cell.col as i16 }
    }
}

impl std::ops::Add for Place {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { row: self.row + other.row, col: self.col + other.col }
    }
}

pub(super) struct Sight {
    medusa: Place,
    gaze: usize,
    least: Vec<i16>,
}

impl Sight {
    pub(super) fn new(size: usize, medusa: Place, gaze: usize, all: &[(Place, u64)]) -> Self {
        let mut sight = Self { medusa, gaze, least: vec![i16::MAX; 2 * size + 1] };
        for &(place, _) in all {
            let (side, v) = sight.frame(place);
            if v >= 0 {
                let least = &mut sight.least[size.wrapping_add_signed(side.into())];
                *least = v.min(*least);
            }
        }
        for u in 2..size {
            sight.least[size + u] = sight.least[size + u].min(sight.least[size + u - 1]);
            sight.least[size - u] = sight.least[size - u].min(sight.least[size - u + 1]);
        }
        sight
    }

    fn frame(&self, place: Place) -> (i16, i16) {
        let (down, right) = (place.row - self.medusa.row, place.col - self.medusa.col);
        let (forward, side) =
            [(-down, right), (down, right), (-right, down), (right, down)][self.gaze];
        (side, forward - side.abs())
    }

    pub(super) fn sees(&self, place: Place) -> bool {
        let (side, v) = self.frame(place);
        let least = |side: i16| self.least[(self.least.len() / 2).wrapping_add_signed(side.into())];
        v >= 0
            && place != self.medusa
            && v <= least(side)
            && (side.abs() < 2 || v < least(side - side.signum()))
    }
}
