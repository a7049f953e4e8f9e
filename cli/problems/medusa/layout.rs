//! A board that can be edited, and so may be illegal until it is built.

use puri::medusa::{Board, Cell};

use super::model::{Direction, Rules, Spot, Warrior, play};

#[derive(Clone)]
pub(super) struct Layout {
    pub(super) size: i32,
    pub(super) house: Spot,
    pub(super) park: Spot,
    pub(super) warriors: Vec<Spot>,
    /// The cells that are not road.
    pub(super) walls: Vec<Spot>,
}

/// Every cell of a board, in reading order.
pub(super) fn cells(size: i32) -> impl Iterator<Item = Spot> {
    (0..size).flat_map(move |row| (0..size).map(move |col| Spot { row, col }))
}

/// Whether no road lies next to `cell`.
pub(super) fn is_walled_in(board: &Board, cell: Cell) -> bool {
    Direction::VERTICAL_FIRST.iter().all(|&way| !Spot::from(cell).step(way).is_road(board))
}

impl Layout {
    pub(super) fn of(board: &Board) -> Self {
        let size = board.size() as i32;
        Self {
            size,
            house: board.house().into(),
            park: board.park().into(),
            warriors: board.warriors().iter().map(|&cell| cell.into()).collect(),
            walls: cells(size).filter(|at| !at.is_road(board)).collect(),
        }
    }

    /// Where everyone stands after so many turns, if there are that many and at least one.
    pub(super) fn after(board: &Board, rules: &Rules, turns: usize) -> Option<Self> {
        let turn = play(board, rules)?.nth(turns.checked_sub(1)?)?;
        let ends = turn.warriors.iter().map(Warrior::end);
        let warriors = ends.filter(|&at| at != turn.medusa).collect();
        Some(Self { house: turn.medusa, warriors, ..Self::of(board) })
    }

    pub(super) fn build(&self) -> Option<Board> {
        let size = self.size as usize;
        let mut roads = vec![true; size * size];
        for wall in self.walls.iter().map(|wall| wall.cell()) {
            roads[wall.row * size + wall.col] = false;
        }
        let warriors = self.warriors.iter().map(|at| at.cell()).collect();
        Board::new(size, self.house.cell(), self.park.cell(), warriors, &roads).ok()
    }

    /// Moves every cell onto a board of `size`. Warriors and walls that fall off are dropped.
    pub(super) fn mapped(&self, size: i32, map: impl Fn(Spot) -> Option<Spot>) -> Option<Self> {
        let on_board = |at: &Spot| (0..size).contains(&at.row) && (0..size).contains(&at.col);
        let map = |&at: &Spot| map(at).filter(on_board);
        Some(Self {
            size,
            house: map(&self.house)?,
            park: map(&self.park)?,
            warriors: self.warriors.iter().filter_map(map).collect(),
            walls: self.walls.iter().filter_map(map).collect(),
        })
    }

    /// Makes `route` the only road, so that no choice of route is left to get wrong.
    pub(super) fn with_corridor(&self, route: &[Spot]) -> Self {
        let walls = cells(self.size).filter(|at| !route.contains(at)).collect();
        Self { walls, park: route[route.len() - 1], ..self.clone() }
    }

    /// Each way of leaving one warrior out.
    pub(super) fn with_one_warrior_less(&self) -> impl Iterator<Item = Self> {
        (0..self.warriors.len()).map(|place| {
            let mut fewer = self.clone();
            fewer.warriors.remove(place);
            fewer
        })
    }
}
