//! Format files: a few lines that describe the input of any problem. `docs/formats.md` defines them.
//!
//! A [`Format`] reads an input, draws random ones, and offers simpler ones. [`guess`] writes a format
//! from samples. Only the reader decides what is legal: whatever is drawn or simplified is read back.
//!
//! This crate is internal to `puri`, and may change in any release.

mod description;
mod draw;
mod expression;
mod guess;
mod input;
mod parse;
mod read;
mod rings;
mod rules;
mod shrink;
#[cfg(test)]
mod tests;

pub use description::Format;
pub use draw::Reach;
pub use guess::{Caution, guess};
pub use input::Input;
pub use shrink::Simpler;
