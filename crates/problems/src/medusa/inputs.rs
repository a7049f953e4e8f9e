//! Boards that are legal on the site, family by family.

use std::ops::RangeInclusive;

use super::FORMAT;
use super::mistakes::{ROUTE_CHOICE, STACK_COUNTED_ONCE, Slip};
use super::model::route;
use puri_kit::Direction::{self, Down, Left, Right, Up};
use puri_kit::{Cell, Dice, Family, Generators, Grid, Input, KnownMistake, Order, Rules, Size};

const ANY: usize = usize::MAX;

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

/// Most wrong programs fail on some 4 x 4 board, and a failure found there needs little shrinking.
/// Routes on the large boards are short, since programs that the site accepts crawl on long ones.
const FAMILIES: &[Family] = &[
    Family::new("tiny", 32, |dice, k| scattered(dice, 4, 2 + k % 3, 3..=ANY)),
    Family::new("unreachable", 4, |dice, k| unreachable(dice, 4 + k / 2, 1 + k)),
    Family::new("adjacent-park", 4, |dice, k| scattered(dice, 4, 1 + k, 1..=1)),
    Family::new("trampled", 2, |dice, _| trampled(dice, 1)),
    Family::new("unreachable-alone", 1, |dice, _| unreachable(dice, 4, 0)),
    Family::new("small", 40, |dice, k| scattered(dice, 5 + k / 10, 4 + k / 4, 4..=ANY)),
    Family::new("detour", 24, |dice, k| detour(dice, 5 + k / 8, 4 + k / 4)),
    Family::new("sparse", 30, |dice, k| scattered(dice, 8 + k / 6, 6 + k / 3, 7..=ANY)),
    Family::new("crowd", 20, |dice, k| scattered(dice, 7 + k / 3, 16 + 2 * k, 6..=ANY)),
    Family::new("open", 2, |dice, k| open(dice, 16 + 4 * k, 8, 15 + 4 * k)),
    Family::new("large", 3, |dice, k| scattered(dice, 24 + 13 * k, 100 + 100 * k, 6..=10)),
    Family::new("far-corner", 2, |dice, k| open(dice, 50, 300 - 260 * k, 3 + 3 * k)),
    Family::new("unreachable-large", 1, |dice, _| unreachable(dice, 50, 300)),
    Family::new("walled-park", 4, |dice, k| walled(dice, "park", 4, 1 + k, k)),
    Family::new("warrior-on-park", 3, |dice, k| warrior_on_park(dice, 1 + k as usize)),
    Family::new("one-road", 3, one_road),
    Family::new("corner-to-corner", 4, |dice, k| from_corner(dice, 4, 3, k)),
    Family::new("corner-house-large", 4, |dice, k| from_corner(dice, 50, 1 + 10 * k, k)),
    Family::new("full-board", 2, |dice, k| from_corner(dice, 4 + 13 * k, 15 + 273 * k, k)),
    Family::new("adjacent-park-large", 1, |dice, _| scattered(dice, 50, 300, 1..=1)),
    Family::corner("no-warriors", 3, |dice, k| scattered(dice, 4 + k, 0, 2..=ANY)),
    Family::corner("shared-start", 16, |dice, k| stacked(dice, 4 + k / 4, 2 + k)),
    Family::corner("long-route", 2, |dice, k| snake(dice, 15 + 8 * k, 3 + 3 * k)),
    Family::corner("walled-house", 4, |dice, k| walled(dice, "house", 4, 1 + k, k)),
    Family::corner("walled-house-large", 1, |dice, _| walled(dice, "house", 50, 300, 3)),
    Family::corner("adjacent-park-alone", 1, |dice, _| scattered(dice, 4, 0, 1..=1)),
    Family::corner("no-warriors-large", 1, |dice, _| from_corner(dice, 50, 0, 0)),
    Family::corner("all-trampled", 1, |dice, _| trampled(dice, 3)),
    Family::corner("one-cell", 2, one_cell),
    Family::extreme("crossing", 1, |dice, _| open(dice, 50, 300, 49)),
    Family::extreme("snake", 1, |dice, _| snake(dice, 50, 300)),
];

