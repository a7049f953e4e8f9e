//! `puri judge`.

mod flags;
mod own_problem;
mod rounds;
mod saved;
mod watch;

use std::path::{Path, PathBuf};

use puri::Machine;

use crate::problem_argument::{Judged, JudgedParser};
pub(super) use flags::Flags;
pub(super) use own_problem::OwnFlags;
use puri_system::files::shown;
use puri_text::error::{Error, Exit, Result};
use puri_text::tr;
pub(super) use rounds::check_outputs;

/// A folder's generators can be slow, and it has tests besides.
const CASES_FOR_A_FOLDER: u32 = 200;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_parser = JudgedParser, help = tr!(
        "A problem's id, its Korean title, or its number or name on the site; a folder of tests or of a problem; or a name such as boj/16236",
        "문제 이름, 한글 제목, 사이트의 문제 번호, 테스트나 문제가 든 폴더, 또는 boj/16236 같은 이름",
    ))]
    problem: Judged,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    own: OwnFlags,
}

pub(crate) fn run(Args { problem, flags, own }: Args, machine: Machine) -> Result<Exit> {
    check_outputs(&flags, [])?;
    match problem {
        Judged::BuiltIn(_) if own.cases.is_some() || own.tolerance.is_some() => {
            Err(Error::Message(tr!(
                "a built-in problem has its own cases and comparison; leave out --cases and --tolerance",
                "내장된 문제는 테스트 케이스와 비교 방식이 정해져 있습니다. --cases와 --tolerance를 빼 주세요"
            )))
        }
        Judged::BuiltIn(problem) => {
            rounds::judge(&problem, |source| problem.parse(source, machine), &flags, machine)
        }
        Judged::Folder(name) => {
            let mut parts = puri_folder::read(
                &find_folder(&name, own.library())?,
                own.library(),
                machine.threads(),
            )?;
            parts.id = shown(&name);
            own.judge(parts, CASES_FOR_A_FOLDER, &flags, machine)
        }
    }
}

/// A folder here wins over a problem of the library.
fn find_folder(name: &Path, library: Option<&Path>) -> Result<PathBuf> {
    if name.is_dir() {
        return Ok(name.to_owned());
    }
    let in_library = library.and_then(|library| puri_folder::find_in_library(library, name));
    let (is_file, name) = (name.is_file(), shown(name));
    in_library.ok_or_else(|| {
        Error::Message(match library.map(shown) {
            _ if is_file => tr!(
                "{name} is a file; name the problem or its folder first, and then your file",
                "{name}: 폴더가 아니라 파일입니다. 문제 이름이나 폴더를 먼저 쓰고, 그다음에 내 코드를 쓰세요"
            ),
            Some(library) => tr!(
                "there is no folder {name}, here or in the library {library}",
                "{name} 폴더가 현재 위치에도, 라이브러리({library})에도 없습니다"
            ),
            None => tr!(
                "there is no folder {name}. For a problem of testcase.ac, clone github.com/testcase-ac/testcase-ac and name the clone with --library or PURI_LIBRARY",
                "{name} 폴더가 없습니다. testcase.ac의 문제라면 github.com/testcase-ac/testcase-ac 저장소를 받아 --library나 PURI_LIBRARY로 지정하세요"
            ),
        })
    })
}
