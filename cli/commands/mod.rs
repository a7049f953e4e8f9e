//! One thin file a subcommand.

mod queens;
mod show;
mod stars;

use puri::Machine;

use crate::error::{Exit, Result};
use crate::text::tr;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    #[command(about = tr!("Draw an input, solved", "입력을 풀어서 그림으로 보여 줍니다"))]
    Show(show::Args),
    #[command(about = tr!("Stars, however far apart", "멀리 떨어진 별까지 모두 구합니다"))]
    Stars(stars::Args),
    #[command(about = tr!("Place, list and count queens", "퀸을 놓고, 나열하고, 셉니다"))]
    Queens(queens::Args),
}

impl Command {
    pub(crate) fn run(self, machine: Machine) -> Result<Exit> {
        match self {
            Self::Show(args) => show::run(args, machine),
            Self::Stars(args) => stars::run(args, machine),
            Self::Queens(args) => queens::run(args, machine),
        }
    }
}
