//! The problem solved as its statement reads, with room for one slip.

use super::drawing::Drawing;
use super::geometry::{Equation, Rectangle, Spot, cramer};

/// One particular way to make one of the listed mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slip {
    /// `a * d - b * c`, all in 32 bits.
    ProductsIn32,
    /// `(long) a * d - b * c`.
    FirstProductCast,
    /// `long ad = a * d`.
    EachProductIn32,
    NumeratorsIn32,
    DenominatorIn32,
    /// Only `a * d == b * c` is in 32 bits.
    ParallelTestIn32,

    EqualA,
    EqualB,
    /// Works with slopes, and skips an upright or level line.
    AxisSkipped,
    AxisDividesByZero,
    ParallelDividesByZero,
    /// A parallel pair gives (0, 0).
    ParallelGivesOrigin,
    /// A parallel pair keeps the last pair's x and y, which start at 0.
    Leftover,
    /// The same, where x and y do not exist until a pair has set them.
    LeftoverUnset,
    /// `break` for `continue`.
    ParallelBreaks,

    Truncates,
    Floors,
    OnlyX,
    OnlyY,
    EitherCoordinate,
    /// Anything within a thousandth of an integer is one.
    Tolerance,
    /// `(float) numerator / denominator`.
    FloatDivision,
    /// The products are floats too.
    FloatProducts,
    /// A true quotient, kept in a float.
    FloatQuotient,

    /// `(int)` of a long.
    Wraps,
    /// Java's `(int)` of a double.
    Saturates,
    /// `x == (int) x` as the integer test.
    Rejects,

    /// The column is `x + abs(min)`.
    AbsoluteOffset,
    /// The width is `abs(max) + abs(min) + 1`.
    AbsoluteSize,
    /// The column is `x + width / 2`.
    Centred,

    /// Of two stars with one key, the second is dropped.
    KeyMerges,
    /// Every cell whose key is a star's gets a star.
    KeyGhosts,
}

/// No program draws a picture with more cells than this.
const MOST_CELLS: i64 = 1 << 26;

/// What a program with `slip` returns, or `None` if it crashes or has nothing to draw.
pub(super) fn draw(lines: &[Equation], slip: Option<Slip>) -> Option<Drawing> {
    let mut stars = find_stars(lines, slip)?;
    let key = |[x, y]: Spot| format!("{x}{y}");
    if slip == Some(Slip::KeyMerges) {
        let mut seen = std::collections::HashSet::new();
        stars.retain(|&star| seen.insert(key(star)));
    }
    let mut frame = Rectangle::of(stars.iter().copied())?;
    let Rectangle { low, high } = frame;
    let [width, height] = frame.size();
    if width.checked_mul(height)? > MOST_CELLS {
        return None;
    }
    match slip {
        Some(Slip::AbsoluteOffset) => frame = framed([-low[0].abs(), -low[1].abs()], frame.size()),
        Some(Slip::Centred) => frame = framed([-width / 2, -height / 2], frame.size()),
        Some(Slip::AbsoluteSize) => {
            let [width, height] = [0, 1].map(|axis| low[axis].abs() + high[axis].abs() + 1);
            frame = framed([low[0], high[1] - height + 1], [width, height]);
        }
        Some(Slip::KeyGhosts) => {
            let keys: Vec<String> = stars.iter().copied().map(key).collect();
            let cells = (low[0]..=high[0]).flat_map(|x| (low[1]..=high[1]).map(move |y| [x, y]));
            stars = cells.filter(|&cell| keys.contains(&key(cell))).collect();
        }
        _ => {}
    }
    stars.iter().all(|&star| frame.holds(star)).then(|| Drawing::of_stars(&stars, frame))
}

fn framed(low: Spot, size: [i64; 2]) -> Rectangle {
    Rectangle { low, high: [low[0] + size[0] - 1, low[1] + size[1] - 1] }
}

