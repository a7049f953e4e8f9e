//! Pictures of the three queens problems.

mod chessboard;
mod gallery;
mod looks;
mod marking;

pub(crate) use gallery::Gallery;
