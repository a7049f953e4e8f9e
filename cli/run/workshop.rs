//! The scratch folder of one program, and the slots that run things in it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use tempfile::TempDir;

use super::process::{Cancel, Captured, INPUT_LINK, Job, Slot, Stop, link, make_private};
use crate::error::Result;
use crate::text::files::{cannot_write, create_folder};
use crate::text::tr;

const TOOL_TIME: Duration = Duration::from_secs(60);
const TOOL_MEMORY_KB: u64 = 2 << 20;
/// English messages, which can be read for line numbers, and Korean file names, which Java needs.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// Builds a command from a mix of strings and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from(&$word)),*] };
}
pub(super) use words;

pub(super) struct Workshop {
    // Declared first, so that every process has ended before the folder goes.
    idle: Mutex<Vec<Slot>>,
    root: PathBuf,
    _scratch: TempDir,
}

impl Workshop {
    pub(super) fn open() -> Result<Self> {
        let scratch = tempfile::Builder::new().prefix("puri-").tempdir();
        let scratch = scratch.map_err(|cause| cannot_write(&std::env::temp_dir(), &cause))?;
        // Runtimes report resolved paths, which have to be recognised in their messages.
        let root = scratch.path().canonicalize()?;
        make_private(&root)?;
        // For programs that look for the input beside their own file.
        link("/dev/stdin", &root.join(INPUT_LINK))?;
        Ok(Self { idle: Mutex::default(), root, _scratch: scratch })
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn write(&self, name: &str, contents: &str) -> Result<PathBuf> {
        let path = self.root.join(name);
        create_folder(path.parent().unwrap_or(&self.root))?;
        std::fs::write(&path, contents).map_err(|cause| cannot_write(&path, &cause))?;
        Ok(path)
    }

    /// Lends `work` a slot. Cancelling makes `work` fail, and a failure ends the slot's processes.
    pub(super) fn with_slot<T>(&self, work: impl FnOnce(&mut Slot) -> Result<T>) -> Result<T> {
        let idle = || self.idle.lock().expect("no holder of the lock can panic");
        let spare = idle().pop();
        let mut slot = spare.map_or_else(|| Slot::open(&self.root), Ok)?;
        let result = work(&mut slot)?;
        idle().push(slot);
        Ok(result)
    }

    pub(super) fn run(&self, job: &Job, input: &str, cancel: Cancel) -> Result<Captured> {
        self.with_slot(|slot| slot.run(job, input, cancel))
    }

    /// Runs a compiler. If it has to be stopped, its standard error says so.
    pub(super) fn compile(&self, command: Vec<OsString>) -> Result<Captured> {
        let mut captured = self.run(&tool_job(command), "", &|| false)?;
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
        self.run(&Job { in_users_folder: true, ..tool_job(command) }, "", &|| false)
    }
}

fn tool_job(command: Vec<OsString>) -> Job {
    Job {
        command,
        environment: vec![utf8_locale()],
        in_users_folder: false,
        is_tool: true,
        time: TOOL_TIME,
        memory_kb: TOOL_MEMORY_KB,
    }
}

pub(super) fn utf8_locale() -> (String, String) {
    ("LC_ALL".to_owned(), LOCALE.to_owned())
}

/// The first of `names` that is installed, as an absolute path.
pub(super) fn find_tool(names: &[impl AsRef<OsStr>]) -> Option<PathBuf> {
    names.iter().find_map(|name| std::path::absolute(which::which(name).ok()?).ok())
}
