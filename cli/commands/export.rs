//! `puri export`.

use std::path::PathBuf;

use puri::Machine;

use crate::problem_argument::ProblemArg;
use puri_host::Progress;
use puri_system::console::note;
use puri_system::files::{create_folder, shown, write_whole};
use puri_system::outputs::{FileKind, Outputs};
use puri_text::error::{Exit, Result};
use puri_text::tr;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    which: ProblemArg,
    #[arg(help = tr!("The folder for NAME.in and NAME.out", "NAME.in과 NAME.out을 저장할 폴더"))]
    dir: PathBuf,
    #[arg(long, value_name = "S", default_value_t = 0, help = tr!(
        "The suite's seed, as for `judge`",
        "테스트 케이스의 시드 (`judge`와 같습니다)",
    ))]
    seed: u64,
}

pub(crate) fn run(args: Args, machine: Machine) -> Result<Exit> {
    let mut outputs = Outputs::sparing([]);
    outputs.check_folder(&args.dir)?;
    let suite = args.which.problem.suite(args.seed);
    // The number keeps the suite's order, and matches `cases_run` in a report.
    let paths = |place: usize| {
        let name = &suite[place].name;
        ["in", "out"].map(|ending| args.dir.join(format!("{:03}-{name}.{ending}", place + 1)))
    };
    for path in (0..suite.len()).flat_map(paths) {
        outputs.check_file("export", &path, FileKind::Case)?;
    }

    create_folder(&args.dir)?;
    let progress = Progress::new(tr!("Writing", "저장 중"));
    for (place, case) in suite.iter().enumerate() {
        let [input, answer] = paths(place);
        write_whole(&answer, case.input.answer(machine)?.as_bytes())?;
        write_whole(&input, case.input.clean_text().as_bytes())?;
        progress.set(place as f64 / suite.len() as f64);
    }
    drop(progress);
    let (count, folder) = (suite.len(), shown(&args.dir));
    note(&tr!(
        "wrote {count} cases to {folder}",
        "{folder}에 테스트 케이스 {count}개를 저장했습니다"
    ));
    Ok(Exit::Done)
}
