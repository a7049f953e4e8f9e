//! The scratch folder of one program, and the slots that run things in it.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use tempfile::TempDir;

use super::files::Route;
use super::job::{Captured, Job, Start, Stop};
use super::slot::{Setup, Slot};
use super::{system, trouble};
use puri_text::error::Result;
use puri_text::tr;

pub(super) const PREFIX: &str = "puri-";

/// With less room than this left, a program's output may have been cut.
const ROOM_AFTER_RUN: usize = 8 << 10;
/// A compiler that fails removes its half-written files, so it may have lacked this much more.
const ROOM_AFTER_FAILED_TOOL: usize = 1 << 20;

const TOOL_TIME: Duration = Duration::from_secs(60);
const TOOL_MEMORY_KB: u64 = 2 << 20;

pub(super) struct Scratch {
    // Declared first, so that every process has ended before the folder goes.
    idle: Mutex<Vec<Slot>>,
    root: PathBuf,
    /// Set once any run finds the disk full. Clearing up after that run makes room again, which
    /// would hide from the runs beside it that their output was cut.
    disk_failure: OnceLock<io::Error>,
    _folder: TempDir,
}

impl Scratch {
    pub(super) fn open() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir();
        let folder = folder.map_err(|cause| trouble::cannot_use_scratch(&cause))?;
        // Runtimes report resolved paths, which have to be recognised in their messages.
        let root = folder.path().canonicalize()?;
        system::make_private(&root)?;
        Ok(Self { idle: Mutex::default(), root, disk_failure: OnceLock::new(), _folder: folder })
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn write(&self, name: impl AsRef<Path>, contents: &str) -> Result<PathBuf> {
        let path = self.root.join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(&self.root))
            .and_then(|()| std::fs::write(&path, contents))
            .map_err(|cause| trouble::cannot_use_scratch(&cause))?;
        Ok(path)
    }

    /// Lends `work` a clean slot. If `work` fails, as it does when it is
    /// cancelled, the slot's processes are ended.
    pub(super) fn with_slot<T>(
        &self,
        setup: &Setup,
        work: impl FnOnce(&mut Slot) -> Result<T>,
    ) -> Result<T> {
        let idle = || self.idle.lock().expect("no holder of the lock can panic");
        let spare = idle().pop();
        let opened = spare.map_or_else(|| Slot::open(&self.root), Ok);
        let mut slot = opened.map_err(|cause| trouble::cannot_start(&cause))?;
        let prepared = slot.prepare(setup);
        self.check_disk(prepared)?;
        let result = work(&mut slot)?;
        if slot.may_be_cut()? {
            self.check_disk(slot.test_disk(ROOM_AFTER_RUN))?;
        }
        trouble::check_file_size(slot.most_written()?)?;
        idle().push(slot);
        Ok(result)
    }

    fn check_disk(&self, written: io::Result<()>) -> Result<()> {
        if let Err(cause) = written {
            self.disk_failure.get_or_init(|| cause);
        }
        self.disk_failure.get().map_or(Ok(()), |cause| Err(trouble::cannot_use_scratch(cause)))
    }

    /// Runs a compiler. If it has to be stopped, its standard error says so.
    pub(super) fn compile(&self, command: Vec<OsString>) -> Result<Captured> {
        let mut captured = self.run_tool(&tool_job(command))?;
        if matches!(captured.outcome.stop, Stop::Time | Stop::Memory | Stop::Output) {
            captured.stderr = tr!(
                "the compiler was stopped, as it needed too much time, memory or output",
                "컴파일러가 시간, 메모리 또는 출력을 너무 많이 써서 중단했습니다"
            );
        }
        Ok(captured)
    }

    /// Asks a runtime about itself, in the user's folder, where a version manager picks the version.
    pub(super) fn inquire(&self, command: Vec<OsString>) -> Result<Captured> {
        self.run_tool(&Job { in_users_folder: true, ..tool_job(command) })
    }

    fn run_tool(&self, job: &Job) -> Result<Captured> {
        let captured = self.with_slot(&Setup::default(), |slot| {
            let captured = slot.run(job, &mut |_| Route::Unchanged, &|| false)?;
            if !captured.succeeded() {
                self.check_disk(slot.test_disk(ROOM_AFTER_FAILED_TOOL))?;
            }
            Ok(captured)
        })?;
        trouble::check_tool(&captured)?;
        Ok(captured)
    }
}

fn tool_job(command: Vec<OsString>) -> Job {
    Job {
        command,
        own_arguments: Vec::new(),
        start: Start::Cold,
        environment: vec![utf8_locale()],
        in_users_folder: false,
        stack_bytes: None,
        time: TOOL_TIME,
        memory_kb: TOOL_MEMORY_KB,
    }
}

pub(super) fn utf8_locale() -> (String, String) {
    ("LC_ALL".to_owned(), system::UTF8_LOCALE.to_owned())
}
