//! What the program printed on one board, and how far a reading of the rules agrees with it.

use std::sync::Arc;

use puri::medusa::Board;

use super::probes::{corridor, one_warrior_less};
use crate::error::Result;
use crate::problem::{Input, Lab};
use crate::problems::medusa::layout::Layout;
use crate::problems::medusa::model::Rules;
use crate::problems::medusa::output::{Line, modelled};
use crate::run::{End, Run};

/// The agreement of an output that is right to its end.
pub(super) const WHOLE: usize = usize::MAX;

#[derive(Clone)]
pub(super) struct Sample {
    pub(super) board: Board,
    pub(super) end: End,
    /// The lines that look like part of an answer.
    pub(super) lines: Vec<Line>,
    /// The first line that does not.
    pub(super) stray: Option<String>,
}

impl Sample {
    pub(super) fn new(board: Board, run: &Run) -> Self {
        let texts = run.output.trim_end().lines();
        let stray =
            texts.clone().find(|text| !text.trim().is_empty() && Line::read(text).is_none());
        let lines = texts.filter_map(Line::read).collect();
        Self {
            board,
            end: run.end,
            lines,
            stray: stray.map(|text| text.chars().take(80).collect()),
        }
    }

    /// How many lines agree from the start, or [`WHOLE`].
    pub(super) fn agreement(&self, rules: &Rules) -> usize {
        let mut agreed = 0;
        for line in modelled(&self.board, rules) {
            if self.lines.get(agreed) != Some(&line) {
                return agreed;
            }
            agreed += 1;
        }
        if agreed == self.lines.len() { WHOLE } else { agreed }
    }

    pub(super) fn follows(&self, rules: &Rules) -> bool {
        self.end == End::Finished && self.agreement(rules) == WHOLE
    }
}

/// Runs the program on each board. Those left untried after time-outs are missing from the end.
pub(super) fn take(lab: &dyn Lab, boards: impl IntoIterator<Item = Board>) -> Result<Vec<Sample>> {
    let boards: Vec<Board> = boards.into_iter().collect();
    let inputs: Vec<Input> = boards.iter().map(|board| Arc::new(board.clone()) as Input).collect();
    let runs = lab.run_all(&inputs)?;
    Ok(boards
        .into_iter()
        .zip(runs)
        .map_while(|(board, run)| Some(Sample::new(board, &*run?)))
        .collect())
}

/// At most `count` of the samples, taken evenly.
pub(super) fn spread<'a>(samples: &'a [&Sample], count: usize) -> impl Iterator<Item = &'a Sample> {
    samples.iter().copied().step_by(samples.len().div_ceil(count).max(1))
}

/// Leaves out turns, the choice of route and warriors, for as long as the program still `fails`.
pub(super) fn strip(
    lab: &dyn Lab,
    failure: &Sample,
    rules: &Rules,
    fails: impl Fn(&Sample) -> bool,
) -> Result<Sample> {
    let mut core = failure.clone();
    'simpler: loop {
        let line = core.agreement(rules);
        let cut = corridor(&core.board, rules, line).filter(|cut| *cut != core.board);
        let later = Layout::after(&core.board, rules, line).and_then(|later| later.build());
        let later = later.filter(|later| !later.warriors().is_empty());
        let simpler: Vec<Board> =
            cut.into_iter().chain(later).chain(one_warrior_less(&core.board)).collect();
        for pair in simpler.chunks(2) {
            if let Some(smaller) = take(lab, pair.to_vec())?.into_iter().find(&fails) {
                core = smaller;
                continue 'simpler;
            }
        }
        return Ok(core);
    }
}
