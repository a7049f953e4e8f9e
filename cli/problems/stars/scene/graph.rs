//! The marks on the graph paper.

use num_integer::Integer;
use puri::stars::Point as Star;

use super::looks::{AXIS, FINE_LINE, Kind, LINE, NEAR_MISS};
use super::window::{Bounds, Local};
use crate::picture::{Look, Mark, Medium, Plane, Point};
use crate::text::tr;

const MOST_LINES: usize = 1000;
/// Past this, crossings are too many to tell apart.
const MOST_BOLD_LINES: usize = 30;
const MOST_LINES_IN_CHARACTERS: usize = 8;
const MOST_ICONS: usize = 500;

pub(super) struct Graph {
    pub(super) marks: Vec<Mark>,
    /// Of the lines that pass through the plane.
    pub(super) left_out: usize,
}

/// The axes, the lines, and their crossings that are not stars.
pub(super) fn lines(given: &[[i64; 3]], plane: &Plane, medium: Medium) -> Graph {
    let visible = |&line: &[i64; 3]| {
        let local = Local::new(line, plane);
        Some((line, local, local.ends(plane)?))
    };
    let axes = [[1, 0, 0], [0, 1, 0]].iter().filter_map(visible);
    let mut marks: Vec<Mark> = axes.map(|(.., ends)| Mark::path(&AXIS, ends)).collect();

    let lines: Vec<_> = given.iter().filter_map(visible).collect();
    let in_characters = matches!(medium, Medium::Terminal { .. });
    if in_characters && lines.len() > MOST_LINES_IN_CHARACTERS {
        return Graph { marks, left_out: lines.len() };
    }
    let look = if lines.len() <= MOST_BOLD_LINES { &LINE } else { &FINE_LINE };
    let drawn = lines.iter().step_by(lines.len().div_ceil(MOST_LINES).max(1));
    let left_out = lines.len() - drawn.len();
    marks.extend(drawn.map(|(.., ends)| Mark::path(look, *ends)));

    for (index, (one, one_local, _)) in
        lines.iter().enumerate().filter(|_| lines.len() <= MOST_BOLD_LINES)
    {
        for (other, other_local, _) in &lines[..index] {
            let Some([x, y, determinant]) = crossing(*one, *other) else { continue };
            let at = one_local.crossing(*other_local, determinant);
            if (x % determinant != 0 || y % determinant != 0) && plane.holds(at) {
                let heading =
                    format!("({}, {})", fraction(x, determinant), fraction(y, determinant));
                let why = tr!(
                    "{one:?} and {other:?} cross here, but not at whole numbers: no star.",
                    "{one:?}, {other:?}의 교점이지만 정수 좌표가 아니어서 별이 아닙니다."
                );
                marks.push(Mark::token(&NEAR_MISS, at, vec![heading, why]));
            }
        }
    }
    Graph { marks, left_out }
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
