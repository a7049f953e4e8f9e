//! N-Queens: N queens on an N × N board, no two in one row, column or diagonal.
//!
//! Rows and columns count from 0. A *placement* is each row's column, and a square is
//! `(row, column)`.

pub mod count;
mod partial;
mod place;
mod verify;

pub use partial::Partial;
pub use place::place;
pub use verify::{Clash, Fault, Line, verify};
