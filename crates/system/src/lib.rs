//! The operating system as `puri` uses it: the terminal, users' files, and Ctrl-C.
//!
//! This crate is internal to `puri`, and may change in any release.

pub mod console;
pub mod files;
mod host;
pub mod interrupt;
pub mod outputs;
pub mod saved_file;

pub use host::System;
