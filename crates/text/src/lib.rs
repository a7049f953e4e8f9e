//! What is said to a user, in English and Korean, and the texts that a user hands in.
//!
//! This crate is internal to `puri`, and may change in any release.

mod engine_errors;
pub mod error;
mod language;
pub mod source;
pub mod terminal;
pub mod visible;

pub use language::{Language, Text};
