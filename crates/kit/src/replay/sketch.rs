//! The layers of one scene, in the board's own cells.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::looks::SHAPES;
use super::window::{Regions, Window};
use crate::{Block, Cell, Direction, Format, Size};
use puri_picture::{Fact, Facts, Look, Mark, Medium, Note, Point, Scene, Shape, Tone};
use puri_text::tr;

/// What a model draws on. Layers lie in the order of the calls, with numbers on top.
pub struct Sketch<'a> {
    pub(super) window: Window,
    pub(super) format: &'a Format,
    pub(super) medium: Medium,
    pub(super) is_right: bool,
    pub(super) stands_alone: bool,
    pub(super) regions: &'a mut Regions,
    pub(super) earlier_marks: &'a [Mark],
    pub(super) scene: Scene,
    /// Of where the pieces stand and what the numbers are.
    pub(super) state: DefaultHasher,
    /// Of the other layers, and of what is said to have happened.
    pub(super) events: DefaultHasher,
    pub(super) pieces_drawn: usize,
}

/// One of the pieces that [`Sketch::stacks`] gathers by cell.
pub struct Piece {
    pub look: &'static Look,
    pub at: Cell,
    /// What a page says of it when its stack is pointed at.
    pub sentence: String,
    /// What the page then picks out on the board. Make these with [`Sketch::aside`].
    pub highlights: Vec<Mark>,
}

