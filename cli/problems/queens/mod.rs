//! The three queens problems: place, count and complete.

pub(crate) mod print;
mod scene;
pub(crate) mod words;

pub(crate) const LARGEST_PLACED: u32 = 4_000_000_000;
