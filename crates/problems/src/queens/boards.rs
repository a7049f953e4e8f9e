//! Boards for `queens-complete`: the generator, the suite, and simpler forms of a board.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use puri_engines::queens::Partial;
use puri_engines::queens::internal::{dropped, thinned};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use puri_judge::problem::Tier;

pub(super) const LARGEST_ON_SITE: u32 = 30;

type Boards<'a> = Box<dyn Iterator<Item = Partial> + 'a>;

/// Makes a board from its size, its number of queens and a seed.
type Maker = fn(u32, usize, u64) -> Partial;

struct Family {
    name: &'static str,
    cases: usize,
    sizes: RangeInclusive<u32>,
    percent_filled: RangeInclusive<u32>,
    make: Maker,
    tier: Tier,
}

const fn family(
    name: &'static str,
    cases: usize,
    sizes: RangeInclusive<u32>,
    percent_filled: RangeInclusive<u32>,
    make: Maker,
) -> Family {
    Family { name, cases, sizes, percent_filled, make, tier: Tier::Site }
}

const FAMILIES: [Family; 15] = [
    family("small-solvable", 8, 5..=9, 20..=60, thinned),
    family("small-random", 8, 4..=9, 25..=70, dropped),
    family("small-empty", 2, 4..=8, 0..=0, dropped),
    family("small-one-left", 2, 4..=8, 100..=100, thinned),
    family("small-bottom", 3, 6..=10, 20..=50, bottom),
    family("tiny", 1, 1..=1, 0..=0, dropped),
    family("tiny", 2, 2..=2, 0..=100, dropped),
    family("tiny", 3, 3..=3, 0..=100, dropped),
    family("medium-solvable", 3, 11..=20, 10..=70, thinned),
    family("medium-random", 3, 11..=20, 35..=70, dropped),
    family("large-solvable", 3, 25..=30, 50..=90, thinned),
    // About half of these cannot be filled.
    family("large-random", 5, 30..=30, 54..=64, dropped),
    family("large-empty", 1, 30..=30, 0..=0, dropped),
    // The site accepts a fast search from the top row down, which some of these defeat.
    family("large-sparse", 3, 28..=30, 4..=20, thinned).extreme(),
    family("crowded-centre", 2, 28..=30, 25..=30, centre).extreme(),
];

impl Family {
    const fn extreme(self) -> Self {
        Self { tier: Tier::Extreme, ..self }
    }

    fn board(&self, size: Option<u32>, random: &mut Pcg64Mcg) -> Partial {
        let size = size.unwrap_or_else(|| random.random_range(self.sizes.clone()));
        let queens = size * random.random_range(self.percent_filled.clone()) / 100;
        (self.make)(size, queens.min(size - 1) as usize, random.random())
    }
}

/// The last rows of a placement, which a search from the top meets last.
fn bottom(size: u32, queens: usize, seed: u64) -> Partial {
    let full = thinned(size, size as usize, seed);
    let kept = full.fixed().iter().rev().take(queens).copied();
    Partial::new(size, kept).expect("part of a placement has no clash")
}

/// A small placement in the middle. It takes the long diagonals, and leaves each row many squares.
fn centre(size: u32, queens: usize, seed: u64) -> Partial {
    let (inner, margin) = (thinned(queens as u32, queens, seed), (size - queens as u32) / 2);
    let moved = inner.fixed().iter().map(|(row, column)| (row + margin, column + margin));
    Partial::new(size, moved).expect("a moved placement has no clash")
}

pub(super) fn has_empty_row(board: &Partial) -> bool {
    board.fixed().len() < board.size() as usize
}

pub(super) fn any(seed: u64, size: Option<u32>) -> Partial {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let make = if random.random() { thinned } else { dropped };
    family("any", 1, 4..=LARGEST_ON_SITE, 0..=75, make).board(size, &mut random)
}

/// The name, tier and board of each case.
pub(super) fn suite(seed: u64) -> Vec<(String, Tier, Partial)> {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let (mut cases, mut seen) = (Vec::new(), HashSet::new());
    for family in FAMILIES.iter().flat_map(|family| std::iter::repeat_n(family, family.cases)) {
        let board = family.board(None, &mut random);
        if seen.insert(board.clone()) {
            let name = format!("{}-{:02}", family.name, cases.len() + 1);
            cases.push((name, family.tier, board));
        }
    }
    cases
}

/// Small boards of every kind, the same on each call.
pub(super) fn probes() -> impl Iterator<Item = Partial> {
    let makers: [Maker; 3] = [thinned, dropped, bottom];
    (0..36).map(move |n: u32| makers[n as usize % 3](5 + n / 9, 1 + n as usize / 3 % 3, n.into()))
}

/// Three ways to simplify a board: keep one corner, cross out a queen's lines, or remove queens.
pub(super) fn simpler(board: &Partial) -> Vec<Boards<'_>> {
    let (size, queens) = (board.size(), board.fixed());
    let corners = (1..size.min(LARGEST_ON_SITE)).flat_map(move |side| {
        let far = size - side;
        [(0, 0), (far, far), (0, far), (far, 0)].map(|corner| cropped(queens, corner, side))
    });
    let crossed_out = queens.iter().map(move |&queen| without_lines(board, queen));
    let halves = [queens.len(), queens.len() / 2].into_iter().filter(|&length| length > 1);
    let fewer = halves.chain([1]).flat_map(move |length| {
        (0..queens.len()).step_by(length).map(move |first| {
            let kept = queens[..first].iter().chain(queens.iter().skip(first + length));
            Partial::new(size, kept.copied()).ok()
        })
    });
    vec![pass(corners), pass(crossed_out), pass(fewer)]
}

fn pass<'a>(boards: impl Iterator<Item = Option<Partial>> + 'a) -> Boards<'a> {
    Box::new(boards.flatten().filter(has_empty_row))
}

fn cropped(queens: &[(u32, u32)], (top, left): (u32, u32), side: u32) -> Option<Partial> {
    let inside = |line: u32, first| line.checked_sub(first).filter(|&line| line < side);
    let kept =
        queens.iter().filter_map(|&(row, column)| inside(row, top).zip(inside(column, left)));
    Partial::new(side, kept).ok()
}

/// The board closed up over a queen's row and column, unless that makes a clash.
fn without_lines(board: &Partial, gone: (u32, u32)) -> Option<Partial> {
    let closed = |line: u32, gone| line - u32::from(line > gone);
    let others = board.fixed().iter().filter(|&&queen| queen != gone);
    let moved = others.map(|&(row, column)| (closed(row, gone.0), closed(column, gone.1)));
    Partial::new(board.size() - 1, moved).ok()
}
