//! Where in the learner's file a fault is.

mod evidence;
mod mutants;
mod proof;
mod repair;
mod screen;
mod state;

use serde::Serialize;

pub(crate) use evidence::Clue;
pub use mutants::{Attempt, Editable, Group, Mended, Mutants, Printed};
pub use repair::Search;
pub(crate) use state::first_difference;
pub use state::{Course, Held, Observation, Step};

use crate::Judgement;
use puri_picture::Table;

/// What fits on a screen.
const MOST_LINES: usize = 30;

#[derive(Clone, Debug, Serialize)]
pub struct Location {
    pub method: Method,
    /// The first and the last line, from 1.
    pub lines: [usize; 2],
    /// What was found there, in a sentence or two.
    pub detail: String,
    /// Those lines as a repair leaves them, if the learner asked to see that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mended: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// One edit there makes the program right.
    Repair,
    /// The program's variables first part from the model's state while those lines run, or edits
    /// there come nearest to making it right.
    State,
}

/// One of the program's variables beside the model's state, where they first differ.
#[derive(Clone, Debug)]
pub struct Parting {
    /// Which variable, and after which phase of which turn.
    pub sentence: String,
    /// The right values, and the program's.
    pub tables: [Table; 2],
}

impl Judgement {
    /// As editors write it: `main.py:12`, or `main.py:12-30`.
    pub(crate) fn place_of(&self, location: &Location) -> String {
        match location.lines {
            [first, last] if first == last => format!("{}:{first}", self.name),
            [first, last] => format!("{}:{first}-{last}", self.name),
        }
    }
}
