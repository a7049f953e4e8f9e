//! The problems.

pub(crate) mod medusa;
pub(crate) mod queens;
pub(crate) mod stars;
