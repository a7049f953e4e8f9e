//! What there is to draw. Every text in here is plain, harmless and already translated.

use std::rc::Rc;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::look::sharing_a_glyph;
use super::{Form, Look, Plane, Point, Region};

pub struct Picture {
    pub title: String,
    /// Paragraphs under the title.
    pub summary: Vec<String>,
    pub checked_answer: Option<CheckedAnswer>,
    /// At least one. A page steps through them; the other media show the opening one.
    pub frames: Vec<Frame>,
    pub opening: usize,
    /// The names of the phases that a chapter of frames goes through.
    pub phases: Vec<String>,
    pub bookmarks: Vec<Bookmark>,
}

/// A frame that a page has a button for, such as the one with the first wrong line.
pub struct Bookmark {
    pub label: String,
    pub frame: usize,
}

/// Whether a learner's answer is right, and the sentence that says so.
pub struct CheckedAnswer {
    pub right: bool,
    pub sentence: String,
}

#[derive(Default)]
pub struct Frame {
    /// Shared by consecutive frames: "Turn 3".
    pub chapter: String,
    /// An index into [`Picture::phases`].
    pub phase: Option<usize>,
    /// Shown side by side.
    pub scenes: Vec<Scene>,
    /// Figures about the whole frame.
    pub facts: Vec<Facts>,
}

/// One board.
#[derive(Clone)]
pub struct Scene {
    pub heading: String,
    pub plane: Plane,
    /// From the bottom up.
    pub marks: Vec<Mark>,
    pub caption: String,
    pub facts: Vec<Facts>,
    /// What a page keeps in view when it is zoomed in.
    pub focus: Option<Point>,
}

#[derive(Clone)]
pub struct Mark {
    pub look: &'static Look,
    pub shape: Shape,
}

#[derive(Clone)]
pub enum Shape {
    Area(Rc<Region>),
    Token {
        at: Point,
        count: Option<usize>,
        note: Note,
    },
    /// A number or a word of up to five characters. It is drawn over every other mark, and shares
    /// its cell with a token.
    Text {
        at: Point,
        text: String,
        note: Note,
    },
    Path(Rc<[Point]>),
    Dots(Vec<Point>),
}

/// What a page shows while a mark is pointed at.
#[derive(Clone, Default)]
pub struct Note {
    /// A heading, then the sentences under it. With no lines, the mark cannot be pointed at.
    pub lines: Vec<String>,
    /// Drawn over the board, to pick out what the sentences speak of.
    pub highlights: Vec<Mark>,
}

impl From<Vec<String>> for Note {
    fn from(lines: Vec<String>) -> Self {
        Self { lines, highlights: Vec::new() }
    }
}

/// A row of named figures.
#[derive(Clone, Serialize)]
pub struct Facts {
    pub label: String,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Serialize)]
pub struct Fact {
    pub name: String,
    pub value: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Plain,
    /// The one to look at.
    Marked,
    Wrong,
}

impl Picture {
    /// Opens at the first frame, and has no phases or bookmarks.
    pub fn new(title: String, summary: Vec<String>, frames: Vec<Frame>) -> Self {
        let (phases, bookmarks) = (Vec::new(), Vec::new());
        Self { title, summary, checked_answer: None, frames, opening: 0, phases, bookmarks }
    }

    pub fn still(title: String, summary: Vec<String>, scenes: Vec<Scene>) -> Self {
        let frames = vec![Frame { scenes, ..Frame::default() }];
        Self::new(title, summary, frames)
    }

    pub(super) fn opening_frame(&self) -> &Frame {
        &self.frames[self.opening]
    }
}

/// The looks that `frames` use, in the order of a legend.
pub(super) fn looks_in(frames: &[Frame]) -> Vec<&'static Look> {
    let mut looks: Vec<&Look> = Vec::new();
    let marks = frames.iter().flat_map(|frame| &frame.scenes).flat_map(|scene| &scene.marks);
    let marks = marks.flat_map(|mark| {
        let highlights = mark.note().into_iter().flat_map(|(_, note)| &note.highlights);
        std::iter::once(mark).chain(highlights)
    });
    for mark in marks.filter(|mark| !mark.is_empty()) {
        if looks.iter().all(|known| known.name != mark.look.name) {
            looks.push(mark.look);
        }
    }
    debug_assert_eq!(sharing_a_glyph(&looks), None, "two looks share a glyph");
    looks.sort_by_key(|look| (look.ink, !matches!(look.form, Form::Icon { .. })));
    looks
}

impl Scene {
    pub fn new(heading: String, plane: Plane, marks: Vec<Mark>) -> Self {
        Self { heading, plane, marks, caption: String::new(), facts: Vec::new(), focus: None }
    }

    /// The width of the longest text in a cell, in terminal columns; 0 if no cell has one.
    pub(super) fn text_width(&self) -> usize {
        let widths = self.marks.iter().map(|mark| match &mark.shape {
            Shape::Text { text, .. } => text.width(),
            _ => 0,
        });
        widths.max().unwrap_or(0)
    }
}

impl Mark {
    pub fn area(look: &'static Look, region: &Rc<Region>) -> Self {
        Self { look, shape: Shape::Area(Rc::clone(region)) }
    }

    pub fn token(look: &'static Look, at: Point, note: impl Into<Note>) -> Self {
        Self { look, shape: Shape::Token { at, count: None, note: note.into() } }
    }

    /// `look` has [`Form::Text`] and [`Glyph::Text`](super::Glyph::Text).
    pub fn text(
        look: &'static Look,
        at: Point,
        text: impl ToString,
        note: impl Into<Note>,
    ) -> Self {
        Self { look, shape: Shape::Text { at, text: text.to_string(), note: note.into() } }
    }

    pub fn path(look: &'static Look, points: impl IntoIterator<Item = Point>) -> Self {
        Self { look, shape: Shape::Path(points.into_iter().collect()) }
    }

    /// Keeps one point in each sixteenth of a cell, so that millions of them stay a small picture.
    pub fn dots(look: &'static Look, points: impl IntoIterator<Item = Point>) -> Self {
        const PARTS_A_SIDE: f64 = 4.0;
        let mut taken = std::collections::HashSet::new();
        let part = |point: &Point| [point.x, point.y].map(|at| (at * PARTS_A_SIDE) as i32);
        let points = points.into_iter().filter(|point| taken.insert(part(point))).collect();
        Self { look, shape: Shape::Dots(points) }
    }

    /// The mark's note and where to point for it, if it has one.
    pub(super) fn note(&self) -> Option<(Point, &Note)> {
        match &self.shape {
            Shape::Token { at, note, .. } | Shape::Text { at, note, .. } => {
                (!note.lines.is_empty()).then_some((*at, note))
            }
            _ => None,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        match &self.shape {
            Shape::Area(region) => region.outline().is_empty(),
            Shape::Token { .. } => false,
            Shape::Text { text, .. } => text.is_empty(),
            Shape::Path(points) => points.len() < 2,
            Shape::Dots(points) => points.is_empty(),
        }
    }
}
