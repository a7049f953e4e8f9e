//! What a model holds after a phase, for comparing with a program's variables.

use puri_judge::locate::{Course, Held, Step};
use puri_text::Text;

use crate::simulation::run;
use crate::{Cell, Grid, Input, Rules, Simulation, Size, Trace};

/// Longer runs are not compared.
const MOST_STEPS: usize = 1000;

/// A model tells it whatever a learner's program is likely to keep in a variable. Each thing has a
/// name in English, as it follows "holds", and in Korean. Tell first what says most.
pub struct State {
    board: Size,
    phases: &'static [Text],
    /// The turn and the phase that have just ended.
    pub(crate) after: (usize, usize),
    steps: Vec<Step>,
}

impl State {
    /// A number for each cell, which is 0 where there is nothing.
    pub fn grid(&mut self, name: [&'static str; 2], number: impl Fn(Cell) -> i64) -> &mut Self {
        self.add(name, Held::Grid(self.board.cells().map(number).collect()))
    }

    /// Where some pieces stand. Those off the board are left out.
    pub fn cells(
        &mut self,
        name: [&'static str; 2],
        cells: impl IntoIterator<Item = Cell>,
    ) -> &mut Self {
        let on_board = cells.into_iter().filter(|&at| self.board.contains(at));
        let mut cells: Vec<[i64; 2]> = on_board.map(|at| [at.row.into(), at.col.into()]).collect();
        cells.sort_unstable();
        self.add(name, Held::Cells(cells))
    }

    /// The cells of numbered pieces, as a grid.
    pub fn owners(
        &mut self,
        name: [&'static str; 2],
        cells: impl IntoIterator<Item = (Cell, i64)>,
    ) -> &mut Self {
        let mut owners = Grid::filled(self.board, 0);
        for (at, number) in cells.into_iter().filter(|(at, _)| self.board.contains(*at)) {
            owners[at] = number;
        }
        self.grid(name, |at| owners[at])
    }

    /// One for each piece, in the order of the input.
    pub fn numbers(
        &mut self,
        name: [&'static str; 2],
        numbers: impl IntoIterator<Item = i64>,
    ) -> &mut Self {
        self.add(name, Held::Numbers(numbers.into_iter().collect()))
    }

    pub fn number(&mut self, name: [&'static str; 2], number: i64) -> &mut Self {
        self.add(name, Held::Number(number))
    }

    fn add(&mut self, [en, ko]: [&'static str; 2], held: Held) -> &mut Self {
        let (turn, phase) = self.after;
        self.steps.push(Step { turn, phase: self.phases[phase], name: Text { en, ko }, held });
        self
    }

    pub(crate) fn is_full(&self) -> bool {
        self.steps.len() > MOST_STEPS
    }
}

/// `None` if the run is too long.
pub(crate) fn course<S: Simulation>(input: &Input) -> Option<Course> {
    let board = input.board();
    let state = State { board, phases: S::DRAWING.phases, after: (0, 0), steps: Vec::new() };
    let state =
        run::<S>(input, &Rules::RIGHT, Trace { state: Some(state), ..Trace::default() }).state?;
    let (board, first_index) =
        ([board.rows as usize, board.cols as usize], input.format().first_index());
    (!state.is_full()).then_some(Course { board, first_index, steps: state.steps })
}
