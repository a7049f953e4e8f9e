//! The marks on the graph paper.

use num_integer::Integer;
use puri_engines::stars::Point as Star;

use super::looks::{AXIS, FINE_LINE, Kind, LINE, NEAR_MISS};
use super::window::{Bounds, Local};
use puri_picture::{Look, Mark, Medium, Plane, Point};
use puri_text::tr;

const MOST_LINES: usize = 1000;
/// Past this, crossings are too many to tell apart.
const MOST_BOLD_LINES: usize = 30;
const MOST_LINES_IN_CHARACTERS: usize = 8;
const MOST_ICONS: usize = 500;

pub(super) struct Graph {
    pub(super) marks: Vec<Mark>,
    /// Lines that do not pass through the plane.
    pub(super) outside: usize,
    /// Lines that do, and are too many to draw.
    pub(super) left_out: usize,
    /// Whether two lines run too close together to be told apart.
    pub(super) overlapping: bool,
}

/// The axes, the lines, and their crossings that are not stars.
pub(super) fn lines(given: &[[i64; 3]], plane: &Plane, medium: Medium) -> Graph {
    let visible = |&line: &[i64; 3]| Some((line, Local::new(line, plane).ends(plane)?));
    let axes = [[1, 0, 0], [0, 1, 0]].iter().filter_map(visible);
    let marks = axes.map(|(_, ends)| Mark::path(&AXIS, ends)).collect();
    let lines: Vec<_> = given.iter().filter_map(visible).collect();
    let outside = given.len() - lines.len();
    let mut graph = Graph { marks, outside, left_out: lines.len(), overlapping: false };
    if matches!(medium, Medium::Terminal { .. }) && lines.len() > MOST_LINES_IN_CHARACTERS {
        return graph;
    }

    let bold = lines.len() <= MOST_BOLD_LINES;
    let drawn = lines.iter().step_by(lines.len().div_ceil(MOST_LINES).max(1));
    graph.left_out -= drawn.len();
    graph
        .marks
        .extend(drawn.map(|(_, ends)| Mark::path(if bold { &LINE } else { &FINE_LINE }, *ends)));
    for (index, (one, ends)) in lines.iter().enumerate().filter(|_| bold) {
        for (other, other_ends) in &lines[..index] {
            let near = |end: &Point, other: &Point| (end.x - other.x).hypot(end.y - other.y) < 0.1;
            graph.overlapping |=
                ends.iter().all(|end| other_ends.iter().any(|other| near(end, other)));
            graph.marks.extend(near_miss(*one, *other, plane));
        }
    }
    graph
}

fn near_miss(one: [i64; 3], other: [i64; 3], plane: &Plane) -> Option<Mark> {
    let [x, y, divisor] = crossing(one, other)?;
    // The whole part is placed exactly, and only the fraction is rounded.
    let whole = plane.point(x / divisor, y / divisor);
    let rest = |of: i128| (of % divisor) as f64 / divisor as f64 / plane.across.step() as f64;
    let at = Point { x: whole.x + rest(x), y: whole.y - rest(y) };
    ((x % divisor != 0 || y % divisor != 0) && plane.holds(at)).then(|| {
        let heading = format!("({}, {})", fraction(x, divisor), fraction(y, divisor));
        let why = tr!(
            "{other:?} and {one:?} cross here, but not at whole numbers: no star.",
            "{other:?}, {one:?}의 교점입니다. 정수 좌표가 아니라서 별을 찍지 않습니다."
        );
        Mark::token(&NEAR_MISS, at, vec![heading, why])
    })
}

/// The numerators of x and y, and their denominator.
pub(super) fn crossing(one: [i64; 3], other: [i64; 3]) -> Option<[i128; 3]> {
    let ([a, b, e], [c, d, f]) = (one.map(i128::from), other.map(i128::from));
    (a * d != b * c).then(|| [b * f - e * d, e * c - a * f, a * d - b * c])
}

fn fraction(numerator: i128, denominator: i128) -> String {
    let common = numerator.gcd(&denominator) * denominator.signum();
    match (numerator / common, denominator / common) {
        (whole, 1) => whole.to_string(),
        (numerator, denominator) => format!("{numerator}/{denominator}"),
    }
}

pub(super) fn coordinates(star: Star) -> String {
    format!("({}, {})", star.x, star.y)
}

pub(super) fn stars(kind: &'static Kind, stars: &[Star], plane: &Plane) -> Vec<Mark> {
    let point = |star: &Star| plane.point(star.x, star.y);
    if plane.is_shrunk() && stars.len() > MOST_ICONS {
        return vec![Mark::dots(&kind.dots, stars.iter().map(point))];
    }
    let note = |star: &Star| vec![coordinates(*star), kind.icon.label.to_string()];
    stars.iter().map(|star| Mark::token(&kind.icon, point(star), note(star))).collect()
}

/// A frame half a lattice step outside `bounds`.
pub(super) fn rectangle(look: &'static Look, bounds: Bounds, plane: &Plane) -> Mark {
    let half = 0.5 / plane.across.step() as f64;
    let (from, to) =
        (plane.point(bounds.low.x, bounds.high.y), plane.point(bounds.high.x, bounds.low.y));
    let corners =
        [Point { x: from.x - half, y: from.y - half }, Point { x: to.x + half, y: to.y + half }];
    Mark::path(look, corners)
}
