//! Running a generator, a validator or a checker.

use std::time::Duration;

use puri_judge::{Call, Cancel, Helper, Limits, Reply};
use puri_system::interrupt;
use puri_text::error::Result;

use super::Program;
use crate::files::Route;
use crate::job::Stop;
use crate::languages::{self, Language};
use crate::slot::{Setup, WORKING_FOLDER, read_output};
use crate::trouble;

/// They are there to end a program that never would, so they are loose.
const LIMITS: Limits = Limits { time: Duration::from_secs(10), memory_mb: 2048 };

impl Helper for Program {
    fn call(&self, call: &Call<'_>, cancel: Cancel<'_>) -> Result<Reply> {
        interrupt::check()?;
        let mut job = self.job(LIMITS);
        // The driver's own arguments end here.
        job.command.extend((self.language() == Some(Language::Java)).then(|| "--".into()));
        job.own_arguments.extend(call.arguments.iter().map(Into::into));
        let script = self.recipe.script.as_deref();
        let setup = Setup { input: call.stdin, with_input_file: false, script, files: call.files };
        let (captured, wanted_file) = self.scratch.with_slot(&setup, |slot| {
            let captured = slot.run(&job, &mut |_| Route::Unchanged, cancel)?;
            let folder = slot.folder().join(WORKING_FOLDER);
            Ok((captured, call.wanted_file.and_then(|name| read_output(&folder.join(name)))))
        })?;
        trouble::check_program(&captured, languages::address_space_mb(self.language(), LIMITS))?;
        let stop = captured.outcome.stop;
        let run = self.interpret(captured);
        let exit_code = match stop {
            Stop::Exited(code) if run.source_line.is_none() => Some(code),
            _ => None,
        };
        Ok(Reply { run, exit_code, wanted_file })
    }
}
