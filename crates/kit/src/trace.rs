//! What a model tells the kit while it plays: its turns, its output, and what to draw.

use super::replay::{Recorder, Sketch};
use super::{Cell, Figure, Input, Printed, Situation, State};

/// The result of playing. `Err` only means that the caller had seen enough.
pub type Played = Result<(), Enough>;

#[derive(Debug)]
pub struct Enough;

/// A model calls these methods as it goes, and need not know who listens. Closures are called only
/// if someone wants their result, so a model that is only asked for its answer draws nothing.
#[derive(Default)]
pub struct Trace<'a> {
    pub(super) turn: usize,
    pub(super) printed: Vec<Printed>,
    /// Stop once the output has left a program's.
    pub(super) follower: Option<Follower<'a>>,
    /// Each situation that arose, with how many things had been printed before it first did.
    pub(super) situations: Vec<(&'static Situation, usize)>,
    /// Stop at this turn, and keep the input that starts there.
    pub(super) restart_turn: Option<usize>,
    pub(super) restart: Option<Input>,
    pub(super) recorder: Option<Recorder<'a>>,
    pub(super) state: Option<State>,
}

impl Trace<'_> {
    /// Starts a turn. Call it as `trace.next_turn()?`.
    pub fn next_turn(&mut self) -> Played {
        let has_left = self.follower.as_ref().is_some_and(|follower| follower.has_left);
        let is_full = self.recorder.as_mut().is_some_and(|recorder| !recorder.goes_on(self.turn));
        let is_full = is_full || self.state.as_ref().is_some_and(State::is_full);
        if has_left || is_full || self.restart.is_some() {
            return Err(Enough);
        }
        self.turn += 1;
        Ok(())
    }

    /// Offers an input whose first turn is like the turn that has just started. A failure that comes
    /// late in a run is shrunk by starting there.
    pub fn could_start_here(&mut self, input: impl FnOnce() -> Input) {
        if self.restart_turn == Some(self.turn) {
            self.restart = Some(input());
        }
    }

    /// Prints a line. `figures` says what each number is, and is repeated if it is shorter.
    pub fn print(&mut self, figures: &'static [Figure], numbers: impl Into<Vec<i64>>) {
        self.push(Printed { turn: self.turn, figures, numbers: numbers.into(), ends_line: true });
    }

    /// Prints a number, and stays on the line.
    pub fn print_on_line(&mut self, figure: &'static Figure, number: i64) {
        let figures = std::slice::from_ref(figure);
        self.push(Printed { turn: self.turn, figures, numbers: vec![number], ends_line: false });
    }

    fn push(&mut self, printed: Printed) {
        if let Some(follower) = &mut self.follower {
            follower.follow(&printed);
        }
        self.printed.push(printed);
    }

    /// Says that the run has met `situation`. A program that fails only on runs that meet it is told so.
    pub fn meets(&mut self, situation: &'static Situation) {
        if !self.situations.iter().any(|(known, _)| std::ptr::eq(*known, situation)) {
            self.situations.push((situation, self.printed.len()));
        }
    }

    pub fn meets_if(&mut self, is_met: bool, situation: &'static Situation) {
        if is_met {
            self.meets(situation);
        }
    }

    /// Says where the action is from now on. A board that is too large is cropped around that cell.
    pub fn focus(&mut self, at: Cell) {
        if let Some(recorder) = &mut self.recorder {
            recorder.focus = at;
        }
    }

    /// Draws the board as `phase` of this turn leaves it. Before the first turn, it draws the start.
    /// Every turn, and the start, must be drawn at least once.
    pub fn draw(&mut self, phase: usize, draw: impl FnOnce(&mut Sketch)) {
        if let Some(recorder) = &mut self.recorder {
            recorder.record(self.turn, phase, draw);
        }
    }

    /// Says what a right program holds as `phase` of this turn ends, or at the start.
    pub fn holds(&mut self, phase: usize, tell: impl FnOnce(&mut State)) {
        if let Some(state) = &mut self.state {
            state.after = (self.turn, phase);
            tell(state);
        }
    }

    /// Tells the kit of work that was slow, in simple steps, so that it can give up on a picture.
    pub fn worked(&mut self, steps: usize) {
        if let Some(recorder) = &mut self.recorder {
            recorder.work += steps;
        }
    }
}

/// Keeps a model's place in what a program printed.
pub(super) struct Follower<'a> {
    lines: &'a [Vec<i64>],
    /// How many numbers of the first of `lines` the model has printed.
    used: usize,
    /// How many of the model's prints the program has too.
    pub(super) agreed: usize,
    pub(super) has_left: bool,
}

impl<'a> Follower<'a> {
    pub(super) fn new(lines: &'a [Vec<i64>]) -> Self {
        Self { lines, used: 0, agreed: 0, has_left: false }
    }

    fn follow(&mut self, Printed { numbers, ends_line, .. }: &Printed) {
        let rest = self.rest_of_line();
        self.has_left |= if *ends_line { rest != numbers } else { !rest.starts_with(numbers) };
        if self.has_left {
            return;
        }
        self.agreed += 1;
        self.used += numbers.len();
        if *ends_line {
            (self.lines, self.used) = (self.lines.get(1..).unwrap_or_default(), 0);
        }
    }

    /// What the program printed in the place of the model's next print.
    pub(super) fn rest_of_line(&self) -> &'a [i64] {
        self.lines.first().map_or(&[], |line| &line[self.used..])
    }

    /// Whether the program printed all that the model did, and nothing more.
    pub(super) fn is_at_end(&self) -> bool {
        !self.has_left && self.lines.len() <= 1 && self.rest_of_line().is_empty()
    }
}
