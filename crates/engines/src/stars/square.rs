//! A square round the busiest place, inside which stars are found with no pairs at all.
//!
//! A line has few lattice points in a bounded region. List them for every line and sort: a point
//! that comes twice is a star. Outside the square only nearly parallel lines can meet, so a larger
//! square means more points to list and fewer pairs to try. The size that costs least is chosen.

use std::f64::consts::FRAC_2_PI;
use std::ops::RangeInclusive;

use super::Point;
use super::bounds::Bounds;
use super::line::Line;

/// With fewer lines, all pairs take about a millisecond.
const FEWEST_LINES: usize = 1500;
/// The cost of listing and sorting a point, in pairs.
const POINT_COST: f64 = 50.0;
const MOST_POINTS: f64 = 8e6;
/// Keeps both coordinates of a point in one 64-bit key.
const MOST_RADIUS_BITS: u32 = 30;
/// Keeps a line's value at the centre within 128 bits.
const FARTHEST_CENTRE: u128 = 1 << 62;

#[derive(Clone, Copy, Debug)]
pub(super) struct Square {
    pub(super) centre: Point,
    /// Half the side.
    pub(super) radius: i128,
}

impl Square {
    /// The best square, or `None` if it is cheaper to try all pairs.
    pub(super) fn choose(lines: &[Line]) -> Option<Self> {
        if lines.len() < FEWEST_LINES {
            return None;
        }
        let (centre, count) = (busiest_place(lines), lines.len() as f64);
        let spacing = |line: &Line| line.a.max(line.b.abs()) as f64;
        let points_a_radius: f64 = lines.iter().map(|line| 2.0 / spacing(line)).sum();
        let sample = lines.iter().step_by(lines.len() / 500);
        let distances: Vec<_> = sample.map(|line| line.distance(centre)).collect();
        let cost = |radius: f64| {
            let share_tried = |distance: &f64| (FRAC_2_PI * distance / radius).min(0.5);
            let share = distances.iter().map(share_tried).sum::<f64>() / distances.len() as f64;
            POINT_COST * points_a_radius * radius + share * count * count
        };
        let radii = (0..=MOST_RADIUS_BITS).map(|bits| f64::from(1 << bits));
        let affordable = radii.take_while(|radius| points_a_radius * radius <= MOST_POINTS);
        let (cost, radius) = affordable.map(|r| (cost(r), r)).min_by(|p, q| p.0.total_cmp(&q.0))?;
        (cost < 0.4 * count * count).then_some(Self { centre, radius: radius as i128 })
    }

    /// The steps from `base` that keep `line` inside, if there are any.
    pub(super) fn steps_inside(self, line: Line, base: Point) -> Option<RangeInclusive<i128>> {
        let (mut first, mut last) = (i128::MIN, i128::MAX);
        for (offset, pace) in [(base.x - self.centre.x, line.b), (base.y - self.centre.y, -line.a)]
        {
            let offset = if pace < 0 { -offset } else { offset };
            let pace = i128::from(pace.abs());
            if pace > 0 {
                first = first.max(-(self.radius + offset).div_euclid(pace));
                last = last.min((self.radius - offset).div_euclid(pace));
            } else if offset.abs() > self.radius {
                return None;
            }
        }
        (first <= last).then_some(first..=last)
    }

    pub(super) fn bounds(self) -> Bounds {
        let corner = |shift| Point { x: self.centre.x + shift, y: self.centre.y + shift };
        Bounds { low: corner(-self.radius), high: corner(self.radius) }
    }
}

/// The median crossing of a few scattered pairs. Any point would give the same stars.
fn busiest_place(lines: &[Line]) -> Point {
    let scattered = |draw: u64| {
        let mixed = (draw * draw).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        lines[mixed as usize % lines.len()]
    };
    let (xs, ys): (Vec<_>, Vec<_>) = (0..101)
        .filter_map(|pair| scattered(2 * pair).rough_crossing(scattered(2 * pair + 1)))
        .filter(|point| point.x.unsigned_abs().max(point.y.unsigned_abs()) <= FARTHEST_CENTRE)
        .map(|point| (point.x, point.y))
        .unzip();
    let [x, y] = [xs, ys].map(|mut values| {
        values.sort_unstable();
        values.get(values.len() / 2).copied().unwrap_or(0)
    });
    Point { x, y }
}
