//! Writing files whole or not at all.

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::console::harmless;
use super::tr;
use crate::error::{Error, Result, describe_io};

/// A path as it is safe to show.
pub(crate) fn shown(path: &Path) -> String {
    harmless(&path.to_string_lossy())
}

/// Replaces `path` in one step. After a failure, whatever was there before is still there.
pub(crate) fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        // A rename would replace a link or a device instead of writing to it.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if target.metadata().is_ok_and(|found| !found.is_file()) {
            return std::fs::write(target, contents);
        }
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(contents)?;
        file.commit()
    };
    write().map_err(|cause| cannot_write(path, &cause))
}

pub(crate) fn create_folder(path: &Path) -> Result<()> {
    std::fs::create_dir_all(path).map_err(|cause| cannot_write(path, &cause))
}

pub(crate) fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    let (path, cause) = (shown(path), describe_io(cause));
    Error::Message(tr!("cannot write {path}: {cause}", "{path}에 쓸 수 없습니다: {cause}"))
}

pub(crate) fn cannot_read(path: &Path, cause: &io::Error) -> Error {
    let (path, cause) = (shown(path), describe_io(cause));
    Error::Message(tr!("cannot read {path}: {cause}", "{path} 파일을 읽을 수 없습니다: {cause}"))
}
