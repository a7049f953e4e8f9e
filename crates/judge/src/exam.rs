//! What the judge needs of a problem, whether it is built in or made of a user's files.

use std::time::Duration;

use crate::problem::{Case, Diagnosis, Failure, Lab, Problem, SiteLimits};
use crate::{Entry, Limits};
use puri_text::error::Result;

pub trait Exam: Sync {
    fn terms(&self) -> Terms;

    /// In the order in which they are tried.
    fn cases(&self, seed: u64) -> Vec<Case>;

    /// Asked only of a problem whose terms say that it `knows_mistakes`.
    fn find_mistakes(&self, _failure: &Failure, _lab: &dyn Lab) -> Result<Diagnosis> {
        Ok(Diagnosis::default())
    }
}

/// See [`About`](crate::problem::About) for the fields that it has too.
#[derive(Clone)]
pub struct Terms {
    pub id: String,
    pub entry: Entry,
    pub limits: Limits,
    /// False if the limits are only a default.
    pub are_limits_known: bool,
    pub stop_time: Option<Duration>,
    pub extreme_time: Option<Duration>,
    pub site_limits: Option<SiteLimits>,
    pub many_answers: bool,
    pub knows_mistakes: bool,
    /// The format file that was guessed to make the cases, if one was.
    pub assumed_format: Option<String>,
    /// What the learner should know, whatever the verdict.
    pub notes: Vec<String>,
}

impl Exam for &dyn Problem {
    fn terms(&self) -> Terms {
        let about = self.about();
        Terms {
            id: about.id.to_owned(),
            entry: about.entry,
            limits: about.limits,
            are_limits_known: true,
            stop_time: about.stop_time,
            extreme_time: about.extreme_time,
            site_limits: about.site_limits,
            many_answers: about.many_answers,
            knows_mistakes: true,
            assumed_format: None,
            notes: Vec::new(),
        }
    }

    fn cases(&self, seed: u64) -> Vec<Case> {
        self.suite(seed)
    }

    fn find_mistakes(&self, failure: &Failure, lab: &dyn Lab) -> Result<Diagnosis> {
        self.diagnose(failure, lab)
    }
}
