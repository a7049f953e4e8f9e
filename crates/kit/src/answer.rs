//! The right output, and the first place where a program's differs from it.

use super::input::spaced;
use puri_judge::problem::Difference;
use puri_text::visible::{quoted, without_final_blanks};
use puri_text::{Text, tr};

/// What one number of the output means.
#[derive(Debug)]
pub struct Figure {
    /// Its label in a replay. Empty for a number that explains itself.
    pub name: Text,
    /// The phase of a turn that decides it.
    pub phase: usize,
    claim: Claim,
}

/// What it is for the number to be right, as the start of a sentence: "3 warriors attack".
/// The Korean ends on a noun or a number, since 인데 follows it.
#[derive(Debug)]
enum Claim {
    Plain(fn(i64) -> String),
    OfPiece(fn(usize, i64) -> String),
}

impl Figure {
    /// `name` is in English and in Korean.
    pub const fn new([en, ko]: [&'static str; 2], phase: usize, claim: fn(i64) -> String) -> Self {
        Self { name: Text { en, ko }, phase, claim: Claim::Plain(claim) }
    }

    /// For an output of one number for each piece, all on one line or each on its own. `claim` is
    /// given the piece's number, from 1.
    pub const fn of_piece(phase: usize, claim: fn(usize, i64) -> String) -> Self {
        Self { name: Text { en: "", ko: "" }, phase, claim: Claim::OfPiece(claim) }
    }

    fn claim(&self, piece: usize, number: i64) -> String {
        match self.claim {
            Claim::Plain(claim) => claim(number),
            Claim::OfPiece(claim) => claim(piece, number),
        }
    }
}

/// What a model printed in one go: a line, or a part of one.
#[derive(Clone, Debug)]
pub struct Printed {
    /// From 1, or 0 if no turn had started.
    pub turn: usize,
    pub figures: &'static [Figure],
    pub numbers: Vec<i64>,
    pub ends_line: bool,
}

/// Two prints are equal if they put the same text on the screen.
impl PartialEq for Printed {
    fn eq(&self, other: &Self) -> bool {
        (&self.numbers, self.ends_line) == (&other.numbers, other.ends_line)
    }
}

impl Printed {
    pub(super) fn figure(&self, index: usize) -> &'static Figure {
        &self.figures[index % self.figures.len()]
    }

    /// Of the numbers that differ from `other`'s, the one that is decided first. The later ones
    /// may only follow from it.
    pub(super) fn first_wrong(&self, other: &[i64]) -> Option<usize> {
        let wrong = (0..self.numbers.len()).filter(|&at| other.get(at) != Some(&self.numbers[at]));
        wrong.min_by_key(|&at| self.figure(at).phase)
    }
}

/// Gathers prints into the lines that they make.
pub(super) fn lines(prints: impl Iterator<Item = Printed>) -> impl Iterator<Item = Vec<Printed>> {
    let mut prints = prints.fuse();
    std::iter::from_fn(move || {
        let mut line = vec![prints.next()?];
        while !line[line.len() - 1].ends_line
            && let Some(next) = prints.next()
        {
            line.push(next);
        }
        Some(line)
    })
}

fn numbers_of(line: &[Printed]) -> Vec<i64> {
    line.iter().flat_map(|printed| &printed.numbers).copied().collect()
}

/// The output as a program would write it.
pub fn text_of(prints: impl IntoIterator<Item = Printed>) -> String {
    lines(prints.into_iter()).map(|line| spaced(&numbers_of(&line)) + "\n").collect()
}

/// The numbers on a line of a program's output, however it is spaced, if it holds nothing else.
pub(super) fn read_numbers(line: &str) -> Option<Vec<i64>> {
    line.split_ascii_whitespace().map(|word| word.parse().ok()).collect()
}

/// Compares as the site does: line by line, ignoring trailing spaces and final blank lines.
pub(super) fn first_difference(
    answer: impl Iterator<Item = Printed>,
    output: &str,
) -> Option<Difference> {
    let mut texts = without_final_blanks(output).lines().map(without_final_blanks);
    let (mut count, mut last) = (0, Vec::new());
    for right in lines(answer) {
        count += 1;
        match texts.next() {
            Some(text) if text == spaced(&numbers_of(&right)) => last = right,
            text => return Some(mismatch(count, &right, text)),
        }
    }
    let (line, extra) = (count + 1..).zip(texts).find(|(_, text)| !text.is_empty())?;
    let (end, extra) = (spaced(&numbers_of(&last)), quoted(extra));
    let sentence = tr!(
        "The output should end at {end}, but your program goes on with {extra}.",
        "{end} 다음에는 아무것도 출력하지 않아야 하는데, {extra} 줄이 더 있습니다."
    );
    Some(Difference { sentence, line, turn: last.last().map(|printed| printed.turn.max(1)) })
}

