//! Running a Python program inside a driver, which gives it its input and looks at what it does.

use std::time::Duration;

use puri_judge::locate::Observation;
use puri_text::error::Result;
use serde_json::{Value, json};

use super::Program;
use crate::files::Route;
use crate::job::Cancel;
use crate::languages::Language;
use crate::slot::Setup;
use crate::{Entry, Limits};

/// For each of the two runs. Watching makes a program some fifty times as slow.
const TIME_TO_WATCH: Duration = Duration::from_millis(800);

impl Program {
    /// What a Python program's variables hold as it runs.
    pub(crate) fn observe(
        &self,
        input: &str,
        board: [usize; 2],
        limits: Limits,
    ) -> Result<Option<Observation>> {
        if self.language() != Some(Language::Python) {
            return Ok(None);
        }
        let task = json!({ "input": input, "side": board.iter().max(), "seconds": TIME_TO_WATCH.as_secs_f64() });
        let limits = Limits { time: 4 * TIME_TO_WATCH, ..limits };
        Ok(serde_json::from_str(&self.rehearse("observe.py", task, limits, &|| false)?).ok())
    }

    /// Runs a driver on a task, under the program's limits. It gives what the driver printed before it ended.
    pub(crate) fn rehearse(
        &self,
        driver: &str,
        mut task: Value,
        limits: Limits,
        cancel: Cancel,
    ) -> Result<String> {
        task["is_function"] = (self.entry() == Entry::Function).into();
        task["reads_file"] = (self.needs_input_file.get() == Some(&true)).into();
        let mut job = self.job(limits);
        job.command =
            [self.recipe.interpreter.clone(), vec![self.scratch.root().join(driver).into()]]
                .concat();
        let setup = Setup { input: &task.to_string(), ..Setup::default() };
        self.scratch
            .with_slot(&setup, |slot| Ok(slot.run(&job, &mut |_| Route::Unchanged, cancel)?.stdout))
    }
}
