//! What there is to draw. Every text in here is plain, harmless and already translated.

use std::rc::Rc;

use serde::Serialize;

use super::{Form, Look, Plane, Point, Region};

pub(crate) struct Picture {
    pub(crate) title: String,
    /// Paragraphs under the title.
    pub(crate) summary: Vec<String>,
    /// What is to be said of a learner's answer.
    pub(crate) finding: Option<Finding>,
    /// At least one. A page steps through them; the other media show the opening one.
    pub(crate) frames: Vec<Frame>,
    pub(crate) opening: usize,
    /// The names of the phases that a chapter of frames goes through.
    pub(crate) phases: Vec<String>,
}

pub(crate) struct Finding {
    pub(crate) right: bool,
    pub(crate) sentence: String,
}

#[derive(Default)]
pub(crate) struct Frame {
    /// Shared by consecutive frames: "Turn 3".
    pub(crate) chapter: String,
    /// An index into [`Picture::phases`].
    pub(crate) phase: Option<usize>,
    /// Shown side by side.
    pub(crate) scenes: Vec<Scene>,
    /// Figures about the whole frame.
    pub(crate) facts: Vec<Facts>,
}

/// One board.
#[derive(Clone)]
pub(crate) struct Scene {
    pub(crate) heading: String,
    pub(crate) plane: Plane,
    /// From the bottom up.
    pub(crate) marks: Vec<Mark>,
    pub(crate) caption: String,
    pub(crate) facts: Vec<Facts>,
    /// What a page keeps in view when it is zoomed in.
    pub(crate) focus: Option<Point>,
}

#[derive(Clone)]
pub(crate) struct Mark {
    pub(crate) look: &'static Look,
    pub(crate) shape: Shape,
}

#[derive(Clone)]
pub(crate) enum Shape {
    Area(Rc<Region>),
    /// On a page, pointing at a token shows its `note`: a heading, then a line a sentence.
    Token {
        at: Point,
        count: Option<usize>,
        note: Vec<String>,
    },
    Path(Rc<[Point]>),
    Dots(Vec<Point>),
}

/// A row of named figures.
#[derive(Clone, Serialize)]
pub(crate) struct Facts {
    pub(crate) label: String,
    pub(crate) facts: Vec<Fact>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Fact {
    pub(crate) name: String,
    pub(crate) value: String,
    pub(crate) tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tone {
    Plain,
    /// The one to look at.
    Marked,
    Wrong,
}

impl Picture {
    pub(crate) fn still(title: String, summary: Vec<String>, scenes: Vec<Scene>) -> Self {
        let frames = vec![Frame { scenes, ..Frame::default() }];
        Self { title, summary, finding: None, frames, opening: 0, phases: Vec::new() }
    }

    pub(super) fn opening_frame(&self) -> &Frame {
        &self.frames[self.opening]
    }
}

/// The looks that `frames` use, in the order of a legend.
pub(super) fn looks_in(frames: &[Frame]) -> Vec<&'static Look> {
    let mut looks: Vec<&Look> = Vec::new();
    let marks = frames.iter().flat_map(|frame| &frame.scenes).flat_map(|scene| &scene.marks);
    for mark in marks.filter(|mark| !mark.is_empty()) {
        if looks.iter().all(|known| known.name != mark.look.name) {
            looks.push(mark.look);
        }
    }
    looks.sort_by_key(|look| (look.ink, !matches!(look.form, Form::Icon { .. })));
    looks
}

impl Scene {
    pub(crate) fn new(heading: String, plane: Plane, marks: Vec<Mark>) -> Self {
        Self { heading, plane, marks, caption: String::new(), facts: Vec::new(), focus: None }
    }
}

impl Mark {
    pub(crate) fn area(look: &'static Look, region: &Rc<Region>) -> Self {
        Self { look, shape: Shape::Area(Rc::clone(region)) }
    }

    pub(crate) fn token(look: &'static Look, at: Point, note: Vec<String>) -> Self {
        Self { look, shape: Shape::Token { at, count: None, note } }
    }

    pub(crate) fn path(look: &'static Look, points: impl IntoIterator<Item = Point>) -> Self {
        Self { look, shape: Shape::Path(points.into_iter().collect()) }
    }

    /// Keeps one point for each speck of the plane, so that millions of them stay a small picture.
    pub(crate) fn dots(look: &'static Look, points: impl IntoIterator<Item = Point>) -> Self {
        const SPECKS_A_CELL: f64 = 4.0;
        let mut taken = std::collections::HashSet::new();
        let speck = |point: &Point| [point.x, point.y].map(|at| (at * SPECKS_A_CELL) as i32);
        let points = points.into_iter().filter(|point| taken.insert(speck(point))).collect();
        Self { look, shape: Shape::Dots(points) }
    }

    pub(super) fn is_empty(&self) -> bool {
        match &self.shape {
            Shape::Area(region) => region.outline().is_empty(),
            Shape::Token { .. } => false,
            Shape::Path(points) => points.len() < 2,
            Shape::Dots(points) => points.is_empty(),
        }
    }
}
