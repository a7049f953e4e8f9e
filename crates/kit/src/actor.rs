//! The plain model, acting as a learner's program.

use std::time::Duration;

use super::{Engine, Rules, Simulation, output_of, text_of};
use puri_judge::Subject;
use puri_judge::{End, Limits, Run};
use puri_text::error::Result;
use puri_text::source::Source;

/// A program that follows these rules. `puri demo` judges one, and so do the tests of each mistake.
pub struct Actor<S: Simulation>(pub Rules<S::Slip>);

impl<S: Simulation> Subject for Actor<S> {
    fn run(&self, input: &str, _: Limits, _: &(dyn Fn() -> bool + Sync)) -> Result<Run> {
        let engine = S::Engine::parse(&Source::from_text(S::STATEMENT.id, input))?;
        Ok(Run {
            end: End::Finished,
            output: text_of(output_of::<S>(engine.input()?, &self.0)),
            stderr: String::new(),
            crash: None,
            source_line: None,
            time: Duration::ZERO,
            slept: Duration::ZERO,
            memory_kb: 0,
        })
    }
}
