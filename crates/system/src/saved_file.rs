//! A file or standard input, read no further than a given length.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::console::note;
use crate::files::{cannot_read, shown};
use puri_text::error::{Error, Result};
use puri_text::source::{Source, decode, grouped};
use puri_text::tr;

/// Over three times the largest board in UTF-16. It is here to end an endless pipe.
pub const MOST_BYTES: usize = 2_000_000_000;

/// A long input is first parsed by its heads of these lengths, so that one past a limit is refused
/// without being read to its end. The first holds any header, and the second more lines than
/// `stars` allows.
const HEADS: [usize; 2] = [1 << 16, 1 << 24];

/// Reads and parses a problem's input. No path, or `-`, means standard input.
pub fn load<T>(path: Option<&Path>, parse: impl Fn(&Source) -> Result<T>) -> Result<T> {
    let mut file = SavedFile::open(path)?;
    // A head is parsed twice, which gains nothing on a file that is read in a moment anyway.
    let is_short = file.known_length.is_some_and(|length| length <= HEADS[1] as u64);
    for length in HEADS {
        if !is_short && file.is_longer_than(length)? {
            let head = file.head();
            if let Err(error) = parse(&head)
                && head.is_refused()
            {
                return Err(error);
            }
        }
    }
    parse(&file.into_source(MOST_BYTES)?)
}

pub struct SavedFile {
    path: PathBuf,
    reader: Box<dyn Read>,
    /// A pipe or a terminal has none.
    known_length: Option<u64>,
    bytes: Vec<u8>,
    /// A terminal goes on after Ctrl-D, so it must not be read again.
    has_ended: bool,
}

impl SavedFile {
    /// No path, or `-`, means standard input.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let path = path.filter(|path| *path != Path::new("-"));
        let (path, reader, known_length): (_, Box<dyn Read>, _) = match path {
            Some(path) => {
                let file = File::open(path).map_err(|cause| cannot_read(path, &cause))?;
                let length = length_of(&file);
                (path.to_owned(), Box::new(file), length)
            }
            None => {
                announce_wait();
                let length = Handle::stdin().ok().and_then(|stdin| length_of(stdin.as_file()));
                (tr!("standard input", "표준 입력").into(), Box::new(io::stdin()), length)
            }
        };
        if known_length.is_some_and(|length| length > MOST_BYTES as u64) {
            return Err(too_long(&path, MOST_BYTES));
        }
        Ok(Self { path, reader, known_length, bytes: Vec::new(), has_ended: false })
    }

    /// Reads one byte past `length` to find out.
    pub fn is_longer_than(&mut self, length: usize) -> Result<bool> {
        if !self.has_ended {
            let wanted = (length + 1).saturating_sub(self.bytes.len());
            let read = self.reader.by_ref().take(wanted as u64).read_to_end(&mut self.bytes);
            self.has_ended = read.map_err(|cause| cannot_read(&self.path, &cause))? < wanted;
        }
        Ok(self.bytes.len() > length)
    }

    /// What has been read so far.
    fn head(&self) -> Source {
        Source::head(shown(&self.path), decode(&self.bytes[..]))
    }

    /// The whole text, or an error if there are more than `most_bytes`.
    pub fn into_source(mut self, most_bytes: usize) -> Result<Source> {
        if self.is_longer_than(most_bytes)? {
            return Err(too_long(&self.path, most_bytes));
        }
        self.bytes.shrink_to_fit();
        Ok(Source::from_text(shown(&self.path), decode(self.bytes)))
    }
}

fn length_of(file: &File) -> Option<u64> {
    file.metadata().ok().filter(Metadata::is_file).map(|found| found.len())
}

fn too_long(path: &Path, most_bytes: usize) -> Error {
    let (name, limit) = (shown(path), grouped(most_bytes));
    Error::Message(tr!(
        "{name} is longer than the limit of {limit} bytes",
        "{name}: 크기가 한도인 {limit}바이트를 넘습니다"
    ))
}

fn announce_wait() {
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        note(&tr!(
            "waiting for input: paste it, then press {keys} on an empty line",
            "입력을 기다리고 있습니다. 붙여 넣은 뒤 빈 줄에서 {keys} 키를 누르세요"
        ));
    }
}
