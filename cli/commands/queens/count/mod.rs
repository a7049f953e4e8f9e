//! `puri queens count`.

use puri::Machine;

use crate::error::{Error, Exit, Result};

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: Machine) -> Result<Exit> {
    Err(Error::Message("not built yet".into()))
}
