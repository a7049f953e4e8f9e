//! The parts of a report that say where in the code the fault is.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::fit::{Importance, Part, cut, start_of, wrap};
use crate::Judgement;
use crate::locate::{Location, Parting};
use crate::report::location_heading;
use puri_picture::{Table, TableCell};
use puri_text::terminal::{BAD, BOLD, DIM, GOOD, NOTICE, excerpt, harmless};
use puri_text::tr;

const INDENT: &str = "  ";
const GAP: usize = 4;
/// A longer place is only named, since it would push the rest off the screen.
const MOST_QUOTED_LINES: usize = 3;

/// The place, with its code if that is short. It takes four rows, unless a repair is revealed.
pub(super) fn place(judgement: &Judgement, location: &Location, columns: usize) -> Part {
    let (heading, place) = (location_heading(location), judgement.place_of(location));
    let mut whole = vec![format!("{NOTICE}{heading}{NOTICE:#}: {BOLD}{place}{BOLD:#}")];
    let mut short = whole.clone();
    let [first, last] = location.lines;
    let source = judgement.source.as_deref().unwrap_or_default();
    let code: Vec<&str> = source.lines().take(last).skip(first - 1).collect();
    let mended: Vec<&str> = location.mended.iter().flat_map(|text| text.lines()).collect();
    let all = code.iter().chain(&mended).filter(|line| !line.trim().is_empty());
    let margin = all.map(|line| line.len() - line.trim_start_matches([' ', '\t']).len()).min();
    let quoted = |sign: &str, line: &str| {
        let line = line.get(margin.unwrap_or(0)..).unwrap_or_default().replace('\t', "    ");
        format!("{sign}{}", harmless(line.trim_end()))
    };
    if location.mended.is_some() {
        whole.extend(code.iter().map(|line| format!("{BAD}{}{BAD:#}", quoted("- ", line))));
        whole.extend(mended.iter().map(|line| format!("{GOOD}{}{GOOD:#}", quoted("+ ", line))));
        short.clone_from(&whole);
    } else if code.len() <= MOST_QUOTED_LINES {
        whole.extend(code.iter().map(|line| cut(&quoted(INDENT, line), columns)));
    }
    let detail = harmless(&location.detail);
    whole.extend(wrap(&detail, INDENT, columns));
    short.extend(start_of(&detail, INDENT, columns, 1));
    Part { importance: Importance::Place, whole, short }
}

/// The program's values beside the right ones.
pub(super) fn parting(parting: &Parting, columns: usize) -> Part {
    let sentence = harmless(&parting.sentence);
    let mut whole = wrap(&sentence, "", columns);
    let [right, own] = &parting.tables;
    let (right, own) = (lines_of(right, GOOD), lines_of(own, BAD));
    let width = |lines: &[(String, usize)]| lines.iter().map(|line| line.1).max().unwrap_or(0);
    let left_width = width(&right) + GAP;
    if INDENT.len() + left_width + width(&own) <= columns {
        whole.extend((0..right.len().max(own.len())).map(|row| {
            let [(left, used), (other, _)] =
                [&right, &own].map(|lines| lines.get(row).cloned().unwrap_or_default());
            format!("{INDENT}{left}{}{other}", " ".repeat(left_width - used)).trim_end().to_owned()
        }));
    } else {
        whole.extend(right.iter().chain(&own).map(|(line, _)| format!("{INDENT}{line}")));
    }
    let short = cut(&tr!("Above: {sentence}", "위 참고: {sentence}"), columns);
    Part { importance: Importance::Extra, whole, short: vec![format!("{DIM}{short}{DIM:#}")] }
}

/// Each line with its width. A marked value is in brackets, which show without colour too.
fn lines_of(table: &Table, marked: Style) -> Vec<(String, usize)> {
    let text = |cell: &TableCell| excerpt(&cell.text, 24);
    let widest = table.rows.iter().flatten().map(|cell| text(cell).width()).max().unwrap_or(0);
    let shown = |cell: &TableCell| {
        let (text, style) = (text(cell), marked);
        let blanks = " ".repeat(widest - text.width());
        if cell.is_marked {
            format!("{blanks}{style}[{text}]{style:#}")
        } else {
            format!("{blanks} {text} ")
        }
    };
    let title = excerpt(&table.title, 60);
    let rows =
        table.rows.iter().map(|row| (row.iter().map(shown).collect(), row.len() * (widest + 2)));
    [(format!("{BOLD}{title}{BOLD:#}"), title.width())].into_iter().chain(rows).collect()
}
