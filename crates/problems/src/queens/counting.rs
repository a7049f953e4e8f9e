//! Running a count for someone who is watching.

use std::ops::ControlFlow;

use puri_engines::Machine;
use puri_engines::queens::Partial;
use puri_engines::queens::count::internal::{Job, Question, Shard, Tally};

use puri_host::{Progress, warning};
use puri_text::error::{Result, unless_interrupted};
use puri_text::terminal::rough_duration;
use puri_text::tr;

const HOUR: f64 = 3600.0;

pub fn total(board: &Partial, machine: Machine) -> Result<u128> {
    let mut job = Job::new(Question::total(board.clone())?, Shard::WHOLE);
    run(&mut job, machine, |_| Ok(()))
}

/// Runs a job under a progress bar until it ends, is interrupted, or `on_progress` fails.
pub fn run(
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
        outcome = unless_interrupted().and_then(|()| on_progress(tally));
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    outcome?;
    Ok(total?)
}
