//! The built command, used as a learner would use it.

mod counting;
mod input;
mod pictures;
mod queens;
mod running;
mod stars;
mod support;
