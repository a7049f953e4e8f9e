//! A turn's line of output, and the learner's beside it.

use crate::picture::{Fact, Facts, Tone};
use crate::text::console::excerpt;
use crate::text::{Text, tr};

/// The three numbers in the order printed, each with the phase that decides it.
const NUMBERS: [(Text, usize); 3] = [
    (Text { en: "steps", ko: "이동 거리" }, 2),
    (Text { en: "stones", ko: "돌" }, 1),
    (Text { en: "attackers", ko: "공격" }, 3),
];

/// Marks the number that `phase` decides.
pub(super) fn output(line: &[String], phase: Option<usize>) -> Facts {
    let marked = |index: usize| line.len() == 3 && Some(NUMBERS[index].1) == phase;
    let tone = |index| if marked(index) { Tone::Marked } else { Tone::Plain };
    row(tr!("This turn's output", "이번 턴의 출력"), line, tone)
}

pub(super) fn printed(line: &[String], right: &[String]) -> Facts {
    let agrees = |index| line.len() == right.len() && line.get(index) == right.get(index);
    let tone = |index| if agrees(index) { Tone::Plain } else { Tone::Wrong };
    row(tr!("Your program printed", "내 프로그램의 출력"), line, tone)
}

/// A line of the learner's output: its words if it has three short ones, and otherwise all in one.
pub(super) fn words_of(line: &str) -> Vec<String> {
    const LONGEST: usize = 30;
    match line.split_whitespace().take(4).collect::<Vec<_>>()[..] {
        [] => Vec::new(),
        [a, b, c] if line.len() <= LONGEST => [a, b, c].map(|word| excerpt(word, LONGEST)).into(),
        _ => vec![excerpt(line.trim(), LONGEST)],
    }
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
