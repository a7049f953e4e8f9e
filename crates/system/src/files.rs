//! Writing files whole or not at all.

use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use puri_text::error::{Error, Result, describe_io};
use puri_text::terminal::harmless;
use puri_text::tr;

/// A path as it is safe to show.
pub fn shown(path: &Path) -> String {
    harmless(&path.to_string_lossy())
}

/// Replaces `path` in one step. After a failure, whatever was there before is still there.
///
/// A path that a user named must first pass [`Outputs`](super::outputs::Outputs).
pub fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    refuse_read_only(path)?;
    let write = || -> io::Result<()> {
        // A rename would replace a device or a link instead of writing to it.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return std::fs::write(path, contents);
        }
        let mut file = AtomicWriteFile::open(link_target(path)?)?;
        file.write_all(contents)?;
        file.commit()
    };
    write().map_err(|cause| cannot_write(path, &cause))
}

/// Renaming over a file ignores its permissions, and so does root, so they are checked here.
pub fn refuse_read_only(path: &Path) -> Result<()> {
    let Some(found) = path.metadata().ok().filter(Metadata::is_file) else { return Ok(()) };
    if found.permissions().readonly() {
        let path = shown(path);
        return Err(Error::Message(tr!(
            "cannot write {path}: it is read-only",
            "{path}에 쓸 수 없습니다: 읽기 전용 파일입니다"
        )));
    }
    // The file may be writable for its owner only. Opening it tells, and changes nothing.
    File::options().write(true).open(path).map(drop).map_err(|cause| cannot_write(path, &cause))
}

/// Where `path` leads through symbolic links. Unlike with `canonicalize`, no file need be there yet.
pub fn link_target(path: &Path) -> io::Result<PathBuf> {
    // A circle of links fails here, so the loop below ends.
    path.try_exists()?;
    let mut path = path.to_owned();
    while path.is_symlink() {
        path = path.with_file_name(path.read_link()?);
    }
    Ok(path)
}

/// The folder that holds `path`, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn create_folder(path: &Path) -> Result<()> {
    std::fs::create_dir_all(path).map_err(|cause| cannot_write(path, &cause))
}

pub fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    let (path, cause) = (shown(path), describe_io(cause));
    Error::Message(tr!("cannot write {path}: {cause}", "{path}에 쓸 수 없습니다: {cause}"))
}

pub fn cannot_read(path: &Path, cause: &io::Error) -> Error {
    let (path, cause) = (shown(path), describe_io(cause));
    Error::Message(tr!("cannot read {path}: {cause}", "{path} 파일을 읽을 수 없습니다: {cause}"))
}
