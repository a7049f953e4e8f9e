//! Each mark as one SVG element, in hundredths of a cell.

use std::collections::HashSet;
use std::fmt::Write;

use askama::filters::{Html, escape};
use unicode_width::UnicodeWidthStr;

use crate::{Form, Ink, Look, Mark, Plane, Point, Region, Scene, Shape};

pub(crate) const CELL: f64 = 100.0;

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
pub(crate) fn definitions(looks: &[&Look]) -> String {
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

/// A scene's marks from the bottom up, with the texts last. Where a token and a text share a cell,
/// the token shrinks into the upper part and the text goes under it.
pub(crate) fn elements(scene: &Scene) -> Vec<String> {
    let (mut token_cells, mut text_cells) = (HashSet::new(), HashSet::new());
    let marks = scene.marks.iter().filter(|mark| !mark.is_empty());
    for mark in marks.clone() {
        match mark.shape {
            Shape::Token { at, .. } => token_cells.insert(at.cell()),
            Shape::Text { at, .. } => text_cells.insert(at.cell()),
            _ => false,
        };
    }
    let size = text_size(scene.text_width());
    let (mut elements, mut texts) = (Vec::new(), Vec::new());
    for mark in marks {
        match &mark.shape {
            Shape::Text { at, text, .. } if token_cells.contains(&at.cell()) => {
                let below = Point { y: at.y + 0.3, ..*at };
                texts.push(cell_text(mark.look, below, text, size.min(32.0)));
            }
            Shape::Text { at, text, .. } => texts.push(cell_text(mark.look, *at, text, size)),
            Shape::Token { at, count, .. } if text_cells.contains(&at.cell()) => {
                let above = Point { y: at.y - 0.17, ..*at };
                elements.push(token(mark.look.name, above, *count, 0.66));
            }
            _ => elements.push(element(mark, &scene.plane)),
        }
    }
    elements.extend(texts);
    elements
}

/// One mark, drawn without regard to any other.
pub(crate) fn element(mark: &Mark, plane: &Plane) -> String {
    let is_icon = matches!(mark.shape, Shape::Token { .. });
    scaled(mark, if is_icon { plane.icon_scale } else { plane.line_scale })
}

fn scaled(mark: &Mark, scale: f64) -> String {
    let (name, ink) = (mark.look.name, class(mark.look.ink));
    let stroked = |width: f64, rest: &str, path: String| {
        format!(
            r#"<path class="line {ink}" stroke-width="{:.1}"{rest} d="{path}"/>"#,
            width * scale
        )
    };
    match (&mark.shape, mark.look.form) {
        (Shape::Area(region), Form::Hatch) => {
            format!(r#"<path fill="url(#{name})" d="{}"/>"#, outline(region))
        }
        (Shape::Area(region), form) => {
            let style = if matches!(form, Form::Tint) { "tint" } else { "solid" };
            format!(r#"<path class="{style} {ink}" d="{}"/>"#, outline(region))
        }
        (Shape::Token { at, count, .. }, _) => token(name, *at, *count, scale),
        (Shape::Text { at, text, .. }, _) => {
            cell_text(mark.look, *at, text, text_size(text.width()))
        }
        (Shape::Path(points), Form::Line { width, dashes, opacity }) => {
            let mut rest = format!(r#" opacity="{opacity}""#);
            if let Some((dash, gap)) = dashes {
                let _ =
                    write!(rest, r#" stroke-dasharray="{:.1} {:.1}""#, dash * scale, gap * scale);
            }
            let points: Vec<String> = points.iter().map(|point| place(*point)).collect();
            stroked(width, &rest, format!("M{}", points.join(" ")))
        }
        (Shape::Path(corners), Form::Frame) => {
            let (from, to) = (corners[0], corners[corners.len() - 1]);
            let [left, right, bottom] = [from.x, to.x, to.y].map(|at| at * CELL);
            format!(
                r#"<path class="frame {ink}" stroke-width="{:.1}" stroke-dasharray="{:.0}" d="M{}H{right:.0}V{bottom:.0}H{left:.0}Z"/>"#,
                4.0 * scale,
                14.0 * scale,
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
pub(crate) fn sample(look: &'static Look) -> String {
    let point = |x| Point { x, y: 0.5 };
    let (name, ink) = (look.name, class(look.ink));
    let square = r#"x="8" y="8" width="84" height="84" rx="10""#;
    match look.form {
        Form::Solid => format!(r#"<rect class="solid {ink}" {square}/>"#),
        Form::Tint => format!(r#"<rect class="tint {ink}" {square}/>"#),
        Form::Hatch => format!(r#"<rect fill="url(#{name})" {square}/>"#),
        Form::Icon { .. } => token(name, point(0.5), None, 0.95),
        Form::Line { width, .. } => {
            scaled(&Mark::path(look, [point(0.05), point(0.95)]), (8.0 / width).max(1.0))
        }
        Form::Frame => scaled(&Mark::path(look, [0.1, 0.9].map(|at| Point { x: at, y: at })), 1.5),
        Form::Arrows => scaled(&Mark::path(look, [point(0.0), point(1.3)]), 1.3),
        Form::Dot { width } => scaled(&Mark::dots(look, [point(0.5)]), 40.0 / width),
        Form::Text { sample } => {
            cell_text(look, point(0.5), sample, 1.4 * text_size(sample.width()))
        }
    }
}

fn place(point: Point) -> String {
    format!("{:.0} {:.0}", point.x * CELL, point.y * CELL)
}

fn token(name: &str, at: Point, count: Option<usize>, scale: f64) -> String {
    let scaling = if scale == 1.0 { String::new() } else { format!(" scale({scale:.2})") };
    let transform = format!(r#"transform="translate({}){scaling}""#, place(at));
    let Some(count) = count else { return format!(r##"<use href="#{name}" {transform}/>"##) };
    let digits = count.to_string();
    let size = (92 / digits.len()).min(44);
    format!(
        r##"<g {transform}><use href="#{name}-body"/><text class="count cut" y="{}" font-size="{size}">{digits}</text></g>"##,
        size * 3 / 10
    )
}

/// The font size at which a text of so many columns leaves a margin in its cell.
fn text_size(columns: usize) -> f64 {
    (128.0 / columns as f64).min(46.0)
}

/// Outlined in the paper's colour, so that it can be read over an area or a path.
fn cell_text(look: &Look, at: Point, text: &str, size: f64) -> String {
    let (x, y, ink) = (at.x * CELL, at.y * CELL + 0.36 * size, class(look.ink));
    let Ok(text) = escape(text, Html);
    format!(
        r#"<text class="cell-text words rim {ink}" x="{x:.0}" y="{y:.0}" font-size="{size:.0}">{text}</text>"#
    )
}

/// Stops short of the second centre, so that the head shows beside a token there.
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
