//! The wrong program that `puri demo` judges: the plain model, with two common mistakes.

use std::time::Instant;

use puri::medusa::Board;

use super::model::rules::{Gazes, Region, Shadow, Sides, Slip};
use super::model::{Direction, Rules};
use super::output;
use crate::error::Result;
use crate::judge::Subject;
use crate::run::{End, Limits, Run};
use crate::text::source::Source;

pub(crate) struct WrongProgram(Rules);

impl WrongProgram {
    pub(crate) fn new() -> Self {
        let everywhere = Region { gazes: Gazes::All, sides: Sides::Both };
        Self(Rules::from_iter([
            Slip::Shadow(everywhere, Shadow::Line),
            Slip::SecondStepOrder(Direction::VERTICAL_FIRST),
        ]))
    }
}

impl Subject for WrongProgram {
    fn run(&self, input: &str, _: Limits, _: &(dyn Fn() -> bool + Sync)) -> Result<Run> {
        let started = Instant::now();
        let board = Source::from_text("demo", input).accept(Board::parse(input))?;
        let mut printed = Vec::new();
        output::write(output::modelled(&board, &self.0), &mut printed)?;
        Ok(Run {
            end: End::Finished,
            output: String::from_utf8_lossy(&printed).into_owned(),
            stderr: String::new(),
            crash: None,
            source_line: None,
            time: started.elapsed(),
            slept: std::time::Duration::ZERO,
            memory_kb: 0,
        })
    }
}
