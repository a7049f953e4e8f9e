//! `judge --watch`.

use std::path::Path;
use std::time::Duration;

use crate::error::{Error, Exit, Result};
use crate::interrupt;
use crate::text::files::shown;
use crate::text::{console, tr};

/// Polls the contents, since editors save in too many ways for a timestamp or an event to be sure.
pub(crate) fn watch(path: &Path, judge: impl Fn() -> Result<Exit>) -> Result<Exit> {
    interrupt::catch();
    let read = || std::fs::read(path).ok();
    let mut judged = read();
    judge()?;
    loop {
        let path = shown(path);
        console::note(&tr!(
            "watching {path}; Ctrl-C stops",
            "{path} 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요"
        ));
        let mut last_seen = judged.clone();
        judged = loop {
            std::thread::sleep(Duration::from_millis(150));
            interrupt::check()?;
            let now = read();
            // Two equal reads in a row mean that the editor has finished writing.
            if now.is_some() && now != judged && now == last_seen {
                break now;
            }
            last_seen = now;
        };
        match judge() {
            Err(Error::Message(message)) => console::error(&message),
            other => drop(other?),
        }
    }
}
