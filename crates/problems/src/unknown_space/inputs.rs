//! Legal inputs, family by family.
//!
//! Anomalies drawn at random seldom matter, so most are aimed to reach the best route at about the
//! turn on which the machine does.

use super::cube::{Cube, Face, Place, SIDES, beside, ring};
use super::mistakes::Slip;
use super::model::{CUBE, EXIT, OBSTACLE, OPEN, START, anomalies_meet, best_route, is_unclear};
use super::{FORMAT, UnknownSpace};
use puri_kit::{
    Block, Cell, Dice, Direction, Family, Generators, Grid, Input, KnownMistake, Size, draw_until,
    showing,
};

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

/// With this share of obstacles chance leaves no route, so one is dug.
const CORRIDOR: u32 = 90;

const FAMILIES: &[Family] = &[
    Family::new("tiny", 32, tiny),
    Family::new("small", 32, |dice, k| space(dice, 6 + k % 2, 2, 1 + k % 3, 10)),
    Family::new("corridor", 36, |dice, k| space(dice, 6 + k / 12, 2 + k / 12, 1, 100)),
    Family::new("winding", 20, |dice, k| space(dice, 7 + k % 2, 3 + k / 12, 1 + k % 2, 38)),
    Family::new("close-race", 6, |dice, k| {
        showing::<UnknownSpace>(Slip::SpreadsLate, || space(dice, 6 + k / 2, 2, 2, 10))
    }),
    Family::new("crossfire", 24, |dice, k| space(dice, 8 + k % 4, 2 + k % 2, 4 + k / 4, 8)),
    Family::new("large", 20, |dice, k| space(dice, 11 + k / 2, 4 + k / 3, 1 + k / 2, 25)),
    Family::new("largest", 6, |dice, k| space(dice, 20, 10, 10, 6 * k as u32)),
    Family::corner("way-down-taken", 6, |dice, k| {
        showing::<UnknownSpace>(Slip::WayDownSafe, || space(dice, 5 + k, 2, 1 + k / 2, 10))
    }),
    Family::corner("trapped-on-cube", 6, |dice, k| {
        draw_until(|| space(dice, 6 + k, 2 + k / 3, 1, 70), |input| best_route(input).is_empty())
            .expect("some spaces have no way out")
    }),
    Family::corner("anomalies-meet", 24, |dice, k| {
        draw_until(|| space(dice, 7 + k % 3, 2, 3 + k / 6, 8), anomalies_meet)
            .expect("some anomalies meet")
    }),
];

fn any(dice: &mut Dice, side: Option<i32>) -> Input {
    let side = side.unwrap_or_else(|| dice.one_of(&[5, 6, 7, 8, 10, 14, 20]));
    let (cube, anomalies) = (dice.roll(2..=10.min(side - 3)), dice.roll(1..=10.min(side - 2)));
    let walled = dice.one_of(&[0, 15, 35, CORRIDOR]);
    space(dice, side, cube, anomalies, walled)
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    space(dice, 5, 2, 1, [0, 20, 100, 100][number as usize % 4])
}

fn probe(dice: &mut Dice, _: i32, _: Option<&KnownMistake>) -> Input {
    let (side, anomalies, walled) =
        (dice.roll(5..=8), dice.roll(1..=3), dice.one_of(&[0, 25, 100, 100]));
    let cube = dice.roll(2..=3.min(side - 3));
    space(dice, side, cube, anomalies, walled)
}

/// A cell of the cube is an obstacle so many times in a hundred. Most spaces have a way out, at
/// least until the anomalies come.
fn space(dice: &mut Dice, side: i32, cube: i32, anomalies: i32, walled: u32) -> Input {
    let needs_route = dice.percent(92);
    let drawn = std::iter::repeat_with(|| terrain(dice, side, cube, walled));
    let input = drawn
        .flatten()
        .find(|input| !needs_route || !best_route(input).is_empty())
        .expect("it draws without end");
    let (mut input, mut tries) = (input, 0);
    while tries < anomalies || input.number("F") == 0 {
        let (old, new) = (input.list("anomalies"), anomaly(dice, &input));
        let is_apart = old.iter().all(|one| one[..2] != new[..2]);
        let more = input.with("anomalies", [old, &[new]].concat());
        if is_apart && !is_unclear(&more) {
            input = more;
        }
        tries += 1;
    }
    input
}

