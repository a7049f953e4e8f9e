//! Medusa's way to the park.

use super::super::mistakes::Slip;
use puri_kit::carried;
use puri_kit::{Cell, Direction, Input, Order, Rules};

/// Her cells from the house to the park, both included, or `None` if no road joins them.
pub(in super::super) fn route(input: &Input, rules: &Rules<Slip>) -> Option<Vec<Cell>> {
    let (house, park, ground) = (input.cell("house"), input.cell("park"), input.grid("ground"));
    let step = |at: Cell, way| Some(at.step(way)).filter(|&to| ground.get(to) == Some(&0));
    if rules.has(Slip::GreedyRoute) {
        let nearer = |&at: &Cell| {
            let mut roads = Direction::ALL.into_iter().filter_map(|way| step(at, way));
            roads.find(|to| to.distance(park) < at.distance(park))
        };
        let route: Vec<Cell> = std::iter::successors(Some(house), nearer).collect();
        return route.ends_with(&[park]).then_some(route);
    }
    if let Some(order) = carried!(rules, Slip::RouteFromPark) {
        let back = order.shortest_route(ground.size(), [park, house], step)?;
        return Some(back.into_iter().rev().collect());
    }
    let order = carried!(rules, Slip::RouteOrder).unwrap_or(Order::VERTICAL_FIRST);
    order.shortest_route(ground.size(), [house, park], step)
}
