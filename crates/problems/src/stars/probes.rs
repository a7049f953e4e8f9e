//! Tiny inputs that each put one rule to the test, and no other.
//!
//! The starting point is a plain triangle: three slanted lines with small, different coefficients,
//! whose three crossings are stars, in a picture centred on the origin. No listed slip changes its
//! answer. Each study alters one thing about it, and keeps the inputs on which the model says that
//! its own slips go wrong and that those of other mistakes do not.

use super::far::{Heading, TWO_STEEP_LINES};
use super::geometry::{
    Equation, PAST_32_BITS, Rectangle, Spot, joining, moved, scaled, stars, through, tier,
};
use super::model::Slip::{self, *};
use super::model::draw;
use puri_judge::problem::Tier;
use puri_kit::Dice;

#[derive(Clone, PartialEq)]
pub(super) struct Probe {
    pub(super) lines: Vec<Equation>,
    /// The same input without the feature under test. A probe counts only if this passes.
    pub(super) control: Option<Vec<Equation>>,
}

pub(super) struct Study {
    /// The family's name in the suite.
    pub(super) name: &'static str,
    pub(super) mistake: &'static str,
    pub(super) slips: &'static [Slip],
    /// A program with this mistake also fails on lone stars from this distance on.
    pub(super) spoils_from: i64,
    family: fn(&mut Dice) -> Probe,
}

const NOWHERE: i64 = i64::MAX;
/// From here on, a 32-bit float cannot hold every integer.
const PAST_FLOATS: i64 = 1 << 24;

const FRACTIONS: Study = Study {
    name: "fraction",
    mistake: "integer-test",
    slips: &[OnlyX, OnlyY, EitherCoordinate, Truncates, Floors],
    spoils_from: NOWHERE,
    family: fractional,
};
const PARALLELS: Study = Study {
    name: "parallel",
    mistake: "parallel-test",
    slips: &[ParallelDividesByZero, Leftover, LeftoverUnset, ParallelGivesOrigin, ParallelBreaks],
    spoils_from: NOWHERE,
    family: parallel,
};
const EQUAL_COEFFICIENTS: Study = Study {
    name: "equal-coefficient",
    mistake: "parallel-test",
    slips: &[EqualA, EqualB],
    spoils_from: TWO_STEEP_LINES,
    family: any_triangle,
};
const AXES: Study = Study {
    name: "axis",
    mistake: "parallel-test",
    slips: &[AxisDividesByZero, AxisSkipped],
    spoils_from: TWO_STEEP_LINES,
    family: any_triangle,
};
const PRODUCTS: Study = Study {
    name: "large-product",
    mistake: "product-overflow",
    slips: &[
        ProductsIn32,
        FirstProductCast,
        EachProductIn32,
        NumeratorsIn32,
        DenominatorIn32,
        ParallelTestIn32,
    ],
    spoils_from: PAST_32_BITS,
    family: doubled,
};
const PRECISION: Study = Study {
    name: "precision",
    mistake: "integer-test",
    slips: &[FloatDivision, FloatProducts, Tolerance],
    spoils_from: PAST_FLOATS,
    family: delicate,
};
pub(super) const FAR_FRACTIONS: Study = Study {
    name: "far-fraction",
    mistake: "integer-test",
    slips: &[FloatQuotient],
    spoils_from: PAST_FLOATS,
    family: far_fraction,
};
const KEYS: Study = Study {
    name: "same-digits",
    mistake: "key-collision",
    slips: &[KeyMerges, KeyGhosts],
    spoils_from: NOWHERE,
    family: same_digits,
};
pub(super) const OFF_CENTRE_SLIPS: [Slip; 3] = [AbsoluteOffset, AbsoluteSize, Centred];
pub(super) const NARROW_SLIPS: [Slip; 3] = [Wraps, Saturates, Rejects];

pub(super) const STUDIES: [&Study; 8] = [
    &FRACTIONS,
    &PARALLELS,
    &EQUAL_COEFFICIENTS,
    &AXES,
    &KEYS,
    &PRODUCTS,
    &PRECISION,
    &FAR_FRACTIONS,
];

impl Study {
    /// Probes on which each of the slips goes wrong at least `each` times.
    pub(super) fn probes(&self, dice: &mut Dice, each: usize) -> Vec<Probe> {
        let mut chosen: Vec<Probe> = Vec::new();
        for &slip in self.slips {
            while chosen.iter().filter(|probe| trips(&probe.lines, slip)).count() < each {
                let probe = (self.family)(dice);
                if tier(&probe.lines) == Tier::Site
                    && trips(&probe.lines, slip)
                    && spares_all_but(self.mistake, &probe.lines)
                    && probe.control.as_ref().is_none_or(|control| is_plain(control))
                    && !chosen.contains(&probe)
                {
                    chosen.push(probe);
                }
            }
        }
        chosen
    }
}

pub(super) fn trips(lines: &[Equation], slip: Slip) -> bool {
    draw(lines, Some(slip)) != draw(lines, None)
}

fn spares_all_but(mistake: &str, lines: &[Equation]) -> bool {
    let others = STUDIES.iter().filter(|study| study.mistake != mistake);
    let mut slips = OFF_CENTRE_SLIPS.iter().chain(others.flat_map(|study| study.slips));
    slips.all(|&slip| !trips(lines, slip))
}

