//! A folder of `NAME.in` and `NAME.out`, as `oj download` and `puri export` write them.

use std::path::Path;
use std::sync::Arc;

use puri_stress::Parts;
use puri_system::files::shown;
use puri_text::error::{Error, Result};
use puri_text::tr;

use crate::files::{Tests, answer_beside, has_ending, paths_in};

pub(crate) fn read(folder: &Path) -> Result<Parts> {
    let (mut tests, mut unanswered, rules) = (Tests::new(folder), Vec::new(), Arc::default());
    // `oj` saves under `test`, and is run from the folder above it.
    for input in [paths_in(folder)?, paths_in(&folder.join("test"))?].concat() {
        if has_ending(&input, &["in"]) && input.is_file() {
            match answer_beside(&input) {
                Some(answer) => tests.add(&input, Some(&answer), &rules),
                None => unanswered.push(shown(&input)),
            }
        }
    }
    let tests = tests.in_order();
    if tests.is_empty() {
        return Err(Error::Message(tr!(
            "{} has no tests: expected pairs of NAME.in and NAME.out, an ICPC package's problem.yaml, or the files of a testcase.ac problem",
            "{} 폴더에 테스트가 없습니다. NAME.in과 NAME.out 쌍, ICPC 패키지의 problem.yaml, testcase.ac 문제의 파일 중 하나가 있어야 합니다",
            shown(folder)
        )));
    }
    let note = unanswered.first().map(|first| {
        tr!(
            "Inputs with no .out or .ans file were left out: {}, such as {first}.",
            ".out이나 .ans 파일이 없는 입력 {}개는 건너뛰었습니다(예: {first}).",
            unanswered.len()
        )
    });
    Ok(Parts { tests, notes: Vec::from_iter(note), ..Parts::default() })
}
