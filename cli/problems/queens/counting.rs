//! Running a count for someone who is watching.

use std::ops::ControlFlow;

use puri::Machine;
use puri::queens::Partial;
use puri::queens::count::internal::{Job, Question, Shard, Tally};
use puri::queens::count::{self, MAX_SIZE};

use crate::error::{Error, Result};
use crate::interrupt;
use crate::text::console::{Progress, rough_duration, warning};
use crate::text::tr;

const HOUR: f64 = 3600.0;

pub(crate) fn total(board: &Partial, machine: Machine) -> Result<u128> {
    let mut job = Job::new(Question::total(board.clone())?, Shard::WHOLE);
    run(&mut job, machine, |_| Ok(()))
}

/// Runs a job under a progress bar until it ends, is interrupted, or `on_progress` fails.
pub(crate) fn run(
    job: &mut Job,
    machine: Machine,
    mut on_progress: impl FnMut(&Tally) -> Result<()>,
) -> Result<u128> {
    let seconds = job.estimated_seconds(machine);
    if seconds > HOUR {
        let time = rough_duration(seconds);
        warning(&tr!(
            "this count will take roughly {time}; `queens count` can resume it (--checkpoint) or divide it (--shard)",
            "이 계산은 대략 {time} 걸립니다. `queens count`에서 이어서 세거나(--checkpoint) 나누어 셀(--shard) 수 있습니다"
        ));
    }
    let bar = Progress::resumed(tr!("counting", "세는 중"), job.tally().fraction_done());
    let mut outcome = Ok(());
    let total = job.run(machine, &mut |tally| {
        bar.set(tally.fraction_done());
        outcome = interrupt::check().and_then(|()| on_progress(tally));
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    outcome?;
    Ok(total?)
}

impl From<count::Error> for Error {
    fn from(cause: count::Error) -> Self {
        match cause {
            count::Error::Cancelled => Self::Interrupted,
            _ => Self::Message(tr!(
                "counting takes N from 1 to {MAX_SIZE}",
                "배치의 수는 N이 1 이상 {MAX_SIZE} 이하일 때만 셀 수 있습니다"
            )),
        }
    }
}
