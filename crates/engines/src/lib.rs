//! The exact, fast engines of `puri`: no terminal, no processes and no translations.
//!
//! Depend on `puri` instead, which re-exports all of this. Only its paths are promised.

#![warn(missing_docs)]

pub mod input;
mod machine;
pub mod medusa;
pub mod queens;
pub mod stars;

pub use machine::{Machine, Simd};
