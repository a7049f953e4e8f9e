//! The right output beside the program's, around the first line on which they part.

use unicode_width::UnicodeWidthStr;

use super::fit::{Importance, Part, cut, lines_left_out, wrap};
use crate::{Counterexample, Entry, Terms};
use puri_text::terminal::{BAD, BOLD, DIM, padded};
use puri_text::tr;
use puri_text::visible::{visible_lines, without_final_blanks};

const MOST_ROWS: usize = 12;
const GAP: usize = 4;
const ARROW: &str = "  <--";
/// How much is shown before a difference that lies far along a line.
const CONTEXT_CHARS: usize = 8;

/// The lines of one output that are shown.
struct Column {
    heading: String,
    lines: Vec<String>,
    /// How many lines come after them.
    more: usize,
    legend: Option<String>,
}

pub(super) fn compared(terms: &Terms, example: &Counterexample, columns: usize) -> Part {
    let outputs = [&example.expected, &example.run.output];
    let [expected, actual] = outputs.map(|output| {
        if terms.entry == Entry::Function { an_item_a_line(output) } else { output.clone() }
    });
    let wrong_line = example.difference.as_ref().map(|difference| match terms.entry {
        Entry::Main => difference.line - 1,
        Entry::Function => expected.lines().zip(actual.lines()).take_while(|(a, b)| a == b).count(),
    });
    let start = wrong_line.filter(|&line| line >= MOST_ROWS).map_or(0, |line| line - MOST_ROWS / 2);
    let wrong_row = wrong_line.map(|line| line - start);

    let expected_heading = if terms.many_answers {
        tr!("One right answer", "정답 예시")
    } else {
        tr!("Expected", "정답")
    };
    let left = Column::new(expected_heading, &expected, start);
    let right = Column::new(tr!("Your output", "내 출력"), &actual, start);

    let is_one_line = start == 0 && left.lines.len().max(right.lines.len()) <= 1;
    let fits_beside = left.width() + GAP + right.width() + ARROW.len() <= columns;
    let mut whole = if is_one_line && !fits_beside {
        one_above_the_other(&left, &right, 0, "", columns)
    } else {
        side_by_side(&left, &right, start, wrong_row, columns)
    };
    let legend = right.legend.iter().flat_map(|legend| wrap(legend, "", columns));
    whole.extend(legend.map(|line| format!("{DIM}{line}{DIM:#}")));
    let short = wrong_row.map_or(Vec::new(), |row| {
        let place = tr!(", line {}", " {}번째 줄", start + row + 1);
        one_above_the_other(&left, &right, row, &place, columns)
    });
    Part { importance: Importance::Outputs, whole, short }
}

/// A function returns its lines as a JSON list. They keep their quotes, which show a final space.
fn an_item_a_line(output: &str) -> String {
    match serde_json::from_str::<Vec<String>>(output) {
        Ok(items) if !items.is_empty() => {
            items.into_iter().map(|item| format!("{}\n", serde_json::Value::from(item))).collect()
        }
        _ => output.to_owned(),
    }
}

impl Column {
    fn new(heading: String, output: &str, start: usize) -> Self {
        let all = without_final_blanks(output).lines();
        let more = all.clone().count().saturating_sub(start + MOST_ROWS);
        let shown = visible_lines(all.skip(start).take(MOST_ROWS));
        let mut lines: Vec<String> = shown.text.lines().map(str::to_owned).collect();
        if lines.is_empty() && start == 0 {
            lines.push(tr!("(nothing)", "(출력 없음)"));
        }
        Self { heading, lines, more, legend: shown.legend() }
    }

    fn width(&self) -> usize {
        let note = (self.more > 0).then(|| lines_left_out(self.more));
        let lines = self.lines.iter().chain([&self.heading]).chain(&note);
        lines.map(|line| line.width()).max().unwrap_or_default()
    }

    /// A missing line is blank, unless its absence is the fault.
    fn line(&self, row: usize, is_wrong: bool) -> String {
        match self.lines.get(row) {
            Some(line) => line.clone(),
            None if is_wrong => no_line(),
            None => String::new(),
        }
    }
}

fn no_line() -> String {
    tr!("(no line)", "(줄 없음)")
}

fn side_by_side(
    left: &Column,
    right: &Column,
    start: usize,
    wrong_row: Option<usize>,
    columns: usize,
) -> Vec<String> {
    let room = columns - GAP - ARROW.len();
    let left_room = left.width().max(no_line().width()).min(room / 2);
    let right_room = room - left_room;
    let beside =
        |left: &str, right: &str| (padded(left, left_room + GAP) + right).trim_end().to_owned();

    let mut lines = vec![format!("{BOLD}{}{BOLD:#}", beside(&left.heading, &right.heading))];
    if start > 0 {
        lines.push(lines_left_out(start));
    }
    for row in 0..left.lines.len().max(right.lines.len()) {
        let is_wrong = wrong_row == Some(row);
        let pair = [left.line(row, is_wrong), right.line(row, is_wrong)];
        let [expected, actual] = from_the_difference(pair, left_room);
        let line = beside(&cut(&expected, left_room), &cut(&actual, right_room));
        lines.push(if is_wrong { format!("{BAD}{line}{ARROW}{BAD:#}") } else { line });
    }
    if left.more + right.more > 0 {
        let note = |more: usize| if more > 0 { lines_left_out(more) } else { String::new() };
        lines.push(beside(&note(left.more), &note(right.more)));
    }
    lines
}

/// One row of each output, behind its heading and `place`.
fn one_above_the_other(
    left: &Column,
    right: &Column,
    row: usize,
    place: &str,
    columns: usize,
) -> Vec<String> {
    let labels = [left, right].map(|column| format!("{}{place}", column.heading));
    let label_room = labels[0].width().max(labels[1].width()) + 2;
    let room = columns.saturating_sub(label_room);
    let lines = from_the_difference([left.line(row, true), right.line(row, true)], room);
    let labelled = |(label, line): (&String, String)| {
        format!("{BOLD}{}{BOLD:#}{}", padded(label, label_room), cut(&line, room))
    };
    labels.iter().zip(lines).map(labelled).collect()
}

/// Drops the start that two lines share, if cutting them to `room` would hide where they differ.
fn from_the_difference(lines: [String; 2], room: usize) -> [String; 2] {
    let [one, other] = &lines;
    let shared: String =
        one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|pair| pair.0).collect();
    let both_fit = one.width().max(other.width()) <= room;
    if one == other || both_fit || shared.width() + CONTEXT_CHARS <= room {
        return lines;
    }
    let dropped = shared.chars().count().saturating_sub(CONTEXT_CHARS.min(room / 4));
    if dropped <= "...".len() {
        return lines;
    }
    lines.map(|line| "...".chars().chain(line.chars().skip(dropped)).collect())
}
