//! What the judge needs of a program.

use crate::problem::SiteLimits;
use crate::{Limits, Run, SanitizerReport, Verdict};
use puri_text::error::Result;

/// A learner's built program, or one that lives inside `puri`, as the demo's does.
pub trait Subject: Sync {
    /// Gives `Error::Interrupted` soon after `cancel` turns true.
    fn run(&self, input: &str, limits: Limits, cancel: &(dyn Fn() -> bool + Sync)) -> Result<Run>;

    /// A problem's limits with the language's allowance.
    fn limits(&self, base: Limits) -> Limits {
        base
    }

    /// The site's own limits for the program's language, if they are known.
    fn site_limits(&self, _site: SiteLimits) -> Option<Limits> {
        None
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

    /// What might help with a failed run, or why a site might not see it fail.
    fn hint(&self, _verdict: Verdict, _run: &Run) -> Option<String> {
        None
    }
}
