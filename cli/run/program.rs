//! A learner's program, built once and run many times.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use super::code::Code;
use super::crash::{self, Names};
use super::files::{self, DataFiles, Router};
use super::job::{Cancel, Captured, Fault, Job, OUTPUT_LIMIT, Stop, words};
use super::languages::{self, Build, Language, Recipe, Sanitizer};
use super::scratch::Scratch;
use super::{Built, End, Entry, Limits, Run, SanitizerReport, Submission};
use super::{siblings, system, trouble};
use crate::error::{Error, Result};
use crate::interrupt;
use crate::text::console::excerpt;
use crate::text::files::{cannot_read, shown};
use crate::text::{source, tr};

const LARGEST_SOURCE: u64 = 4 << 20;
/// What a shell exits with when it finds no such command, or cannot execute it.
const SHELL_REFUSALS: [Stop; 2] = [Stop::Exited(126), Stop::Exited(127)];

/// Dropping it ends its processes and removes its scratch files.
pub(crate) struct Program {
    scratch: Scratch,
    recipe: Recipe,
    /// Absent for a shell command.
    file: Option<SourceFile>,
    /// Whether a file that the program opens has to be given the input. It is settled by the first
    /// run that opens one.
    needs_input_file: OnceLock<bool>,
    notes: RunNotes,
}

struct SourceFile {
    original: PathBuf,
    language: Language,
    entry: Entry,
    text: String,
    names: Names,
}

/// What only running the program can tell.
#[derive(Default)]
struct RunNotes {
    input_file: OnceLock<Option<String>>,
    output_file: OnceLock<String>,
    sibling: OnceLock<String>,
}

impl Program {
    pub(crate) fn build(submission: &Submission, entry: Entry) -> Result<Built> {
        system::check_supported()?;
        interrupt::catch();
        match submission {
            Submission::File { path, runtime } => Self::build_file(path, runtime.as_deref(), entry),
            Submission::Command(command) => {
                let [shell, flag] = system::SHELL;
                Ok(Self::ready(Scratch::open()?, Recipe::new(words![shell, flag, command]), None))
            }
        }
    }

    fn ready(scratch: Scratch, recipe: Recipe, file: Option<SourceFile>) -> Built {
        let (needs_input_file, notes) = (OnceLock::new(), RunNotes::default());
        Built::Ready(Box::new(Self { scratch, recipe, file, needs_input_file, notes }))
    }

    fn build_file(path: &Path, runtime: Option<&str>, entry: Entry) -> Result<Built> {
        let text = read_source(path)?;
        let language = Language::of(path, &text, entry)?;
        let tool = language.tool(runtime)?;
        let scratch = Scratch::open()?;
        let copy = scratch.write(language.copy_name(path, &text), &text)?;
        let name = shown(Path::new(path.file_name().unwrap_or_default()));
        let names = Names::new(scratch.root(), &copy, &name);
        let build = Build { scratch: &scratch, tool, source: &text, copy, original: path, entry };
        Ok(match language.build(&build)? {
            Ok(recipe) => {
                let file = SourceFile { original: path.to_owned(), language, entry, text, names };
                Self::ready(scratch, recipe, Some(file))
            }
            Err(message) => {
                let message = names.restore(message.trim_end());
                let source_line = names.first_error_line(&message);
                let note = siblings::note(&message, path).map(|note| note + "\n");
                let message = note.unwrap_or_default() + &crash::abridged(message);
                Built::CompileError { message, source_line }
            }
        })
    }

    /// The problem's limits with the language's allowance on top.
    pub(crate) fn limits(&self, base: Limits) -> Limits {
        self.recipe.allowance.map_or(base, |allowance| allowance.on_top_of(base))
    }

    /// Runs the program once. Soon after Ctrl-C, or `cancel` turning true, gives `Interrupted`.
    pub(crate) fn run(&self, input: &str, limits: Limits, cancel: Cancel) -> Result<Run> {
        interrupt::check()?;
        let captured = self.run_with_files(&self.job(limits), input, cancel)?;
        if self.file.is_none() && SHELL_REFUSALS.contains(&captured.outcome.stop) {
            let said = excerpt(captured.stderr.trim(), 200);
            let message =
                tr!("cannot run the command: {said}", "명령을 실행할 수 없습니다: {said}");
            return Err(Error::Message(message));
        }
        self.check_stack(&captured, input, limits)?;
        trouble::check_program(&captured, languages::address_space_mb(self.language(), limits))?;
        Ok(self.interpret(captured))
    }

