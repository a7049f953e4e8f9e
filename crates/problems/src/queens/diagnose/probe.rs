//! One run of a program on one board, and what is wrong with the board that it printed.

use std::collections::HashSet;

use puri_engines::Machine;
use puri_engines::queens::{Line, Partial, verify};

use super::super::answer::{Answer, on_board};
use super::super::input::source_of;
use puri_judge::problem::{Failure, Input, Lab, Tier, without_debug_lines};
use puri_judge::{End, Run};
use puri_text::error::Result;
use puri_text::source::Source;

/// Reads the board from the text of one problem's input.
pub(super) type ReadBoard = fn(&Source) -> Result<Partial>;

pub(super) struct Probe {
    pub(super) board: Partial,
    pub(super) solvable: bool,
    /// Whether this is the counterexample.
    pub(super) is_failure: bool,
    pub(super) is_on_site: bool,
    pub(super) end: End,
    pub(super) passed: bool,
    pub(super) zero: Option<Zero>,
    /// What a finished run printed, less its debug lines, and plus 1 if it seems to count from 0.
    /// So one mistake does not hide another.
    pub(super) answer: Option<Answer>,
    /// The answer's columns counted from 0, if it gives each row one column of the board.
    pub(super) columns: Option<Vec<u32>>,
}

impl Probe {
    pub(super) fn of_failure(failure: &Failure, read: ReadBoard) -> Result<Self> {
        Ok(Self { is_failure: true, ..Self::new(&failure.input, read, &failure.run)? })
    }

    /// Adds a probe for each new input that the lab ran.
    pub(super) fn run(
        inputs: impl Iterator<Item = Input>,
        read: ReadBoard,
        lab: &dyn Lab,
        probes: &mut Vec<Self>,
    ) -> Result<()> {
        let inputs: Vec<Input> = inputs.collect();
        for (input, run) in inputs.iter().zip(lab.run_all(&inputs)?) {
            let probe = run.map(|run| Self::new(input, read, &run)).transpose()?;
            let is_new = |probe: &Self| probes.iter().all(|known| known.board != probe.board);
            let new = probe.filter(is_new);
            probes.extend(new);
        }
        Ok(())
    }

    fn new(input: &Input, read: ReadBoard, run: &Run) -> Result<Self> {
        let board = read(&source_of(input))?;
        let solvable = input.check("-1", Machine::default())?.is_some();
        let finished = run.end == End::Finished;
        let mut answer = finished.then(|| Answer::read(&without_debug_lines(&run.output)));
        let (mut zero, mut columns) = (None, None);
        if let Some(Answer::Columns(printed)) = &mut answer {
            zero = Zero::find(printed, board.size());
            if zero.is_some_and(|zero| zero != Zero::Last) {
                printed.iter_mut().for_each(|column| *column = column.saturating_add(1));
            }
            columns = on_board(board.size(), printed).ok();
        }
        Ok(Self {
            board,
            solvable,
            is_failure: false,
            is_on_site: input.tier() == Tier::Site,
            end: run.end,
            passed: finished && input.check(&run.output, Machine::default())?.is_none(),
            zero,
            answer,
            columns,
        })
    }

    pub(super) fn size(&self) -> u32 {
        self.board.size()
    }

    /// The numbers that it printed, however many. `None` for `-1` or for other text.
    pub(super) fn printed(&self) -> Option<&[i64]> {
        if let Some(Answer::Columns(printed)) = &self.answer { Some(printed) } else { None }
    }

    /// Whether it printed a whole board with no clash, whether or not it kept the given queens.
    pub(super) fn is_placement(&self) -> bool {
        self.columns.is_some() && self.clashes().is_empty()
    }

    pub(super) fn moves_a_queen(&self) -> bool {
        let is_kept = |columns: &[u32]| {
            self.board.fixed().iter().all(|&(row, column)| columns[row as usize] == column)
        };
        self.columns.as_deref().is_some_and(|columns| !is_kept(columns))
    }

    /// The kinds of line that two printed queens share.
    pub(super) fn clashes(&self) -> Vec<Line> {
        self.clashes_among(|_| true)
    }

    pub(super) fn clashes_among(&self, counts: impl Fn((u32, u32)) -> bool) -> Vec<Line> {
        let queens =
            (0..).zip(self.columns.iter().flatten().copied()).filter(|&queen| counts(queen));
        let queens: Vec<(u32, u32)> = queens.collect();
        let is_shared = |slope: i64| {
            let mut seen = HashSet::new();
            !queens
                .iter()
                .all(|&(row, column)| seen.insert(i64::from(column) - slope * i64::from(row)))
        };
        let lines = [(Line::Column, 0), (Line::Diagonal, 1), (Line::AntiDiagonal, -1)];
        lines.into_iter().filter(|&(_, slope)| is_shared(slope)).map(|(line, _)| line).collect()
    }
}

/// What the 0 stands for in a board of the numbers 0 to N − 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Zero {
    /// The first column: adding 1 to all gives a placement.
    First,
    /// The last column, as after `% N`: N in its place gives a placement.
    Last,
    /// Both do, or neither.
    Unclear,
}

impl Zero {
    /// Allows for a missing row and for extra ones, but not for an array that was never filled.
    fn find(printed: &[i64], size: u32) -> Option<Self> {
        let column = |&number: &i64| u32::try_from(number).ok().filter(|&column| column < size);
        let first: Vec<u32> =
            printed.iter().take(size as usize).map(column).collect::<Option<_>>()?;
        let distinct: HashSet<&u32> = first.iter().collect();
        if distinct.len() < first.len().max(size as usize - 1) || !distinct.contains(&0) {
            return None;
        }
        let last: Vec<u32> =
            first.iter().map(|column| column.checked_sub(1).unwrap_or(size - 1)).collect();
        Some(match (verify(&first), verify(&last)) {
            (Ok(()), Err(_)) => Self::First,
            (Err(_), Ok(())) => Self::Last,
            _ => Self::Unclear,
        })
    }
}