/// `text` is the program's line in the place of `right`, if it printed that many.
fn mismatch(line: usize, right: &[Printed], text: Option<&str>) -> Difference {
    let (numbers, read) = (numbers_of(right), text.and_then(read_numbers).unwrap_or_default());
    let wanted = spaced(&numbers);
    let says = match text {
        Some("") => tr!("your program prints an empty line", "내 출력은 빈 줄입니다"),
        Some(text) => tr!("your program says {}", "내 출력은 {}입니다", quoted(text)),
        None => tr!("your program prints nothing", "내 출력에는 이 줄이 없습니다"),
    };
    let (printed, rest) = first_wrong_print(right, &read);
    let difference = |sentence| Difference { sentence, line, turn: Some(printed.turn.max(1)) };
    if read == numbers {
        return difference(tr!(
            "Line {line} has the right numbers, but must be written exactly `{wanted}`; {says}.",
            "{line}번째 줄의 수는 맞지만 정확히 `{wanted}` 형식이어야 합니다. {says}."
        ));
    }
    let is_same_shape = read.len() == numbers.len() || !printed.ends_line && !rest.is_empty();
    let (claim, says) = match printed.first_wrong(rest) {
        Some(at) if is_same_shape => {
            let says = tr!("your program says {}", "내 출력은 {}입니다", rest[at]);
            (printed.figure(at).claim(line + at, printed.numbers[at]), says)
        }
        _ if numbers.len() == 1 => (printed.figure(0).claim(line, numbers[0]), says),
        _ => (tr!("the line is `{wanted}`", "정답은 `{wanted}`"), says),
    };
    // A claim that has a comma of its own needs a stronger stop after it.
    let stop = if claim.contains(',') { ';' } else { ',' };
    difference(match printed.turn {
        0 => tr!("{claim}{stop} {says}.", "{claim}인데, {says}."),
        turn => tr!("Turn {turn}: {claim}{stop} {says}.", "{turn}턴: {claim}인데, {says}."),
    })
}

/// The first print of a line that `read` does not have, with the numbers in its place.
fn first_wrong_print<'a>(line: &'a [Printed], mut read: &'a [i64]) -> (&'a Printed, &'a [i64]) {
    let (last, earlier) = line.split_last().expect("a line has a print");
    for printed in earlier {
        match read.strip_prefix(&printed.numbers[..]) {
            Some(rest) => read = rest,
            None => return (printed, read),
        }
    }
    (last, read)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Printed in this order, though the second is decided first.
    static LINE: [Figure; 2] = [
        Figure::new(["steps", ""], 1, |steps| format!("they take {steps} steps")),
        Figure::new(["stones", ""], 0, |stones| format!("{stones} turn to stone")),
    ];

    fn verdict(ends_line: bool, prints: &[&[i64]], output: &str) -> Option<(usize, String)> {
        let print = |(turn, numbers): (usize, &&[i64])| Printed {
            turn,
            figures: &LINE,
            numbers: numbers.to_vec(),
            ends_line,
        };
        first_difference((1..).zip(prints).map(print), output)
            .map(|found| (found.line, found.sentence))
    }

    #[test]
    fn trailing_space_is_forgiven() {
        assert_eq!(verdict(true, &[&[4, 2], &[0]], "4 2 \r\n0\t"), None);
        assert_eq!(verdict(true, &[&[4, 2], &[0]], "4 2\n0\n\n \n"), None);
    }

    #[test]
    fn the_first_difference_is_told_in_the_problems_words() {
        for (output, line, words) in [
            ("4 2\n3 2\n0", 2, "Turn 2: 3 turn to stone, your program says 2."),
            ("4 2\n2 3\n0", 2, "Turn 2: they take 1 steps, your program says 2."),
            ("4 2 0\n", 1, "Turn 1: the line is `4 2`, your program says `4 2 0`."),
            ("4 2\n1 3\n", 3, "Turn 3: they take 0 steps, your program prints nothing."),
            ("4 2\n1 3\n0\n\n\x1b[2J7", 5, "goes on with `<ESC>[2J7`"),
            ("4  2\n1 3\n0", 1, "must be written exactly `4 2`"),
            ("\n4 2\n1 3\n0", 1, "an empty line"),
        ] {
            let (found, sentence) = verdict(true, &[&[4, 2], &[1, 3], &[0]], output).unwrap();
            assert!(found == line && sentence.contains(words), "{found}: {sentence}");
        }
    }

    #[test]
    fn turns_may_share_a_line() {
        let sentence = |output| verdict(false, &[&[17], &[3], &[6]], output).map(|found| found.1);
        assert_eq!(sentence("17 3 6 \n"), None);
        assert_eq!(sentence("17 4 6").unwrap(), "Turn 2: they take 3 steps, your program says 4.");
        assert!(sentence("17\n3\n6").unwrap().starts_with("Turn 2: the line is `17 3 6`"));
        assert!(sentence("17 3 6 0").unwrap().contains("your program says `17 3 6 0`"));
    }
}