    fn language(&self) -> Option<Language> {
        self.file.as_ref().map(|file| file.language)
    }

    fn entry(&self) -> Entry {
        self.file.as_ref().map_or(Entry::Main, |file| file.entry)
    }

    fn wanted_stack(&self, limits: Limits) -> u64 {
        languages::stack_bytes(self.language(), self.entry(), limits)
    }

    fn job(&self, limits: Limits) -> Job {
        let mut command = self.recipe.command.clone();
        if let Some(file) = &self.file {
            let flags = file.language.memory_flags(file.entry, limits);
            command.splice(1..1, flags.into_iter().map(Into::into));
        }
        let most_stack = system::ceilings().stack.unwrap_or(u64::MAX);
        Job {
            command,
            environment: self.recipe.environment.clone(),
            in_users_folder: self.file.is_none(),
            stack_bytes: Some(self.wanted_stack(limits).min(most_stack)),
            time: limits.time,
            memory_kb: limits.memory_mb.saturating_mul(1024),
        }
    }

    /// Runs a job, with the input in any file that it opens for it, unless it can do without.
    fn run_with_files(&self, job: &Job, input: &str, cancel: Cancel) -> Result<Captured> {
        let supplies_input = self.needs_input_file.get() != Some(&false);
        let (mut captured, mut used) = self.run_once(job, input, supplies_input, cancel)?;
        if used.input.is_some() && self.needs_input_file.get().is_none() {
            // A program that does not get its input may well loop for ever.
            let time = job.time.min(captured.outcome.time * 2 + Duration::from_millis(500));
            let on_site = self.run_once(&Job { time, ..job.clone() }, input, false, cancel)?;
            self.needs_input_file.get_or_init(|| {
                files::needs_input_file(self.entry(), (&captured, &used), (&on_site.0, &on_site.1))
            });
        }
        if used.input.is_some() && self.needs_input_file.get() == Some(&false) {
            (captured, used) = self.run_once(job, input, false, cancel)?;
        }
        if let Some(file) = &self.file {
            let code = || Code::scan(&file.text, file.language == Language::Python);
            if let Some(request) = &used.input {
                self.notes.input_file.get_or_init(|| files::input_note(request, &code()));
            }
            if let Some(request) = &used.output {
                self.notes.output_file.get_or_init(|| files::output_note(request, &code()));
            }
        }
        Ok(captured)
    }

    /// The result's `stdout` is whatever is to be judged: a return value, or the output file of a
    /// program that printed nothing.
    fn run_once(
        &self,
        job: &Job,
        input: &str,
        supplies_input: bool,
        cancel: Cancel,
    ) -> Result<(Captured, DataFiles)> {
        let source = self.source().unwrap_or_default();
        self.scratch.with_slot(input, supplies_input && self.file.is_some(), |slot| {
            let mut router =
                Router::new(source, self.scratch.root(), slot.folder(), supplies_input);
            let mut captured = slot.run(job, &mut |request| router.route(request), cancel)?;
            let is_function = self.entry() == Entry::Function;
            let is_silent = !is_function && captured.stdout.trim().is_empty();
            let from_file = is_silent.then(|| router.output()).flatten();
            if from_file.is_none() {
                router.files.output = None;
            }
            let returned = is_function.then(|| slot.answer().unwrap_or_default());
            if let Some(output) = returned.or(from_file) {
                trouble::check_file_size(output.len() as u64)?;
                captured.stdout = output;
                if captured.stdout.len() as u64 > OUTPUT_LIMIT {
                    captured.outcome.stop = Stop::Output;
                    captured.stdout = excerpt(&captured.stdout, 1000);
                }
            }
            Ok((captured, router.files))
        })
    }

