//! N-Queens: N queens on an N × N board, no two in one row, column or diagonal.
//!
//! Rows and columns count from 0. A *placement* is each row's column, and a square is
//! `(row, column)`.
//!
//! | To | Use |
//! |---|---|
//! | Get a placement of any size | [`place`] |
//! | Check one | [`verify`] |
//! | Fill a [`Partial`] board, or prove that it cannot be done | [`complete`] |
//! | Go through every way to fill it | [`list`] |
//! | Count them | [`count`] |

mod complete;
pub mod count;
mod lines;
mod list;
mod partial;
mod place;
#[cfg(test)]
mod plain;
mod random;
mod verify;

pub use complete::{Completion, complete};
pub use list::{LARGEST_LISTED, list};
pub use partial::Partial;
pub use place::{Placement, place};
pub use verify::{Clash, Fault, Line, verify};

/// For the `puri` command and its benchmarks. Not covered by the version number.
#[doc(hidden)]
pub mod internal {
    pub use super::random::{dropped, thinned};
}
