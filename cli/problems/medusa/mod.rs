//! The `medusa` problem.

mod scene;
