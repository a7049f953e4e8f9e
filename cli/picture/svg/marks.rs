//! Each mark as one SVG element, in hundredths of a cell.

use std::fmt::Write;

use crate::picture::{Form, Ink, Look, Mark, Point, Region, Shape};

pub(in crate::picture) const CELL: f64 = 100.0;

fn class(ink: Ink) -> &'static str {
    match ink {
        Ink::Strong => "strong",
        Ink::Grey => "grey",
        Ink::Faint => "faint",
        Ink::Red => "red",
        Ink::Amber => "amber",
        Ink::Green => "green",
        Ink::Blue => "blue",
        Ink::Violet => "violet",
    }
}

/// The icons and patterns that the elements of these looks refer to.
pub(in crate::picture) fn definitions(looks: &[&Look]) -> String {
    let definitions = looks.iter().map(|look| {
        let (name, ink) = (look.name, class(look.ink));
        match look.form {
            Form::Icon { body, emblem } => {
                let style = r#"fill="currentColor" stroke-linecap="round" stroke-linejoin="round""#;
                let icon = |id, emblem| format!(r#"<g id="{name}{id}" class="{ink}" {style}>{body}{emblem}</g>"#);
                icon("", emblem) + &icon("-body", "")
            }
            Form::Hatch => format!(
                r#"<pattern id="{name}" width="25" height="25" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><g class="{ink}" fill="currentColor"><rect width="25" height="25" opacity=".1"/><rect width="5" height="25" opacity=".4"/></g></pattern>"#
            ),
            _ => String::new(),
        }
    });
    format!("<defs>{}</defs>", definitions.collect::<String>())
}

pub(in crate::picture) fn element(mark: &Mark, pen: f64) -> String {
    let (name, ink) = (mark.look.name, class(mark.look.ink));
    let stroked = |width: f64, rest: &str, path: String| {
        format!(r#"<path class="line {ink}" stroke-width="{:.1}"{rest} d="{path}"/>"#, width * pen)
    };
    match (&mark.shape, mark.look.form) {
        (Shape::Area(region), Form::Hatch) => {
            format!(r#"<path fill="url(#{name})" d="{}"/>"#, outline(region))
        }
        (Shape::Area(region), form) => {
            let style = if matches!(form, Form::Tint) { "tint" } else { "solid" };
            format!(r#"<path class="{style} {ink}" d="{}"/>"#, outline(region))
        }
        (Shape::Token { at, count, .. }, _) => token(name, *at, *count, pen),
        (Shape::Path(points), Form::Line { width, dashes, opacity }) => {
            let mut rest = format!(r#" opacity="{opacity}""#);
            if let Some((dash, gap)) = dashes {
                let _ = write!(rest, r#" stroke-dasharray="{:.1} {:.1}""#, dash * pen, gap * pen);
            }
            let points: Vec<String> = points.iter().map(|point| place(*point)).collect();
            stroked(width, &rest, format!("M{}", points.join(" ")))
        }
        (Shape::Path(corners), Form::Frame) => {
            let (from, to) = (corners[0], corners[corners.len() - 1]);
            let [left, right, bottom] = [from.x, to.x, to.y].map(|at| at * CELL);
            format!(
                r#"<path class="frame {ink}" stroke-width="{:.1}" stroke-dasharray="{:.0}" d="M{}H{right:.0}V{bottom:.0}H{left:.0}Z"/>"#,
                4.0 * pen,
                14.0 * pen,
                place(from)
            )
        }
        (Shape::Path(points), _) => {
            stroked(7.0, "", points.windows(2).map(|ends| arrow(ends[0], ends[1])).collect())
        }
        (Shape::Dots(points), form) => {
            let width = if let Form::Dot { width } = form { width } else { CELL };
            stroked(width, "", points.iter().map(|at| format!("M{}h.1", place(*at))).collect())
        }
    }
}

/// A look on its own, within one cell, for a legend.
pub(in crate::picture) fn sample(look: &'static Look) -> String {
    let point = |x| Point { x, y: 0.5 };
    let (name, ink) = (look.name, class(look.ink));
    let square = r#"x="8" y="8" width="84" height="84" rx="10""#;
    match look.form {
        Form::Solid => format!(r#"<rect class="solid {ink}" {square}/>"#),
        Form::Tint => format!(r#"<rect class="tint {ink}" {square}/>"#),
        Form::Hatch => format!(r#"<rect fill="url(#{name})" {square}/>"#),
        Form::Icon { .. } => token(name, point(0.5), None, 0.95),
        Form::Line { width, .. } => {
            element(&Mark::path(look, [point(0.05), point(0.95)]), (8.0 / width).max(1.0))
        }
        Form::Frame => element(&Mark::path(look, [0.1, 0.9].map(|at| Point { x: at, y: at })), 1.5),
        Form::Arrows => element(&Mark::path(look, [point(0.0), point(1.3)]), 1.3),
        Form::Dot { width } => element(&Mark::dots(look, [point(0.5)]), 40.0 / width),
    }
}

fn place(point: Point) -> String {
    format!("{:.0} {:.0}", point.x * CELL, point.y * CELL)
}

fn token(name: &str, at: Point, count: Option<usize>, pen: f64) -> String {
    let scale = if pen == 1.0 { String::new() } else { format!(" scale({pen:.2})") };
    let transform = format!(r#"transform="translate({}){scale}""#, place(at));
    let Some(count) = count else { return format!(r##"<use href="#{name}" {transform}/>"##) };
    let digits = count.to_string();
    let size = (92 / digits.len()).min(44);
    format!(
        r##"<g {transform}><use href="#{name}-body"/><text class="count cut" y="{}" font-size="{size}">{digits}</text></g>"##,
        size * 3 / 10
    )
}

/// Stops short of both centres, so that the head shows beside a token.
fn arrow(from: Point, to: Point) -> String {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let at = |along: f64, aside: f64| {
        place(Point { x: from.x + dx * along - dy * aside, y: from.y + dy * along + dx * aside })
    };
    let tip = at(0.57, 0.0);
    format!("M{} {tip}M{} {tip} {}", at(0.0, 0.0), at(0.43, 0.12), at(0.43, -0.12))
}

fn outline(region: &Region) -> String {
    let mut path = String::new();
    for corners in region.outline() {
        let _ = write!(path, "M{}00 {}00", corners[0].0, corners[0].1);
        for ends in corners.windows(2) {
            let [(x, y), (to_x, to_y)] = [ends[0], ends[1]].map(|(x, y)| (x as isize, y as isize));
            let _ = if y == to_y {
                write!(path, "h{}00", to_x - x)
            } else {
                write!(path, "v{}00", to_y - y)
            };
        }
        path.push('Z');
    }
    path
}
