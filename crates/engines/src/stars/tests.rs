//! The engine against every pair of lines in big integers.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use num_bigint::BigInt;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::search::Search;
use super::square::Square;
use super::{Error, Lines, Point};
use crate::input::ErrorKind;
use crate::{Machine, Simd};

fn carry_on(_: f64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn machines() -> impl Iterator<Item = Machine> {
    Simd::available().flat_map(|simd| {
        let machine = Machine::default().with_simd(simd).unwrap();
        [1, 3].map(|threads| machine.with_threads(NonZeroUsize::new(threads).unwrap()))
    })
}

/// Cramer's rule, in integers of type `N`.
fn plain<N>(lines: &[[i64; 3]]) -> Vec<Point>
where
    N: num_integer::Integer + Clone + From<i64> + TryInto<i128, Error: std::fmt::Debug>,
{
    let cross = |p, q, r, s| N::from(p) * N::from(q) - N::from(r) * N::from(s);
    let mut stars = BTreeSet::new();
    for (index, &[a, b, e]) in lines.iter().enumerate() {
        for &[c, d, f] in &lines[..index] {
            let (determinant, x, y) = (cross(a, d, b, c), cross(b, f, e, d), cross(e, c, a, f));
            if !determinant.is_zero() && [&x, &y].iter().all(|n| n.is_multiple_of(&determinant)) {
                let [x, y] = [x, y].map(|n| (n / determinant.clone()).try_into().unwrap());
                stars.insert(Point { x, y });
            }
        }
    }
    stars.into_iter().collect()
}

fn number(rng: &mut Pcg64, bits: u32) -> i64 {
    let most = i64::MAX >> (63 - bits.min(63));
    rng.random_range(-most..=most)
}

/// Lines through a few close points, and lines that miss them by one.
fn clustered(rng: &mut Pcg64, slope_bits: u32, place_bits: u32, count: usize) -> Vec<[i64; 3]> {
    let [x, y, a, b] = [place_bits, place_bits, slope_bits, slope_bits].map(|n| number(rng, n));
    let (spread, wobble) = (rng.random_range(0..8), rng.random_range(1..=slope_bits));
    let offsets: Vec<_> = (0..5).map(|_| [number(rng, spread), number(rng, spread)]).collect();
    let line = |_| {
        let [right, up] = offsets.choose(rng).unwrap().map(i128::from);
        // A small wobble makes the lines nearly parallel, so that the determinant cancels.
        let [a, b] = [a, b].map(|n| n ^ number(rng, wobble).abs());
        let c = -i128::from(a) * (i128::from(x) + right) - i128::from(b) * (i128::from(y) + up);
        let line = [a, b, i64::try_from(c + i128::from(rng.random_ratio(1, 4))).ok()?];
        super::limits::check_line(0, line).ok().map(|()| line)
    };
    (0..count).filter_map(line).collect()
}

/// Checks with no square, and with squares whose edges pass through or next to a star.
#[track_caller]
fn assert_exact(rng: &mut Pcg64, given: Vec<[i64; 3]>) -> usize {
    let (expected, lines) = (plain::<BigInt>(&given), Lines::new(given).unwrap());
    let near = expected.iter().filter(|star| star.x.abs().max(star.y.abs()) < 1 << 61);
    let star = **near.collect::<Vec<_>>().choose(rng).unwrap_or(&&Point { x: 0, y: 0 });
    let radius = 1 << rng.random_range(0..7);
    let squares = [0, radius, radius + 1].map(|shift| {
        let centre = Point { x: star.x + shift, y: star.y + rng.random_range(-radius..=radius) };
        Some(Square { centre, radius })
    });
    for square in squares.into_iter().chain([None]) {
        let search = Search { square, most_stars: usize::MAX, most_cells: None };
        for machine in machines().step_by(2) {
            let stars = search.run(&lines.useful, machine, &mut carry_on).unwrap();
            assert_eq!(stars, expected, "{machine:?} {square:?} {lines}");
        }
    }
    expected.len()
}

/// Every pairing of sizes passes the points where `f64` stops being exact, where the filter stops
/// being sure, and where the division leaves 64 bits.
#[test]
fn stars_are_exact_at_every_size_of_coefficient_and_coordinate() {
    let mut rng = Pcg64::seed_from_u64(1);
    for slope_bits in 1..=63 {
        let mut stars = 0;
        for place_bits in (0..=63 - slope_bits).rev().step_by(2) {
            let lines = clustered(&mut rng, slope_bits, place_bits, 30);
            stars += assert_exact(&mut rng, lines);
        }
        assert!(stars > 0 || slope_bits > 56, "{slope_bits} bits gave nothing to compare");
    }
}

#[test]
fn the_extremes_of_64_bits_do_not_overflow() {
    let mut rng = Pcg64::seed_from_u64(2);
    let sizes = [0, 1, 2, 3, 1 << 31, 1 << 53, 1 << 62, i64::MAX - 2, i64::MAX - 1, i64::MAX];
    let mut stars = 0;
    for _ in 0..600 {
        let mut extreme = || sizes.choose(&mut rng).unwrap() * [-1, 1].choose(&mut rng).unwrap();
        let lines = (0..40).map(|_| [extreme(), extreme(), extreme()]);
        let lines = lines.filter(|line| line[..2] != [0, 0]).collect();
        stars += assert_exact(&mut rng, lines);
    }
    assert!(stars > 5000);
}

#[test]
fn many_lines_give_the_same_stars_on_every_machine() {
    let mut rng = Pcg64::seed_from_u64(3);
    for (slope_bits, offset_bits, wants_square) in [(9, 12, true), (5, 6, true), (8, 30, false)] {
        let line = |_| [slope_bits, slope_bits, offset_bits].map(|bits| number(&mut rng, bits));
        let given: Vec<_> = (0..4200).map(line).filter(|line| line[..2] != [0, 0]).collect();
        let (expected, lines) = (plain::<i64>(&given), Lines::new(given).unwrap());
        assert_eq!(Square::choose(&lines.useful).is_some(), wants_square, "{slope_bits}");
        for machine in machines() {
            assert!(lines.stars(machine, carry_on).unwrap() == expected, "{machine:?}");
        }
    }
}

fn grid(side: i64) -> Lines {
    Lines::new((0..side).flat_map(|at| [[1, 0, -at], [0, 1, -at]]).collect()).unwrap()
}

#[test]
fn a_shared_sort_orders_a_dense_grid() {
    let expected = (0..1500).flat_map(|x| (0..1500).map(move |y| Point { x, y }));
    let machine = machines().last().unwrap();
    assert!(grid(1500).stars(machine, carry_on).unwrap().into_iter().eq(expected));
}

/// The far stars make some batches too wide for keys, and leave the others close.
#[test]
fn close_and_scattered_stars_are_ordered_together() {
    let mut given = grid(1100).as_slice().to_vec();
    given.push([1, 1, -(1 << 40)]);
    let (expected, lines) = (plain::<i64>(&given), Lines::new(given).unwrap());
    for machine in machines().take(2) {
        assert!(lines.stars(machine, carry_on).unwrap() == expected, "{machine:?}");
    }
}

#[test]
fn the_limits_are_exact() {
    let lines = grid(10);
    let count = |most_stars, most_cells| {
        let search = Search { square: None, most_stars, most_cells: Some(most_cells) };
        search.run(&lines.useful, Machine::default(), &mut carry_on).map(|stars| stars.len())
    };
    assert_eq!(count(100, 100), Ok(100));
    assert_eq!(count(99, 100), Err(Error::TooManyStars));
    assert_eq!(count(100, 99), Err(Error::PictureTooLarge));
}

#[test]
fn progress_rises_and_can_cancel() {
    let mut seen = Vec::new();
    let outcome = grid(3000).stars(machines().next().unwrap(), |done| {
        seen.push(done);
        if seen.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(outcome, Err(Error::Cancelled));
    assert!(seen.len() == 3 && seen.is_sorted_by(|p, q| p < q) && seen[2] < 1.0);
}

#[test]
fn lines_built_from_values_are_checked_like_parsed_ones() {
    assert_eq!(Lines::new(vec![[0, 0, 1]]), Err(ErrorKind::NotALine));
    assert!(matches!(Lines::new(vec![[1, 0, i64::MIN]]), Err(ErrorKind::OutOfRange { .. })));
    let too_many = Lines::new(vec![[1, 0, 0]; Lines::MAX_LINES + 1]);
    assert!(matches!(too_many, Err(ErrorKind::TooMany { most: 200_000, .. })));
}
