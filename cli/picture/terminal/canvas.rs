//! One board as lines of characters.

use anstyle::{AnsiColor, Style};

use crate::picture::{Form, Glyph, Ground, Ink, Mark, Plane, Point, Shape};
use crate::text::console::DIM;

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

pub(super) struct Canvas {
    plane: Plane,
    pitch: usize,
    rows: Vec<Vec<(char, Ink)>>,
}

impl Canvas {
    pub(super) fn new(plane: &Plane, marks: &[Mark]) -> Self {
        let (pitch, cells) = (pitch(plane.ground), plane.across.cells());
        let mut row = vec![(' ', Ink::Faint); pitch * (cells - 1) + 3];
        if !plane.is_shrunk() && plane.ground != Ground::Lattice {
            (0..cells).for_each(|cell| row[pitch * cell + 1].0 = '.');
        }
        let mut canvas = Self { plane: *plane, pitch, rows: vec![row; plane.down.cells()] };
        marks.iter().for_each(|mark| canvas.draw(mark));
        canvas
    }

    /// The board alone.
    pub(super) fn lines(&self) -> Vec<String> {
        self.rows.iter().map(|row| styled(row)).collect()
    }

    /// The board with its coordinates above and to the left.
    pub(super) fn labelled_lines(&self) -> Vec<String> {
        let rows_apart = if self.plane.is_shrunk() { 3.0 } else { 1.0 };
        let mut left = vec![String::new(); self.rows.len()];
        for tick in self.plane.down.ticks(|_| rows_apart) {
            if let Some(label) = left.get_mut(tick.position as usize) {
                *label = tick.label;
            }
        }
        let margin = left.iter().map(String::len).max().unwrap_or(0);
        let edge = if self.plane.is_shrunk() { "|" } else { "" };

        let mut top = String::new();
        for tick in self.plane.across.ticks(|length| (length + 1) as f64 / self.pitch as f64) {
            // A label ends over its cell, as a number does in a column of figures.
            let end = margin + 1 + edge.len() + self.pitch * tick.position as usize + 2;
            if end >= top.len() + tick.label.len() + usize::from(!top.is_empty()) {
                top = format!("{top}{:>width$}", tick.label, width = end - top.len());
            }
        }
        let rows = left.iter().zip(self.lines());
        let rows = rows.map(|(label, row)| format!("{DIM}{label:>margin$}{DIM:#} {edge}{row}"));
        std::iter::once(format!("{DIM}{top}{DIM:#}")).chain(rows).collect()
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
            Glyph::Hidden => return,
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

fn styled(row: &[(char, Ink)]) -> String {
    let runs = row.chunk_by(|before, next| before.1 == next.1).map(|run| {
        let (style, text) = (style(run[0].1), run.iter().map(|slot| slot.0).collect::<String>());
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
