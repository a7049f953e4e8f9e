//! Stars: the points with integer coordinates where two lines `Ax + By + C = 0` cross.
//!
//! The answer is exact for all 64-bit coefficients.
//!
//! ```
//! # use puri_engines as puri;
//! use std::ops::ControlFlow;
//!
//! use puri::Machine;
//! use puri::stars::{Lines, Point};
//!
//! let lines = Lines::parse("[[1, 0, 0], [0, 1, 0], [1, 2, -2], [2, 0, -1]]")?.value;
//! let picture = lines.picture(Machine::default(), |_| ControlFlow::Continue(()))?;
//! assert_eq!(picture.rows().collect::<Vec<_>>(), ["*..", "*.*"]);
//! assert_eq!(picture.top_left(), Some(Point { x: 0, y: 1 }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anchor;
mod bounds;
mod crossings;
mod distinct;
mod form;
mod found;
mod limits;
mod line;
mod lines;
mod parse;
mod picture;
mod pieces;
mod search;
mod square;
mod sweep;
#[cfg(test)]
mod tests;
mod threads;

pub use lines::Lines;
pub use picture::Picture;

/// What the `puri` command needs beyond the public API. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use super::bounds::Bounds;
}

/// A point of the integer lattice. Points are ordered by `x`, then `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Grows to the right.
    pub x: i128,
    /// Grows upwards.
    pub y: i128,
}

/// Why a search for stars stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are more than [`Lines::MAX_STARS`].
    #[error("there are more than {} stars", Lines::MAX_STARS)]
    TooManyStars,
    /// The picture would have more than [`Picture::MAX_CELLS`].
    #[error("the picture would have more than {} cells", Picture::MAX_CELLS)]
    PictureTooLarge,
    /// The progress callback asked to stop.
    #[error("the search was cancelled")]
    Cancelled,
}
