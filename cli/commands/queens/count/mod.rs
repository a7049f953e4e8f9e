//! `puri queens count`.

use std::io::Write;
use std::ops::ControlFlow;

use puri::Machine;
use puri::queens::Partial;
use puri::queens::count::internal::{Job, Question, Shard};
use puri::queens::count::{self, MAX_SIZE};

use super::fixed;
use crate::error::{Error, Exit, Result};
use crate::interrupt;
use crate::text::console::{Progress, note, rough_duration};
use crate::text::tr;

const HOUR: f64 = 3600.0;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: fixed::Args,

    #[arg(long)]
    #[arg(help = tr!(
        "Count rotations and reflections of a placement as one",
        "돌리거나 뒤집어서 같아지는 배치는 하나로 셉니다"
    ))]
    unique: bool,
}

pub(crate) fn run(args: Args, machine: Machine) -> Result<Exit> {
    let total = finish(Job::new(args.question()?, Shard::WHOLE), machine)?;
    writeln!(std::io::stdout(), "{total}")?;
    Ok(Exit::Done)
}

/// Counts a board's placements, with a progress bar.
pub(crate) fn total(board: &Partial, machine: Machine) -> Result<u128> {
    finish(Job::new(Question::total(board.clone())?, Shard::WHOLE), machine)
}

impl Args {
    fn question(&self) -> Result<Question> {
        let board = self.board.partial(MAX_SIZE)?;
        if !self.unique {
            return Ok(Question::total(board)?);
        }
        if self.board.has_queens() {
            return Err(Error::Message(tr!(
                "--unique cannot go with --prefix or --fix: turning the board would move the fixed queens",
                "--unique는 --prefix나 --fix와 함께 쓸 수 없습니다. 체스판을 돌리면 고정한 퀸도 움직이기 때문입니다"
            )));
        }
        Ok(Question::unique(board.size())?)
    }
}

fn finish(mut job: Job, machine: Machine) -> Result<u128> {
    let seconds = job.estimated_seconds(machine);
    if seconds > HOUR {
        let time = rough_duration(seconds);
        note(&tr!(
            "this count will take long: an estimated {time} on this machine",
            "오래 걸리는 계산입니다. 이 컴퓨터에서 예상 시간은 약 {time}입니다"
        ));
    }
    let bar = Progress::resumed(tr!("counting", "세는 중"), job.tally().fraction_done());
    Ok(job.run(machine, &mut |tally| {
        bar.set(tally.fraction_done());
        if interrupt::requested() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?)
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
