//! A learner's program, built once and run many times.

use std::path::Path;
use std::time::Duration;

use super::crash::{self, Names};
use super::languages::{Language, Order, Recipe, Sanitizer};
use super::process::{Cancel, Captured, Job, OUTPUT_LIMIT, Stop};
use super::workshop::{Workshop, words};
use super::{Built, End, Entry, Finding, Limits, Run, Submission, data_files};
use crate::error::{Error, Result};
use crate::interrupt;
use crate::text::console::excerpt;
use crate::text::files::{cannot_read, shown};
use crate::text::{source, tr};

const LARGEST_SOURCE: u64 = 4 << 20;
/// What a shell exits with when it finds no such command, or cannot execute it.
const SHELL_REFUSALS: [Stop; 2] = [Stop::Exited(126), Stop::Exited(127)];

/// Dropping it ends its processes and removes its scratch files.
pub(crate) struct Program(Box<Parts>);

struct Parts {
    workshop: Workshop,
    recipe: Recipe,
    /// Absent for a shell command.
    file: Option<SourceFile>,
}

struct SourceFile {
    language: Language,
    entry: Entry,
    text: String,
    names: Names,
}

impl Program {
    pub(crate) fn build(submission: &Submission, entry: Entry) -> Result<Built> {
        if !cfg!(unix) {
            return Err(Error::Message(tr!(
                "`puri judge` runs programs on Linux and macOS only. On Windows, use WSL: run `wsl --install`, then install puri inside it.",
                "`puri judge`는 Linux와 macOS에서만 프로그램을 실행합니다. Windows에서는 WSL을 쓰세요. `wsl --install`을 실행한 뒤 그 안에 puri를 설치하면 됩니다."
            )));
        }
        interrupt::catch();
        match submission {
            Submission::File { path, runtime } => Self::build_file(path, runtime.as_deref(), entry),
            Submission::Command(command) => {
                let recipe = Recipe::new(words!["/bin/sh", "-c", command]);
                let parts = Parts { workshop: Workshop::open()?, recipe, file: None };
                Ok(Built::Ready(Self(Box::new(parts))))
            }
        }
    }

    fn build_file(path: &Path, runtime: Option<&str>, entry: Entry) -> Result<Built> {
        let text = read_source(path)?;
        let language = Language::of(path, &text, entry)?;
        let tool = language.tool(runtime)?;
        let (source, redirects) = data_files::redirect(&text, language == Language::Python);
        let workshop = Workshop::open()?;
        let copy = workshop.root().join(language.copy_name(&source));
        let name = shown(Path::new(path.file_name().unwrap_or_default()));
        let names = Names::new(workshop.root(), &copy, &name);
        let order =
            Order { workshop: &workshop, tool, source: &source, copy, original: path, entry };
        Ok(match language.build(&order)? {
            Ok(mut recipe) => {
                let live = redirects.iter().filter(|redirect| recipe.may_open(redirect.link));
                let notes: Vec<_> = live.map(data_files::Redirect::note).collect();
                recipe.notes.extend(notes);
                let file = Some(SourceFile { language, entry, text, names });
                Built::Ready(Self(Box::new(Parts { workshop, recipe, file })))
            }
            Err(message) => {
                let message = names.restore(message.trim_end());
                let source_line = names.first_error_line(&message);
                Built::CompileError { message: crash::abridged(message), source_line }
            }
        })
    }

    /// The problem's limits with the language's allowance on top.
    pub(crate) fn limits(&self, base: Limits) -> Limits {
        self.0.file.as_ref().map_or(base, |file| file.language.allowance(base))
    }

    /// Runs the program once. Soon after Ctrl-C, or `cancel` turning true, gives `Interrupted`.
    pub(crate) fn run(&self, input: &str, limits: Limits, cancel: Cancel) -> Result<Run> {
        interrupt::check()?;
        let Parts { workshop, file, .. } = &*self.0;
        let job = self.job(limits);
        let captured = workshop.with_slot(|slot| {
            let mut captured = slot.run(&job, input, cancel)?;
            if file.as_ref().is_some_and(|file| file.entry == Entry::Function) {
                captured.stdout = slot.take_answer().unwrap_or_default();
                if captured.stdout.len() as u64 > OUTPUT_LIMIT {
                    captured.outcome.stop = Stop::Output;
                    captured.stdout = excerpt(&captured.stdout, 1000);
                }
            }
            Ok(captured)
        })?;
        if file.is_none() && SHELL_REFUSALS.contains(&captured.outcome.stop) {
            let said = excerpt(captured.stderr.trim(), 200);
            let message =
                tr!("cannot run the command: {said}", "명령을 실행할 수 없습니다: {said}");
            return Err(Error::Message(message));
        }
        Ok(self.interpret(captured))
    }

