//! `puri queens place`.

use super::fixed;
use crate::error::{Exit, Result};
use crate::problems::queens::{LARGEST_PLACED, print};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: fixed::Args,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let _ = args.board.has_queens();
    let size = args.board.partial(LARGEST_PLACED)?.size();
    let columns = puri::queens::place(size);
    let exit = if columns.is_some() { Exit::Done } else { Exit::Wrong };
    print::column_a_line(size, columns, &mut std::io::stdout().lock())?;
    Ok(exit)
}
