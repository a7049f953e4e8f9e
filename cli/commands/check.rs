//! `puri check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use puri::Machine;

use super::saved_output;
use crate::problem_argument::ProblemArg;
use puri_judge::Verdict;
use puri_system::saved_file;
use puri_text::error::{Error, Exit, Result, unless_closed};
use puri_text::tr;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    which: ProblemArg,
    #[arg(help = tr!("The input file", "입력 파일"))]
    input: PathBuf,
    #[arg(help = tr!("The output to check", "확인할 출력 파일"))]
    output: PathBuf,
    #[arg(help = tr!(
        "Ignored; other tools pass their answer file here",
        "쓰지 않습니다. 다른 도구가 정답 파일을 넘기는 자리입니다",
    ))]
    answer: Option<PathBuf>,
}

pub(crate) fn run(args: Args, machine: Machine) -> Result<Exit> {
    let stdin = Path::new("-");
    if args.input == stdin && args.output == stdin {
        return Err(Error::Message(tr!(
            "only one of INPUT and OUTPUT can be standard input",
            "INPUT과 OUTPUT 중 하나만 표준 입력일 수 있습니다"
        )));
    }
    let input =
        saved_file::load(Some(&args.input), |source| args.which.problem.parse(source, machine))?;
    let output = saved_output::read(&args.output, &input, machine)?;
    let (line, exit) = match input.check(output.text(), machine)? {
        None => (Verdict::Accepted.words().to_string(), Exit::Done),
        Some(wrong) => {
            (format!("{}. {}", Verdict::WrongAnswer.words(), wrong.sentence), Exit::Wrong)
        }
    };
    unless_closed(writeln!(std::io::stdout(), "{line}"))?;
    Ok(exit)
}
