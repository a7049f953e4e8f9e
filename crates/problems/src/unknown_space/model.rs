//! The rules, written to be read, with a switch for each known mistake.
//!
//! Anomalies only grow, so waiting never helps, and a breadth-first search finds the answer. Each
//! of its layers is a turn.

use std::collections::{HashMap, HashSet};

use super::cube::{Cube, Face, Place, SIDES, base, beside};
use super::mistakes::{self as known, Sides, Slip};
use super::{scenes, state};
use puri_kit::Direction::{self, Down, Left, Right, Up};
use puri_kit::{Cell, Figure, Grid, Input, Played, Rules, Trace, carried};
use puri_text::tr;

pub(super) const OPEN: i64 = 0;
pub(super) const OBSTACLE: i64 = 1;
pub(super) const START: i64 = 2;
pub(super) const CUBE: i64 = 3;
pub(super) const EXIT: i64 = 4;

static ANSWER: [Figure; 1] = [Figure::new(["turns", "턴 수"], scenes::SEARCH, |turns| match turns
{
    -1 => tr!("there is no way out, so the answer is -1", "탈출할 수 없으므로 정답은 -1"),
    _ => tr!("the escape takes {turns} turns", "탈출에 필요한 턴 수는 {turns}"),
})];

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let space = Space::new(input, rules, trace);
    let search = space.search();
    space.tell_situations(&search, trace);
    trace.draw(0, |sketch| scenes::cube(sketch, &space, &search, 0));
    trace.holds(0, |held| state::way_down(held, &space, &search));

    for turn in 1..=search.turns {
        trace.next_turn()?;
        trace.draw(scenes::SPREAD, |sketch| scenes::spread(sketch, &space, &search, turn));
        trace.draw(scenes::SEARCH, |sketch| scenes::search(sketch, &space, &search, turn));
    }
    let steps = search.turns + carried!(rules, Slip::AnswerOff).unwrap_or(0);
    trace.print(&ANSWER, [if search.route.is_empty() { -1 } else { steps }]);
    Ok(())
}

/// From the start to the exit, or empty if there is no way.
pub(super) fn best_route(input: &Input) -> Vec<Place> {
    Space::new(input, &Rules::RIGHT, &mut Trace::default()).search().route
}

/// Whether the answer depends on the machine outliving an anomaly that spreads onto its cell just
/// before it steps away. The statement does not say, and accepted programs differ.
pub(super) fn is_unclear(input: &Input) -> bool {
    let rules = Rules::RIGHT;
    let mut space = Space::new(input, &rules, &mut Trace::default());
    let if_it_lives = space.search().route.len();
    space.taken_on = Grid::new(space.floor.size(), |at| space.taken_on[at] - 1);
    space.search().route.len() != if_it_lives
}

/// Whether an obstacle stands on the side just over the open floor cell. The statement promises
/// one way down, and that may well rule this out.
pub(super) fn has_no_way_down(input: &Input) -> bool {
    let rules = Rules::RIGHT;
    let space = Space::new(input, &rules, &mut Trace::default());
    space.cell(space.cube.place_above(space.gap())) == Some(OBSTACLE)
}

/// Whether two anomalies ever hold the same cell.
pub(super) fn anomalies_meet(input: &Input) -> bool {
    let (floor, mut held) = (input.grid("floor"), HashSet::new());
    let mut anomalies = input.list("anomalies").iter().zip(input.cells("anomalies"));
    anomalies.any(|(item, start)| {
        let track = start.ray(SIDES[item[2] as usize].1);
        track.take_while(|&at| floor.get(at) == Some(&OPEN)).any(|at| !held.insert(at))
    })
}

pub(super) struct Space<'a> {
    input: &'a Input,
    rules: &'a Rules<Slip>,
    pub(super) cube: Cube,
    pub(super) floor: &'a Grid<i64>,
    /// The turn on which an anomaly takes each cell of the floor.
    pub(super) taken_on: Grid<i64>,
}

