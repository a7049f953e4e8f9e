//! A program's output that was saved in a file, for `check` and `show --answer`.

use std::io::{self, Write};
use std::path::Path;

use puri::Machine;

use puri_judge::problem::Input;
use puri_system::saved_file::{MOST_BYTES, SavedFile};
use puri_text::error::Result;
use puri_text::source::Source;

/// An output of this length is read whatever the input is.
const ALWAYS_READ: usize = 16 << 20;
/// UTF-16 and CRLF together can make a right answer's file four times as long.
const MOST_GROWTH: usize = 4;

/// Undoes what saving did to the output, which is its encoding and line endings, and nothing else.
/// A file far longer than the answer to `input` is refused, so that an endless one is not read.
pub(super) fn read(path: &Path, input: &Input, machine: Machine) -> Result<Source> {
    let mut file = SavedFile::open(Some(path))?;
    let mut most_bytes = ALWAYS_READ;
    if file.is_longer_than(ALWAYS_READ)? {
        let mut answer = Length(0);
        let solved = input.solve(machine, &mut answer);
        if !answer.is_past_limit() {
            solved?;
        }
        most_bytes = MOST_BYTES.min(ALWAYS_READ + MOST_GROWTH * answer.0);
    }
    Ok(file.into_source(most_bytes)?.with_line_feeds())
}

/// Counts the bytes written to it, and fails once more of them could not raise the limit.
struct Length(usize);

impl Length {
    fn is_past_limit(&self) -> bool {
        self.0 > MOST_BYTES / MOST_GROWTH
    }
}

impl Write for Length {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len();
        if self.is_past_limit() { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
