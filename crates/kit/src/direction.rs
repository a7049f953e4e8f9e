//! The four directions, orders of preference among them, and the route that an order chooses.

use std::collections::VecDeque;
use std::fmt;

use super::{Cell, Grid, Size};
use Direction::{Down, Left, Right, Up};
use puri_text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Up, Down, Left, Right];

    /// From north, as most statements number them.
    pub const CLOCKWISE: [Self; 4] = [Up, Right, Down, Left];

    /// After so many quarter turns clockwise.
    pub fn turned(self, quarters: i32) -> Self {
        let place = Order(Self::CLOCKWISE).rank(self) as i32;
        Self::CLOCKWISE[(place + quarters).rem_euclid(4) as usize]
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Up | Down)
    }

    /// As it stands in a list of directions.
    pub fn name(self) -> Text {
        match self {
            Up => Text { en: "up", ko: "상" },
            Down => Text { en: "down", ko: "하" },
            Left => Text { en: "left", ko: "좌" },
            Right => Text { en: "right", ko: "우" },
        }
    }

    /// As it stands in a sentence.
    pub fn word(self) -> Text {
        Text { ko: ["위쪽", "아래쪽", "왼쪽", "오른쪽"][self as usize], ..self.name() }
    }
}

/// Directions, most preferred first. It displays as a list in the user's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub [Direction; 4]);

impl Order {
    pub const VERTICAL_FIRST: Self = Self([Up, Down, Left, Right]);
    pub const HORIZONTAL_FIRST: Self = Self([Left, Right, Up, Down]);

    /// All 24, with the ones that people write first.
    pub fn all() -> impl Iterator<Item = Self> {
        let usual = [
            Self::VERTICAL_FIRST,
            Self::HORIZONTAL_FIRST,
            Self([Right, Left, Down, Up]),
            Self([Up, Right, Down, Left]),
        ];
        // Each pair of bits of `code` picks a direction.
        let any = (0..256).map(|code| Self([6, 4, 2, 0].map(|at| Direction::ALL[code >> at & 3])));
        let is_complete = |order: &Self| Direction::ALL.iter().all(|way| order.0.contains(way));
        let others = any.filter(is_complete).filter(move |order| !usual.contains(order));
        usual.into_iter().chain(others)
    }

    /// The few others that people write, for a rule under which many orders act alike.
    pub fn usual_others(self) -> impl Iterator<Item = Self> {
        Self::all().take(4).filter(move |&order| order != self)
    }

    /// The other 23.
    pub fn others(self) -> impl Iterator<Item = Self> {
        Self::all().filter(move |&order| order != self)
    }

    /// The place of `direction`, from 0.
    pub fn rank(self, direction: Direction) -> usize {
        self.0.iter().take_while(|&&earlier| earlier != direction).count()
    }

    /// As a variant's name: `up-down-left-right`.
    pub fn name(self) -> String {
        self.0.map(|direction| direction.name().en).join("-")
    }

    /// Of the shortest routes, the one that prefers this order at each step, with both its ends.
    ///
    /// `step` says where a step from a cell leads, or `None` if it is not allowed.
    pub fn shortest_route(
        self,
        size: Size,
        [start, goal]: [Cell; 2],
        step: impl Fn(Cell, Direction) -> Option<Cell>,
    ) -> Option<Vec<Cell>> {
        let mut came_from = Grid::filled(size, None);
        came_from[start] = Some(start);
        let mut queue = VecDeque::from([start]);
        while came_from[goal].is_none() {
            let at = queue.pop_front()?;
            for next in self.0.into_iter().filter_map(|way| step(at, way)) {
                if came_from[next].is_none() {
                    came_from[next] = Some(at);
                    queue.push_back(next);
                }
            }
        }
        let back = |&at: &Cell| came_from[at].filter(|_| at != start);
        let mut route: Vec<Cell> = std::iter::successors(Some(goal), back).collect();
        route.reverse();
        Some(route)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.map(|direction| direction.name().get()).join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_24_orders() {
        let names: std::collections::HashSet<_> = Order::all().map(Order::name).collect();
        assert_eq!((names.len(), Order::all().count()), (24, 24));
    }

    #[test]
    fn the_order_chooses_among_shortest_routes() {
        let size = Size::square(2);
        let step = |at: Cell, way| Some(at.step(way)).filter(|&to| size.contains(to));
        let ends = [Cell::new(0, 0), Cell::new(1, 1)];
        let middle = |order: Order| order.shortest_route(size, ends, step).unwrap()[1];
        assert_eq!(middle(Order::VERTICAL_FIRST), Cell::new(1, 0));
        assert_eq!(middle(Order::HORIZONTAL_FIRST), Cell::new(0, 1));
        assert_eq!(Order::VERTICAL_FIRST.shortest_route(size, ends, |_, _| None), None);
    }
}
