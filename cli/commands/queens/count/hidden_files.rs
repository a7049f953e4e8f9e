//! The hidden files beside a checkpoint: its lock, and the saves that a killed run left unfinished.

use std::ffi::OsString;
use std::fs::{DirEntry, File, TryLockError};
use std::io::Read;
use std::path::{Path, PathBuf};

use puri::queens::count::internal::Tally;

use puri_system::console::warning;
use puri_system::files::{cannot_write, folder_of, link_target, shown};
use puri_text::error::{Error, Result, describe_io};
use puri_text::tr;

/// `.NAME.`, for a checkpoint called NAME.
fn hidden_prefix(checkpoint: &Path) -> OsString {
    let name = checkpoint.file_name().unwrap_or_default();
    [".".as_ref(), name, ".".as_ref()].into_iter().collect()
}

/// Each save replaces the checkpoint, so the lock is on a hidden file beside it. The system lets
/// go of it however the process ends.
pub(super) struct Lock {
    path: PathBuf,
    _held: File,
}

impl Lock {
    pub(super) fn take(checkpoint: &Path) -> Result<Self> {
        let real = link_target(checkpoint).map_err(|cause| cannot_write(checkpoint, &cause))?;
        let mut name = hidden_prefix(&real);
        name.push("lock");
        let path = real.with_file_name(name);
        let file = File::options().append(true).create(true).open(&path);
        let file = file.map_err(|cause| cannot_write(checkpoint, &cause))?;
        let name = shown(checkpoint);
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                return Err(Error::Message(tr!(
                    "{name} is in use by another run",
                    "{name} 파일은 다른 실행에서 사용 중입니다"
                )));
            }
            // Some cluster file systems have no locks.
            Err(TryLockError::Error(cause)) => {
                let cause = describe_io(&cause);
                warning(&tr!(
                    "cannot lock {name} ({cause}); make sure that no other run uses it",
                    "{name} 파일을 잠글 수 없습니다({cause}). 다른 실행에서 쓰고 있지 않은지 확인하세요"
                ));
            }
        }
        Ok(Self { path, _held: file })
    }

    pub(super) fn remove(self) {
        // A lock is empty, so a file of that name with anything in it is someone else's.
        if self.path.metadata().is_ok_and(|found| found.len() == 0) {
            drop(std::fs::remove_file(&self.path));
        }
    }
}

/// A save writes `.NAME.XXXXXX` and then renames it, so a run that is killed in between leaves that
/// file. Failing to remove one does no harm, and is not reported.
pub(super) fn remove_unfinished_saves(checkpoint: &Path) {
    let Ok(real) = link_target(checkpoint) else { return };
    let prefix = hidden_prefix(&real);
    for entry in folder_of(&real).read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        let suffix = name.as_encoded_bytes().strip_prefix(prefix.as_encoded_bytes());
        if suffix.is_some_and(is_random_suffix) && starts_like_a_checkpoint(&entry) {
            drop(std::fs::remove_file(entry.path()));
        }
    }
}

/// Six letters and digits. A plain word or number, as in `.NAME.backup`, is a person's choice.
fn is_random_suffix(suffix: &[u8]) -> bool {
    suffix.len() == 6
        && suffix.iter().all(u8::is_ascii_alphanumeric)
        && !suffix.iter().all(u8::is_ascii_lowercase)
        && !suffix.iter().all(u8::is_ascii_digit)
}

/// The save may have been cut anywhere, even before its first byte.
fn starts_like_a_checkpoint(entry: &DirEntry) -> bool {
    let (title, mut start) = (Tally::TITLE.as_bytes(), Vec::new());
    let read_start = |file: File| file.take(title.len() as u64).read_to_end(&mut start);
    entry.file_type().is_ok_and(|kind| kind.is_file())
        && File::open(entry.path()).and_then(read_start).is_ok()
        && title.starts_with(&start)
}
