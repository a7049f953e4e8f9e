//! Medusa's way to the park.

use std::collections::VecDeque;

use puri::medusa::Board;

use super::geometry::{Direction, Order, Spot};
use super::rules::{Rules, Slip};

/// Her cells from the house to the park, both included, or `None` if no road joins them.
pub(crate) fn route(board: &Board, rules: &Rules) -> Option<Vec<Spot>> {
    let (house, park) = (board.house().into(), board.park().into());
    let slip = rules.find(|slip| {
        matches!(slip, Slip::RouteOrder(_) | Slip::RouteFromPark(_) | Slip::GreedyRoute)
            .then_some(slip)
    });
    match slip {
        Some(Slip::RouteOrder(order)) => shortest(board, house, park, order),
        Some(Slip::RouteFromPark(order)) => {
            shortest(board, park, house, order).map(|back| back.into_iter().rev().collect())
        }
        Some(_) => descend(board, house, Direction::VERTICAL_FIRST, |at| Some(at.distance(park))),
        None => shortest(board, house, park, Direction::VERTICAL_FIRST),
    }
}

fn shortest(board: &Board, start: Spot, goal: Spot, ties: Order) -> Option<Vec<Spot>> {
    let mut distances = vec![None; board.size().pow(2)];
    distances[goal.index(board)] = Some(0);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((at, distance)) = queue.pop_front() {
        for next in ties.map(|direction| at.step(direction)) {
            if next.is_road(board) && distances[next.index(board)].is_none() {
                distances[next.index(board)] = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    descend(board, start, ties, |at| distances[at.index(board)])
}

/// Follows roads that bring `distance` down by one, until it is zero.
fn descend(
    board: &Board,
    start: Spot,
    ties: Order,
    distance: impl Fn(Spot) -> Option<i32>,
) -> Option<Vec<Spot>> {
    let (mut at, mut route) = (start, vec![start]);
    for left in (0..distance(start)?).rev() {
        let neighbours = ties.map(|direction| at.step(direction));
        at = neighbours.into_iter().find(|&to| to.is_road(board) && distance(to) == Some(left))?;
        route.push(at);
    }
    Some(route)
}
