//! A picture packed for the browser.
//!
//! Consecutive frames repeat almost everything: the same walls, a token on a cell that it has stood
//! on before, the same sentence. So each SVG element, text and row of figures is stored once, and a
//! frame is lists of indices. The script only copies what they name; `replay.js` has these types.

use std::collections::HashMap;

use serde::Serialize;

use crate::picture::svg::board::Board;
use crate::picture::svg::marks::{self, CELL};
use crate::picture::{Facts, Picture, Point, Scene, Shape};

pub(super) struct Reel {
    /// SVG elements, one after another.
    pub(super) parts: String,
    /// JSON that is safe inside a `<script>` element.
    pub(super) data: String,
}

#[derive(Serialize)]
struct Data<'a> {
    opening: usize,
    texts: Vec<String>,
    facts: Vec<&'a Facts>,
    planes: Vec<PackedPlane>,
    frames: Vec<PackedFrame>,
}

#[derive(Serialize)]
struct PackedPlane {
    view_box: String,
    width: u32,
    cells: usize,
    /// The size of a token, in the units of `view_box`.
    reach: u32,
    ground: usize,
}

#[derive(Serialize)]
struct PackedFrame {
    chapter: usize,
    phase: Option<usize>,
    scenes: Vec<PackedScene>,
    facts: Vec<usize>,
}

#[derive(Serialize)]
struct PackedScene {
    heading: usize,
    plane: usize,
    marks: Vec<usize>,
    /// Each is x, y, then the indices of its texts.
    notes: Vec<Vec<usize>>,
    caption: usize,
    facts: Vec<usize>,
    focus: Option<[usize; 2]>,
}

/// Gives each distinct key the next index.
struct Table<T> {
    indices: HashMap<String, usize>,
    entries: Vec<T>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { indices: HashMap::new(), entries: Vec::new() }
    }
}

impl<T> Table<T> {
    fn index(&mut self, key: &str, make: impl FnOnce() -> T) -> usize {
        if let Some(&index) = self.indices.get(key) {
            return index;
        }
        self.indices.insert(key.to_owned(), self.entries.len());
        self.entries.push(make());
        self.entries.len() - 1
    }
}

impl Table<String> {
    fn text(&mut self, text: &str) -> usize {
        self.index(text, || text.to_owned())
    }
}

#[derive(Default)]
struct Packer<'a> {
    parts: Table<String>,
    texts: Table<String>,
    facts: Table<&'a Facts>,
    planes: Table<PackedPlane>,
}

impl Reel {
    pub(super) fn new(picture: &Picture) -> Self {
        let mut packer = Packer::default();
        let frames = picture.frames.iter().map(|frame| PackedFrame {
            chapter: packer.texts.text(&frame.chapter),
            phase: frame.phase,
            scenes: frame
                .scenes
                .iter()
                .map(|scene| packer.scene(scene, frame.scenes.len()))
                .collect(),
            facts: packer.facts(&frame.facts),
        });
        let frames = frames.collect();
        let data = Data {
            opening: picture.opening,
            texts: packer.texts.entries,
            facts: packer.facts.entries,
            planes: packer.planes.entries,
            frames,
        };
        Self { parts: packer.parts.entries.concat(), data: json(&data).replace('<', "\\u003c") }
    }
}

impl<'a> Packer<'a> {
    fn scene(&mut self, scene: &'a Scene, among: usize) -> PackedScene {
        let plane = &scene.plane;
        let side = match among {
            // Between a phone's width and a desktop's, since the page scales it to either.
            1 => (plane.longer_side() as f64 * 70.0).clamp(320.0, 440.0),
            2 => 360.0,
            _ => 200.0,
        };
        let plane_index = self.planes.index(&format!("{plane:?} {side}"), || {
            let board = Board::new(plane, side);
            PackedPlane {
                view_box: board.view_box,
                width: board.width as u32,
                cells: plane.longer_side(),
                reach: (plane.icon_scale * CELL / 2.0) as u32,
                ground: self.parts.text(&board.ground),
            }
        });
        let notes = scene.marks.iter().filter_map(|mark| match &mark.shape {
            Shape::Token { at, note, .. } | Shape::Text { at, note, .. }
                if !note.lines.is_empty() =>
            {
                let texts = note.lines.iter().map(|line| self.texts.text(line));
                Some(units(*at).into_iter().chain(texts).collect())
            }
            _ => None,
        });
        PackedScene {
            notes: notes.collect(),
            heading: self.texts.text(&scene.heading),
            plane: plane_index,
            marks: marks::elements(scene).iter().map(|element| self.parts.text(element)).collect(),
            caption: self.texts.text(&scene.caption),
            facts: self.facts(&scene.facts),
            focus: scene.focus.map(units),
        }
    }

    fn facts(&mut self, rows: &'a [Facts]) -> Vec<usize> {
        rows.iter().map(|row| self.facts.index(&json(row), || row)).collect()
    }
}

fn units(point: Point) -> [usize; 2] {
    [point.x, point.y].map(|at| (at * CELL).round() as usize)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("strings and numbers always serialise")
}
