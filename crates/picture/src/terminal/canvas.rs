//! One board as lines of characters.

use std::ops::Range;

use anstyle::{AnsiColor, Style};

use super::texts::{SECOND_HALF, Texts};
use crate::{Form, Glyph, Ground, Ink, Mark, Plane, Point, Shape};
use puri_text::terminal::DIM;

/// The columns that a cell takes. Tiles leave room for a count beside each token.
pub(super) fn pitch(ground: Ground) -> usize {
    if ground == Ground::Tiles { 3 } else { 2 }
}

pub(super) fn style(ink: Ink) -> Style {
    match ink {
        Ink::Strong => Style::new().bold(),
        Ink::Grey => Style::new(),
        Ink::Faint => DIM,
        Ink::Red => AnsiColor::Red.on_default().bold(),
        Ink::Amber => AnsiColor::Yellow.on_default(),
        Ink::Green => AnsiColor::Green.on_default(),
        Ink::Blue => AnsiColor::Cyan.on_default().bold(),
        Ink::Violet => AnsiColor::Magenta.on_default().bold(),
    }
}

/// A character and its colour.
pub(super) type Inked = (char, Ink);

pub(super) const BLANK: Inked = (' ', Ink::Faint);

pub(super) struct Canvas {
    plane: Plane,
    pitch: usize,
    /// The column within a cell over which its coordinate ends.
    label_column: usize,
    rows: Vec<Vec<Inked>>,
}

impl Canvas {
    pub(super) fn new(plane: &Plane, marks: &[Mark]) -> Self {
        let texts = Texts::of(marks);
        // Stamps overlap at a pitch of two, and could not be moved apart again.
        let pitch = if texts.is_empty() { pitch(plane.ground) } else { 3 };
        let cells = plane.across.cells();
        let mut row = vec![BLANK; pitch * (cells - 1) + 3];
        if texts.is_empty() && !plane.is_shrunk() && plane.ground != Ground::Lattice {
            (0..cells).for_each(|cell| row[pitch * cell + 1].0 = '.');
        }
        let rows = vec![row; plane.down.cells()];
        let mut canvas = Self { plane: *plane, pitch, label_column: 1, rows };
        marks.iter().for_each(|mark| canvas.draw(mark));
        if texts.is_empty() {
            return canvas;
        }
        let (rows, pitch) = texts.beside_stamps(&canvas.rows);
        Self { pitch, label_column: texts.width(), rows, ..canvas }
    }

    /// The board alone.
    pub(super) fn lines(&self) -> Vec<String> {
        self.rows.iter().map(|row| styled(row)).collect()
    }

    /// The board with its coordinates above and to the left. If its texts make it wider than
    /// `width`, the remaining columns go underneath.
    pub(super) fn labelled_lines(&self, width: usize) -> Vec<String> {
        let rows_apart = if self.plane.is_shrunk() { 3.0 } else { 1.0 };
        let mut left = vec![String::new(); self.rows.len()];
        for tick in self.plane.down.ticks(|_| rows_apart) {
            if let Some(label) = left.get_mut(tick.position as usize) {
                *label = tick.label;
            }
        }
        let margin = left.iter().map(String::len).max().unwrap_or(0);
        let edge = if self.plane.is_shrunk() { "|" } else { "" };
        let indent = margin + 1 + edge.len();

        let cells = self.plane.across.cells();
        let fitting = (width.saturating_sub(indent) / self.pitch).max(1);
        let mut lines = Vec::new();
        for first in (0..cells).step_by(fitting) {
            let shown = first..cells.min(first + fitting);
            lines.push(format!("{DIM}{}{DIM:#}", self.column_labels(&shown, indent)));
            for (label, row) in left.iter().zip(&self.rows) {
                let end = if shown.end == cells { row.len() } else { shown.end * self.pitch };
                let part = styled(&row[first * self.pitch..end]);
                lines.push(format!("{DIM}{label:>margin$}{DIM:#} {edge}{part}"));
            }
        }
        lines
    }

    fn column_labels(&self, cells: &Range<usize>, indent: usize) -> String {
        let mut line = String::new();
        let ticks = self.plane.across.ticks(|length| (length + 1) as f64 / self.pitch as f64);
        for tick in ticks.iter().filter(|tick| cells.contains(&(tick.position as usize))) {
            // A label ends over its cell, as a number does in a column of figures.
            let cell = tick.position as usize - cells.start;
            let end = indent + self.pitch * cell + self.label_column + 1;
            if end >= line.len() + tick.label.len() + usize::from(!line.is_empty()) {
                line = format!("{line}{:>width$}", tick.label, width = end - line.len());
            }
        }
        line
    }

