//! `judge --json`. Its keys are a format: add to them, and change none.

use serde::Serialize;

use super::notes_with_rules;
use crate::locate::Location;
use crate::problem::{Legality, Mistake, SUITE_VERSION};
use crate::{Counterexample, Judgement, Verdict};
use puri_text::terminal::harmless;
use puri_text::visible::visible;

#[derive(Serialize)]
struct Report<'a> {
    format: u32,
    problem: &'a str,
    verdict: Verdict,
    seed: u64,
    suite_version: u32,
    cases_run: usize,
    beyond_site: bool,
    time_ms: u128,
    memory_kb: u64,
    source_line: Option<u32>,
    counterexample: Option<Example<'a>>,
    first_difference: Option<&'a str>,
    mistakes: &'a [Mistake],
    location: Option<&'a Location>,
    notes: Vec<String>,
    crash: Option<String>,
    compiler_output: Option<&'a str>,
    assumed_format: Option<&'a str>,
}

#[derive(Serialize)]
struct Example<'a> {
    input: String,
    expected: &'a str,
    actual: String,
    stderr: String,
    legality: Legality,
}

pub fn json(judgement: &Judgement, seed: u64) -> String {
    let example = judgement.counterexample.as_ref();
    let report = Report {
        format: 1,
        problem: &judgement.terms.id,
        verdict: judgement.verdict,
        seed,
        suite_version: SUITE_VERSION,
        cases_run: judgement.cases_run,
        beyond_site: judgement.beyond_site,
        time_ms: judgement.time.as_millis(),
        memory_kb: judgement.memory_kb,
        source_line: judgement.source_line.as_ref().map(|(line, _)| *line),
        counterexample: example.map(|example| Example {
            input: example.input.clean_text(),
            expected: &example.expected,
            actual: actual(example),
            stderr: harmless(&example.run.stderr),
            legality: example.input.legality(),
        }),
        first_difference: example.and_then(|example| Some(&*example.difference.as_ref()?.sentence)),
        mistakes: &judgement.diagnosis.mistakes,
        location: judgement.location.as_ref(),
        notes: notes_with_rules(judgement),
        crash: example.and_then(|example| example.run.crash.as_deref()).map(harmless),
        compiler_output: judgement.compiler_output.as_deref(),
        assumed_format: judgement.assumed_format(),
    };
    serde_json::to_string_pretty(&report).expect("a report has only strings and numbers")
}

/// The program's output, and no more than a screenful beyond the right one's length.
///
/// It is safe to print. Removing a control character could make it equal the right output, so an
/// output that holds one is given with marks.
fn actual(example: &Counterexample) -> String {
    let most_chars = example.expected.len() + (1 << 16);
    let start: String = example.run.output.chars().take(most_chars).collect();
    let start = start.replace("\r\n", "\n");
    if harmless(&start) == start { start } else { visible(&start).text + "\n" }
}
