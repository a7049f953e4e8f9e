//! Pictures of the three queens problems.

mod chessboard;
mod gallery;
mod inputs;
mod looks;
mod marking;

pub use gallery::Gallery;