    /// Fails if the program overflowed a stack that the machine kept smaller than it should be.
    fn check_stack(&self, captured: &Captured, input: &str, limits: Limits) -> Result<()> {
        let says_so = captured.stderr.contains("has overflowed its stack");
        if captured.outcome.stop != Stop::Faulted(Fault::BadAddress) && !says_so {
            return Ok(());
        }
        let wanted = self.wanted_stack(limits);
        let Some(granted) = system::ceilings().stack.filter(|&most| most < wanted) else {
            return Ok(());
        };
        // A stray pointer ends a program in the same way. The sanitizer can tell the two apart, and
        // without it a full stack at least shows in the memory used.
        let overflowed = match self.sanitize(input, limits)? {
            Some(report) => report.message.contains("stack-overflow"),
            None => says_so || captured.outcome.memory_kb * 1024 > granted / 2,
        };
        if overflowed { Err(trouble::stack_too_small(granted, wanted)) } else { Ok(()) }
    }

    fn interpret(&self, Captured { outcome, stdout, stderr }: Captured) -> Run {
        let names = self.file.as_ref().map(|file| &file.names);
        let stderr = names.map(|names| names.restore(&stderr)).unwrap_or(stderr);
        let end = match outcome.stop {
            Stop::Time => End::TimeLimit,
            Stop::Memory => End::MemoryLimit,
            Stop::Output => End::OutputLimit,
            Stop::Exited(0) if !crash::thread_died(&stderr) => End::Finished,
            _ if crash::ran_out_of_memory(&stderr) => End::MemoryLimit,
            _ => End::Crashed,
        };
        if let (End::Crashed, Some(file)) = (end, &self.file)
            && let Some(note) = siblings::note(&stderr, &file.original)
        {
            self.notes.sibling.get_or_init(|| note);
        }
        let has_trace = matches!(end, End::Crashed | End::MemoryLimit);
        Run {
            end,
            output: stdout,
            crash: (end == End::Crashed).then(|| crash::reason(outcome.stop, &stderr)),
            source_line: names.filter(|_| has_trace).and_then(|names| names.crash_line(&stderr)),
            stderr: crash::abridged(crash::without_foreign_frames(&stderr)),
            time: outcome.time,
            slept: outcome.slept,
            memory_kb: outcome.memory_kb,
        }
    }

    /// Runs a C or C++ program under the sanitizers, if the compiler has them.
    pub(crate) fn sanitize(&self, input: &str, limits: Limits) -> Result<Option<SanitizerReport>> {
        let (Some(sanitizer), Some(file)) = (&self.recipe.sanitizer, &self.file) else {
            return Ok(None);
        };
        // Checked code is slower and larger, but the fault usually comes early.
        let limits = Limits {
            time: limits.time.saturating_mul(2).min(Duration::from_secs(5)),
            memory_mb: limits.memory_mb.saturating_mul(2).saturating_add(256),
        };
        let Some(job) = sanitizer.checked(&self.scratch, self.job(limits))? else {
            return Ok(None);
        };
        let supplies_input = self.needs_input_file.get() != Some(&false);
        let (captured, _) = self.run_once(&job, input, supplies_input, &|| false)?;
        if captured.succeeded() {
            return Ok(None);
        }
        Ok(Sanitizer::read(&file.names.restore(&captured.stderr), &file.names))
    }

    /// What the learner should know about the file, whatever the verdict.
    pub(crate) fn notes(&self) -> Vec<String> {
        let RunNotes { input_file, output_file, sibling } = &self.notes;
        let found = [input_file.get().and_then(Option::as_ref), output_file.get(), sibling.get()];
        self.recipe.notes.iter().chain(found.into_iter().flatten()).cloned().collect()
    }

    /// What might help a run that was out of time.
    pub(crate) fn timeout_hint(&self, run: &Run) -> Option<String> {
        if run.slept <= run.time / 2 || run.slept < Duration::from_secs(1) {
            return self.recipe.timeout_hint.clone();
        }
        Some(tr!(
            "The program spent its time asleep or waiting, not computing. Look for a call to sleep, or a wait for a thread or a process that never ends.",
            "프로그램이 계산은 하지 않고 멈춰 기다리느라 시간을 다 썼습니다. sleep 호출이나, 끝나지 않는 스레드 또는 프로세스를 기다리는 곳이 있는지 확인해 보세요."
        ))
    }

    pub(crate) fn source(&self) -> Option<&str> {
        self.file.as_ref().map(|file| file.text.as_str())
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
