//! A turn's line of output, and the learner's beside it.

use crate::picture::{Fact, Facts, Tone};
use crate::text::visible::{visible, without_final_blanks};
use crate::text::{Text, tr};

const LONGEST_LINE: usize = 30;

/// The three numbers in the order printed, each with the phase that decides it.
const NUMBERS: [(Text, usize); 3] = [
    (Text { en: "steps", ko: "이동 거리" }, 2),
    (Text { en: "stones", ko: "돌" }, 1),
    (Text { en: "attackers", ko: "공격" }, 3),
];

/// The right line, with the number that `phase` decides marked.
pub(super) fn output(line: &[String], phase: Option<usize>) -> Facts {
    let marked = |index: usize| line.len() == 3 && Some(NUMBERS[index].1) == phase;
    let tone = |index| if marked(index) { Tone::Marked } else { Tone::Plain };
    row(tr!("Right output", "정답"), line, tone)
}

/// A line with whatever differs from the right one marked as wrong.
pub(super) fn compared(label: String, line: &[String], right: &[String]) -> Facts {
    let agrees = |index| line.len() == right.len() && line.get(index) == right.get(index);
    let tone = |index| if agrees(index) { Tone::Plain } else { Tone::Wrong };
    row(label, line, tone)
}

/// A line that the learner printed after the last one.
pub(super) fn extra_line(line: &str) -> Facts {
    let label = tr!("Printed after the end", "끝난 뒤에 더 출력한 줄");
    row(label, &[shortened(line)], |_| Tone::Wrong)
}

/// A line of the learner's output: its words if it is three short ones with single spaces between
/// them, and otherwise all in one, so that stray spaces show.
pub(super) fn words_of(line: &str) -> Vec<String> {
    let line = without_final_blanks(line);
    match line.splitn(4, ' ').collect::<Vec<_>>()[..] {
        [""] => Vec::new(),
        [a, b, c] if line.len() <= LONGEST_LINE && ![a, b].contains(&"") => {
            [a, b, c].map(shortened).into()
        }
        _ => vec![shortened(line)],
    }
}

fn shortened(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_LINE).collect();
    visible(&if start.len() < text.len() { start + "..." } else { start }).text
}

/// The earliest phase that decides a number on which the two lines differ.
pub(super) fn first_wrong_phase(line: &[String], right: &[String]) -> Option<usize> {
    let pairs = line.iter().zip(right).zip(NUMBERS).filter(|_| line.len() == 3 && right.len() == 3);
    pairs.filter(|((one, other), _)| one != other).map(|(_, (_, phase))| phase).min()
}

fn row(label: String, line: &[String], tone: impl Fn(usize) -> Tone) -> Facts {
    let fact = |(index, value): (usize, &String)| {
        let name = if line.len() == 3 { NUMBERS[index].0.get() } else { "" };
        Fact { name: name.into(), value: value.clone(), tone: tone(index) }
    };
    let nothing = [tr!("(nothing)", "(없음)")];
    let values = if line.is_empty() { &nothing } else { line };
    Facts { label, facts: values.iter().enumerate().map(fact).collect() }
}
