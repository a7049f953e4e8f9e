//! The small edits that might mend a program in Python, C, C++ or Java, likeliest first.
//!
//! It only reads and writes source text. `puri-run` runs the edited programs, and `puri-judge`
//! decides whether one is right.
//!
//! This crate is internal to `puri`, and may change in any release.

mod edit;
mod kinds;
mod parts;
mod switches;
mod syntax;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

pub use edit::Edit;
pub use parts::Parts;
pub use switches::Switched;
pub use syntax::{Grammar, Source};

/// More than any search has time for.
const MOST_EDITS: usize = 50_000;

impl Source {
    /// Every edit, likeliest first.
    pub fn edits(&self) -> Vec<Edit> {
        let mut edits = kinds::all(self);
        edits.sort_by_key(|edit| edit.rank);
        let mut seen = HashSet::new();
        edits.retain(|edit| seen.insert(edit.changes.clone()));
        edits.truncate(MOST_EDITS);
        edits
    }
}
