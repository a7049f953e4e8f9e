//! `puri queens place`.

use std::time::Duration;

use puri::queens::{Completion, place};

use super::fixed;
use puri_problems::queens::{LARGEST_COMPLETED, LARGEST_PLACED, print, search};
use puri_system::console::note;
use puri_text::error::{Exit, Result, unless_closed};
use puri_text::tr;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: fixed::Args,

    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    #[arg(help = tr!(
        "Give up after this long, with exit code 3 (default: never)",
        "이 시간 안에 결론이 나지 않으면 종료 코드 3으로 끝냅니다 (기본값: 제한 없음)"
    ))]
    timeout: Option<Duration>,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    if !args.board.has_queens() {
        let size = args.board.partial(LARGEST_PLACED)?.size();
        return report(size, place(size).map(|placement| placement.columns()));
    }
    let board = args.board.partial(LARGEST_COMPLETED)?;
    match search(&board, args.timeout)? {
        Completion::Found(columns) => report(board.size(), Some(columns.into_iter())),
        Completion::Impossible => report(board.size(), None::<std::iter::Empty<u32>>),
        _ => {
            note(&tr!(
                "undecided: the time ran out before a placement or a proof that there is none",
                "결론을 내지 못했습니다. 배치를 찾거나 배치가 없음을 증명하기 전에 시간이 다 되었습니다"
            ));
            Ok(Exit::Undecided)
        }
    }
}

fn report(size: u32, columns: Option<impl Iterator<Item = u32>>) -> Result<Exit> {
    let exit = if columns.is_some() { Exit::Done } else { Exit::Wrong };
    unless_closed(print::column_a_line(size, columns, &mut std::io::stdout().lock()))?;
    Ok(exit)
}

fn seconds(text: &str) -> std::result::Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| {
        tr!("expected seconds, such as 10 or 0.5", "10이나 0.5처럼 초 단위로 적어야 합니다")
    })
}