fn any(dice: &mut Dice, size: Option<i32>) -> Input {
    let size = size.unwrap_or_else(|| dice.roll(4..=12));
    let warriors = dice.roll(1..=(size * size / 3).min(300));
    match dice.roll(0..=19) {
        0 => unreachable(dice, size, warriors),
        1 => scattered(dice, size, 0, 2..=ANY),
        2 | 3 => stacked(dice, size, warriors),
        4 => snake(dice, size, warriors),
        _ => scattered(dice, size, warriors, 3..=ANY),
    }
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    let warriors = 3 + number % 2;
    if number % 4 == 0 { detour(dice, 5, warriors) } else { scattered(dice, 5, warriors, 4..=12) }
}

fn probe(dice: &mut Dice, attempt: i32, mistake: Option<&KnownMistake>) -> Input {
    let Some(mistake) = mistake else {
        return scattered(dice, 5 + attempt % 5, 4 + attempt % 7, 3..=12);
    };
    let size = dice.roll(4..=(6 + attempt / 20).min(10));
    let warriors = dice.roll(2..=size + 2);
    if *mistake == STACK_COUNTED_ONCE && (attempt > 50 || dice.percent(25)) {
        stacked(dice, size, warriors)
    } else if *mistake == ROUTE_CHOICE && attempt > 10 {
        detour(dice, size, warriors)
    } else {
        scattered(dice, size, warriors, 2..=12)
    }
}

/// Random walls, and warriors on distinct cells, with a route of so many `steps`.
pub(super) fn scattered(
    dice: &mut Dice,
    size: i32,
    warriors: i32,
    steps: RangeInclusive<usize>,
) -> Input {
    let walls = dice.one_of(&[0, 10, 20, 30]);
    draw(dice, size, warriors, walls, |_, route| {
        !route.is_empty() && steps.contains(&(route.len() - 1))
    })
}

/// Two equally short ways that part round a wall, and so leave in opposite directions.
fn detour(dice: &mut Dice, size: i32, warriors: i32) -> Input {
    let mirrored = Rules::RIGHT.with(Slip::RouteOrder(Order([Down, Up, Right, Left])));
    draw(dice, size, warriors, 25, |input, found| {
        route(input, &mirrored).is_some_and(|other| other != found)
    })
}

/// A route that must lead away from the park for a while.
pub(super) fn winding(dice: &mut Dice, size: i32) -> Input {
    let is_winding = |route: &[Cell]| matches!(route, [house, .., park] if route.len() as i32 > house.distance(*park) + 1);
    draw(dice, size, 3, 30, |_, route| is_winding(route))
}

/// No road joins the house to the park, though she could take a first step.
pub(super) fn unreachable(dice: &mut Dice, size: i32, warriors: i32) -> Input {
    draw(dice, size, warriors, 35, |input, route| route.is_empty() && !is_walled_in(input, "house"))
}

/// Warriors that share their start cells.
pub(super) fn stacked(dice: &mut Dice, size: i32, warriors: i32) -> Input {
    let input = scattered(dice, size, (warriors / 2).max(1), 2..=ANY);
    let (starts, mut all) = (input.cells("warriors"), input.cells("warriors"));
    all.resize_with(warriors.max(2) as usize, || dice.one_of(&starts));
    input.with("warriors", all)
}

fn one_cell(dice: &mut Dice, number: i32) -> Input {
    let input = from_corner(dice, 4 + 46 * number, 1, number);
    input.with("warriors", input.cells("warriors").repeat(300))
}

/// Her first step lands on all the warriors.
pub(super) fn trampled(dice: &mut Dice, warriors: usize) -> Input {
    let input = scattered(dice, 4, 0, 3..=ANY);
    input.with("warriors", vec![right_route(&input)[1]; warriors])
}

/// One turn in the middle of the board, with one warrior two cells from her in the direction `gaze`.
pub(super) fn straight_ahead(gaze: Direction) -> Input {
    let eye = Cell::new(3, 3);
    let [house, park] = [Left, Right].map(|way| eye.step(way));
    let input = Input::blank(&FORMAT).with("ground", Grid::filled(Size::square(7), 0));
    input.with("house", house).with("park", park).with("warriors", vec![eye.step(gaze).step(gaze)])
}

