//! The three queens problems: place, count and complete.

mod about;
pub(crate) mod answer;
mod boards;
mod complete;
mod count;
pub(crate) mod counting;
mod diagnose;
mod input;
mod place;
pub(crate) mod print;
mod problems;
pub(crate) mod scene;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub(crate) use complete::{CompleteInput, search};
pub(crate) use count::CountInput;
pub(crate) use place::PlaceInput;
pub(crate) use problems::{Complete, Count, Place};

pub(crate) const LARGEST_PLACED: u32 = 4_000_000_000;
pub(crate) const LARGEST_COMPLETED: u32 = 1_000_000;
