//! Simpler inputs: fewer lines, stars nearer the origin, smaller numbers.

use super::far::{Heading, JUST_PAST, LANDMARKS};
use super::geometry::{
    Equation, Rectangle, is_site_sized, lowest_terms, moved, pairs, scaled, star, stars, tier,
};
use super::input;
use super::sketch::combined;
use puri_judge::problem::{ShrinkPass, Tier};

/// With more lines than this, the failure needs their number, and their digits are of no interest.
const FEW_LINES: usize = 12;

type Candidates<'a> = Box<dyn Iterator<Item = Vec<Equation>> + 'a>;

pub(super) fn weight(lines: &[Equation]) -> Vec<u128> {
    let bounds = is_site_sized(lines).then(|| Rectangle::of(stars(lines))).flatten();
    let reach = bounds.map_or(u128::MAX, |bounds| bounds.reach() as u128);
    let numbers = || lines.iter().flatten();
    let digits = numbers().map(|value| u128::from(value.unsigned_abs())).sum();
    vec![lines.len() as u128, reach, digits, numbers().filter(|&&value| value < 0).count() as u128]
}

pub(super) fn passes(lines: &[Equation]) -> Vec<ShrinkPass<'_>> {
    let mut passes = vec![drop_lines(lines)];
    if is_site_sized(lines) {
        passes.insert(0, keep_one_star(lines));
        if lines.len() <= FEW_LINES {
            let polish = [redraw_nearer, move_nearer, simplify_lines, lower_numbers];
            passes.extend(polish.map(|pass| pass(lines)));
        }
    }
    // An input that the site never gives may only shrink to one that it could.
    let worst = tier(lines).min(Tier::Corner);
    let legal = |pass| -> ShrinkPass<'_> {
        Box::new(
            Iterator::filter(pass, move |simpler: &Vec<Equation>| tier(simpler) <= worst)
                .map(input),
        )
    };
    passes.into_iter().map(legal).collect()
}

/// Only the two lines of one star.
fn keep_one_star(lines: &[Equation]) -> Candidates<'_> {
    let crossing = pairs(lines).filter(|&(one, other)| star(one, other).is_some());
    Box::new(crossing.take(4).map(|(one, other)| vec![one, other]))
}

/// Halves, quarters and eighths, and among a few lines each one.
fn drop_lines(lines: &[Equation]) -> Candidates<'_> {
    let count = lines.len();
    let mut lengths = vec![count.div_ceil(2), count.div_ceil(4), count.div_ceil(8)];
    lengths.extend((count <= 2 * FEW_LINES).then_some(1));
    lengths.retain(|&length| length > 0);
    lengths.dedup();
    Box::new(lengths.into_iter().flat_map(move |length| {
        let without = move |start| [&lines[..start], &lines[count.min(start + length)..]].concat();
        (0..count).step_by(length).map(without)
    }))
}

/// A far picture cannot be moved without its coefficients growing too large, so it is drawn anew.
fn redraw_nearer(lines: &[Equation]) -> Candidates<'_> {
    let Some(bounds) = Rectangle::of(stars(lines)) else { return Box::new(std::iter::empty()) };
    let distance = move |heading: Heading| bounds.low[heading.axis] * heading.sign;
    let nearer = LANDMARKS.into_iter().flat_map(|mark| [mark + 1, mark + JUST_PAST]);
    Box::new(nearer.flat_map(move |near| {
        let headings = Heading::ALL.into_iter().filter(move |&heading| distance(heading) >= near);
        headings.map(move |heading| heading.star_at(near))
    }))
}

fn move_nearer(lines: &[Equation]) -> Candidates<'_> {
    let Some(bounds) = Rectangle::of(stars(lines)) else { return Box::new(std::iter::empty()) };
    let [x, y] = [0, 1].map(|axis| -(bounds.low[axis] + bounds.high[axis]) / 2);
    let mut steps = vec![[x, y], [x, 0], [0, y], [x / 2, y / 2], [x / 2, 0], [0, y / 2]];
    if bounds.reach() < 20 {
        steps.extend([[x.signum(), 0], [0, y.signum()]]);
    }
    Box::new(steps.into_iter().map(|step| moved(lines, step)))
}

/// The same line in lower terms, or a shorter one through the same crossing.
fn simplify_lines(lines: &[Equation]) -> Candidates<'_> {
    let all_at_once = lines.iter().copied().map(lowest_terms).collect();
    let each = replacing(lines, move |line| {
        let mut simpler = vec![lowest_terms(line), scaled(line, -1)];
        simpler
            .extend(line.iter().all(|value| value % 2 == 0).then(|| line.map(|value| value / 2)));
        for &other in lines.iter().take(4).filter(|&&other| other != line) {
            let dot = |one: Equation| (0..3).map(|at| one[at] * other[at]).sum::<i64>() as f64;
            simpler.push(combined([line, other], [1, -(dot(line) / dot(other)).round() as i64]));
        }
        simpler
    });
    Box::new([all_at_once].into_iter().chain(each))
}

fn lower_numbers(lines: &[Equation]) -> Candidates<'_> {
    replacing(lines, |line| {
        let lowered = |at: usize| {
            let value = line[at];
            let unit = 10_i64.pow(value.abs().max(1).ilog10());
            let rounder = if unit == 1 { value - value.signum() } else { value / unit * unit };
            [0, value.signum(), value / 2, rounder].map(move |lower| {
                let mut line = line;
                line[at] = lower;
                line
            })
        };
        (0..3).flat_map(lowered).collect()
    })
}

/// The input with one line at a time swapped for each of its alternatives.
fn replacing<'a>(
    lines: &'a [Equation],
    alternatives: impl Fn(Equation) -> Vec<Equation> + 'a,
) -> Candidates<'a> {
    Box::new((0..lines.len()).flat_map(move |at| {
        let swapped = move |line| [&lines[..at], &[line], &lines[at + 1..]].concat();
        alternatives(lines[at]).into_iter().map(swapped)
    }))
}
