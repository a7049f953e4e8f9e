//! The parsers' errors in words: what was expected, and what was found.

use puri_engines::input::{ErrorKind, Item, List, ParseError};

use super::snippet::shortened;
use crate::tr;

/// One problem's words for what only its parser reports.
pub struct Terms {
    /// The name of a part of the input.
    pub item: fn(Item) -> Option<String>,
    /// The whole message for a fault, given the quoted text at its place.
    pub fault: fn(ErrorKind, &str) -> Option<String>,
    /// The lists whose length is known only once the whole input has been read.
    pub counted_to_the_end: &'static [List],
}

impl Terms {
    pub(super) const NONE: Self =
        Self { item: |_| None, fault: |_, _| None, counted_to_the_end: &[] };
}

/// A limit as people read it: `10,000`.
pub fn grouped(number: impl itoa::Integer) -> String {
    let mut text = itoa::Buffer::new().format(number).to_owned();
    let first_digit = usize::from(text.starts_with('-'));
    for at in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(at, ',');
    }
    text
}

pub(super) fn quoted(text: &str) -> String {
    format!("`{}`", shortened(text))
}

pub(super) fn fault(error: &ParseError, input: &str, terms: &Terms) -> String {
    let item = |item| (terms.item)(item).unwrap_or_else(|| shared_item(item));
    if input.trim_start().is_empty() {
        return mismatch(&tr!("numbers", "수"), &tr!("an empty input", "빈 입력"));
    }
    let (kind, text) = (error.kind(), &input[error.span()]);
    let starts_line =
        input[..error.span().start].chars().next_back().is_none_or(|c| matches!(c, '\n' | '\r'));
    let found =
        match text.chars().find(|c| !c.is_ascii_graphic() && !c.is_alphabetic() && *c != ' ') {
            _ if text.is_empty() => item(Item::End),
            // A look-alike or invisible character is otherwise a riddle.
            Some(odd) if matches!(kind, ErrorKind::Expected(_)) => {
                format!("{} (U+{:04X})", quoted(text), u32::from(odd))
            }
            _ => quoted(text),
        };
    if let Some(message) = (terms.fault)(kind, &found) {
        return message;
    }
    match kind {
        ErrorKind::Expected(wanted) => mismatch(&item(wanted), &found) + &hint(text, starts_line),
        ErrorKind::Fraction => {
            let wanted =
                tr!("an integer with no decimal point or exponent", "소수점이나 지수가 없는 정수");
            mismatch(&wanted, &found)
        }
        ErrorKind::OutOfRange { item: wanted, min, max } => {
            let (wanted, min, max) = (item(wanted), grouped(min), grouped(max));
            tr!(
                "expected {wanted} within the limits of {min} to {max}, found {found}",
                "{wanted}의 허용 범위는 {min} 이상 {max} 이하입니다. 읽은 값: {found}"
            )
        }
        ErrorKind::AmbiguousComma => tr!(
            "{found} may be one number or two; expected integers with no comma inside, and one kind of separator on a line",
            "수 하나인지 둘인지 알 수 없습니다: {found}. 수 안에는 쉼표를 넣지 말고, 한 줄에는 한 가지 구분자만 쓰세요"
        ),
        ErrorKind::EmptyField => mismatch(&item(Item::Integer), &tr!("an empty field", "빈칸")),
        ErrorKind::TooMany { most, .. } => tr!(
            "expected no more than the limit of {} numbers, found another",
            "수의 개수가 한도인 {}개를 넘습니다",
            grouped(most)
        ),
        other => other.to_string(),
    }
}

fn mismatch(wanted: &str, found: &str) -> String {
    tr!(
        "expected {wanted}, found {found}",
        "입력 형식이 맞지 않습니다. 필요한 것: {wanted}, 읽은 것: {found}"
    )
}

fn hint(text: &str, starts_line: bool) -> String {
    if text.contains('\0') {
        tr!(
            "; this is a binary file, or UTF-16 with no byte-order mark: save it as UTF-8 text",
            ". 이진 파일이거나 BOM이 없는 UTF-16 파일입니다. UTF-8 텍스트로 저장해 주세요"
        )
    } else if starts_line && text.starts_with(|c: char| c.is_alphabetic() || "#/".contains(c)) {
        tr!(
            "; a title is skipped only before the data, if it has a word and at most one number",
            ". 제목 줄은 데이터보다 앞에 있고, 낱말이 있으며, 수가 하나 이하일 때만 건너뜁니다"
        )
    } else {
        String::new()
    }
}

fn shared_item(item: Item) -> String {
    match item {
        Item::Integer => tr!("an integer", "정수"),
        Item::LineEnd => tr!("the end of the line", "줄의 끝"),
        Item::End => tr!("the end of the input", "입력의 끝"),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::grouped;

    #[test]
    fn digits_are_grouped_in_threes() {
        let texts = [0, -999, 1000, -10_000, 200_000, 1_234_567].map(grouped);
        assert_eq!(texts, ["0", "-999", "1,000", "-10,000", "200,000", "1,234,567"]);
    }
}
