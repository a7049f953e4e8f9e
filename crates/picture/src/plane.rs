//! The cells that a scene is drawn on, and the true coordinates that they stand for.
//!
//! A plane never has more cells than its medium has room for. A large board is either cropped, and
//! its axes start past zero, or shrunk, and each cell stands for many values.

use std::ops::RangeInclusive;

/// A place on a plane, in cells from its top left corner. A cell's centre is at a half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// The column and the row of the cell that holds this point, from 0.
    pub(super) fn cell(self) -> (usize, usize) {
        (self.x as usize, self.y as usize)
    }
}

/// What is under the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Tiles,
    Checkered,
    /// Graph paper, whose lines cross at the cells' centres.
    Lattice,
}

#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub ground: Ground,
    pub across: Axis,
    pub down: Axis,
    /// Thickens lines and dots, which would be too fine on a plane of many cells.
    pub line_scale: f64,
    /// Enlarges icons, for the same reason.
    pub icon_scale: f64,
}

impl Plane {
    /// The axes may differ in length and start anywhere: N rows and M columns numbered from 1 are
    /// `Axis::new(1..=M)` across and `Axis::new(1..=N)` down.
    pub fn new(ground: Ground, across: Axis, down: Axis) -> Self {
        Self { ground, across, down, line_scale: 1.0, icon_scale: 1.0 }
    }

    /// Where the true coordinates `(x, y)` are, even if that is off the plane.
    pub fn point(&self, x: i128, y: i128) -> Point {
        Point { x: self.across.position(x), y: self.down.position(y) }
    }

    pub fn holds(&self, point: Point) -> bool {
        (0.0..self.across.cells() as f64).contains(&point.x)
            && (0.0..self.down.cells() as f64).contains(&point.y)
    }

    pub fn longer_side(&self) -> usize {
        self.across.cells().max(self.down.cells())
    }

    pub fn is_shrunk(&self) -> bool {
        self.across.step > 1
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Axis {
    low: i128,
    high: i128,
    /// The values in each cell.
    step: u128,
    reversed: bool,
}

pub struct Tick {
    pub position: f64,
    pub label: String,
}

impl Axis {
    /// One cell for each value.
    pub fn new(values: RangeInclusive<i128>) -> Self {
        Self { low: *values.start(), high: *values.end(), step: 1, reversed: false }
    }

    /// One cell for each `step` values.
    pub fn shrunk(self, step: u128) -> Self {
        Self { step, ..self }
    }

    /// The highest value comes first, as y does on a graph.
    pub fn reversed(self) -> Self {
        Self { reversed: true, ..self }
    }

    pub fn cells(&self) -> usize {
        (self.high.abs_diff(self.low) / self.step) as usize + 1
    }

    /// The value at the top or left end.
    pub fn first(&self) -> i128 {
        if self.reversed { self.high } else { self.low }
    }

    pub fn step(&self) -> u128 {
        self.step
    }

    pub fn position(&self, value: i128) -> f64 {
        // Subtracting before converting keeps neighbours apart however far out they lie.
        let distance = value.abs_diff(self.first()) as f64;
        let offset = if (value < self.first()) == self.reversed { distance } else { -distance };
        (offset + 0.5) / self.step as f64
    }

    /// Round values, as many as fit when a label of `n` characters takes `cells_for(n)` cells.
    pub fn ticks(&self, cells_for: impl Fn(usize) -> f64) -> Vec<Tick> {
        let strides = (0..38).flat_map(|zeros| [1, 2, 5].map(|n| (n * 10_i128.pow(zeros), zeros)));
        for (stride, zeros) in strides.filter(|(stride, _)| stride.unsigned_abs() >= self.step) {
            let first = self.low.checked_add((stride - self.low.rem_euclid(stride)) % stride);
            let ticks: Vec<Tick> = std::iter::successors(first, |value| value.checked_add(stride))
                .take_while(|value| *value <= self.high)
                .map(|value| Tick { position: self.position(value), label: label(value, zeros) })
                .collect();
            let longest = ticks.iter().map(|tick| tick.label.len()).max().unwrap_or(0);
            if cells_for(longest) <= stride as f64 / self.step as f64 {
                return ticks;
            }
        }
        Vec::new()
    }
}

/// A multiple of `10^zeros` in at most about a dozen characters: whole, as `12e30`, or as its tail.
fn label(value: i128, zeros: u32) -> String {
    const LONGEST: usize = 12;
    let whole = value.to_string();
    if whole.len() <= LONGEST {
        return whole;
    }
    let (digits, exponent) = match zeros {
        0..4 => (whole.as_str(), String::new()),
        _ => (&whole[..whole.len() - zeros as usize], format!("e{zeros}")),
    };
    if digits.len() + exponent.len() <= LONGEST {
        return format!("{digits}{exponent}");
    }
    let sign = if value < 0 { "-" } else { "" };
    format!("{sign}...{}{exponent}", &digits[digits.len() - 5..])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: Axis, cells: f64) -> Vec<String> {
        axis.ticks(|_| cells).into_iter().map(|tick| tick.label).collect()
    }

    #[test]
    fn ticks_are_round_and_far_enough_apart() {
        assert_eq!(labels(Axis::new(-1..=2), 1.0), ["-1", "0", "1", "2"]);
        assert_eq!(labels(Axis::new(-7..=11), 3.0), ["-5", "0", "5", "10"]);
        assert_eq!(labels(Axis::new(1..=99_999).shrunk(2000), 12.0), ["50000"]);
    }

    #[test]
    fn neighbours_stay_apart_at_the_end_of_the_range() {
        let axis = Axis::new(i128::MAX - 3..=i128::MAX).reversed();
        assert_eq!([axis.position(i128::MAX), axis.position(i128::MAX - 3)], [0.5, 3.5]);
        assert_eq!(labels(axis, 2.0), ["...05724", "...05726"]);
    }

    #[test]
    fn an_axis_can_span_every_coordinate() {
        let axis = Axis::new(i128::MIN..=i128::MAX).shrunk(1 << 124);
        assert_eq!((axis.cells(), axis.position(0)), (16, 8.0));
        assert_eq!(labels(axis, 2.0)[2..5], ["-5e37", "0", "5e37"]);
    }
}
