//! A picture packed for the browser.
//!
//! Consecutive frames repeat almost everything: the same walls, a token on a cell that it has stood
//! on before, the same sentence. So each SVG element, text and row of figures is stored once, and a
//! frame is lists of indices. The script only copies what they name; `player/data.js` has these types.

use std::collections::HashMap;

use serde::Serialize;

use crate::plane::Tick;
use crate::svg::board::Board;
use crate::svg::marks::{self, CELL};
use crate::{Facts, Picture, Plane, Point, Scene};
use puri_text::tr;

/// A longer note would cover the board that it explains.
const MOST_NOTE_LINES: usize = 9;

pub(super) struct PackedPicture {
    /// SVG elements, one after another.
    pub(super) parts: String,
    /// JSON that is safe inside a `<script>` element.
    pub(super) data: String,
}

#[derive(Serialize)]
struct Data<'a> {
    opening: usize,
    /// In pixels: a board whose cells would be smaller than this opens zoomed in.
    smallest_cell: usize,
    zoomed_cell: usize,
    texts: Vec<String>,
    facts: Vec<&'a Facts>,
    planes: Vec<PackedPlane>,
    frames: Vec<PackedFrame>,
}

#[derive(Serialize)]
struct PackedPlane {
    view_box: String,
    width: u32,
    columns: usize,
    rows: usize,
    /// Of a token, in the units of `view_box`.
    radius: u32,
    ground: usize,
    /// The coordinates of the zoomed board, each as its position in cells and its label.
    column_labels: Vec<(f32, String)>,
    row_labels: Vec<(f32, String)>,
}

/// The place, the lines and the highlights. A tuple, since a replay can hold 100,000 of them.
#[derive(Serialize)]
struct PackedNote([usize; 2], Vec<usize>, Vec<usize>);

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
    notes: Vec<PackedNote>,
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
    zoomed_cell: usize,
    parts: Table<String>,
    texts: Table<String>,
    facts: Table<&'a Facts>,
    planes: Table<PackedPlane>,
}

impl PackedPicture {
    pub(super) fn new(picture: &Picture) -> Self {
        let scenes = picture.frames.iter().flat_map(|frame| &frame.scenes);
        let text_width = scenes.map(Scene::text_width).max().unwrap_or(0);
        let (smallest_cell, zoomed_cell) = ((6 * text_width).max(11), (9 * text_width).max(28));
        let mut packer = Packer { zoomed_cell, ..Packer::default() };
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
            smallest_cell,
            zoomed_cell,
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
        PackedScene {
            heading: self.texts.text(&scene.heading),
            plane: self.plane(&scene.plane, among),
            marks: marks::elements(scene).iter().map(|element| self.parts.text(element)).collect(),
            notes: self.notes(scene),
            caption: self.texts.text(&scene.caption),
            facts: self.facts(&scene.facts),
            focus: scene.focus.map(units),
        }
    }

    fn plane(&mut self, plane: &Plane, among: usize) -> usize {
        let side = match among {
            // Between a phone's width and a desktop's, since the page scales it to either.
            1 => (plane.longer_side() as f64 * 70.0).clamp(320.0, 440.0),
            2 if plane.longer_side() <= 6 => 300.0,
            2 => 360.0,
            _ => 200.0,
        };
        self.planes.index(&format!("{plane:?} {side}"), || {
            let board = Board::new(plane, side);
            let label = |tick: Tick| (tick.position as f32, tick.label);
            let [column_labels, row_labels] = Board::ticks(plane, self.zoomed_cell as f64)
                .map(|ticks| ticks.into_iter().map(label).collect());
            PackedPlane {
                view_box: board.view_box,
                width: board.width as u32,
                columns: plane.across.cells(),
                rows: plane.down.cells(),
                radius: (plane.icon_scale * CELL / 2.0) as u32,
                ground: self.parts.text(&board.ground),
                column_labels,
                row_labels,
            }
        })
    }

    /// Notes on the same spot become one, since only one of them could be pointed at.
    fn notes(&mut self, scene: &Scene) -> Vec<PackedNote> {
        let mut notes: Vec<PackedNote> = Vec::new();
        let mut index_at = HashMap::new();
        for (at, note) in scene.marks.iter().filter_map(|mark| mark.note()) {
            let index = *index_at.entry(units(at)).or_insert(notes.len());
            if index == notes.len() {
                notes.push(PackedNote(units(at), Vec::new(), Vec::new()));
            }
            let PackedNote(_, lines, highlights) = &mut notes[index];
            let heading = lines.first().copied();
            let added = note.lines.iter().map(|line| self.texts.text(line));
            lines.extend(added.filter(|&line| Some(line) != heading));
            let drawn = note.highlights.iter().filter(|mark| !mark.is_empty());
            highlights
                .extend(drawn.map(|mark| self.parts.text(&marks::element(mark, &scene.plane))));
        }
        for PackedNote(_, lines, _) in &mut notes {
            if lines.len() > MOST_NOTE_LINES {
                let cut = lines.split_off(MOST_NOTE_LINES - 1).len();
                lines
                    .push(self.texts.text(&tr!("... and {cut} more lines", "... 외 {cut}줄 생략")));
            }
        }
        notes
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
