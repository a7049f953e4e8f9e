//! `judge --watch`.

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use puri_system::console;
use puri_system::interrupt;
use puri_text::error::{Error, Exit, Result};
use puri_text::tr;

const POLL: Duration = Duration::from_millis(150);

/// Calls `judge` with the round's number, from 1, at once and then after each save. A save during
/// a round interrupts it.
pub(crate) fn watch(path: &Path, mut judge: impl FnMut(usize) -> Result<()>) -> Result<Exit> {
    interrupt::catch();
    let mut file = WatchedFile::new(path);
    let mut round = 0;
    loop {
        round += 1;
        let (outcome, was_saved) = until_saved(&mut file, || judge(round));
        interrupt::check()?;
        if was_saved {
            continue;
        }
        match outcome {
            // At first an error is a mistake in the command. Later it may be a half-edited file.
            Err(Error::Message(message)) if round > 1 => console::error(&message),
            other => other?,
        }
        console::note(&tr!(
            "watching for the next save; Ctrl-C stops",
            "파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요"
        ));
        while !file.was_saved() {
            std::thread::sleep(POLL);
            interrupt::check()?;
        }
    }
}

/// Does `work`, interrupting it if the file is saved meanwhile, and says whether it was.
fn until_saved<T>(file: &mut WatchedFile<'_>, work: impl FnOnce() -> T) -> (T, bool) {
    let (working, work_ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let watcher = scope.spawn(move || {
            while work_ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                if file.was_saved() {
                    return Some(interrupt::abandon_work());
                }
            }
            None
        });
        let outcome = work();
        drop(working);
        let abandoned = watcher.join().expect("reading a file does not panic");
        (outcome, abandoned.is_some())
    })
}

/// Compares the contents, since editors save in too many ways for a timestamp or an event to be sure.
struct WatchedFile<'a> {
    path: &'a Path,
    judged: Option<Vec<u8>>,
    last_read: Option<Vec<u8>>,
}

impl<'a> WatchedFile<'a> {
    fn new(path: &'a Path) -> Self {
        let contents = read(path);
        Self { path, judged: contents.clone(), last_read: contents }
    }

    /// Whether the file has new contents since this last said so.
    fn was_saved(&mut self) -> bool {
        let now = read(self.path);
        // Two equal reads in a row mean that the editor has finished writing.
        let is_new = now.is_some() && now != self.judged && now == self.last_read;
        if is_new {
            self.judged.clone_from(&now);
        }
        self.last_read = now;
        is_new
    }
}

/// A device or a pipe is never saved, and reading one might not end.
fn read(path: &Path) -> Option<Vec<u8>> {
    path.is_file().then(|| std::fs::read(path).ok()).flatten()
}
