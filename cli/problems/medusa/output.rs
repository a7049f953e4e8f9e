//! The lines of an answer: written, read back, and compared.

use std::fmt;
use std::io::{self, Write};

use puri::Machine;
use puri::medusa::Board;

use super::model::{self, Rules};
use crate::problem::Difference;
use crate::text::tr;
use crate::text::visible::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    /// Steps, stones, attackers.
    Turn([i64; 3]),
    Arrived,
    NoRoute,
}

impl Line {
    /// The numbers on a line, however it is spaced.
    pub(super) fn read(text: &str) -> Option<Self> {
        let numbers = text.split_ascii_whitespace().map(|word| word.parse().ok());
        match numbers.collect::<Option<Vec<i64>>>()?[..] {
            [0] => Some(Self::Arrived),
            [-1] => Some(Self::NoRoute),
            [steps, stones, attackers] => Some(Self::Turn([steps, stones, attackers])),
            _ => None,
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn([0, 0, 0]) => formatter.write_str("0 0 0"),
            Self::Turn([steps, stones, attackers]) => {
                write!(formatter, "{steps} {stones} {attackers}")
            }
            Self::Arrived => formatter.write_str("0"),
            Self::NoRoute => formatter.write_str("-1"),
        }
    }
}

fn lines(turns: Option<impl Iterator<Item = [i64; 3]>>) -> impl Iterator<Item = Line> {
    let last = if turns.is_some() { Line::Arrived } else { Line::NoRoute };
    turns.into_iter().flatten().map(Line::Turn).chain([last])
}

/// The right answer, from the engine, which tells `progress` what fraction it has played.
pub(super) fn solved(
    board: &Board,
    machine: Machine,
    progress: impl Fn(f64),
) -> impl Iterator<Item = Line> {
    lines(board.turns(machine).map(|turns| {
        let total = turns.len() as f64;
        turns.enumerate().map(move |(played, turn)| {
            if played % 64 == 0 {
                progress(played as f64 / total);
            }
            [turn.steps, turn.stones, turn.attackers].map(|number| number as i64)
        })
    }))
}

/// What a program prints that follows `rules`.
pub(super) fn modelled<'a>(board: &'a Board, rules: &'a Rules) -> impl Iterator<Item = Line> + 'a {
    lines(model::play(board, rules).map(|turns| turns.map(|turn| turn.line.map(|n| n as i64))))
}

pub(super) fn write(answer: impl Iterator<Item = Line>, out: &mut dyn Write) -> io::Result<()> {
    for line in answer {
        match line {
            // A long route is millions of these, and formatting each would cost more than solving.
            Line::Turn([0, 0, 0]) => out.write_all(b"0 0 0\n")?,
            line => writeln!(out, "{line}")?,
        }
    }
    Ok(())
}

/// Compares as the site does: line by line, ignoring trailing spaces and final blank lines.
pub(super) fn first_difference(
    answer: impl Iterator<Item = Line>,
    printed: &str,
) -> Option<Difference> {
    let mut printed = printed.trim_ascii_end().lines().map(str::trim_ascii_end);
    let mut last = (0, Line::NoRoute);
    for (turn, right) in (1..).zip(answer) {
        match printed.next() {
            Some(text) if text == right.to_string() => last = (turn, right),
            text => {
                return Some(Difference {
                    sentence: mismatch(turn, right, text),
                    line: turn,
                    turn: Some(turn),
                });
            }
        }
    }
    let (turn, last) = last;
    let (line, extra) = (turn + 1..).zip(printed).find(|(_, text)| !text.is_empty())?;
    let extra = quoted(extra);
    let sentence = tr!(
        "The output should end at {last}, but your program goes on with {extra}.",
        "{last} 다음에는 아무것도 출력하지 않아야 하는데, {extra} 줄이 더 있습니다."
    );
    Some(Difference { sentence, line, turn: Some(turn) })
}