    fn job(&self, limits: Limits) -> Job {
        let Parts { recipe, file, .. } = &*self.0;
        let mut command = recipe.command.clone();
        if let Some(file) = file {
            let flags = file.language.memory_flags(limits.memory_mb, file.entry);
            command.splice(1..1, flags.into_iter().map(Into::into));
        }
        Job {
            command,
            environment: recipe.environment.clone(),
            in_users_folder: file.is_none(),
            is_tool: false,
            time: limits.time,
            memory_kb: limits.memory_mb.saturating_mul(1024),
        }
    }

    fn interpret(&self, Captured { outcome, stdout, stderr }: Captured) -> Run {
        let names = self.0.file.as_ref().map(|file| &file.names);
        let stderr = names.map(|names| names.restore(&stderr)).unwrap_or(stderr);
        let end = match outcome.stop {
            Stop::Time => End::TimeLimit,
            Stop::Memory => End::MemoryLimit,
            Stop::Output => End::OutputLimit,
            Stop::Exited(0) if !crash::thread_died(&stderr) => End::Finished,
            _ if crash::ran_out_of_memory(&stderr) => End::MemoryLimit,
            _ => End::Crashed,
        };
        let has_trace = matches!(end, End::Crashed | End::MemoryLimit);
        Run {
            end,
            output: stdout,
            crash: (end == End::Crashed).then(|| crash::reason(outcome.stop, &stderr)),
            source_line: names.filter(|_| has_trace).and_then(|names| names.crash_line(&stderr)),
            stderr: crash::abridged(crash::without_foreign_frames(&stderr)),
            time: outcome.time,
            memory_kb: outcome.memory_kb,
        }
    }

    /// Runs a C or C++ program under the sanitizers, if the compiler has them.
    pub(crate) fn sanitize(&self, input: &str, limits: Limits) -> Result<Option<Finding>> {
        let Parts { workshop, recipe, file } = &*self.0;
        let (Some(sanitizer), Some(file)) = (&recipe.sanitizer, file) else { return Ok(None) };
        // Checked code is slower and larger, but the fault usually comes early.
        let limits = Limits {
            time: limits.time.saturating_mul(2).min(Duration::from_secs(5)),
            memory_mb: limits.memory_mb.saturating_mul(2).saturating_add(256),
        };
        let report = sanitizer.report(workshop, self.job(limits), input)?;
        Ok(report.and_then(|report| Sanitizer::finding(&file.names.restore(&report), &file.names)))
    }

    /// What the learner should know about the file, whatever the verdict.
    pub(crate) fn notes(&self) -> Vec<String> {
        self.0.recipe.notes.clone()
    }

    pub(crate) fn timeout_hint(&self) -> Option<String> {
        self.0.recipe.timeout_hint.clone()
    }

    pub(crate) fn source(&self) -> Option<&str> {
        self.0.file.as_ref().map(|file| file.text.as_str())
    }
}

fn read_source(path: &Path) -> Result<String> {
    use std::io::Read;
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(LARGEST_SOURCE + 1).read_to_end(&mut bytes))
        .map_err(|cause| cannot_read(path, &cause))?;
    if bytes.len() as u64 > LARGEST_SOURCE {
        let (path, most) = (shown(path), LARGEST_SOURCE >> 20);
        return Err(Error::Message(tr!(
            "{path} is over {most} MB, which is too large for a source file",
            "{path} 파일은 {most} MB가 넘어 소스 파일로 보기에는 너무 큽니다"
        )));
    }
    Ok(source::decode(bytes).replace("\r\n", "\n").replace('\r', "\n"))
}
