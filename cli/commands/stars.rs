//! `puri stars`.

use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use puri::Machine;
use puri::stars::{self, Lines, Picture};

use crate::error::{Error, Exit, Result};
use crate::text::console::{Progress, note};
use crate::text::source::{Source, grouped};
use crate::text::tr;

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
    let lines = Source::load(file.as_deref(), |source| source.accept(Lines::parse(source.text())))?;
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
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    for star in stars {
        write_number(&mut out, star.x, b' ')?;
        write_number(&mut out, star.y, b'\n')?;
    }
    out.flush()?;
    Ok(Exit::Done)
}

fn write_number(out: &mut impl Write, number: i128, after: u8) -> std::io::Result<()> {
    let mut buffer = itoa::Buffer::new();
    let digits = match i64::try_from(number) {
        Ok(narrow) => buffer.format(narrow),
        Err(_) => buffer.format(number),
    };
    out.write_all(digits.as_bytes())?;
    out.write_all(&[after])
}

impl From<stars::Error> for Error {
    fn from(cause: stars::Error) -> Self {
        let (stars, cells) = (grouped(Lines::MAX_STARS), grouped(Picture::MAX_CELLS));
        match cause {
            stars::Error::Cancelled => Self::Interrupted,
            stars::Error::PictureTooLarge => Self::Message(tr!(
                "the picture would pass the limit of {cells} cells; `puri stars points` lists the stars however far apart they are",
                "그림이 한도인 {cells}칸을 넘습니다. 멀리 떨어진 별은 `puri stars points`로 좌표를 볼 수 있습니다"
            )),
            _ => Self::Message(tr!(
                "the lines make more stars than the limit of {stars}",
                "별의 개수가 한도인 {stars}개를 넘습니다"
            )),
        }
    }
}