fn terrain(dice: &mut Dice, side: i32, cube: i32, walled: u32) -> Option<Input> {
    let [row, col] = [(); 2].map(|()| dice.roll(1..=side - cube - 1));
    let base = Block { first: Cell::new(row, col), size: Size::square(cube) };
    let mut floor = Grid::new(Size::square(side), |_| i64::from(dice.percent(walled.min(45) / 3)));
    base.cells().for_each(|at| floor[at] = CUBE);
    ring(base).for_each(|at| floor[at] = OBSTACLE);
    let exit = *dice.some_of(1, floor.cells_where(|&cell| cell == OPEN)).first()?;
    let gap = dice.some_of(1, beside(base))[0];
    (floor[exit], floor[gap]) = (EXIT, OPEN);

    let over_gap = Cube(base).place_above(gap);
    let open = match walled {
        CORRIDOR.. => corridor(dice, Cube(base), over_gap)?,
        _ => vec![over_gap, (Face::Top, dice.some_of(1, base.size.cells())[0])],
    };
    let start = *open.last()?;
    let mut face = |face: Face| {
        Grid::new(base.size, |at| match (face, at) {
            place if place == start => START,
            place => i64::from(!open.contains(&place) && dice.percent(walled)),
        })
    };
    let input = Input::blank(&FORMAT).with("floor", floor).with("top", face(Face::Top));
    Some(SIDES.iter().fold(input, |input, &(name, side)| input.with(name, face(Face::Side(side)))))
}

/// A walk from the way down to somewhere on top, which never touches itself. So the machine must
/// cross each edge where the walk does.
fn corridor(dice: &mut Dice, cube: Cube, over_gap: Place) -> Option<Vec<Place>> {
    let around = |place| Direction::ALL.map(|way| cube.step(place, way)).into_iter();
    let mut walk = vec![over_gap];
    loop {
        let (&last, earlier) = walk.split_last()?;
        let is_apart = |next: &Place| {
            next.0 != Face::Floor
                && !earlier.contains(next)
                && around(*next).all(|one| !earlier.contains(&one))
        };
        let Some(next) = dice.some_of(1, around(last).filter(is_apart)).pop() else { break };
        walk.push(next);
    }
    walk.truncate(walk.iter().rposition(|place| place.0 == Face::Top)? + 1);
    Some(walk)
}

fn anomaly(dice: &mut Dice, input: &Input) -> Vec<i64> {
    let (floor, route, direction) = (input.grid("floor"), best_route(input), dice.roll(0..=3));
    let item = |at: Cell, period: i64| vec![at.row.into(), at.col.into(), direction as i64, period];
    let on_floor = (0..).zip(&route).filter(|(_, (face, _))| *face == Face::Floor);
    let aimed = dice.some_of(1, on_floor).into_iter().flat_map(|(turn, &(_, target)): (i64, _)| {
        let behind = target
            .ray(SIDES[direction].1.turned(2))
            .take_while(move |&at| floor.size().contains(at));
        (0..)
            .zip(behind)
            .filter(|&(steps, at)| steps > 0 && floor[at] == OPEN)
            .map(move |(steps, at)| (at, turn / steps))
    });
    match dice.some_of(1, aimed).first().filter(|_| dice.percent(75)) {
        Some(&(at, period)) => item(at, (period + dice.roll(0..=1)).max(1)),
        None => item(
            dice.some_of(1, floor.cells_where(|&cell| cell == OPEN))[0],
            dice.one_of(&[1, 3, 10, 100, 1000]),
        ),
    }
}