impl Sketch<'_> {
    /// Starts again on a board of another size, such as an unfolded cube.
    pub fn on_board(&mut self, size: Size) -> &mut Self {
        self.window = Window::new(size, self.format.first_index(), Cell::new(0, 0), self.medium);
        self.scene = Scene::new(String::new(), self.window.plane, Vec::new());
        self
    }

    /// A cell as the statement writes it.
    pub fn name(&self, at: Cell) -> String {
        self.format.cell_name(at)
    }

    pub fn medium(&self) -> Medium {
        self.medium
    }

    /// Whether this scene is the only one that is shown of its turn.
    pub fn stands_alone(&self) -> bool {
        self.stands_alone
    }

    /// False for a cell that was cropped away.
    fn shows(&self, at: Cell) -> bool {
        self.window.shows(at)
    }

    pub fn is_cropped(&self) -> bool {
        self.window.is_cropped()
    }

    /// Whether a piece there can be pointed at, so that its highlights are worth making.
    pub fn has_tooltip_at(&self, at: Cell) -> bool {
        self.medium == Medium::Page && self.shows(at)
    }

    pub fn has(&self, look: &Look) -> bool {
        self.scene.marks.iter().any(|mark| mark.look.name == look.name)
    }

    /// Says what happened. It must be true of a run with any mistake too.
    pub fn say(&mut self, sentence: String) -> &mut Self {
        sentence.hash(&mut self.events);
        self.add_sentence(&sentence)
    }

    /// Gives the rule behind what happened. It is left out of a run with a mistake, where it may be false.
    pub fn explain(&mut self, sentence: String) -> &mut Self {
        if self.is_right { self.add_sentence(&sentence) } else { self }
    }

    fn add_sentence(&mut self, sentence: &str) -> &mut Self {
        let caption = &mut self.scene.caption;
        caption.extend([if caption.is_empty() { "" } else { " " }, sentence]);
        self
    }

    /// The values that a choice was made from, each with its name and whether it was chosen.
    pub fn choices(
        &mut self,
        label: String,
        choices: impl IntoIterator<Item = (String, i64, bool)>,
    ) -> &mut Self {
        let fact = |(name, value, is_chosen): (String, i64, bool)| {
            let tone = if is_chosen { Tone::Marked } else { Tone::Plain };
            Fact { name, value: value.to_string(), tone }
        };
        self.scene.facts.push(Facts { label, facts: choices.into_iter().map(fact).collect() });
        self
    }

    /// Terrain, or marked cells.
    pub fn area(&mut self, look: &'static Look, holds: impl Fn(Cell) -> bool) -> &mut Self {
        let cells: Vec<bool> = self.window.cells().map(holds).collect();
        (look.name, &cells).hash(&mut self.events);
        let region = self.regions.shared(look, &self.window, cells);
        self.add(Mark::area(look, &region))
    }

    /// Shapes that touch each other, each with its number. The number chooses a tint, so a shape keeps
    /// its tint from scene to scene.
    pub fn shapes<'c>(&mut self, shapes: impl Iterator<Item = (usize, &'c [Cell])>) -> &mut Self {
        for (number, cells) in shapes {
            self.area(&SHAPES[number % SHAPES.len()], |at| cells.contains(&at));
        }
        self
    }

    /// A frame round a block, a little inside it so that neighbours stand apart.
    pub fn block(&mut self, look: &'static Look, block: Block) -> &mut Self {
        (look.name, block).hash(&mut self.events);
        let shown: Vec<Cell> = block.cells().filter(|&at| self.shows(at)).collect();
        let (Some(&first), Some(&last)) = (shown.first(), shown.last()) else { return self };
        let corners = [(first, -0.44), (last, 0.44)].map(|(at, out)| {
            let Point { x, y } = self.window.point(at);
            Point { x: x + out, y: y + out }
        });
        self.add(Mark::path(look, corners))
    }

    /// Repeats a layer of the scene before, which saves working it out again.
    pub fn keep(&mut self, look: &'static Look) -> &mut Self {
        let kept = self.earlier_marks.iter().filter(|mark| mark.look.name == look.name);
        self.scene.marks.extend(kept.cloned());
        self
    }

    pub fn piece(&mut self, look: &'static Look, at: Cell) -> &mut Self {
        (look.name, at).hash(&mut self.state);
        self.token(look, at)
    }

    /// Like a piece, for a sign that is no part of the state, such as where a piece once stood.
    pub fn token(&mut self, look: &'static Look, at: Cell) -> &mut Self {
        let point = self.window.point(at);
        if self.shows(at) { self.add(Mark::token(look, point, Note::default())) } else { self }
    }

    /// A number or a short word in a cell, and what a page says when it is pointed at.
    pub fn number(
        &mut self,
        look: &'static Look,
        at: Cell,
        value: impl ToString + Hash,
        note: String,
    ) -> &mut Self {
        (look.name, at, &value).hash(&mut self.state);
        let mark = Mark::text(look, self.window.point(at), value, vec![self.name(at), note]);
        if self.shows(at) { self.add(mark) } else { self }
    }

    /// One token with a count for the pieces that share a cell and a look. `heading` names a
    /// number of pieces: "3 warriors".
    pub fn stacks(&mut self, pieces: Vec<Piece>, heading: fn(usize) -> String) -> &mut Self {
        self.pieces_drawn += pieces.len();
        let mut cells: BTreeMap<Cell, BTreeMap<&str, Vec<Piece>>> = BTreeMap::new();
        for piece in pieces {
            cells.entry(piece.at).or_default().entry(piece.look.name).or_default().push(piece);
        }
        for (cell, stacks) in cells {
            for (place, stack) in stacks.values().enumerate() {
                (stack[0].look.name, cell, stack.len()).hash(&mut self.state);
                // Stacks that share a cell stand side by side.
                let mut at = self.window.point(cell);
                at.x += 0.4 * (place as f64 - (stacks.len() - 1) as f64 / 2.0);
                let note = stack_note(self.heading(heading(stack.len()), cell), stack, heading);
                let count = Some(stack.len()).filter(|&count| count > 1);
                let mark = Mark { look: stack[0].look, shape: Shape::Token { at, count, note } };
                self.scene.marks.extend(self.shows(cell).then_some(mark));
            }
        }
        self
    }

    fn heading(&self, pieces: String, at: Cell) -> String {
        tr!("{pieces} at {}", "{} 칸의 {pieces}", self.name(at))
    }

    /// A small token at the corner of a cell, for `pieces` that would hide the one that stands there.
    pub fn badge(
        &mut self,
        look: &'static Look,
        cell: Cell,
        count: Option<usize>,
        pieces: String,
    ) -> &mut Self {
        // At the edge of the board it leans inwards.
        let lean = |way| if self.shows(cell.step(way)) { 0.36 } else { -0.36 };
        let Point { x, y } = self.window.point(cell);
        let at = Point { x: x + lean(Direction::Right), y: y - lean(Direction::Up) };
        let note = vec![self.heading(pieces, cell), look.label.to_string()].into();
        let mark = Mark { look, shape: Shape::Token { at, count, note } };
        if self.shows(cell) { self.add(mark) } else { self }
    }

    /// A line or arrows through `cells`. A step from one edge to the opposite one is drawn leaving
    /// the board and coming back.
    pub fn path(&mut self, look: &'static Look, cells: &[Cell]) -> &mut Self {
        (look.name, cells).hash(&mut self.events);
        let marks = self.window.stretches(look, cells);
        self.scene.marks.extend(marks);
        self
    }

    /// A bar across the step from `from` to its neighbour `to`.
    pub fn bar(&mut self, look: &'static Look, from: Cell, to: Cell) -> &mut Self {
        let is_shown = self.shows(from) && self.shows(to);
        let (from, to) = (self.window.point(from), self.window.point(to));
        let (x, y) = ((from.x + to.x) / 2.0, (from.y + to.y) / 2.0);
        let end =
            |half: f64| Point { x: x + half * (to.y - from.y), y: y + half * (to.x - from.x) };
        if is_shown { self.add(Mark::path(look, [end(-0.26), end(0.26)])) } else { self }
    }

    /// The marks that `draw` makes, kept out of the scene, for a piece's highlights.
    pub fn aside(&mut self, draw: impl FnOnce(&mut Self)) -> Vec<Mark> {
        let (start, hashes) = (self.scene.marks.len(), (self.state.clone(), self.events.clone()));
        draw(self);
        (self.state, self.events) = hashes;
        self.scene.marks.split_off(start)
    }

    fn add(&mut self, mark: Mark) -> &mut Self {
        self.scene.marks.push(mark);
        self
    }

    pub(super) fn hashes(&self) -> [u64; 2] {
        [self.state.finish(), self.events.finish()]
    }
}

/// The first few of `items`, for a sentence.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    const MOST: usize = 8;
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.len() {
        0 => tr!("none", "없음"),
        1..=MOST => items.join(", "),
        count => tr!("{} and {} more", "{} 외 {}개", items[..MOST].join(", "), count - MOST),
    }
}

/// Each distinct sentence once, with the number of pieces that it is about.
fn stack_note(heading: String, stack: &[Piece], so_many: fn(usize) -> String) -> Note {
    let mut distinct: Vec<(&Piece, usize)> = Vec::new();
    for piece in stack {
        match distinct.iter_mut().find(|(known, _)| known.sentence == piece.sentence) {
            Some((_, count)) => *count += 1,
            None => distinct.push((piece, 1)),
        }
    }
    let line = |(piece, count): &(&Piece, usize)| match distinct.len() {
        1 => piece.sentence.clone(),
        _ => format!("{} - {}", so_many(*count), piece.sentence),
    };
    let highlights = distinct.iter().flat_map(|(piece, _)| piece.highlights.clone()).collect();
    Note { lines: [heading].into_iter().chain(distinct.iter().map(line)).collect(), highlights }
}
