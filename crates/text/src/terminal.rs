//! Text for a terminal: styles, widths, and making safe what someone else wrote.

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::tr;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();

/// The size of a terminal.
#[derive(Clone, Copy)]
pub struct Screen {
    pub columns: usize,
    pub rows: usize,
}

impl Screen {
    /// The rows that `lines` fill. They may hold colours, and a long one runs on to the next row.
    pub fn rows_taken(self, lines: &[String]) -> usize {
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

/// Breaks paragraphs into lines of at most `columns`, each behind `indent`.
pub fn wrapped_to(prose: &str, indent: &str, columns: usize) -> String {
    let options = textwrap::Options::new(columns).break_words(false);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(prose, options.initial_indent(indent).subsequent_indent(indent))
}

/// `text` and enough spaces to fill `columns` of a terminal, where Hangul takes two.
pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width()))
}

/// Removes terminal escapes and control characters, so that foreign text stays text.
pub fn harmless(foreign: &str) -> String {
    let reorders_text = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    anstream::adapter::strip_str(foreign)
        .flat_map(str::chars)
        .filter(|&c| matches!(c, '\n' | '\t') || !(c.is_control() || reorders_text(c)))
        .collect()
}

/// The start of a foreign text, harmless and on one line.
pub fn excerpt(foreign: &str, most_chars: usize) -> String {
    let start: String = foreign.chars().take(most_chars).collect();
    let ellipsis = if start.len() < foreign.len() { "..." } else { "" };
    harmless(&start).replace(['\n', '\t'], " ") + ellipsis
}

/// A length of time to one unit, such as "3 hours".
pub fn rough_duration(seconds: f64) -> String {
    match seconds {
        ..120.0 => tr!("{seconds:.0} s", "{seconds:.0}초"),
        ..7200.0 => tr!("{:.0} minutes", "{:.0}분", seconds / 60.0),
        ..172_800.0 => tr!("{:.0} hours", "{:.0}시간", seconds / 3600.0),
        ..63_115_200.0 => tr!("{:.0} days", "{:.0}일", seconds / 86_400.0),
        _ => tr!("{:.0} years", "{:.0}년", seconds / 31_557_600.0),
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
