//! Seeded inputs, as text.

use std::collections::HashSet;

use num_integer::gcd;
use puri::medusa::{Board, Cell};
use puri::stars::Lines;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// A board crossed from corner to corner. `warrior` and `is_road` are given a source of chance.
pub(crate) fn board(
    size: usize,
    count: usize,
    warrior: impl Fn(&mut Pcg64) -> Cell,
    is_road: impl Fn(&mut Pcg64, Cell) -> bool,
) -> String {
    let mut rng = Pcg64::seed_from_u64(0);
    let (house, park) = (Cell { row: 0, col: 0 }, Cell { row: size - 1, col: size - 1 });
    let warriors = (0..count).map(|_| warrior(&mut rng)).collect();
    let cells = (0..size).flat_map(|row| (0..size).map(move |col| Cell { row, col }));
    let roads: Vec<_> =
        cells.map(|at| at == house || at == park || is_road(&mut rng, at)).collect();
    Board::new(size, house, park, warriors, &roads).expect("the board is legal").to_string()
}

/// Anywhere but the house's row.
pub(crate) fn scattered(size: usize) -> impl Fn(&mut Pcg64) -> Cell {
    move |rng| Cell { row: rng.random_range(1..size), col: rng.random_range(0..size) }
}

pub(crate) fn open_board(size: usize, count: usize) -> String {
    board(size, count, scattered(size), |_, _| true)
}

/// Different lines that all hold lattice points, drawn from `line`.
pub(crate) fn lines(count: usize, line: impl Fn(&mut Pcg64) -> [i64; 3]) -> String {
    let (mut rng, mut seen) = (Pcg64::seed_from_u64(0), HashSet::new());
    let drawn = std::iter::repeat_with(|| line(&mut rng));
    let kept = drawn.filter(|&line| gcd(line[0], line[1]) == 1 && seen.insert(line));
    Lines::new(kept.take(count).collect()).expect("the lines are legal").to_string()
}

pub(crate) fn random_line(rng: &mut Pcg64, slopes: i64, offsets: i64) -> [i64; 3] {
    let (a, b) = (rng.random_range(1..=slopes), rng.random_range(-slopes..=slopes));
    [a, b, rng.random_range(-offsets..=offsets)]
}

pub(crate) fn line_through(rng: &mut Pcg64, slopes: i64, [x, y]: [i64; 2]) -> [i64; 3] {
    let [a, b, _] = random_line(rng, slopes, 0);
    [a, b, -a * x - b * y]
}

/// Coefficients within the site's limits. One line in ten passes through a point near the origin.
pub(crate) fn site_like_lines(count: usize) -> String {
    lines(count, |rng| {
        let near = [(); 2].map(|()| rng.random_range(-99..=99));
        if rng.random_ratio(1, 10) {
            line_through(rng, 500, near)
        } else {
            random_line(rng, 100_000, 100_000)
        }
    })
}

/// Lines so far apart that every pair has to be tried.
pub(crate) fn far_flung_lines(count: usize) -> String {
    lines(count, |rng| random_line(rng, 3000, i32::MAX.into()))
}

/// Upright and level lines with a star at every crossing.
pub(crate) fn grid(side: i64) -> String {
    let lines = (0..side).flat_map(|at| [[1, 0, -at], [0, 1, -at]]);
    Lines::new(lines.collect()).expect("the lines are legal").to_string()
}
