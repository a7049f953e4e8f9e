//! Everything that grid simulations share.
//!
//! A problem's author implements [`Simulation`], and the rest follows from it.
//!
//! | The author writes | The kit derives |
//! |---|---|
//! | A [`Format`] | Reading with placed errors, printing, the limits, and shrinking |
//! | `play`, which tells a [`Trace`] what happens | The answer, the first difference, every wrong variant, the replay |
//! | [`mistakes!`] | Probes, fitting, ranking, evidence, and the table of mistakes |
//! | Each [`Family`] of inputs | The suite |
//!
//! This crate is internal to `puri`, and may change in any release.

mod actor;
mod answer;
mod diagnose;
mod dice;
mod direction;
mod engine;
mod grid;
mod input;
mod mistakes;
mod problem;
mod replay;
mod shrink;
mod simulation;
mod state;
mod suite;
mod trace;

#[doc(hidden)]
pub use puri_text;

pub use actor::Actor;
pub use answer::{Figure, Printed, text_of};
pub use diagnose::{
    Core, Cure, ENOUGH_FAILURES, Finding, Findings, Inquiry, Sample, Situation, SpecialCase,
    Support, divergence, spread,
};
pub use dice::Dice;
pub use direction::{Direction, Order};
pub use engine::{Engine, Plain};
pub use grid::{Block, Cell, Grid, Size};
pub use input::{
    Bounds, BrokenPromise, FEW, Format, Input, Length, Part, Value, halvings, stretches,
};
pub use mistakes::{KnownMistake, Rules, Variant};
pub use problem::Simulated;
pub use puri_judge::problem::SiteLimits;
pub use replay::{Drawing, Piece, Sketch, listed, looks};
pub use simulation::{Simulation, Statement, output_of, usual_tier};
pub use state::State;
pub use suite::{Family, Generators, draw_until, showing};
pub use trace::{Enough, Played, Trace};
