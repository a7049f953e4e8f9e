//! The part of the plane that is drawn, and the lines as they cross it.
//!
//! A star can lie near 2^127, where `f64` cannot tell neighbours apart. So each line is first moved,
//! in exact integers, to an origin at the window's corner. Only what is left is rounded.

use puri_engines::stars::Point as Star;
pub(super) use puri_engines::stars::internal::Bounds;

use puri_picture::{Axis, Ground, Plane, Point};

const SMALLEST_SIDE: u128 = 7;

/// Square cells around `bounds` with a margin, one for each lattice point if `room` allows.
pub(super) fn plane(bounds: Bounds, room: usize) -> Plane {
    let ([width, height], room) = (bounds.size(), room as u128);
    let longer = width.max(height);
    let mut margin = (longer / 12).max(2);
    if longer <= room {
        margin = margin.min((room - longer) / 2);
    }
    let axis = |low: i128, high: i128, side: u128| {
        let margin = margin.max((longer / 3).max(SMALLEST_SIDE).saturating_sub(side) / 2);
        low.saturating_sub_unsigned(margin)..=high.saturating_add_unsigned(margin)
    };
    let (xs, ys) =
        (axis(bounds.low.x, bounds.high.x, width), axis(bounds.low.y, bounds.high.y, height));
    let step = xs.end().abs_diff(*xs.start()).max(ys.end().abs_diff(*ys.start())) / room + 1;
    Plane::new(Ground::Lattice, Axis::new(xs).shrunk(step), Axis::new(ys).shrunk(step).reversed())
}

/// `ax + by + c = 0`, in the plane's own cells.
#[derive(Clone, Copy)]
pub(super) struct Local {
    a: f64,
    b: f64,
    c: f64,
}

impl Local {
    pub(super) fn new(line: [i64; 3], plane: &Plane) -> Self {
        let corner = Star { x: plane.across.first(), y: plane.down.first() };
        let (a, b) = (line[0] as f64, -(line[1] as f64));
        Self { a, b, c: (value_at(line, corner) - (a + b) / 2.0) / plane.across.step() as f64 }
    }

    /// Where the line enters and leaves the plane, if it does.
    pub(super) fn ends(self, plane: &Plane) -> Option<[Point; 2]> {
        let (wide, high) = (plane.across.cells() as f64, plane.down.cells() as f64);
        let upright = [0.0, wide].map(|x| Point { x, y: -(self.a * x + self.c) / self.b });
        let level = [0.0, high].map(|y| Point { x: -(self.b * y + self.c) / self.a, y });
        let within = |at: f64, side: f64| (-1e-9..=side + 1e-9).contains(&at);
        let hits = upright.into_iter().chain(level);
        let hits = hits.filter(|hit| within(hit.x, wide) && within(hit.y, high));
        let along = |hit: &Point| hit.x * self.b - hit.y * self.a;
        let order = |one: &Point, other: &Point| along(one).total_cmp(&along(other));
        Some([hits.clone().min_by(order)?, hits.max_by(order)?])
    }
}

/// `Ax + By + C`, which takes up to 192 bits, rounded only at the end.
fn value_at(line: [i64; 3], at: Star) -> f64 {
    let [a, b, c] = line.map(i128::from);
    // A signed lower half keeps each sum of two products within 128 bits.
    let halves = |value: i128| ((value >> 64) + (value >> 63 & 1), i128::from(value as i64));
    let ((x_high, x_low), (y_high, y_low)) = (halves(at.x), halves(at.y));
    let (carry, low) = halves(a * x_low + b * y_low + c);
    (a * x_high + b * y_high + carry) as f64 * 2_f64.powi(64) + low as f64
}

#[cfg(test)]
mod tests {
    use num_bigint::BigInt;
    use proptest::prelude::*;

    use super::*;

    fn coefficient() -> impl Strategy<Value = i64> {
        prop_oneof![-i64::MAX..=i64::MAX, Just(i64::MAX), Just(-i64::MAX), -3_i64..=3]
    }

    fn coordinate() -> impl Strategy<Value = i128> {
        prop_oneof![any::<i128>(), Just(i128::MAX), Just(i128::MIN), -3_i128..=3]
    }

    proptest! {
        #[test]
        fn a_line_is_evaluated_as_big_integers_would(
            line in [coefficient(), coefficient(), coefficient()], x in coordinate(), y in coordinate()
        ) {
            let exact = BigInt::from(line[0]) * x + BigInt::from(line[1]) * y + line[2];
            let exact: f64 = exact.to_string().parse().unwrap();
            let error = (value_at(line, Star { x, y }) - exact).abs();
            prop_assert!(error <= exact.abs() * 1e-15);
        }
    }

    #[test]
    fn a_line_through_a_far_star_is_drawn_through_it() {
        let star = Star { x: (1 << 126) + 5, y: (1 << 126) + 2 };
        let plane = plane(Bounds::around([star]).unwrap(), 64);
        assert_eq!(plane.point(star.x, star.y), Point { x: 3.5, y: 3.5 });
        let ends = Local::new([1, -1, -3], &plane).ends(&plane).unwrap();
        assert_eq!(ends, [Point { x: 0.0, y: 7.0 }, Point { x: 7.0, y: 0.0 }]);
    }
}
