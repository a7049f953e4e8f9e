//! Mutants of a Python program: one interpreter runs many, compiling only the part that each edits.

use std::collections::BTreeSet;
use std::time::Duration;

use puri_edits::{Parts, Source};
use puri_judge::locate::{Attempt, Group, Printed};
use puri_judge::{Cancel, Limits};
use puri_text::error::Result;
use serde_json::json;

use super::Edited;
use crate::Program;

/// Few enough that the likeliest mutants are done with first.
pub(super) const GROUP: usize = 120;
/// Following a program line by line is slow.
const TIME_TO_FOLLOW: Duration = Duration::from_millis(500);

const DRIVER: &str = "mutants.py";

/// Leaves the program where the driver finds it, in the parts that it compiles.
pub(super) fn write_parts(program: &Program, source: &Source) -> Result<()> {
    program.scratch.write("parts.json", &json!(Parts::of(source).texts()).to_string()).map(drop)
}

/// `None` if the program could not be followed to its end.
pub(super) fn lines_reached(
    program: &Program,
    input: &str,
    limits: Limits,
) -> Result<Option<BTreeSet<usize>>> {
    let task = json!({ "follow": input, "seconds": TIME_TO_FOLLOW.as_secs_f64() });
    Ok(serde_json::from_str(&program.rehearse(DRIVER, task, limits, &|| false)?).ok())
}

pub(super) struct Loaded<'a>(pub(super) &'a Edited<'a>);

impl Group for Loaded<'_> {
    fn run(&self, attempts: &[Attempt<'_>], cancel: Cancel<'_>) -> Result<Vec<Option<Printed>>> {
        let Edited { program, source, edits, limits, .. } = self.0;
        let parts = Parts::of(source);
        let mut printed = Vec::new();
        while printed.len() < attempts.len() {
            let left = &attempts[printed.len()..];
            let inputs: BTreeSet<&str> = left.iter().map(|attempt| attempt.input).collect();
            let describe = |attempt: &Attempt<'_>| {
                let (replaced, text) =
                    attempt.mutant.map(|mutant| parts.edited(&edits[mutant])).unwrap_or_default();
                let input = inputs.iter().position(|known| *known == attempt.input);
                json!([replaced.start, replaced.end, text, input, attempt.time.as_secs_f64()])
            };
            let described: Vec<_> = left.iter().map(describe).collect();
            let time =
                left.iter().map(|attempt| attempt.time).sum::<Duration>() + Duration::from_secs(1);
            let task = json!({ "inputs": inputs, "attempts": described });
            let said = program.rehearse(DRIVER, task, Limits { time, ..*limits }, cancel)?;
            let results = said
                .lines()
                .map_while(|line| serde_json::from_str::<Option<(String, f64)>>(line).ok());
            let as_printed =
                |(output, seconds)| Printed { output, time: Duration::from_secs_f64(seconds) };
            printed.extend(results.take(left.len()).map(|result| result.map(as_printed)));
            // The next mutant took the interpreter with it, as one that fills the memory does.
            if printed.len() < attempts.len() {
                printed.push(None);
            }
        }
        Ok(printed)
    }
}
