//! Counting queens.

use crate::race::Bench;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {}

pub(crate) fn run(_: &Bench, _: &Options) {}
