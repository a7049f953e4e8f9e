//! The rules, written to be read, with a switch for each known mistake.

use super::mistakes::{self as known, Slip};
use super::{scenes, state};
use puri_kit::Direction::{self, Down, Left, Right, Up};
use puri_kit::{Cell, Figure, Grid, Input, Order, Played, Rules, Trace, carried};
use puri_text::tr;

pub(super) const ROUTE_ORDER: Order = Order([Left, Down, Right, Up]);

static CELL: [Figure; 2] = [
    Figure::new(["row", "행"], 0, |row| {
        tr!("the new cell is in row {row}", "새로 방문하는 칸의 행은 {row}")
    }),
    Figure::new(["column", "열"], 0, |col| {
        tr!("the new cell is in column {col}", "새로 방문하는 칸의 열은 {col}")
    }),
];

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let (reefs, at) = (input.grid("reefs"), input.cell("start"));
    let facing = carried!(rules, Slip::Facings).unwrap_or(Order::VERTICAL_FIRST).0
        [input.number("d") as usize - 1];
    let mut whale = Whale { rules, reefs, visited: Grid::filled(reefs.size(), false), at, facing };
    let print = |trace: &mut Trace, at: Cell| {
        trace.print(&CELL, [at.row, at.col].map(|line| i64::from(line) + 1))
    };
    whale.visited[at] = true;
    trace.focus(at);
    trace.draw(0, |sketch| scenes::start(sketch, &whale));
    trace.holds(0, |held| state::whale(held, &whale));
    print(trace, at);

    for _ in 1..reefs.cells_where(|&reef| reef == 0).count() {
        trace.next_turn()?;
        let (route, faced) =
            (whale.next_step().unwrap_or_else(|| whale.long_swim(trace)), whale.facing);
        let [.., before, at] = route[..] else { unreachable!("a route has two ends") };
        if !rules.has(if route.len() == 2 { Slip::NeverTurns } else { Slip::FacingKept }) {
            whale.facing = before.direction_to(at).expect("a route goes step by step");
        }
        (whale.at, whale.visited[at]) = (at, true);
        trace.focus(at);
        trace.draw(0, |sketch| scenes::swim(sketch, &whale, &route, faced));
        trace.holds(0, |held| state::whale(held, &whale));
        let printed = if rules.has(Slip::PrintsRoute) { &route[1..] } else { &[at] };
        printed.iter().for_each(|&at| print(trace, at));
    }
    Ok(())
}

pub(super) struct Whale<'a> {
    rules: &'a Rules<Slip>,
    pub(super) reefs: &'a Grid<i64>,
    pub(super) visited: Grid<bool>,
    pub(super) at: Cell,
    pub(super) facing: Direction,
}

impl Whale<'_> {
    fn is_water(&self, at: Cell) -> bool {
        self.reefs.get(at) == Some(&0)
    }

    fn is_new(&self, at: Cell) -> bool {
        self.is_water(at) && !self.visited[at]
    }

    fn next_step(&self) -> Option<Vec<Cell>> {
        let turns =
            if self.rules.has(Slip::RightBeforeLeft) { [0, 1, -1, 2] } else { [0, -1, 1, 2] };
        let to = turns
            .into_iter()
            .map(|turn| self.at.step(self.facing.turned(turn)))
            .find(|&to| self.is_new(to))?;
        Some(vec![self.at, to])
    }

    /// The route to the nearest new cell.
    fn long_swim(&self, trace: &mut Trace) -> Vec<Cell> {
        let (rules, size) = (self.rules, self.reefs.size());
        let step = |at: Cell, way| Some(at.step(way)).filter(|&to| self.is_water(to));
        let route_to = |goal| {
            carried!(rules, Slip::RouteOrder).unwrap_or(ROUTE_ORDER).shortest_route(
                size,
                [self.at, goal],
                step,
            )
        };
        let reached = size.reach(self.at, |from, to| {
            !self.is_new(from) && (self.is_water(to) || rules.has(Slip::OverReefs))
        });
        let new: Vec<_> = reached.into_iter().filter(|&(at, _)| self.is_new(at)).collect();
        let nearest: Vec<Cell> =
            new.iter().take_while(|one| one.1 == new[0].1).map(|one| one.0).collect();
        trace.meets(&known::LONG_SWIM);
        trace.meets_if(nearest.len() > 1, &known::GOAL_TIE);
        // A search that tries the ways in the routes' order finds the first route in that order first.
        let ranks = |route: Vec<Cell>| {
            route
                .windows(2)
                .filter_map(|two| two[0].direction_to(two[1]))
                .map(|way| ROUTE_ORDER.rank(way))
                .collect::<Vec<_>>()
        };
        let goal = nearest.into_iter().min_by_key(|&at| {
            let found = rules.has(Slip::FirstFound).then(|| route_to(at).map(ranks));
            (found, rules.has(Slip::ColumnFirst).then_some(at.col), at)
        });
        goal.and_then(route_to).expect("all the water is joined")
    }
}