fn is_plain(lines: &[Equation]) -> bool {
    tier(lines) == Tier::Site && spares_all_but("", lines)
}

/// A triangle that looks different however it is flipped.
pub(super) fn plain_triangle(dice: &mut Dice) -> Vec<Equation> {
    loop {
        let lines = any_triangle(dice).lines;
        if is_plain(&lines) && stars(&lines).all(|star| star != [0, 0]) {
            return lines;
        }
    }
}

/// A plain triangle moved one way: a little, so that it still holds the origin, and twice past it.
pub(super) fn off_centre(triangle: &[Equation], heading: Heading) -> [Vec<Equation>; 3] {
    let edge = Rectangle::of(stars(triangle)).map_or(0, |bounds| bounds.high[heading.axis]);
    [1, edge + 3, edge + 7].map(|distance| {
        let mut step = [0, 0];
        step[heading.axis] = heading.sign * distance;
        moved(triangle, step)
    })
}

/// A row of stars on both sides of 2³¹, and the same row just short of it.
pub(super) fn across_32_bits(heading: Heading) -> Probe {
    let row = |start| heading.stars_at(start, &[0, 1, 4, 6]);
    Probe { lines: row(PAST_32_BITS - 3), control: Some(row(PAST_32_BITS - 20)) }
}

fn alone(lines: Vec<Equation>) -> Probe {
    Probe { lines, control: None }
}

fn triangle(dice: &mut Dice, [p, q, r]: [Spot; 3]) -> Vec<Equation> {
    let sides = [joining(p, q), joining(q, r), joining(r, p)];
    let sides = sides.map(|side| scaled(side, dice.sign() * dice.roll(1..=2)));
    dice.shuffled(sides.into())
}

/// One star in a corner of the picture, and one on each of the two far sides.
fn any_triangle(dice: &mut Dice) -> Probe {
    let [x, y] = [(); 2].map(|()| dice.sign() * dice.roll(2..=5));
    let [along_x, along_y] = [x, y].map(|edge| dice.roll(-edge.abs()..=edge.abs()));
    alone(triangle(dice, [[x, y], [-x, along_y], [along_x, -y]]))
}

/// A star at the origin, and a third line that misses it.
fn fractional(dice: &mut Dice) -> Probe {
    let [one, other, third] = [(); 3].map(|()| through(dice.within(5), [0, 0]));
    let missing = [third[0], third[1], dice.sign() * dice.roll(5..=20)];
    Probe { lines: vec![one, other, missing], control: Some(vec![one, other, third]) }
}

/// Two parallel lines, cut by a third on either side of the origin.
fn parallel(dice: &mut Dice) -> Probe {
    let (star, direction): (Spot, _) = (dice.within(4), dice.within(4));
    let opposite = star.map(|value| -value);
    let twin = scaled(through(direction, opposite), dice.roll(-2..=2));
    alone(dice.shuffled(vec![through(direction, star), twin, joining(star, opposite)]))
}

/// Lines multiplied by a power of two, which changes nothing for a float of any width.
fn doubled(dice: &mut Dice) -> Probe {
    let (control, factor) = match dice.roll(0_i64..=3) {
        0 => ([(); 2].map(|()| through(dice.within(3), [0, 0])).into(), 1 << 15),
        _ => (any_triangle(dice).lines, 1 << dice.roll(11_i64..=13)),
    };
    let lines = control.iter().map(|&line| scaled(line, factor)).collect();
    Probe { lines, control: Some(control) }
}

/// Products with more digits than a float has, yet within 32 bits; or a crossing that nearly counts.
fn delicate(dice: &mut Dice) -> Probe {
    if dice.roll(0_i64..=3) == 0 {
        let missed = dice.within(3);
        let [a, b, c] = through(dice.within(9000), missed);
        let lines = vec![joining([0, 0], missed), through(dice.within(5), [0, 0]), [a, b, c + 1]];
        return alone(lines);
    }
    let control = any_triangle(dice).lines;
    let lines = control.iter().map(|&line| scaled(line, dice.roll(500..=3000))).collect();
    Probe { lines, control: Some(control) }
}

/// A star at the origin, and a fractional crossing so far out that a float has no room for fractions.
fn far_fraction(dice: &mut Dice) -> Probe {
    let (slope, gap) = (dice.roll(2000..=9000), dice.roll(2..=7));
    let almost_parallel =
        [[slope, slope + 1, 0], [slope + gap, slope + gap + 1, dice.roll(30_000..=99_999)]];
    alone([through(dice.within(9), [0, 0])].into_iter().chain(almost_parallel).collect())
}

/// Stars such as (1, 11) and (11, 1), or one of them where the other's cell is empty.
fn same_digits(dice: &mut Dice) -> Probe {
    let digit = dice.roll(1..=3);
    let (twice, beside) = (11 * digit, dice.roll(4..=9));
    let corner = [-twice, -twice];
    let second = [twice, if dice.roll(0_i64..=2) > 0 { digit } else { beside }];
    let control = triangle(dice, [[-beside, twice], [twice, -digit], corner]);
    Probe { lines: triangle(dice, [[digit, twice], second, corner]), control: Some(control) }
}
