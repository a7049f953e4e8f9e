//! The `stars` problem.

mod scene;