fn mismatch(turn: usize, right: Line, text: Option<&str>) -> String {
    let says = match text {
        Some("") => {
            tr!("your program prints an empty line", "내 출력은 빈 줄입니다")
        }
        Some(text) => tr!("your program says {}", "내 출력은 {}입니다", quoted(text)),
        None => tr!("your program prints nothing", "내 출력에는 이 줄이 없습니다"),
    };
    match (right, text.and_then(Line::read)) {
        (_, Some(read)) if read == right => tr!(
            "Line {turn} has the right numbers, but must be written exactly `{right}`; {says}.",
            "{turn}번째 줄의 수는 맞지만 정확히 `{right}` 형식이어야 합니다. {says}."
        ),
        (Line::Turn(right), Some(Line::Turn(read))) => wrong_number(turn, right, read),
        (Line::Turn(_), _) => tr!(
            "Turn {turn}: the line is `{right}`, {says}.",
            "{turn}턴: 정답은 `{right}`인데, {says}."
        ),
        (Line::Arrived, _) => tr!(
            "Turn {turn}: Medusa reaches the park, so the line is `0`; {says}.",
            "{turn}턴: 메두사가 공원에 도착하므로 정답은 `0`인데, {says}."
        ),
        (Line::NoRoute, _) => tr!(
            "No road leads to the park, so the whole output is `-1`; {says}.",
            "공원으로 가는 도로가 없으므로 정답은 `-1` 한 줄인데, {says}."
        ),
    }
}

/// Names the number from the earliest phase, since the later ones follow from it.
fn wrong_number(turn: usize, right: [i64; 3], read: [i64; 3]) -> String {
    let [steps, stones, attackers] = right;
    let (truth, said) = if stones != read[1] {
        let who = if stones == 1 { "warrior turns" } else { "warriors turn" };
        (tr!("{stones} {who} to stone", "돌이 되는 전사는 {stones}명"), read[1])
    } else if steps != read[0] {
        let unit = if steps == 1 { "step" } else { "steps" };
        (tr!("the warriors take {steps} {unit}", "전사들의 이동 거리 합은 {steps}"), read[0])
    } else {
        let who = if attackers == 1 { "warrior attacks" } else { "warriors attack" };
        (tr!("{attackers} {who}", "공격하는 전사는 {attackers}명"), read[2])
    };
    tr!(
        "Turn {turn}: {truth}, your program says {said}.",
        "{turn}턴: {truth}인데, 내 출력은 {said}입니다."
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(printed: &str) -> Option<(usize, String)> {
        let answer = [Line::Turn([4, 2, 1]), Line::Turn([1, 3, 0]), Line::Arrived];
        first_difference(answer.into_iter(), printed).map(|found| (found.line, found.sentence))
    }

    #[test]
    fn trailing_space_is_forgiven() {
        assert_eq!(verdict("4 2 1 \r\n1 3 0\t\n0"), None);
        assert_eq!(verdict("4 2 1\n1 3 0\n0\n\n \n"), None);
    }

    #[test]
    fn the_first_difference_is_told_in_the_problems_words() {
        for (printed, line, words) in [
            ("4 2 1\n3 2 0\n0", 2, "Turn 2: 3 warriors turn to stone, your program says 2."),
            ("4 2 1\n2 3 1\n0", 2, "Turn 2: the warriors take 1 step, your program says 2."),
            ("4 2 0\n", 1, "Turn 1: 1 warrior attacks, your program says 0."),
            (
                "4 2 1\n1 3 0\n",
                3,
                "reaches the park, so the line is `0`; your program prints nothing",
            ),
            ("4 2 1\n1 3 0\n0\n\n\x1b[2J7", 5, "goes on with `<ESC>[2J7`"),
            ("4  2 1\n1 3 0\n0", 1, "must be written exactly `4 2 1`"),
            ("\n4 2 1\n1 3 0\n0", 1, "an empty line"),
        ] {
            let (found_line, sentence) = verdict(printed).unwrap();
            assert!(found_line == line && sentence.contains(words), "{found_line}: {sentence}");
        }
    }
}