pub(super) struct Search {
    /// The first turn on which the machine can be at each place, and where it comes from.
    pub(super) reached: HashMap<Place, (i64, Place)>,
    /// Until the exit is reached, or no new place is.
    pub(super) turns: i64,
    pub(super) route: Vec<Place>,
}

fn is_among(sides: Option<Sides>, side: Direction) -> bool {
    matches!(
        (sides, side),
        (Some(Sides::East | Sides::EastAndNorth), Right)
            | (Some(Sides::North | Sides::EastAndNorth), Up)
            | (Some(Sides::West), Left)
    )
}

impl<'a> Space<'a> {
    fn new(input: &'a Input, rules: &'a Rules<Slip>, trace: &mut Trace) -> Self {
        let floor = input.grid("floor");
        let mut taken_on = Grid::filled(floor.size(), i64::MAX);
        let most = if rules.has(Slip::NeverSpreads) {
            0
        } else if rules.has(Slip::SpreadsOnce) {
            1
        } else {
            i64::MAX
        };
        let delay = i64::from(rules.has(Slip::SpreadsLate));
        for (item, start) in input.list("anomalies").iter().zip(input.cells("anomalies")) {
            let (way, period) = (SIDES[item[2] as usize].1, item[3]);
            let ray = (0..=most).zip(start.ray(way).take_while(|&at| floor.size().contains(at)));
            for (steps, at) in ray.skip(rules.has(Slip::FirstCellFree).into()) {
                trace.meets_if(floor[at] == EXIT, &known::MEETS_EXIT);
                if floor[at] == OPEN || floor[at] == EXIT && rules.has(Slip::CoversExit) {
                    taken_on[at] = taken_on[at].min(steps * period + delay);
                } else if !rules.has(Slip::JumpsObstacles) {
                    break;
                }
            }
        }
        Self { input, rules, cube: Cube(base(input)), floor, taken_on }
    }

    /// The one open cell beside the cube.
    pub(super) fn gap(&self) -> Cell {
        let gap = beside(self.cube.0).find(|&at| self.floor.get(at) == Some(&OPEN));
        gap.expect("a legal floor has a way down")
    }

    /// What the input shows at a place, or `None` off the floor.
    pub(super) fn cell(&self, (face, at): Place) -> Option<i64> {
        let name = match face {
            Face::Top => "top",
            Face::Floor => "floor",
            Face::Side(side) => SIDES.iter().find(|one| one.1 == side)?.0,
        };
        self.input.grid(name).get(at).copied()
    }

    fn step(&self, from: Place, way: Direction) -> Option<Place> {
        let (rules, cube) = (self.rules, self.cube);
        let mirrored = |(face, at): Place| (face, Cell::new(at.row, cube.last() - at.col));
        let (at_top, at_floor) =
            (carried!(rules, Slip::TopMirrored), carried!(rules, Slip::FloorMirrored));
        let to = cube.step(from, way);
        Some(match (from.0, to.0) {
            (Face::Top, Face::Side(side)) if is_among(at_top, side) => mirrored(to),
            (Face::Side(_), Face::Top) if rules.has(Slip::NoClimb) => return None,
            (Face::Side(side), Face::Top) if is_among(at_top, side) => {
                cube.step(mirrored(from), way)
            }
            (Face::Side(side), Face::Floor) if is_among(at_floor, side) => {
                cube.step(mirrored(from), way)
            }
            (Face::Side(one), Face::Side(other)) if one != other && rules.has(Slip::SidesApart) => {
                return None;
            }
            (Face::Side(one), Face::Side(other))
                if one != other && rules.has(Slip::SidesReversed) =>
            {
                (Face::Side(other.turned(2)), to.1)
            }
            _ => to,
        })
    }

    fn is_open(&self, from: Place, to: Place, turn: i64) -> bool {
        let is_safe =
            to.0 != Face::Floor || from.0 != Face::Floor && self.rules.has(Slip::WayDownSafe);
        matches!(self.cell(to), Some(OPEN | EXIT)) && (is_safe || turn < self.taken_on[to.1])
    }

