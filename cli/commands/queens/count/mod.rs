//! `puri queens count`.

use std::io::Write;

use puri::Machine;
use puri::queens::count::MAX_SIZE;
use puri::queens::count::internal::{Job, Question, Shard};

use super::fixed;
use crate::error::{Error, Exit, Result};
use crate::problems::queens::counting;
use crate::text::tr;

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
    let total = counting::run(&mut Job::new(args.question()?, Shard::WHOLE), machine, |_| Ok(()))?;
    writeln!(std::io::stdout(), "{total}")?;
    Ok(Exit::Done)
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
