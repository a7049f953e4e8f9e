//! `puri judge`.

mod saved;
mod watch;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use puri::Machine;
use unicode_width::UnicodeWidthStr;

use puri_text::error::{Error, Exit, Result, unless_closed};

use super::terminal::Terminal;
use crate::problem_argument::ProblemArg;
use puri_judge::Limits;
use puri_judge::report;
use puri_judge::{Cases, Counterexample, Judge, Judgement, Verdict};
use puri_run::{Built, Program, Submission};
use puri_system::console;
use puri_system::files::{create_folder, folder_of, shown, write_whole};
use puri_system::outputs::{FileKind, Outputs};
use puri_system::saved_file;
use puri_text::terminal::{DIM, excerpt};
use puri_text::tr;
use watch::watch;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    which: ProblemArg,
    #[arg(required_unless_present = "command", help = tr!(
        "Your file, unedited: Python, C, C++, Java, JavaScript or Rust",
        "제출할 파일 그대로: Python, C, C++, Java, JavaScript, Rust",
    ))]
    solution: Option<PathBuf>,
    #[arg(long, value_name = "CMD", conflicts_with_all = ["solution", "runtime", "watch"], help = tr!(
        "Judge a shell command that reads standard input, for any other language",
        "표준 입력을 읽는 셸 명령을 채점합니다. 그 밖의 언어에 씁니다",
    ))]
    command: Option<String>,
    #[arg(long, help = tr!("Print the report as JSON", "결과를 JSON으로 출력합니다"))]
    json: bool,
    #[arg(long, value_name = "OUT.html", help = tr!(
        "Also write the report as a page, with a replay",
        "결과를 리플레이가 담긴 웹 페이지로도 저장합니다",
    ))]
    report: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = tr!(
        "Save the counterexample and both outputs in this folder",
        "반례와 정답, 내 출력을 이 폴더에 저장합니다",
    ))]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!(
        "Judge on this input instead of the suite",
        "테스트 케이스 대신 이 입력으로 채점합니다",
    ))]
    input: Option<PathBuf>,
    #[arg(long, value_name = "S", default_value_t = 0, help = tr!(
        "Another seed gives other cases",
        "시드를 바꾸면 다른 테스트 케이스로 채점합니다",
    ))]
    seed: u64,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = tr!(
        "The time limit, with no allowance for the language",
        "시간 제한 (언어별 추가 시간 없음)",
    ))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 24), help = tr!(
        "The memory limit, with no allowance for the language",
        "메모리 제한 (언어별 추가 메모리 없음)",
    ))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "PROGRAM", help = tr!(
        "Another interpreter or compiler, such as pypy3",
        "다른 인터프리터나 컴파일러를 씁니다 (예: pypy3)",
    ))]
    runtime: Option<String>,
    #[arg(long, help = tr!(
        "Also fail on extreme inputs, on inputs that the site never gives, and past the usual time limit",
        "극단적인 입력, 사이트에 없는 입력, 기본 시간 제한 초과도 실패로 처리합니다",
    ))]
    strict: bool,
    #[arg(long, help = tr!("Judge again whenever the file is saved", "파일을 저장할 때마다 다시 채점합니다"))]
    watch: bool,
}

fn seconds(text: &str) -> std::result::Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        tr!("expected seconds from 0.001 to 86400", "0.001초 이상 86400초 이하여야 합니다")
    })
}

pub(crate) fn run(args: Args, machine: Machine) -> Result<Exit> {
    check_outputs(&args)?;
    let cases = match &args.input {
        Some(path) => Cases::Own(saved_file::load(Some(path), |source| {
            args.which.problem.parse(source, machine)
        })?),
        None => Cases::Suite { seed: args.seed, strict: args.strict },
    };
    match &args.solution {
        Some(path) if args.watch => {
            let mut counterexample = None;
            watch(path, |round| {
                if round > 1 && !args.json {
                    separate_round(round)?;
                }
                judge_once(&args, &cases, &mut counterexample, machine).map(drop)
            })
        }
        _ => judge_once(&args, &cases, &mut None, machine),
    }
}

fn separate_round(round: usize) -> Result<()> {
    let label = tr!("Round {round}", "{round}번째 채점");
    let rule = "=".repeat(console::screen().columns.saturating_sub(label.width() + 6));
    Ok(writeln!(anstream::stdout(), "\n{DIM}=== {label} {rule}{DIM:#}\n")?)
}

fn check_outputs(args: &Args) -> Result<()> {
    // Any word of a shell command may name a file that the command reads.
    let ends_word = |c: char| c.is_whitespace() || "'\"<>|;&()".contains(c);
    let words = args.command.iter().flat_map(|command| command.split(ends_word)).map(Path::new);
    let files = args.solution.iter().chain(&args.input).map(PathBuf::as_path);
    let mut outputs = Outputs::sparing(files.chain(words));
    if let Some(folder) = &args.save {
        outputs.check_folder(folder)?;
        for path in saved::saved_paths(folder) {
            outputs.check_file("--save", &path, FileKind::Case)?;
        }
    }
    args.report.iter().try_for_each(|path| outputs.check_file("--report", path, FileKind::Html))
}

/// `counterexample` is the last one shown. It is tried first, and is replaced by this round's.
fn judge_once(
    args: &Args,
    cases: &Cases,
    counterexample: &mut Option<Counterexample>,
    machine: Machine,
) -> Result<Exit> {
    let problem = args.which.problem;
    let (name, submission) = match (&args.solution, args.command.clone().unwrap_or_default()) {
        (Some(path), _) => {
            (shown(path), Submission::File { path: path.clone(), runtime: args.runtime.clone() })
        }
        (None, command) => (excerpt(&command, 60), Submission::Command(command)),
    };
    let notes_after = [args.save.is_some(), args.report.is_some(), args.watch];
    let terminal = Terminal::new(machine, notes_after.into_iter().filter(|&noted| noted).count());

    let judgement = match Program::build(&submission, problem.about().entry)? {
        Built::Ready(program) => {
            let usual = program.limits(problem.about().limits);
            let limits = Limits {
                time: args.time_limit.unwrap_or(usual.time),
                memory_mb: args.memory_limit.unwrap_or(usual.memory_mb),
            };
            let is_limit_final = args.strict || args.time_limit.is_some();
            let judge = Judge {
                problem,
                subject: &*program,
                name,
                cases: cases.clone(),
                last_counterexample: counterexample.clone(),
                limits,
                stop_time: problem.about().stop_time.filter(|_| !is_limit_final),
                machine,
            };
            judge.run(|found| {
                counterexample.clone_from(&found.counterexample);
                if args.json { Ok(()) } else { unless_closed(terminal.show_start(found)) }
            })?
        }
        Built::CompileError { message, source_line } => {
            Judgement::compile_error(problem, name, &message, source_line)
        }
    };

    unless_closed(if args.json {
        writeln!(std::io::stdout(), "{}", report::json(&judgement, args.seed)).map_err(Error::from)
    } else {
        terminal.show_ending(&judgement)
    })?;
    if let Some(folder) = &args.save {
        saved::save(&judgement, folder)?;
    }
    if let Some(path) = &args.report {
        // It may go in the folder of --save, which is not made for an accepted program.
        create_folder(folder_of(path))?;
        write_whole(path, report::page(&judgement, machine)?.as_bytes())?;
        console::note(&tr!("wrote {}", "{} 파일을 저장했습니다", shown(path)));
    }
    Ok(if judgement.verdict == Verdict::Accepted { Exit::Done } else { Exit::Wrong })
}
