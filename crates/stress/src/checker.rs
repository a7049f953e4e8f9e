//! Asks a checker about an output, in testlib's way or in Kattis's.

use puri_judge::{Call, Helper};
use puri_text::error::{Error, Result};
use puri_text::terminal::excerpt;
use puri_text::tr;

use crate::programs::{how_it_ended, with_input};
use crate::{Convention, Named, Parts, Rules};

const FILES: [&str; 3] = ["case.in", "case.actual", "case.ans"];
const KATTIS_MESSAGE: &str = "judgemessage.txt";
/// testlib's wrong answer, presentation error, extra output and unexpected end.
const TESTLIB_REJECTIONS: [i32; 4] = [1, 2, 4, 8];

/// An output, and what it is checked against.
pub(crate) struct Checked<'a> {
    pub(crate) input: &'a str,
    pub(crate) output: &'a str,
    pub(crate) answer: &'a str,
}

impl Parts {
    /// The first checker that rejects the output, and what it says.
    pub(crate) fn objection(
        &self,
        checked: &Checked<'_>,
        rules: &Rules,
    ) -> Result<Option<(&str, String)>> {
        for checker in &self.checkers {
            if let Some(said) = ask(checker, self.convention, checked, &rules.checker_arguments)? {
                return Ok(Some((&checker.name, excerpt(said.trim(), 200))));
            }
        }
        Ok(None)
    }
}

fn ask(
    checker: &Named<dyn Helper>,
    convention: Convention,
    checked: &Checked<'_>,
    more: &[String],
) -> Result<Option<String>> {
    let Checked { input, output, answer } = *checked;
    let files = [(FILES[0], input), (FILES[1], output), (FILES[2], answer)];
    let (arguments, stdin) = match convention {
        Convention::Testlib => (FILES, ""),
        Convention::Kattis => ([FILES[0], FILES[2], "./"], output),
    };
    let arguments = [&arguments.map(String::from), more].concat();
    let call =
        Call { arguments: &arguments, stdin, files: &files, wanted_file: Some(KATTIS_MESSAGE) };
    let reply = checker.program.call(&call, &|| false)?;
    match (convention, reply.exit_code) {
        (Convention::Testlib, Some(0)) | (_, Some(42)) => Ok(None),
        (_, Some(code))
            if code == 43
                || convention == Convention::Testlib && TESTLIB_REJECTIONS.contains(&code) =>
        {
            Ok(Some(reply.wanted_file.unwrap_or(reply.run.stderr + &reply.run.output)))
        }
        _ => {
            let (name, ending, output) =
                (&checker.name, how_it_ended(&reply.run), excerpt(output.trim_end(), 60));
            let failure = tr!(
                "the checker {name} fails on the output `{output}`: {ending}",
                "채점기({name})가 출력 `{output}`에서 실패: {ending}"
            );
            Err(Error::Message(with_input(failure, input)))
        }
    }
}