fn find_stars(lines: &[Equation], slip: Option<Slip>) -> Option<Vec<Spot>> {
    let mut stars = Vec::new();
    let mut has_crossed = false;
    for (at, &one) in lines.iter().enumerate() {
        for &other in &lines[at + 1..] {
            let fraction = fraction(one, other, slip);
            let is_parallel = fraction[2] == 0;
            let has_axis = one[..2].contains(&0) || other[..2].contains(&0);
            match slip {
                Some(Slip::EqualA) if one[0] == other[0] => {}
                Some(Slip::EqualB) if one[1] == other[1] => {}
                Some(Slip::AxisSkipped) if has_axis => {}
                Some(Slip::AxisDividesByZero) if has_axis => return None,
                Some(Slip::ParallelTestIn32) if fraction[2] as i32 == 0 => {}
                _ if !is_parallel => stars.extend(integer_point(fraction, slip)),
                Some(Slip::ParallelDividesByZero) => return None,
                Some(Slip::LeftoverUnset) if !has_crossed => return None,
                Some(Slip::Leftover) if !has_crossed => stars.push([0, 0]),
                Some(Slip::ParallelGivesOrigin) => stars.push([0, 0]),
                Some(Slip::ParallelBreaks) => break,
                _ => {}
            }
            has_crossed |= !is_parallel;
        }
    }
    Some(stars)
}

/// The two numerators and the denominator.
fn fraction(
    one @ [a, b, e]: Equation,
    other @ [c, d, f]: Equation,
    slip: Option<Slip>,
) -> [i64; 3] {
    let narrow = |value: i64| i64::from(value as i32);
    let products = [[b * f, e * d], [e * c, a * f], [a * d, b * c]];
    let [x, y, divisor] = cramer(one, other);
    match slip {
        Some(Slip::ProductsIn32) => [x, y, divisor].map(narrow),
        Some(Slip::FirstProductCast) => products.map(|[first, second]| first - narrow(second)),
        Some(Slip::EachProductIn32) => {
            products.map(|[first, second]| narrow(first) - narrow(second))
        }
        Some(Slip::NumeratorsIn32) => [narrow(x), narrow(y), divisor],
        Some(Slip::DenominatorIn32) => [x, y, narrow(divisor)],
        Some(Slip::FloatProducts) => {
            products.map(|[first, second]| (first as f32 - second as f32) as i64)
        }
        _ => [x, y, divisor],
    }
}

fn integer_point([x, y, divisor]: [i64; 3], slip: Option<Slip>) -> Option<Spot> {
    let truncated = [x / divisor, y / divisor];
    let [x_is_whole, y_is_whole] = [x % divisor == 0, y % divisor == 0];
    let quotients = [x, y].map(|numerator| numerator as f64 / divisor as f64);
    let if_within = |tolerance: f64, point: [f64; 2]| {
        let is_whole = point.iter().all(|value| (value - value.round()).abs() <= tolerance);
        is_whole.then(|| point.map(|value| value.round() as i64))
    };
    let exact = (x_is_whole && y_is_whole).then_some(truncated);
    let Some(slip) = slip else { return exact };
    match slip {
        Slip::Truncates => Some(truncated),
        Slip::Floors => Some(quotients.map(|value| value.floor() as i64)),
        Slip::OnlyX => x_is_whole.then_some(truncated),
        Slip::OnlyY => y_is_whole.then_some(truncated),
        Slip::EitherCoordinate => (x_is_whole || y_is_whole).then_some(truncated),
        Slip::Tolerance => if_within(1e-3, quotients),
        Slip::FloatDivision | Slip::FloatProducts => {
            if_within(0.0, [x, y].map(|numerator| f64::from(numerator as f32 / divisor as f32)))
        }
        Slip::FloatQuotient => if_within(0.0, quotients.map(|value| f64::from(value as f32))),
        Slip::Wraps => exact.map(|star| star.map(|value| i64::from(value as i32))),
        Slip::Saturates => exact.map(|star| star.map(|value| i64::from(value as f64 as i32))),
        Slip::Rejects => {
            exact.filter(|star| star.iter().all(|&value| i32::try_from(value).is_ok()))
        }
        _ => exact,
    }
}
