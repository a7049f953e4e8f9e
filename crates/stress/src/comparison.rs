//! Compares an output with the answer, word by word.

use std::ops::Range;

use puri_judge::problem::Difference;
use puri_text::tr;
use puri_text::visible::quoted;

/// What the sites' checkers take for white space.
const BLANKS: [char; 6] = [' ', '\t', '\r', '\n', '\x0b', '\x0c'];
/// Two decimals that are this close earn a hint about tolerance.
const NEARLY_EQUAL: f64 = 1e-4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub ignores_case: bool,
    pub spacing: Spacing,
    /// Two numbers are equal if they are within either of these.
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
}

/// How much the white space between words matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spacing {
    /// As on acmicpc.net: a line break counts as a space, and blanks at the end of a line do not count.
    #[default]
    LinesAsSpaces,
    Any,
    Exact,
}

/// Each word's place, and then an empty one at the end of the text.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    let pieces = text.split(BLANKS).map(move |piece| {
        start += piece.len() + 1;
        start - piece.len() - 1..start - 1
    });
    pieces.filter(|piece| !piece.is_empty()).chain(std::iter::once(text.len()..text.len()))
}

/// From 1.
fn line_at(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}

impl Comparison {
    /// `None` means that `output` is right.
    pub(crate) fn difference(&self, answer: &str, output: &str) -> Option<Difference> {
        let (mut ends, mut misplaced) = ([0; 2], None);
        for (wanted, found) in words(answer).zip(words(output)) {
            let (right, given) = (&answer[wanted.clone()], &output[found.clone()]);
            if !self.are_equal(right, given) {
                let line = if given.is_empty() {
                    line_at(answer, wanted.start)
                } else {
                    line_at(output, found.start)
                };
                return Some(Difference {
                    sentence: self.sentence(line, right, given),
                    line,
                    turn: None,
                });
            }
            let gaps = [&answer[ends[0]..wanted.start], &output[ends[1]..found.start]];
            if misplaced.is_none() && !self.are_spaced_alike(gaps, right.is_empty()) {
                misplaced = Some(line_at(output, found.start).min(line_at(answer, wanted.start)));
            }
            ends = [wanted.end, found.end];
        }
        misplaced.map(|line| {
            let sentence = tr!(
                "Line {line}: every word is right, but the spaces or the empty lines differ.",
                "{line}번째 줄: 내용은 모두 맞지만 공백이나 빈 줄이 다릅니다."
            );
            Difference { sentence, line, turn: None }
        })
    }

    /// For a right output whose lines break at other places than the answer's.
    pub(crate) fn layout_note(&self, answer: &str, output: &str) -> Option<String> {
        let [wanted, found] = [answer, output]
            .map(|text| text.trim_end().lines().map(|line| line.split_whitespace().count()));
        (self.spacing == Spacing::LinesAsSpaces && !wanted.eq(found)).then(|| {
            tr!(
                "Your output breaks its lines at other places than the answer does. That counts as right here, but some sites compare line by line.",
                "출력의 줄바꿈 위치가 정답과 다릅니다. 여기서는 정답으로 처리하지만, 줄 단위로 비교하는 사이트도 있습니다."
            )
        })
    }

    fn are_equal(&self, right: &str, given: &str) -> bool {
        let is_close = |(right, given): (f64, f64)| {
            let bounds =
                [self.absolute_tolerance, self.relative_tolerance.map(|share| share * right.abs())];
            bounds.into_iter().flatten().any(|bound| (right - given).abs() <= bound)
        };
        right == given
            || self.ignores_case && right.eq_ignore_ascii_case(given)
            || numbers(right, given).is_some_and(is_close)
    }

    fn are_spaced_alike(&self, gaps: [&str; 2], is_at_end: bool) -> bool {
        let [wanted, found] = gaps;
        let plain = |gap: &str| {
            let (ends_of_lines, last_line) = gap
                .rsplit_once('\n')
                .map_or((0, gap), |(before, last)| (before.matches('\n').count() + 1, last));
            " ".repeat(ends_of_lines) + last_line
        };
        match self.spacing {
            _ if wanted == found => true,
            Spacing::Any => true,
            Spacing::Exact => false,
            Spacing::LinesAsSpaces => {
                is_at_end
                    || plain(wanted) == plain(found)
                    || wanted.replace('\n', " ") == found.replace('\n', " ")
            }
        }
    }

    fn sentence(&self, line: usize, right: &str, given: &str) -> String {
        let (wanted, found) = (quoted(right), quoted(given));
        if right.is_empty() {
            return tr!(
                "Line {line}: the answer has ended, but your program goes on with {found}.",
                "{line}번째 줄: 정답은 이미 끝났는데 {found} 출력이 더 있습니다."
            );
        }
        if given.is_empty() {
            return tr!(
                "Line {line}: expected {wanted}, but your output has ended.",
                "{line}번째 줄: 정답은 {wanted}인데 출력이 끝났습니다."
            );
        }
        let sentence = tr!(
            "Line {line}: expected {wanted}, your program says {found}.",
            "{line}번째 줄: 정답은 {wanted}인데 내 출력은 {found}입니다."
        );
        let is_near = |(right, given): (f64, f64)| {
            (right - given).abs() <= NEARLY_EQUAL * right.abs().max(1.0)
        };
        let is_exact = self.absolute_tolerance.or(self.relative_tolerance).is_none();
        if is_exact && right.contains('.') && numbers(right, given).is_some_and(is_near) {
            return tr!(
                "{sentence} If the statement allows an error, give it as --tolerance 1e-6.",
                "{sentence} 문제에서 오차를 허용한다면 --tolerance 1e-6처럼 지정하세요."
            );
        }
        sentence
    }
}

fn numbers(one: &str, other: &str) -> Option<(f64, f64)> {
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    number(one).zip(number(other))
}
