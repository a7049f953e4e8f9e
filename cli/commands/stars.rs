//! `puri stars`.

use std::ops::ControlFlow;
use std::path::PathBuf;

use puri::Machine;
use puri::stars::Lines;

use super::star_points::write_points;
use puri_host::Progress;
use puri_problems::stars::input_errors;
use puri_system::console::note;
use puri_system::saved_file;
use puri_text::error::{Exit, Result};
use puri_text::source::Source;
use puri_text::tr;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(about = tr!(
        "Print each star as \"x y\", sorted by x then y",
        "별마다 \"x y\"를 x, y 순으로 정렬해 출력합니다"
    ))]
    Points {
        #[arg(help = tr!(
            "The lines, as [[A, B, C], ...]; standard input if absent or -",
            "[[A, B, C], ...] 꼴의 직선 목록. 생략하거나 -를 쓰면 표준 입력"
        ))]
        file: Option<PathBuf>,
    },
}

pub(crate) fn run(args: Args, machine: Machine) -> Result<Exit> {
    let Command::Points { file } = args.command;
    let parse = |source: &Source| {
        source.accept_in(&input_errors::TERMS, Lines::parse_on(source.text(), machine))
    };
    let lines = saved_file::load(file.as_deref(), parse)?;
    let progress = Progress::new(tr!("Crossing lines", "교점을 찾는 중"));
    let stars = lines.stars(machine, move |done| {
        progress.set(done);
        ControlFlow::Continue(())
    })?;
    if stars.is_empty() {
        note(&tr!(
            "no two lines cross at an integer point",
            "정수 좌표에서 만나는 두 직선이 없습니다"
        ));
    }
    write_points(&stars, machine, &mut std::io::stdout())?;
    Ok(Exit::Done)
}
