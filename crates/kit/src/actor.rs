//! The plain model, acting as a learner's program.

use super::{Engine, Rules, Simulation, output_of, text_of};
use puri_judge::{Cancel, Limits, Run, Subject};
use puri_text::error::Result;
use puri_text::source::Source;

/// A program that follows these rules. `puri demo` judges one, and so do the tests of each mistake.
pub struct Actor<S: Simulation>(pub Rules<S::Slip>);

impl<S: Simulation> Subject for Actor<S> {
    fn run(&self, input: &str, _: Limits, _: Cancel<'_>) -> Result<Run> {
        let engine = S::Engine::parse(&Source::from_text(S::STATEMENT.id, input))?;
        Ok(Run::printing(text_of(output_of::<S>(engine.input()?, &self.0))))
    }
}
