//! What a turn prints, and what the learner printed in its place.

use crate::Printed;
use puri_picture::{Fact, Facts, Tone};
use puri_text::tr;
use puri_text::visible::{visible, without_final_blanks};

const LONGEST_LINE: usize = 30;

/// The right numbers, with those that `phase` decides marked.
pub(super) fn right(printed: &Printed, phase: Option<usize>) -> Facts {
    let is_marked = |at| printed.numbers.len() > 1 && Some(printed.figure(at).phase) == phase;
    let tone = |at| if is_marked(at) { Tone::Marked } else { Tone::Plain };
    row(tr!("Right output", "정답"), Some(printed), &words(printed), tone)
}

/// Some words in the place of `right`, with whatever differs from it marked as wrong.
pub(super) fn compared(label: String, other: &[String], right: Option<&Printed>) -> Facts {
    let wanted = right.map(words).unwrap_or_default();
    let agrees = |at| other.len() == wanted.len() && other.get(at) == wanted.get(at);
    row(label, right, other, |at| if agrees(at) { Tone::Plain } else { Tone::Wrong })
}

pub(super) fn words(printed: &Printed) -> Vec<String> {
    printed.numbers.iter().map(i64::to_string).collect()
}

fn row(
    label: String,
    like: Option<&Printed>,
    words: &[String],
    tone: impl Fn(usize) -> Tone,
) -> Facts {
    let like = like.filter(|like| like.numbers.len() == words.len());
    let fact = |(at, value): (usize, &String)| {
        let name = like.map_or("", |like| like.figure(at).name.get());
        Fact { name: name.into(), value: value.clone(), tone: tone(at) }
    };
    let nothing = [tr!("(nothing)", "(없음)")];
    let words = if words.is_empty() { &nothing } else { words };
    Facts { label, facts: words.iter().enumerate().map(fact).collect() }
}

/// A learner's output, cut into the parts that stand in the place of each right print.
pub(super) struct Output {
    pub(super) parts: Vec<Vec<String>>,
    /// The first line after those that is not blank.
    pub(super) extra: Option<String>,
}

impl Output {
    pub(super) fn new(output: &str, right: &[Printed]) -> Self {
        let (mut lines, mut rest) = (output.lines().map(without_final_blanks), None);
        let parts = right.iter().enumerate().map(|(index, printed)| {
            let line = rest.take().unwrap_or_else(|| lines.next().unwrap_or_default());
            if printed.ends_line || index + 1 == right.len() {
                return split(line, printed.numbers.len());
            }
            let (word, after) = line.split_once(' ').unwrap_or((line, ""));
            rest = Some(after);
            split(word, 1)
        });
        let parts = parts.collect();
        Self { parts, extra: lines.find(|line| !line.is_empty()).map(shortened) }
    }
}

/// The words of a line if it is `count` short ones with single spaces between them, and otherwise
/// the line as one, so that stray spaces show.
fn split(line: &str, count: usize) -> Vec<String> {
    let words: Vec<&str> = line.splitn(count + 1, ' ').collect();
    match line {
        "" => Vec::new(),
        _ if words.len() == count && words.iter().all(|word| (1..=12).contains(&word.len())) => {
            words.into_iter().map(shortened).collect()
        }
        _ => vec![shortened(line)],
    }
}

fn shortened(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_LINE).collect();
    visible(&if start.len() < text.len() { start + "..." } else { start }).text
}
