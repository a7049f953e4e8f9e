//! Which files a command may write. It asks before its slow work, so that a refusal costs nothing.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::files::{cannot_write, folder_of, link_target, refuse_read_only, shown};
use puri_text::error::{Error, Result};
use puri_text::tr;

/// What a command writes to a file.
#[derive(Clone, Copy)]
pub enum FileKind {
    Html,
    Svg,
    Png,
    /// A test case's input or output.
    Case,
}

impl FileKind {
    pub fn of_name(path: &Path) -> Option<Self> {
        [Self::Html, Self::Svg, Self::Png, Self::Case].into_iter().find(|kind| kind.names(path))
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Html => &["html", "htm"],
            Self::Svg => &["svg"],
            Self::Png => &["png"],
            Self::Case => &["in", "out", "actual"],
        }
    }

    fn names(self, path: &Path) -> bool {
        let found = path.extension().unwrap_or_default();
        self.extensions().iter().any(|extension| found.eq_ignore_ascii_case(extension))
    }

    /// Whether the file is empty, or starts as those of this kind do.
    fn describes_contents(self, path: &Path) -> io::Result<bool> {
        let mut start = Vec::new();
        File::open(path)?.take(16).read_to_end(&mut start)?;
        Ok(start.is_empty()
            || match self {
                Self::Html => start.starts_with(b"<!doctype html>"),
                Self::Svg => start.starts_with(b"<svg"),
                Self::Png => start.starts_with(b"\x89PNG"),
                Self::Case => false,
            })
    }
}

/// Checks the paths that one command is asked to write.
pub struct Outputs {
    inputs: Vec<Handle>,
    /// The folders that the command will create if they are missing.
    folders: Vec<PathBuf>,
}

impl Outputs {
    /// For a command that reads `inputs`, where `-` is standard input.
    pub fn sparing<'a>(inputs: impl IntoIterator<Item = &'a Path>) -> Self {
        let open = |path: &Path| match path.to_str() {
            Some("-") => Handle::stdin().ok(),
            // Opening a named pipe would wait for its writer.
            _ => path.is_file().then(|| Handle::from_path(path).ok())?,
        };
        Self { inputs: inputs.into_iter().filter_map(open).collect(), folders: Vec::new() }
    }

    /// Checks a folder that the command will write in, and create if it must.
    pub fn check_folder(&mut self, folder: &Path) -> Result<()> {
        let existing = folder.ancestors().find(|above| above.symlink_metadata().is_ok());
        let tried = try_writing_in(existing.unwrap_or(Path::new(".")));
        tried.map_err(|cause| cannot_write(folder, &cause))?;
        self.folders.extend(std::path::absolute(folder));
        Ok(())
    }

    /// Checks only that `path` is not one of the inputs.
    pub fn spare(&self, flag: &str, path: &Path) -> Result<()> {
        if path.is_file() && Handle::from_path(path).is_ok_and(|file| self.inputs.contains(&file)) {
            let name = shown(path);
            return Err(Error::Message(tr!(
                "{flag} would overwrite {name}, which this command reads; give it another name",
                "{flag}: 이 명령이 읽는 {name} 파일을 덮어쓰게 됩니다. 다른 이름을 쓰세요"
            )));
        }
        Ok(())
    }

    /// Checks a file that `flag` asks for.
    pub fn check_file(&self, flag: &str, path: &Path, kind: FileKind) -> Result<()> {
        let (name, failed) = (shown(path), |cause| cannot_write(path, &cause));
        self.spare(flag, path)?;
        if path.is_dir() {
            return Err(failed(ErrorKind::IsADirectory.into()));
        }
        if path.extension().is_some() && !kind.names(path) {
            let extension = kind.extensions()[0];
            return Err(Error::Message(tr!(
                "{flag} needs a name that ends in .{extension}, not {name}; nothing was written",
                "{flag} 뒤에는 .{extension} 파일 이름이 와야 합니다. {name} 파일에는 아무것도 쓰지 않았습니다"
            )));
        }
        if path.exists() && !path.is_file() {
            // A pipe or a device such as /dev/stdout is written to, and not replaced.
            return Ok(());
        }
        let target = link_target(path).map_err(failed)?;
        let is_replaceable = !target.exists()
            || kind.names(&target)
            || kind.describes_contents(&target).map_err(failed)?;
        if !is_replaceable {
            let target = shown(&target);
            return Err(Error::Message(tr!(
                "{flag} would overwrite {target}, which is another kind of file; give it another name",
                "{flag}: 종류가 다른 {target} 파일을 덮어쓰게 됩니다. 다른 이름을 쓰세요"
            )));
        }
        refuse_read_only(path)?;
        let folder = folder_of(&target);
        if self.will_create(folder) { Ok(()) } else { try_writing_in(folder).map_err(failed) }
    }

    fn will_create(&self, folder: &Path) -> bool {
        let is_planned = |folder| self.folders.iter().any(|planned| planned.starts_with(&folder));
        !folder.exists() && std::path::absolute(folder).is_ok_and(is_planned)
    }
}

/// Permissions do not tell of a read-only disk or of root's rights, so a nameless file is made.
fn try_writing_in(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder).map(drop)
}
