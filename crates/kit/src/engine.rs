//! What reads an input and gives its right answer.

use std::io::Write;
use std::marker::PhantomData;

use puri_engines::Machine;

use super::simulation::{is_on_site, output_of};
use super::{Input, Printed, Rules, Simulation, text_of};
use puri_text::error::Result;
use puri_text::source::Source;

/// A legal input, in the form that answers it best.
///
/// At the site's sizes the plain model is instant, so nearly every problem uses [`Plain`]. A
/// problem implements this only to answer far larger inputs than the site's.
pub trait Engine: Sized + Send + Sync + 'static {
    fn parse(source: &Source) -> Result<Self>;

    /// `None` if `input` is not one that [`Self::parse`] would accept.
    fn of(input: &Input) -> Option<Self>;

    /// The input as the model takes it, or an error if it is too large for the model.
    fn input(&self) -> Result<&Input>;

    /// The input as the site would hand it to a program.
    fn text(&self) -> String;

    fn answer(&self, machine: Machine) -> impl Iterator<Item = Printed>;

    fn write_answer(&self, machine: Machine, out: &mut dyn Write) -> Result<()> {
        Ok(out.write_all(text_of(self.answer(machine)).as_bytes())?)
    }
}

/// Reads by the problem's format, and answers with its plain model.
pub struct Plain<S>(Input, PhantomData<S>);

impl<S: Simulation> Engine for Plain<S> {
    fn parse(source: &Source) -> Result<Self> {
        Ok(Self(Input::read(S::format(), source, S::is_legal)?, PhantomData))
    }

    fn of(input: &Input) -> Option<Self> {
        is_on_site::<S>(input).then(|| Self(input.clone(), PhantomData))
    }

    fn input(&self) -> Result<&Input> {
        Ok(&self.0)
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn answer(&self, _: Machine) -> impl Iterator<Item = Printed> {
        output_of::<S>(&self.0, &Rules::RIGHT).into_iter()
    }
}
