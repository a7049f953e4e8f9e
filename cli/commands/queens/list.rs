//! `puri queens list`.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use puri::queens::{LARGEST_LISTED, Partial, list};

use super::fixed;
use puri_problems::queens::print;
use puri_problems::queens::scene::Gallery;
use puri_system::console;
use puri_system::console::note;
use puri_text::error::{Exit, Result};
use puri_text::tr;

/// Placements of a large board come slowly, and must not wait for a buffer to fill.
const LONGEST_HELD: Duration = Duration::from_millis(20);

/// Past this size the next placement can be seconds away, so none is held at all.
const LARGEST_BUFFERED: u32 = 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: fixed::Args,

    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    #[arg(help = tr!("Stop after K placements", "배치를 K개까지만 출력합니다"))]
    limit: Option<usize>,

    #[arg(long, help = tr!("Draw the boards, side by side", "체스판을 나란히 그립니다"))]
    draw: bool,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let board = args.board.partial(LARGEST_LISTED)?;
    let mut placements = list(&board).into_iter().flatten().peekable();
    if placements.peek().is_none() {
        note(&tr!("there is no such placement", "가능한 배치가 없습니다"));
    }
    let placements = placements.take(args.limit.unwrap_or(usize::MAX));
    if args.draw {
        draw(&board, placements)?
    } else {
        print_lines(&board, placements)?
    }
    Ok(Exit::Done)
}

fn draw(board: &Partial, placements: impl Iterator<Item = Vec<u32>>) -> io::Result<()> {
    let (mut gallery, mut out) =
        (Gallery::new(board, console::screen().columns), anstream::stdout().lock());
    for columns in placements {
        gallery.push(&columns, &mut out)?;
    }
    gallery.finish(&mut out)
}

fn print_lines(board: &Partial, placements: impl Iterator<Item = Vec<u32>>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut flushed: Option<Instant> = None;
    for columns in placements {
        print::one_line(&columns, &mut out)?;
        if board.size() > LARGEST_BUFFERED
            || flushed.is_none_or(|time| time.elapsed() > LONGEST_HELD)
        {
            out.flush()?;
            flushed = Some(Instant::now());
        }
    }
    out.flush()
}
