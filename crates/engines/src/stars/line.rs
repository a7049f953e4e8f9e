//! One line in lowest terms, and the lattice points on it.
//!
//! With `gcd(a, b) = 1` they are `base + t·(b, −a)` for every integer `t`. Putting that into
//! another line's equation leaves one question: does the determinant divide the value at `base`?

use num_integer::Integer;

use super::Point;

/// `gcd(a, b, c) = 1` and `(a, b) > (0, 0)`, so each geometric line has one form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line {
    pub(super) a: i64,
    pub(super) b: i64,
    pub(super) c: i64,
}

impl Line {
    /// The line in lowest terms, and whether it holds lattice points.
    pub(super) fn reduced([a, b, c]: [i64; 3]) -> (Self, bool) {
        let direction = a.gcd(&b);
        let common = if direction == 1 { 1 } else { direction.gcd(&c) };
        let divisor = if (a, b) > (0, 0) { common } else { -common };
        (Self { a: a / divisor, b: b / divisor, c: c / divisor }, common == direction)
    }

    pub(super) fn is_parallel(self, other: Self) -> bool {
        (self.a, self.b) == (other.a, other.b)
    }

    /// The lattice point with the least `|x|`. Both of its coordinates are below 2^63.
    pub(super) fn base(self) -> Point {
        let (a, b, c) = (i128::from(self.a), i128::from(self.b), i128::from(self.c));
        if b == 0 {
            return Point { x: -c, y: 0 };
        }
        let inverse = i128::from(self.a.extended_gcd(&self.b.abs()).x);
        let x = (-c * inverse + b.abs() / 2).rem_euclid(b.abs()) - b.abs() / 2;
        Point { x, y: (-c - a * x) / b }
    }

    /// The point `t` steps from `base`. The product may wrap; a sum that is a star cannot.
    pub(super) fn point(self, base: Point, t: i128) -> Point {
        Point {
            x: base.x.wrapping_add(t.wrapping_mul(self.b.into())),
            y: base.y.wrapping_sub(t.wrapping_mul(self.a.into())),
        }
    }

    /// The steps from `base` to where `other`, which is not parallel, crosses at a lattice point.
    #[inline(always)]
    pub(super) fn steps_to(self, base: Point, other: Self) -> Option<i128> {
        let (value, determinant) = (other.value_at(base), self.determinant(other));
        match (i64::try_from(value), i64::try_from(determinant)) {
            (Ok(value), Ok(determinant)) if value != i64::MIN => {
                (value % determinant == 0).then(|| (value / determinant).into())
            }
            _ => Some(value / determinant).filter(|t| t * determinant == value),
        }
    }

    /// Where the two lines cross, rounded towards zero.
    pub(super) fn rough_crossing(self, other: Self) -> Option<Point> {
        let determinant = self.determinant(other);
        let x = product(self.b, other.c) - product(self.c, other.b);
        let y = product(self.c, other.a) - product(self.a, other.c);
        Some(Point { x: x.checked_div(determinant)?, y: y / determinant })
    }

    /// The distance from a point within ±2^62.
    pub(super) fn distance(self, point: Point) -> f64 {
        let (a, b) = (self.a as f64, self.b as f64);
        self.value_at(point).unsigned_abs() as f64 / (a * a + b * b).sqrt()
    }

    /// `ax + by + c`. It fits if both coordinates are below 2^63.
    #[inline(always)]
    fn value_at(self, point: Point) -> i128 {
        product(self.a, point.x as i64) + product(self.b, point.y as i64) + i128::from(self.c)
    }

    #[inline(always)]
    fn determinant(self, other: Self) -> i128 {
        product(self.a, other.b) - product(self.b, other.a)
    }
}

/// Below 2^126, since no factor is `i64::MIN`. So two of them and a coefficient can be added.
#[inline(always)]
fn product(p: i64, q: i64) -> i128 {
    i128::from(p) * i128::from(q)
}
