//! N-Queens.

pub mod count;
