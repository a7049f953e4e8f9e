//! The engine against itself. The plain model, in the binary, is its oracle for the rules.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::place::{DIRECTIONS, Place};
use super::route::Route;
use super::{Board, Cell, Turn};
use crate::input::ErrorKind;
use crate::{Machine, Simd};

fn random_board(rng: &mut Pcg64, size: usize, walls: f64, warriors: Vec<Cell>) -> Option<Board> {
    let [house, park] = [(); 2].map(|()| random_cell(rng, size));
    let roads: Vec<_> = (0..size * size).map(|_| !rng.random_bool(walls)).collect();
    let warriors = warriors.into_iter().filter(|&cell| cell != house).collect();
    Board::new(size, house, park, warriors, &roads).ok()
}

fn random_cell(rng: &mut Pcg64, size: usize) -> Cell {
    Cell { row: rng.random_range(0..size), col: rng.random_range(0..size) }
}

fn plain_route(board: &Board) -> Option<Vec<Place>> {
    let cell = |place: Place| Cell { row: place.row as usize, col: place.col as usize };
    let roads_by = |from: Place| {
        DIRECTIONS.into_iter().map(move |step| from + step).filter(|&to| board.is_road(cell(to)))
    };
    let index = |place| cell(place).row * board.size() + cell(place).col;
    let mut distances = vec![None; board.size().pow(2)];
    let mut queue = VecDeque::from([(Place::from(board.park()), 0)]);
    while let Some((place, distance)) = queue.pop_front() {
        if distances[index(place)].is_none() {
            distances[index(place)] = Some(distance);
            queue.extend(roads_by(place).map(|next| (next, distance + 1)));
        }
    }
    let mut place = Place::from(board.house());
    let steps = (0..distances[index(place)]?).rev().map(|distance| {
        place = roads_by(place).find(|&next| distances[index(next)] == Some(distance))?;
        Some(place)
    });
    steps.collect()
}

#[test]
fn the_route_is_that_of_a_plain_search_across_word_boundaries() {
    let (mut rng, mut found) = (Pcg64::seed_from_u64(1), 0);
    for _ in 0..150 {
        for size in [2, 5, 63, 64, 65, 128, 150] {
            let walls = rng.random_range(0.0..0.42);
            let Some(board) = random_board(&mut rng, size, walls, vec![]) else { continue };
            let walk = |mut route: Route| (0..route.length()).map(|_| route.step()).collect();
            let route = Route::find(&board).map(walk);
            assert_eq!(route, plain_route(&board), "{board}");
            found += usize::from(route.is_some());
        }
    }
    assert!(found > 400);
}

#[test]
fn every_vector_level_plays_the_scalar_turns() {
    let (mut rng, mut compared) = (Pcg64::seed_from_u64(2), 0);
    for round in 0..600 {
        let size = rng.random_range(4..200);
        let anchor = random_cell(&mut rng, size);
        let warriors = (0..rng.random_range(20..1500)).map(|_| {
            let cell = random_cell(&mut rng, size);
            match round % 5 {
                0 => Cell { row: anchor.row, ..cell },
                1 => Cell { col: (cell.row + anchor.col + cell.col % 3) % size, ..cell },
                2 => {
                    Cell { row: cell.row / 4 + anchor.row / 2, col: cell.col / 4 + anchor.col / 2 }
                }
                _ => cell,
            }
        });
        let warriors = warriors.collect();
        let Some(board) = random_board(&mut rng, size, 0.25, warriors) else { continue };
        let play = |simd| -> Option<Vec<Turn>> {
            board.turns(Machine::default().with_simd(simd).unwrap()).map(Iterator::collect)
        };
        let scalar = play(Simd::Scalar);
        for simd in Simd::available().skip(1) {
            assert_eq!(play(simd), scalar, "{simd:?}\n{board}");
        }
        compared += scalar.map_or(0, |turns| turns.len());
    }
    assert!(compared > 10_000);
}

#[test]
fn the_farthest_cells_fit_in_sixteen_bits() {
    let last = Board::MAX_SIZE as i16 - 1;
    for (row, col) in [(0, 0), (last, 0), (0, last), (last, last), (0x1555, 0x0aaa)] {
        assert_eq!(Place::from_z_order(Place { row, col }.z_order()), Place { row, col });
    }
}

#[test]
fn a_board_built_from_values_is_checked_like_a_parsed_one() {
    let cell = |row, col| Cell { row, col };
    let roads = [true, true, false, true];
    let build = |house, park, warrior| Board::new(2, house, park, vec![warrior], &roads);
    let board = build(cell(0, 0), cell(1, 1), cell(1, 0)).unwrap();
    assert_eq!(board.to_string(), "2 1\n0 0 1 1\n1 0\n0 0\n1 0\n");
    assert_eq!(build(cell(0, 0), cell(0, 0), cell(1, 0)), Err(ErrorKind::HouseIsPark));
    assert_eq!(build(cell(1, 0), cell(0, 0), cell(1, 1)), Err(ErrorKind::HouseOffRoad));
    assert_eq!(build(cell(0, 0), cell(1, 0), cell(1, 1)), Err(ErrorKind::ParkOffRoad));
    assert_eq!(build(cell(0, 0), cell(1, 1), cell(0, 0)), Err(ErrorKind::WarriorOnHouse));
    let outside = build(cell(0, 0), cell(1, 1), cell(0, 2));
    assert!(matches!(outside, Err(ErrorKind::OutOfRange { max: 1, .. })));
}
