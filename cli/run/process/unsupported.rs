//! Stands in where there are no Unix processes, so that the other commands compile.

use std::io;
use std::path::Path;

use super::{Cancel, Captured, Job};
use crate::error::Result;

pub(crate) fn serve_if_launcher() {}

pub(crate) enum Slot {}

impl Slot {
    pub(crate) fn open(_scratch: &Path) -> Result<Self> {
        Err(io::Error::from(io::ErrorKind::Unsupported).into())
    }

    pub(crate) fn run(&mut self, _job: &Job, _input: &str, _cancel: Cancel) -> Result<Captured> {
        match *self {}
    }

    pub(crate) fn take_answer(&self) -> Option<String> {
        match *self {}
    }
}

pub(crate) fn make_private(_folder: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn link(_target: &str, _name: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn signal_name(signal: i32) -> String {
    signal.to_string()
}
