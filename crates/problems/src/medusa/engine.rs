//! Joins the library's fast engine to the kit. It answers boards far beyond the site's sizes.

use std::io::Write;
use std::sync::OnceLock;

use puri_engines::Machine;
use puri_engines::medusa::{self, Board};

use super::FORMAT;
use super::input_errors::TERMS;
use super::model::{ARRIVAL, NO_ROUTE, TURN_LINE};
use puri_host::Progress;
use puri_kit::{Cell, Engine, Grid, Input, Printed, Size};
use puri_text::error::{Error, Result};
use puri_text::source::{Source, grouped};
use puri_text::tr;

/// The plain model keeps twenty bytes a cell, and a record for each warrior.
const LARGEST_MODELLED: usize = 4000;
const MOST_MODELLED: usize = 200_000;

pub struct Fast {
    board: Board,
    /// Made when it is first needed, which for `puri solve` is never.
    input: OnceLock<Input>,
}

impl Engine for Fast {
    fn parse(source: &Source) -> Result<Self> {
        Ok(Self {
            board: source.accept_in(&TERMS, Board::parse(source.text()))?,
            input: OnceLock::new(),
        })
    }

    fn of(input: &Input) -> Option<Self> {
        let cell = |at: Cell| medusa::Cell { row: at.row as usize, col: at.col as usize };
        let roads: Vec<bool> =
            input.grid("ground").values().iter().map(|&cell| cell == 0).collect();
        let [house, park] = ["house", "park"].map(|name| cell(input.cell(name)));
        let warriors = input.cells("warriors").into_iter().map(cell).collect();
        let board = Board::new(input.board().rows as usize, house, park, warriors, &roads).ok()?;
        Some(Self { board, input: input.clone().into() })
    }

    fn input(&self) -> Result<&Input> {
        let board = &self.board;
        if board.size() > LARGEST_MODELLED || board.warriors().len() > MOST_MODELLED {
            let (size, warriors) = (grouped(LARGEST_MODELLED), grouped(MOST_MODELLED));
            return Err(Error::Message(tr!(
                "this board is too large to draw: the limits are N = {size} and {warriors} warriors. `puri solve` still answers it",
                "그리기에는 너무 큰 입력입니다. 한도는 N = {size}, 전사 {warriors}명입니다. 답은 `puri solve`로 구할 수 있습니다"
            )));
        }
        Ok(self.input.get_or_init(|| {
            let cell = |at: &medusa::Cell| Cell::new(at.row as i32, at.col as i32);
            let ground = Grid::new(Size::square(board.size() as i32), |Cell { row, col }| {
                i64::from(!board.is_road(medusa::Cell { row: row as usize, col: col as usize }))
            });
            let warriors: Vec<Cell> = board.warriors().iter().map(cell).collect();
            let input = Input::blank(&FORMAT).with("ground", ground).with("warriors", warriors);
            input.with("house", cell(&board.house())).with("park", cell(&board.park()))
        }))
    }

    fn text(&self) -> String {
        self.board.to_string()
    }

    fn answer(&self, machine: Machine) -> impl Iterator<Item = Printed> {
        let line = |turn, figures, numbers| Printed { turn, figures, numbers, ends_line: true };
        let turns = self.board.turns(machine);
        let last = match &turns {
            Some(turns) => line(turns.len() + 1, &ARRIVAL[..], vec![0]),
            None => line(0, &NO_ROUTE, vec![-1]),
        };
        let played = (1..).zip(turns.into_iter().flatten()).map(move |(number, turn)| {
            let numbers = [turn.steps, turn.stones, turn.attackers].map(|number| number as i64);
            line(number, &TURN_LINE, numbers.into())
        });
        played.chain([last])
    }

    /// A long route is millions of lines, so they are written without being collected.
    fn write_answer(&self, machine: Machine, out: &mut dyn Write) -> Result<()> {
        let Some(turns) = self.board.turns(machine) else { return Ok(writeln!(out, "-1")?) };
        let (progress, total) = (Progress::beside_output(tr!("Playing", "진행 중")), turns.len());
        for (played, turn) in turns.enumerate() {
            if played % 64 == 0 {
                progress.set(played as f64 / total as f64);
            }
            match [turn.steps, turn.stones, turn.attackers] {
                // Nearly all of them are this one, and formatting it would cost more than solving.
                [0, 0, 0] => out.write_all(b"0 0 0\n")?,
                [steps, stones, attackers] => writeln!(out, "{steps} {stones} {attackers}")?,
            }
        }
        Ok(writeln!(out, "0")?)
    }
}
