//! Standard error: notes, progress, and showing text that someone else wrote.

use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::tr;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const NOTICE: Style = AnsiColor::Yellow.on_default().bold();

static QUIET: AtomicBool = AtomicBool::new(false);

pub(crate) fn set_quiet(quiet: bool) {
    QUIET.store(quiet, Ordering::Relaxed);
}

/// Says something that is not a result, unless `--quiet` was given.
pub(crate) fn note(message: &str) {
    if !QUIET.load(Ordering::Relaxed) {
        say(NOTICE, &tr!("note", "참고"), message);
    }
}

/// Says something that even `--quiet` must not hide.
pub(crate) fn warning(message: &str) {
    say(NOTICE, &tr!("warning", "경고"), message);
}

pub(crate) fn error(message: &str) {
    say(BAD, &tr!("error", "오류"), message);
}

fn say(style: Style, label: &str, message: &str) {
    // There is nowhere left to report a failure to write to standard error.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", message.trim_end());
}

/// The size of the terminal that standard output goes to.
#[derive(Clone, Copy)]
pub(crate) struct Screen {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
}

impl Screen {
    /// With no terminal, `COLUMNS` and `LINES` say, or else it is 80 by 24.
    pub(crate) fn measure() -> Self {
        let measured = terminal_size::terminal_size_of(std::io::stdout());
        let declared = |name| std::env::var(name).ok()?.parse().ok();
        let columns = measured.map(|(width, _)| width.0).or_else(|| declared("COLUMNS"));
        let rows = measured.map(|(_, height)| height.0).or_else(|| declared("LINES"));
        Self {
            columns: usize::from(columns.unwrap_or(80)).max(30),
            rows: usize::from(rows.unwrap_or(24)),
        }
    }

    /// The rows that `lines` fill. They may hold colours, and a long one runs on to the next row.
    pub(crate) fn rows_taken(self, lines: &[String]) -> usize {
        let rows_of = |line: &String| {
            let (mut rows, mut used) = (1, 0);
            for letter in anstream::adapter::strip_str(line).flat_map(str::chars) {
                let width = letter.width().unwrap_or(0);
                if used + width > self.columns {
                    (rows, used) = (rows + 1, 0);
                }
                used += width;
            }
            rows
        };
        lines.iter().map(rows_of).sum()
    }
}

/// Breaks paragraphs into lines that fit the terminal and are easy to read, each behind `indent`.
pub(crate) fn wrapped(prose: &str, indent: &str) -> String {
    wrapped_to(prose, indent, Screen::measure().columns.min(100))
}

pub(crate) fn wrapped_to(prose: &str, indent: &str, columns: usize) -> String {
    let options = textwrap::Options::new(columns).break_words(false);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(prose, options.initial_indent(indent).subsequent_indent(indent))
}

/// `text` and enough spaces to fill `columns` of a terminal, where Hangul takes two.
pub(crate) fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width()))
}

/// Removes terminal escapes and control characters, so that foreign text stays text.
pub(crate) fn harmless(foreign: &str) -> String {
    let reorders_text = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    anstream::adapter::strip_str(foreign)
        .flat_map(str::chars)
        .filter(|&c| matches!(c, '\n' | '\t') || !(c.is_control() || reorders_text(c)))
        .collect()
}

/// The start of a foreign text, harmless and on one line.
pub(crate) fn excerpt(foreign: &str, most_chars: usize) -> String {
    let start: String = foreign.chars().take(most_chars).collect();
    let ellipsis = if start.len() < foreign.len() { "..." } else { "" };
    harmless(&start).replace(['\n', '\t'], " ") + ellipsis
}

/// A length of time to one unit, such as "3 hours".
pub(crate) fn rough_duration(seconds: f64) -> String {
    match seconds {
        ..120.0 => tr!("{seconds:.0} s", "{seconds:.0}초"),
        ..7200.0 => tr!("{:.0} minutes", "{:.0}분", seconds / 60.0),
        ..172_800.0 => tr!("{:.0} hours", "{:.0}시간", seconds / 3600.0),
        ..63_115_200.0 => tr!("{:.0} days", "{:.0}일", seconds / 86_400.0),
        _ => tr!("{:.0} years", "{:.0}년", seconds / 31_557_600.0),
    }
}

/// A bar with the time left. It appears after a second, on a terminal only, and clears when dropped.
pub(crate) struct Progress {
    bar: Option<ProgressBar>,
    started: Instant,
    already_done: f64,
}

impl Progress {
    const STEPS: u64 = 1000;

    pub(crate) fn new(label: String) -> Self {
        Self::resumed(label, 0.0)
    }

    pub(crate) fn beside_output(label: String) -> Self {
        let mut progress = Self::new(label);
        progress.bar.take_if(|_| std::io::stdout().is_terminal());
        progress
    }

    /// For work of which an earlier run did the fraction `already_done`.
    pub(crate) fn resumed(label: String, already_done: f64) -> Self {
        let wanted = !QUIET.load(Ordering::Relaxed) && std::io::stderr().is_terminal();
        let bar = wanted.then(|| {
            let style = ProgressStyle::with_template("{prefix} [{bar:24}] {percent:>3}% {msg}")
                .expect("the template is valid")
                .progress_chars("=> ");
            ProgressBar::with_draw_target(Some(Self::STEPS), ProgressDrawTarget::hidden())
                .with_style(style)
                .with_prefix(label)
        });
        Self { bar, started: Instant::now(), already_done }
    }

    /// Reports the fraction of the work that is done, from 0 to 1.
    pub(crate) fn set(&self, done: f64) {
        let Some(bar) = &self.bar else { return };
        let elapsed = self.started.elapsed();
        if elapsed < Duration::from_secs(1) {
            return;
        }
        if bar.is_hidden() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.set_position((done * Self::STEPS as f64) as u64);
        if done > self.already_done {
            let pace = elapsed.as_secs_f64() / (done - self.already_done);
            let left = rough_duration(pace * (1.0 - done).max(0.0));
            bar.set_message(tr!("about {left} left", "약 {left} 남음"));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn foreign_text_loses_its_escapes() {
        let hostile = "\x1b[2J\x1b]0;title\x07a\rb\u{9b}\u{202e}\t한\n";
        assert_eq!(harmless(hostile), "ab\t한\n");
    }

    #[test]
    fn an_excerpt_is_cut_between_characters() {
        assert_eq!(excerpt("가\n나다라", 3), "가 나...");
        assert_eq!(excerpt("가나", 3), "가나");
    }
}