    fn draw(&mut self, mark: &Mark) {
        let ink = mark.look.ink;
        match (&mark.shape, mark.look.glyph) {
            (Shape::Area(region), Glyph::Stamp(stamp)) => {
                for (x, y) in region.cells() {
                    self.stamp(Point { x: x as f64, y: y as f64 }, stamp, ink);
                }
            }
            (Shape::Token { at, count, .. }, Glyph::Stamp(stamp)) => {
                self.stamp(*at, &counted(stamp, *count), ink);
            }
            (Shape::Dots(points), Glyph::Stamp(stamp)) => {
                points.iter().for_each(|point| self.stamp(*point, stamp, ink));
            }
            (Shape::Path(corners), Glyph::Stamp(stamp))
                if matches!(mark.look.form, Form::Frame) =>
            {
                let (from, to) = (corners[0], corners[corners.len() - 1]);
                for y in from.y as usize..to.y.ceil() as usize {
                    for x in from.x as usize..to.x.ceil() as usize {
                        self.stamp(Point { x: x as f64, y: y as f64 }, stamp, ink);
                    }
                }
            }
            (Shape::Path(points), glyph) => {
                points.windows(2).for_each(|ends| self.segment(ends[0], ends[1], glyph, ink));
            }
            _ => {}
        }
    }

    fn segment(&mut self, from: Point, to: Point, glyph: Glyph, ink: Ink) {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let steep = dy.abs() >= dx.abs();
        let stamp = match glyph {
            Glyph::Hidden | Glyph::Text => return,
            Glyph::Heading => {
                let heading = match (steep, dy < 0.0, dx < 0.0) {
                    (true, true, _) => " ^ ",
                    (true, false, _) => " v ",
                    (false, _, true) => " < ",
                    (false, _, false) => " > ",
                };
                return self.stamp(from, heading, ink);
            }
            Glyph::Stamp(stamp) => stamp,
            Glyph::Slope if dy.abs() > 3.0 * dx.abs() => " | ",
            Glyph::Slope if dx.abs() > 3.0 * dy.abs() => " - ",
            Glyph::Slope if dx * dy > 0.0 => " \\ ",
            Glyph::Slope => " / ",
        };
        // One stamp for each cell along the direction in which the segment moves fastest.
        let (start, length) = if steep { (from.y, dy) } else { (from.x, dx) };
        let cells = if steep { self.rows.len() } else { self.plane.across.cells() };
        for cell in 0..cells {
            let along = (cell as f64 + 0.5 - start) / length;
            if (0.0..=1.0).contains(&along) {
                let at = Point { x: from.x + along * dx, y: from.y + along * dy };
                // An upright line may run between two cells, where there is a column to show it.
                let x = if dx == 0.0 { at.x } else { at.x.floor() + 0.5 };
                let column = x * self.pitch as f64 - (self.pitch - 1) as f64 / 2.0;
                self.stamp_from(column as usize, at, stamp, ink);
            }
        }
    }

    fn stamp(&mut self, at: Point, stamp: &str, ink: Ink) {
        self.stamp_from(self.pitch.saturating_mul(at.x as usize), at, stamp, ink);
    }

    fn stamp_from(&mut self, column: usize, at: Point, stamp: &str, ink: Ink) {
        if self.plane.holds(at) {
            let slots = &mut self.rows[at.y as usize][column..];
            for (slot, character) in slots.iter_mut().zip(stamp.chars()) {
                if character != ' ' {
                    *slot = (character, ink);
                }
            }
        }
    }
}

/// ` W `, ` W2`, `W12`, and `W**` from a hundred up.
fn counted(stamp: &str, count: Option<usize>) -> String {
    match count {
        None => stamp.to_owned(),
        Some(count @ ..100) => format!("{:>3}", format!("{}{count}", stamp.trim())),
        Some(_) => format!("{}**", stamp.trim()),
    }
}

fn styled(row: &[Inked]) -> String {
    let runs = row.chunk_by(|before, next| before.1 == next.1).map(|run| {
        let style = style(run[0].1);
        let text: String = run.iter().map(|slot| slot.0).filter(|&c| c != SECOND_HALF).collect();
        // Spaces stay outside the style, where a line's end can be trimmed.
        let (inked, spaces) = text.split_at(text.trim_end().len());
        if inked.is_empty() {
            spaces.to_owned()
        } else {
            format!("{style}{inked}{style:#}{spaces}")
        }
    });
    runs.collect()
}
