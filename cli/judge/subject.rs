//! What the judge needs of a program.

use crate::error::Result;
use crate::run::{Limits, Program, Run, SanitizerReport};

/// A learner's built program, or one that lives inside `puri`, as the demo's does.
pub(crate) trait Subject: Sync {
    /// Gives `Error::Interrupted` soon after `cancel` turns true.
    fn run(&self, input: &str, limits: Limits, cancel: &(dyn Fn() -> bool + Sync)) -> Result<Run>;

    /// A problem's limits with the language's allowance.
    fn limits(&self, base: Limits) -> Limits {
        base
    }

    fn sanitize(&self, _input: &str, _limits: Limits) -> Result<Option<SanitizerReport>> {
        Ok(None)
    }

    fn source(&self) -> Option<&str> {
        None
    }

    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    fn timeout_hint(&self, _run: &Run) -> Option<String> {
        None
    }
}

impl Subject for Program {
    fn limits(&self, base: Limits) -> Limits {
        Program::limits(self, base)
    }

    fn run(&self, input: &str, limits: Limits, cancel: &(dyn Fn() -> bool + Sync)) -> Result<Run> {
        Program::run(self, input, limits, cancel)
    }

    fn sanitize(&self, input: &str, limits: Limits) -> Result<Option<SanitizerReport>> {
        Program::sanitize(self, input, limits)
    }

    fn source(&self) -> Option<&str> {
        Program::source(self)
    }

    fn notes(&self) -> Vec<String> {
        Program::notes(self)
    }

    fn timeout_hint(&self, run: &Run) -> Option<String> {
        Program::timeout_hint(self, run)
    }
}
