//! What the judge needs of a program.

use crate::error::Result;
use crate::run::{Limits, Run};

pub(crate) struct Finding {
    pub(crate) line: Option<u32>,
    pub(crate) message: String,
}

/// A learner's built program, or one that lives inside `puri`, as the demo's does.
pub(crate) trait Subject: Sync {
    /// Gives `Error::Interrupted` soon after `cancel` turns true.
    fn run(&self, input: &str, limits: Limits, cancel: &(dyn Fn() -> bool + Sync)) -> Result<Run>;

    fn sanitize(&self, _input: &str, _limits: Limits) -> Result<Option<Finding>> {
        Ok(None)
    }

    fn source(&self) -> Option<&str> {
        None
    }

    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    fn timeout_hint(&self) -> Option<String> {
        None
    }
}
