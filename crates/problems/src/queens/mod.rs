//! The three queens problems: place, count and complete.

mod about;
pub mod answer;
mod boards;
mod complete;
mod count;
pub mod counting;
mod diagnose;
mod input;
mod place;
pub mod print;
mod problems;
pub mod scene;
#[cfg(test)]
mod tests;
pub mod words;

pub use complete::{CompleteInput, search};
pub use count::CountInput;
pub use place::PlaceInput;
pub use problems::{Complete, Count, Place};

pub const LARGEST_PLACED: u32 = 4_000_000_000;
pub const LARGEST_COMPLETED: u32 = 1_000_000;
