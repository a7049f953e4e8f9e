//! Random boards that are legal on the site, family by family.

use std::ops::RangeInclusive;

use puri::medusa::Board;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::layout::{Layout, cells};
use super::model::rules::Slip;
use super::model::{Direction, Rules, Spot, route};
use crate::error::{Error, Result};
use crate::text::tr;

pub(super) const SITE_SIZES: RangeInclusive<usize> = 4..=50;
pub(super) const SITE_WARRIORS: usize = 300;

/// For `puri gen`: mostly ordinary boards, and now and then a corner.
pub(super) fn one(seed: u64, size: Option<u64>) -> Result<Board> {
    let mut dice = Dice::new(seed);
    let size = match size.map(|size| usize::try_from(size).unwrap_or(usize::MAX)) {
        None => dice.roll(4..=12),
        Some(size) if SITE_SIZES.contains(&size) => size as i32,
        Some(size) => {
            return Err(Error::Message(tr!(
                "--size is {size}, but the site's boards go from 4 to 50",
                "--size가 {size}입니다. 사이트의 격자 크기는 4 이상 50 이하입니다"
            )));
        }
    };
    let warriors = dice.roll(1..=(size * size / 3).min(SITE_WARRIORS as i32));
    Ok(match dice.roll(0..=19) {
        0 => dice.unreachable(size, warriors),
        1 => dice.scattered(size, 0, 2..=usize::MAX),
        2 | 3 => dice.stacked(size, warriors),
        4 => dice.snake(size, warriors),
        _ => dice.scattered(size, warriors, 3..=usize::MAX),
    })
}