    fn search(&self) -> Search {
        let start = self.input.grid("top").cells_where(|&cell| cell == START).next();
        let start = (Face::Top, start.expect("a legal top has a start"));
        let (mut reached, mut layer, mut turns) =
            (HashMap::from([(start, (0, start))]), vec![start], 0);
        while !layer.is_empty() {
            if let Some(&exit) = layer.iter().find(|&&place| self.cell(place) == Some(EXIT)) {
                let back = |place: &Place| (*place != start).then(|| reached[place].1);
                let mut route: Vec<Place> = std::iter::successors(Some(exit), back).collect();
                route.reverse();
                return Search { reached, turns, route };
            }
            turns += 1;
            for from in std::mem::take(&mut layer) {
                for to in Direction::ALL.into_iter().filter_map(|way| self.step(from, way)) {
                    if self.is_open(from, to, turns) && !reached.contains_key(&to) {
                        reached.insert(to, (turns, from));
                        layer.push(to);
                    }
                }
            }
        }
        Search { reached, turns, route: Vec::new() }
    }

    fn tell_situations(&self, search: &Search, trace: &mut Trace) {
        for step in search.route.windows(2) {
            match (step[0].0, step[1].0) {
                (Face::Side(_), Face::Top) => trace.meets(&known::CLIMBS),
                (Face::Side(one), Face::Side(other)) => {
                    trace.meets_if(one != other, &known::ROUNDS_CORNER)
                }
                _ => {}
            }
        }
        let gap = self.gap();
        for (side, situation) in [
            (Right, &known::DOWN_EAST),
            (Left, &known::DOWN_WEST),
            (Down, &known::DOWN_SOUTH),
            (Up, &known::DOWN_NORTH),
        ] {
            trace.meets_if(self.cube.0.contains(gap.step(side.turned(2))), situation);
        }
        let is_over_gap = search.reached.contains_key(&self.cube.place_above(gap));
        let is_down = search.reached.contains_key(&(Face::Floor, gap));
        trace.meets_if(search.route.is_empty(), &known::TRAPPED);
        trace.meets_if(!is_over_gap, &known::TRAPPED_ON_CUBE);
        trace.meets_if(is_over_gap && !is_down, &known::WAY_DOWN_TAKEN);
    }
}

#[cfg(test)]
mod tests {
    use super::super::UnknownSpace;
    use crate::checks::read;
    use puri_judge::problem::Tier;
    use puri_kit::Simulation;

    /// The machine stands on (3, 4) after turn 4, and leaves it for the exit on turn 5.
    #[test]
    fn an_anomaly_that_spreads_onto_the_machine_decides_no_verdict() {
        let floor = "0 0 0 0 0\n1 1 1 1 0\n1 3 3 1 4\n1 3 3 0 0\n1 1 1 1 0\n";
        let tier = |period| {
            let text = format!("5 2 1\n{floor}{}0 2\n4 4 3 {period}\n", "0 0\n".repeat(9));
            UnknownSpace::tier(&read::<UnknownSpace>(&text))
        };
        assert_eq!([4, 5, 6].map(tier), [Tier::Site, Tier::OffSite, Tier::Site]);
    }

    /// The way down is from the east side's bottom row, at its first column.
    #[test]
    fn what_the_site_seems_not_to_test_is_marked() {
        let floor = "0 0 0 0 0\n1 1 1 1 0\n1 3 3 1 4\n1 3 3 0 0\n1 1 1 1 0\n";
        let tier = |(east, anomaly)| {
            let rest = "0 0\n".repeat(7);
            let text = format!("5 2 2\n{floor}{east}\n{rest}0 2\n0 1 1 9\n{anomaly}\n");
            UnknownSpace::tier(&read::<UnknownSpace>(&text))
        };
        assert_eq!(tier(("0 0\n0 1", "0 2 0 9")), Tier::Site);
        assert_eq!(tier(("0 0\n1 0", "0 2 0 9")), Tier::OffSite);
        assert_eq!(tier(("0 0\n0 1", "0 2 1 9")), Tier::Corner);
    }
}
