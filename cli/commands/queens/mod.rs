//! `puri queens`.

mod count;
mod fixed;
mod list;
mod merge;
mod place;

use puri::Machine;

use puri_text::error::{Exit, Result};
use puri_text::tr;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(about = tr!("Print one placement, a column a line", "배치 하나를 한 줄에 한 열씩 출력합니다"))]
    Place(place::Args),
    #[command(about = tr!("Print every placement, in lexicographic order", "모든 배치를 사전 순으로 출력합니다"))]
    List(list::Args),
    #[command(about = tr!("Count the placements", "배치의 수를 셉니다"))]
    Count(count::Args),
    #[command(about = tr!("Add up the shards of a count", "나누어 센 결과를 합칩니다"))]
    Merge(merge::Args),
}

pub(crate) fn run(args: Args, machine: Machine) -> Result<Exit> {
    match args.command {
        Command::Place(args) => place::run(&args),
        Command::List(args) => list::run(&args),
        Command::Count(args) => count::run(args, machine),
        Command::Merge(args) => merge::run(args, machine),
    }
}