pub(super) struct Dice(Pcg64);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    pub(super) fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.0.random_range(range)
    }

    /// Random walls, and warriors on distinct cells, with a route of so many `steps`.
    pub(super) fn scattered(
        &mut self,
        size: i32,
        warriors: i32,
        steps: RangeInclusive<usize>,
    ) -> Board {
        let walls = [0, 10, 20, 30][self.roll(0..=3) as usize];
        self.draw(size, warriors, walls, |_, route| {
            route.is_some_and(|r| steps.contains(&(r.len() - 1)))
        })
    }

    /// Two equally short ways that part round a wall, and so leave in opposite directions.
    pub(super) fn detour(&mut self, size: i32, warriors: i32) -> Board {
        self.draw(size, warriors, 25, |board, found| {
            let Some(found) = found else { return false };
            let mirrored = [Direction::Down, Direction::Up, Direction::Right, Direction::Left];
            let rules = Rules::from_iter([Slip::RouteOrder(mirrored)]);
            route(board, &rules).is_some_and(|other| other != found)
        })
    }

    /// A route that must lead away from the park for a while.
    pub(super) fn winding(&mut self, size: i32) -> Board {
        self.draw(size, 3, 30, |_, route| {
            route.is_some_and(|route| {
                route.len() as i32 > route[0].distance(route[route.len() - 1]) + 1
            })
        })
    }

    pub(super) fn unreachable(&mut self, size: i32, warriors: i32) -> Board {
        self.draw(size, warriors, 35, |_, route| route.is_none())
    }

    /// Warriors that share their start cells.
    pub(super) fn stacked(&mut self, size: i32, warriors: i32) -> Board {
        let mut layout = Layout::of(&self.scattered(size, (warriors / 2).max(1), 2..=usize::MAX));
        let starts = layout.warriors.clone();
        layout.warriors.resize_with(warriors.max(2) as usize, || {
            starts[self.roll(0..=starts.len() as i32 - 1) as usize]
        });
        legal(&layout)
    }

    /// Her first step lands on the only warrior.
    pub(super) fn trampled(&mut self, size: i32) -> Board {
        let board = self.scattered(size, 0, 3..=usize::MAX);
        let warriors = route(&board, &Rules::default()).map_or(Vec::new(), |route| vec![route[1]]);
        legal(&Layout { warriors, ..Layout::of(&board) })
    }

    /// No walls, and a walk of `span` rows and `span` columns that ends in a corner.
    pub(super) fn open(&mut self, size: i32, warriors: i32, span: i32) -> Board {
        let corner = |offset| Spot { row: size - 1 - offset, col: size - 1 - offset };
        self.populate(size, corner(span), corner(0), Vec::new(), warriors)
    }

    /// One road that winds through every other row: about size² / 2 steps.
    pub(super) fn snake(&mut self, size: i32, warriors: i32) -> Board {
        let gap = |row: i32| if row % 4 == 1 { size - 1 } else { 0 };
        let walls = cells(size).filter(|at| at.row % 2 == 1 && at.col != gap(at.row)).collect();
        let last = (size - 1) / 2 * 2;
        self.populate(
            size,
            Spot { row: 0, col: 0 },
            Spot { row: last, col: gap(last + 1) },
            walls,
            warriors,
        )
    }

    /// The house has no road next to it. It stands in a corner, on a border or inside, by `number`.
    pub(super) fn walled_house(&mut self, size: i32, warriors: i32, number: i32) -> Board {
        let (walled, other, walls) = walled_cell(size, number);
        self.populate(size, walled, other, walls, warriors)
    }

    /// The same for the park.
    pub(super) fn walled_park(&mut self, size: i32, warriors: i32, number: i32) -> Board {
        let (walled, other, walls) = walled_cell(size, number);
        self.populate(size, other, walled, walls, warriors)
    }

    /// No walls, and a walk of three rows and three columns that starts in corner `number`.
    pub(super) fn leaving_corner(&mut self, size: i32, warriors: i32, number: i32) -> Board {
        let from_border =
            |distance: i32, is_far| if is_far { size - 1 - distance } else { distance };
        let [house, park] = [0, 3].map(|distance| Spot {
            row: from_border(distance, number % 2 == 1),
            col: from_border(distance, number / 2 % 2 == 1),
        });
        self.populate(size, house, park, Vec::new(), warriors)
    }

    /// Her route is the only road, so nearly every warrior stands on a wall.
    pub(super) fn one_road(&mut self, size: i32, warriors: i32, steps: usize) -> Board {
        let board = self.scattered(size, warriors, steps..=steps);
        let road = route(&board, &Rules::default()).expect("a scattered board has a route");
        legal(&Layout::of(&board).with_corridor(&road))
    }

    pub(super) fn warrior_on_park(&mut self, size: i32, steps: usize) -> Board {
        let layout = Layout::of(&self.scattered(size, 0, steps..=steps));
        legal(&Layout { warriors: vec![layout.park], ..layout })
    }

    /// Puts `count` warriors on the cell of a board's first one, and no others.
    pub(super) fn piled(board: &Board, count: usize) -> Board {
        let layout = Layout::of(board);
        legal(&Layout { warriors: vec![layout.warriors[0]; count], ..layout })
    }

    fn draw(
        &mut self,
        size: i32,
        warriors: i32,
        wall_percent: u32,
        wanted: impl Fn(&Board, Option<&[Spot]>) -> bool,
    ) -> Board {
        let all: Vec<Spot> = cells(size).collect();
        loop {
            let [house, park] = all.sample_array(&mut self.0).expect("a board has two cells");
            let ground = all.iter().copied().filter(|&at| at != house && at != park);
            let walls = ground.filter(|_| self.0.random_ratio(wall_percent, 100)).collect();
            let board = self.populate(size, house, park, walls, warriors);
            if wanted(&board, route(&board, &Rules::default()).as_deref()) {
                return board;
            }
        }
    }

    fn populate(
        &mut self,
        size: i32,
        house: Spot,
        park: Spot,
        walls: Vec<Spot>,
        count: i32,
    ) -> Board {
        let mut free: Vec<Spot> = cells(size).filter(|&at| at != house).collect();
        let warriors = free.partial_shuffle(&mut self.0, count as usize).0.to_vec();
        legal(&Layout { size, house, park, warriors, walls })
    }
}

/// A cell, another that is not next to it, and walls on every side of the first.
fn walled_cell(size: i32, number: i32) -> (Spot, Spot, Vec<Spot>) {
    let last = size - 1;
    let places = [(0, 0), (1, 1), (last, 1), (last, last)];
    let (row, col) = places[number as usize % places.len()];
    let walled = Spot { row, col };
    let walls = cells(size).filter(|at| at.distance(walled) == 1).collect();
    (walled, Spot { row: 0, col: last }, walls)
}

fn legal(layout: &Layout) -> Board {
    layout.build().expect("the generators build only legal boards")
}
