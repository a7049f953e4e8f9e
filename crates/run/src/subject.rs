//! A built program, as the judge sees it.

use puri_judge::{Limits, Run, SanitizerReport, Subject};
use puri_text::error::Result;

use crate::Program;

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
