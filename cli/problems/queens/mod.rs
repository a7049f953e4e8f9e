//! The `queens` problem.

mod scene;
