//! What the search for a repair needs of a program: its edited copies, which are called mutants.

use std::ops::Range;
use std::time::Duration;

use crate::{Cancel, Limits, Subject};
use puri_text::Text;
use puri_text::error::Result;

/// A program whose source can be edited.
pub trait Editable: Sync {
    /// The mutants that could pass `failing`, likeliest first, or `None` if there are none to try.
    fn mutants(&self, failing: &str, limits: Limits) -> Result<Option<Box<dyn Mutants + '_>>>;

    /// How long a search takes, unless the learner says otherwise.
    fn search_time(&self) -> Duration;
}

/// They are numbered from 0.
pub trait Mutants: Send + Sync {
    /// The groups in which they are best loaded.
    fn groups(&self) -> Vec<Range<usize>>;

    /// The line that a mutant changes, from 1.
    fn line(&self, mutant: usize) -> usize;

    /// `None` if no mutant of the group compiles.
    fn load(&self, group: Range<usize>, cancel: Cancel<'_>) -> Result<Option<Box<dyn Group + '_>>>;

    /// Builds one mutant just as the learner's own file was built. `None` if it does not compile.
    fn build(&self, mutant: usize) -> Result<Option<Mended>>;
}

/// Mutants that are run by the quickest means at hand. What they print is only a lead.
pub trait Group: Send + Sync {
    /// What each attempt printed, or `None` unless it ended as usual.
    fn run(&self, attempts: &[Attempt<'_>], cancel: Cancel<'_>) -> Result<Vec<Option<Printed>>>;
}

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// `None` for the program as it is.
    pub mutant: Option<usize>,
    pub input: &'a str,
    /// After about this long it is taken never to end.
    pub time: Duration,
}

pub struct Printed {
    pub output: String,
    pub time: Duration,
}

pub struct Mended {
    pub subject: Box<dyn Subject>,
    /// What to look at on the line, which does not give the edit away.
    pub hint: Text,
}
