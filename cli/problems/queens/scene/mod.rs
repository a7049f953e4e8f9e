//! Pictures of the three queens problems.

mod chessboard;
mod gallery;
mod looks;

pub(crate) use gallery::Gallery;
