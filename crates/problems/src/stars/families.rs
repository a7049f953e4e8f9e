//! Random inputs that are legal on the site, family by family.

use super::geometry::{Equation, Rectangle, SITE_COEFFICIENT, SITE_LINES, Spot, joining, through};
use super::sketch::legal;
use super::sketch::{Sketch, combined, shortest_lines_through};
use puri_kit::Dice;
use puri_text::error::{Error, Result};
use puri_text::tr;

/// For `puri gen`, where the size is the number of lines.
pub(super) fn one(seed: u64, size: Option<u64>) -> Result<Vec<Equation>> {
    let mut dice = Dice::new(seed);
    let count = match size.map(|size| usize::try_from(size).unwrap_or(usize::MAX)) {
        None => dice.roll(3_i64..=8) as usize,
        Some(count) if SITE_LINES.contains(&count) => count,
        Some(count) => {
            return Err(Error::Message(tr!(
                "--size is {count}, but the site gives 2 to 1,000 lines",
                "--size가 {count}입니다. 사이트에서 직선은 2개 이상 1,000개 이하입니다"
            )));
        }
    };
    let digits = dice.roll(1_i64..=9) as u32;
    Ok(match dice.roll(0_i64..=9) {
        0..=5 if count <= 12 => small(&mut dice, count),
        0..=7 => cluster(&mut dice, 10_i64.pow(digits), count),
        8 => grid(&mut dice, count, (count as i64).clamp(8, 999)),
        _ => pencil(&mut dice, count),
    })
}

/// Single-digit coefficients, like the site's examples but with no symmetry.
pub(super) fn small(dice: &mut Dice, count: usize) -> Vec<Equation> {
    legal(dice, |dice| {
        let mut sketch = Sketch::fenced(Rectangle::around([0, 0], 12));
        sketch.fill(count, || {
            let [a, b] = dice.within(3);
            [a, b, dice.roll(-9..=9)]
        });
        exactly(count, sketch.lines)
    })
}

/// A few stars about `distance` from the origin, among lines that make hardly any more.
pub(super) fn cluster(dice: &mut Dice, distance: i64, count: usize) -> Vec<Equation> {
    legal(dice, |dice| {
        let centre = [(); 2].map(|()| dice.sign() * dice.roll(distance / 2..=distance));
        let mut sketch = Sketch::fenced(Rectangle::around(centre, 20));
        for stars in 1..=(count / 2).min(6) {
            let [x, y] = dice.within(8);
            let basis = shortest_lines_through([centre[0] + x, centre[1] + y]);
            sketch.fill(2 * stars, || combined(basis, dice.within(5)));
        }
        sketch.fill(count, || dice.within(SITE_COEFFICIENT));
        exactly(count, dice.shuffled(sketch.lines))
    })
}

/// Every line through one star.
pub(super) fn pencil(dice: &mut Dice, count: usize) -> Vec<Equation> {
    legal(dice, |dice| {
        let centre = dice.within(9);
        let mut sketch = Sketch::fenced(Rectangle::around(centre, 0));
        sketch.fill(count, || through(dice.within(count as i64), centre));
        exactly(count, sketch.lines)
    })
}

/// Upright and level lines, half of each, over a square of this `side`.
pub(super) fn grid(dice: &mut Dice, count: usize, side: i64) -> Vec<Equation> {
    let corner: Spot = dice.within(side);
    let mut lines = Vec::new();
    for (axis, count) in [(0, count / 2), (1, count - count / 2)] {
        let places = dice.shuffled((0..side).collect()).into_iter().take(count);
        lines.extend(places.map(|place| [1 - axis, axis, -corner[axis as usize] - place]));
    }
    dice.shuffled(lines)
}

/// Three or four stars that span exactly `width` by `height`.
pub(super) fn lopsided(dice: &mut Dice, [width, height]: [i64; 2]) -> Vec<Equation> {
    legal(dice, |dice| {
        let [x, y] = dice.within(40);
        let (first, last) = ([x, y + height - 1], [x + width - 1, y]);
        if width > 1 && height > 1 {
            let third = [x + dice.roll(0..=width / 3), y + dice.roll(0..=height / 3)];
            return vec![joining(first, last), joining(first, third), joining(third, last)];
        }
        let third = [x + (width - 1) / 3, y + (height - 1) / 3];
        let across = [first, third, last].map(|spot| through([1, 2], spot));
        dice.shuffled([joining(first, last)].into_iter().chain(across).collect())
    })
}

/// A star, and a crossing that misses a lattice point by about a hundred-thousandth.
pub(super) fn near_miss(dice: &mut Dice) -> Vec<Equation> {
    legal(dice, |dice| {
        let (hit, missed) = ([0, 0], dice.within(1));
        let [a, b, c] = through(dice.within(SITE_COEFFICIENT), missed);
        let grazing = [a, b, c + dice.sign()];
        vec![joining(hit, missed), through(dice.within(9), hit), grazing]
    })
}

/// One star at exactly `spot`, which a program may be using to mean "none", and one beside it.
pub(super) fn round(spot: Spot) -> Vec<Equation> {
    let beside = [spot[0] - 2 * spot[0].signum(), spot[1]];
    vec![through([0, 1], spot), through([1, 0], spot), through([1, 0], beside)]
}

/// The lines if there are `count` of them. Otherwise none, which is illegal and so is drawn again.
fn exactly(count: usize, lines: Vec<Equation>) -> Vec<Equation> {
    if lines.len() == count { lines } else { Vec::new() }
}
