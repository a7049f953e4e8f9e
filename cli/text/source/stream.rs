//! The bytes of a file or of standard input, read only as far as they are wanted.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::encoding::{decode_head, try_decode};
use super::{Source, grouped};
use crate::error::{Error, Result};
use crate::text::console::note;
use crate::text::files::{cannot_read, shown};
use crate::text::tr;

/// Over three times the largest board in UTF-16. It is here to end an endless pipe.
const MOST_BYTES: usize = 2_000_000_000;

pub(super) struct Stream {
    path: PathBuf,
    reader: Box<dyn Read>,
    /// The length that the file system claims, or 0.
    length: usize,
    bytes: Vec<u8>,
    has_ended: bool,
}

impl Stream {
    pub(super) fn open(path: Option<&Path>) -> Result<Self> {
        let (path, reader, length): (_, Box<dyn Read>, _) = match path {
            Some(path) if path != Path::new("-") => {
                let file = File::open(path).map_err(|cause| cannot_read(path, &cause))?;
                let length = length_of(&file);
                (path.to_owned(), Box::new(file), length)
            }
            _ => {
                announce_wait();
                let length = standard_input().map_or(0, |file| length_of(&file));
                (tr!("standard input", "표준 입력").into(), Box::new(io::stdin()), length)
            }
        };
        Ok(Self { path, reader, length, bytes: Vec::new(), has_ended: false })
    }

    pub(super) fn name(&self) -> String {
        shown(&self.path)
    }

    /// Reads a file that is known to be shorter than `length` in one go, so that it has no head.
    pub(super) fn read_if_shorter(&mut self, length: usize) -> Result<()> {
        if (1..length).contains(&self.length) { self.fill(self.length + 1) } else { Ok(()) }
    }

    /// The text of the first `length` bytes, or `None` if there are no more than that.
    pub(super) fn head(&mut self, length: usize) -> Result<Option<String>> {
        self.fill(length)?;
        Ok((!self.has_ended).then(|| decode_head(&self.bytes)))
    }

    pub(super) fn into_source(mut self) -> Result<Source> {
        let name = self.name();
        if self.length < MOST_BYTES {
            self.fill(MOST_BYTES)?;
        }
        if !self.has_ended {
            let limit = grouped(MOST_BYTES);
            return Err(Error::Message(tr!(
                "{name} is longer than the limit of {limit} bytes",
                "{name}: 크기가 한도인 {limit}바이트를 넘습니다"
            )));
        }
        let text =
            try_decode(self.bytes).map_err(|cause| cannot_read(&self.path, &cause.into()))?;
        Ok(Source::from_text(name, text))
    }

    /// Grows by a quarter at a time, and fails gently, so that a memory cap is not met early.
    fn fill(&mut self, length: usize) -> Result<()> {
        while !self.has_ended && self.bytes.len() < length {
            let have = self.bytes.len();
            let goal =
                if self.length >= have.max(1) { self.length + 1 } else { have + have / 4 + 8192 };
            let wanted = goal.min(length) - have;
            let read = (self.bytes.try_reserve_exact(wanted).map_err(io::Error::from))
                .and_then(|()| (&mut self.reader).take(wanted as u64).read_to_end(&mut self.bytes));
            self.has_ended = read.map_err(|cause| cannot_read(&self.path, &cause))? < wanted;
        }
        Ok(())
    }
}

fn length_of(file: &File) -> usize {
    let metadata = file.metadata().ok().filter(Metadata::is_file);
    metadata.map_or(0, |metadata| usize::try_from(metadata.len()).unwrap_or(usize::MAX))
}

/// It is a real file after `< FILE`.
fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    copy.map(File::from)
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
