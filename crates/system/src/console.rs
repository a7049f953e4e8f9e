//! The terminal: its size, and the notes and errors on standard error.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::Style;
use puri_text::terminal::{BAD, NOTICE, Screen, wrapped_to};
use puri_text::tr;

static QUIET: AtomicBool = AtomicBool::new(false);

pub fn set_quiet(quiet: bool) {
    QUIET.store(quiet, Ordering::Relaxed);
}

pub(crate) fn is_quiet() -> bool {
    QUIET.load(Ordering::Relaxed)
}

/// Says something that is not a result, unless `--quiet` was given.
pub fn note(message: &str) {
    if !is_quiet() {
        say(NOTICE, &tr!("note", "참고"), message);
    }
}

/// Says something that even `--quiet` must not hide.
pub fn warning(message: &str) {
    say(NOTICE, &tr!("warning", "경고"), message);
}

pub fn error(message: &str) {
    say(BAD, &tr!("error", "오류"), message);
}

fn say(style: Style, label: &str, message: &str) {
    // There is nowhere left to report a failure to write to standard error.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", message.trim_end());
}

/// The terminal that standard output goes to. With none, `COLUMNS` and `LINES` say, or else it is 80 by 24.
pub fn screen() -> Screen {
    let measured = terminal_size::terminal_size_of(std::io::stdout());
    let declared = |name| std::env::var(name).ok()?.parse().ok();
    let columns = measured.map(|(width, _)| width.0).or_else(|| declared("COLUMNS"));
    let rows = measured.map(|(_, height)| height.0).or_else(|| declared("LINES"));
    Screen {
        columns: usize::from(columns.unwrap_or(80)).max(30),
        rows: usize::from(rows.unwrap_or(24)),
    }
}

/// Breaks paragraphs into lines that fit the terminal and are easy to read, each behind `indent`.
pub fn wrapped(prose: &str, indent: &str) -> String {
    wrapped_to(prose, indent, screen().columns.min(100))
}