fn warrior_on_park(dice: &mut Dice, steps: usize) -> Input {
    let input = scattered(dice, 4, 0, steps..=steps);
    input.with("warriors", vec![input.cell("park")])
}

/// Her route is the only road, so nearly every warrior stands on a wall.
fn one_road(dice: &mut Dice, number: i32) -> Input {
    let steps = 1 + 2 * number as usize;
    let input = scattered(dice, 4 + number / 2, 3 + number, steps..=steps);
    corridor(&input, &right_route(&input))
}

/// The board with `route` as its only road, and the park at the end of that.
pub(super) fn corridor(input: &Input, route: &[Cell]) -> Input {
    let mut ground = Grid::filled(input.board(), 1);
    route.iter().for_each(|&at| ground[at] = 0);
    input.with("ground", ground).with("park", route[route.len() - 1])
}

/// No walls, and a walk of `span` rows and `span` columns that ends in a corner.
pub(super) fn open(dice: &mut Dice, size: i32, warriors: i32, span: i32) -> Input {
    let ends = [span, 0].map(|offset| Cell::new(size - 1 - offset, size - 1 - offset));
    populate(dice, Grid::filled(Size::square(size), 0), ends, warriors)
}

/// No walls, and a walk of three rows and three columns that starts in corner `number`.
fn from_corner(dice: &mut Dice, size: i32, warriors: i32, number: i32) -> Input {
    let inwards = |by: i32, side: i32| if side % 2 == 1 { size - 1 - by } else { by };
    let ends = [0, 3].map(|by| Cell::new(inwards(by, number), inwards(by, number / 2)));
    populate(dice, Grid::filled(Size::square(size), 0), ends, warriors)
}

/// One road that winds through every other row: about size² / 2 steps.
pub(super) fn snake(dice: &mut Dice, size: i32, warriors: i32) -> Input {
    let gap = |row: i32| if row % 4 == 1 { size - 1 } else { 0 };
    let ground =
        Grid::new(Size::square(size), |at| i64::from(at.row % 2 == 1 && at.col != gap(at.row)));
    let last = (size - 1) / 2 * 2;
    populate(dice, ground, [Cell::new(0, 0), Cell::new(last, gap(last + 1))], warriors)
}

/// The house or the park has no road next to it. It stands in a corner, inside or on a border, by `number`.
pub(super) fn walled(dice: &mut Dice, which: &str, size: i32, warriors: i32, number: i32) -> Input {
    let (row, col) = [(0, 0), (1, 1), (size - 1, 1), (size - 1, size - 1)][number as usize % 4];
    let (walled, other) = (Cell::new(row, col), Cell::new(0, size - 1));
    let ground = Grid::new(Size::square(size), |at| i64::from(at.distance(walled) == 1));
    populate(
        dice,
        ground,
        if which == "house" { [walled, other] } else { [other, walled] },
        warriors,
    )
}

pub(super) fn is_walled_in(input: &Input, which: &str) -> bool {
    Direction::ALL
        .iter()
        .all(|&way| input.grid("ground").get(input.cell(which).step(way)) != Some(&0))
}

/// Empty if no road joins the house to the park.
pub(super) fn right_route(input: &Input) -> Vec<Cell> {
    route(input, &Rules::RIGHT).unwrap_or_default()
}

/// Draws boards until one is `wanted`, given its route.
fn draw(
    dice: &mut Dice,
    size: i32,
    warriors: i32,
    wall_percent: u32,
    wanted: impl Fn(&Input, &[Cell]) -> bool,
) -> Input {
    let all: Vec<Cell> = Size::square(size).cells().collect();
    loop {
        let ends = dice.two_of(&all);
        let is_wall = |at| i64::from(!ends.contains(&at) && dice.percent(wall_percent));
        let ground = Grid::new(Size::square(size), is_wall);
        let input = populate(dice, ground, ends, warriors);
        if wanted(&input, &right_route(&input)) {
            return input;
        }
    }
}

fn populate(dice: &mut Dice, ground: Grid<i64>, [house, park]: [Cell; 2], warriors: i32) -> Input {
    let warriors = dice.some_of(warriors as usize, ground.size().cells().filter(|&at| at != house));
    let input = Input::blank(&FORMAT).with("ground", ground).with("house", house);
    input.with("park", park).with("warriors", warriors)
}
