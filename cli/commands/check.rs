//! `puri check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use puri::Machine;

use super::saved_output;
use crate::problem_argument::ProblemArg;
use puri_judge::Verdict;
use puri_judge::problem::Problem;
use puri_system::files::write_whole;
use puri_system::outputs::Outputs;
use puri_system::{console, saved_file};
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
    #[arg(requires = "style", hide = true)]
    more: Vec<PathBuf>,
    #[arg(long, value_name = "testlib|kattis", hide_possible_values = true, help = tr!(
        "Take the arguments and give the exit codes of that kind of checker",
        "해당 방식의 채점기와 같은 인자 순서와 종료 코드를 씁니다",
    ))]
    style: Option<Style>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Style {
    // INPUT OUTPUT ANSWER [REPORT]
    Testlib,
    // INPUT ANSWER FEEDBACK_FOLDER [FLAGS] < OUTPUT
    Kattis,
}

pub(crate) fn run(args: Args, machine: Machine) -> Result<Exit> {
    match args.style {
        None => {
            let (line, is_right) = verdict(args.which.problem, &args.input, &args.output, machine)?;
            unless_closed(writeln!(std::io::stdout(), "{line}"))?;
            Ok(if is_right { Exit::Done } else { Exit::Wrong })
        }
        // To testlib, the usual 2 would mean a presentation error of the contestant's.
        Some(Style::Testlib) => as_testlib(&args, machine).or_else(|error| match error {
            Error::Message(message) => {
                console::error(&message);
                Ok(Exit::Undecided)
            }
            other => Err(other),
        }),
        Some(Style::Kattis) => as_kattis(&args, machine),
    }
}

fn as_testlib(args: &Args, machine: Machine) -> Result<Exit> {
    let (line, is_right) = verdict(args.which.problem, &args.input, &args.output, machine)?;
    match args.more.first() {
        Some(report) => {
            let inputs = [&args.input, &args.output].into_iter().chain(&args.answer);
            Outputs::sparing(inputs.map(PathBuf::as_path)).spare("check", report)?;
            write_whole(report, format!("{line}\n").as_bytes())?;
        }
        None => unless_closed(writeln!(std::io::stderr(), "{line}"))?,
    }
    Ok(if is_right { Exit::Done } else { Exit::Wrong })
}

/// The second and the third argument are the answer, which is ignored, and the folder for feedback.
fn as_kattis(args: &Args, machine: Machine) -> Result<Exit> {
    let Some(feedback) = &args.answer else {
        return Err(Error::Message(tr!(
            "--style kattis takes INPUT ANSWER FEEDBACK_FOLDER, and the output on standard input",
            "--style kattis에는 INPUT ANSWER FEEDBACK_FOLDER를 주고, 출력은 표준 입력으로 넘겨야 합니다"
        )));
    };
    let (line, is_right) = verdict(args.which.problem, &args.input, Path::new("-"), machine)?;
    write_whole(&feedback.join("judgemessage.txt"), format!("{line}\n").as_bytes())?;
    Ok(if is_right { Exit::KattisAccepted } else { Exit::KattisWrong })
}

/// A line on the output, and whether it is right.
fn verdict(
    problem: &dyn Problem,
    input: &Path,
    output: &Path,
    machine: Machine,
) -> Result<(String, bool)> {
    if [input, output] == [Path::new("-"); 2] {
        return Err(Error::Message(tr!(
            "only one of INPUT and OUTPUT can be standard input",
            "INPUT과 OUTPUT 중 하나만 표준 입력일 수 있습니다"
        )));
    }
    let input = saved_file::load(Some(input), |source| problem.parse(source, machine))?;
    let output = saved_output::read(output, &input, machine)?;
    Ok(match input.check(output.text(), machine)? {
        None => (Verdict::Accepted.words().to_string(), true),
        Some(wrong) => (format!("{}. {}", Verdict::WrongAnswer.words(), wrong.sentence), false),
    })
}
