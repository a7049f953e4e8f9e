//! Medusa and Warriors, for the commands and the judge.

mod about;
mod demo;
mod diagnose;
mod generate;
mod input_errors;
mod layout;
mod mistakes;
mod model;
mod output;
mod scene;
mod shrink;
mod suite;
#[cfg(test)]
mod tests;

use std::io::{IsTerminal, Write};
use std::sync::Arc;

use puri::Machine;
use puri::medusa::Board;

pub(crate) use demo::WrongProgram;

use crate::error::Result;
use crate::problem::{
    About, Case, Diagnosis, Difference, Failure, Input, Instance, Lab, Problem, ShrinkPass, Tier,
};
use crate::text::console::Progress;
use crate::text::source::Source;
use crate::text::tr;

pub(crate) struct Medusa;

impl Problem for Medusa {
    fn about(&self) -> &'static About {
        &about::ABOUT
    }

    fn parse(&self, source: &Source, _: Machine) -> Result<Input> {
        Ok(Arc::new(source.accept_in(&input_errors::TERMS, Board::parse(source.text()))?))
    }

    fn generate(&self, seed: u64, size: Option<u64>) -> Result<Input> {
        Ok(Arc::new(generate::one(seed, size)?))
    }

    fn suite(&self, seed: u64) -> Vec<Case> {
        suite::cases(seed)
    }

    fn diagnose(&self, failure: &Failure, lab: &dyn Lab) -> Result<Diagnosis> {
        diagnose::diagnose(failure, lab)
    }
}

impl Instance for Board {
    fn clean_text(&self) -> String {
        self.to_string()
    }

    fn solve(&self, machine: Machine, out: &mut dyn Write) -> Result<()> {
        // Lines that scroll by show the progress themselves, and a bar would tear them.
        let bar =
            (!std::io::stdout().is_terminal()).then(|| Progress::new(tr!("Playing", "진행 중")));
        let progress = |done| bar.iter().for_each(|bar| bar.set(done));
        Ok(output::write(output::solved(self, machine, progress), out)?)
    }

    fn check(&self, printed: &str, machine: Machine) -> Result<Option<Difference>> {
        Ok(output::first_difference(output::solved(self, machine, drop), printed))
    }

    fn tier(&self) -> Tier {
        suite::tier(self)
    }

    fn weight(&self) -> Vec<u128> {
        shrink::weight(self)
    }

    fn shrink_passes(&self) -> Vec<ShrinkPass<'_>> {
        shrink::passes(self)
    }
}

fn board_of(input: &Input) -> Board {
    Board::parse(&input.clean_text()).expect("the judge hands a problem its own inputs").value
}
