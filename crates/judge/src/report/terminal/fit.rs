//! Fits the parts of a report's ending on one screen.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use puri_text::terminal::{Screen, wrapped_to};
use puri_text::tr;

/// The order in which parts claim room for their whole text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Importance {
    Verdict,
    Input,
    FirstMistake,
    Place,
    Outputs,
    /// It would rather go above the ending than take the blank lines between the other parts.
    Extra,
}

/// Some lines that belong together. They may hold colours.
pub(super) struct Part {
    pub(super) importance: Importance,
    pub(super) whole: Vec<String>,
    /// Stands in the ending if the whole does not fit there. It is only a few lines.
    pub(super) short: Vec<String>,
}

pub struct Fitted {
    /// The whole of each part that had to be shortened. It is printed first, and may scroll away.
    pub overflow: Vec<String>,
    pub ending: Vec<String>,
}

/// Keeps the parts in their order, with a blank line between them where there is room.
pub(super) fn fit(parts: Vec<Part>, room: Screen) -> Fitted {
    let mut used: usize = parts.iter().map(|part| room.rows_taken(&part.short)).sum();
    let mut is_whole = vec![false; parts.len()];
    let mut by_importance: Vec<(usize, &Part)> = parts.iter().enumerate().collect();
    by_importance.sort_by_key(|(_, part)| part.importance);
    for (index, part) in by_importance {
        let with_whole = used - room.rows_taken(&part.short) + room.rows_taken(&part.whole);
        let blank_lines = if part.importance == Importance::Extra { parts.len() - 1 } else { 0 };
        if with_whole <= used || with_whole + blank_lines <= room.rows {
            (used, is_whole[index]) = (with_whole, true);
        }
    }

    let mut fitted = Fitted { overflow: Vec::new(), ending: Vec::new() };
    for (part, is_whole) in parts.into_iter().zip(is_whole) {
        let lines = if is_whole {
            part.whole
        } else {
            fitted.overflow.extend(part.whole);
            fitted.overflow.push(String::new());
            part.short
        };
        // The blank lines below the input matter more than the one above it.
        let kept_back = if part.importance == Importance::Input { 2 } else { 0 };
        if !fitted.ending.is_empty() && !lines.is_empty() && used + kept_back < room.rows {
            fitted.ending.push(String::new());
            used += 1;
        }
        fitted.ending.extend(lines);
    }
    fitted
}

pub(super) fn wrap(prose: &str, indent: &str, columns: usize) -> Vec<String> {
    wrapped_to(prose, indent, columns).lines().map(str::to_owned).collect()
}

/// The start of a line that holds no colours, with `...` if the rest does not fit in `columns`.
pub(super) fn cut(line: &str, columns: usize) -> String {
    if line.width() <= columns {
        return line.to_owned();
    }
    let mut used = "...".len();
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= columns
    };
    line.chars().take_while(fits).chain("...".chars()).collect()
}

/// At most `count` lines of wrapped prose, with `...` where it was cut off.
pub(super) fn start_of(prose: &str, indent: &str, columns: usize, count: usize) -> Vec<String> {
    let mut lines = wrap(prose, indent, columns);
    if lines.len() > count {
        let rest = lines.split_off(count);
        lines[count - 1] += &format!(" {}", rest[0].trim_start());
    }
    lines.iter().map(|line| cut(line, columns)).collect()
}

pub(super) fn lines_left_out(count: usize) -> String {
    match count {
        1 => tr!("(1 more line)", "(1줄 생략)"),
        _ => tr!("({count} more lines)", "({count}줄 생략)"),
    }
}
