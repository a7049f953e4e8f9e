//! The parsers' errors in words: what was expected, and what was found.

use puri::input::{ErrorKind, Item, List, ParseError};

use super::snippet::shortened;
use crate::text::tr;

/// A limit as people read it: `10,000`.
pub(crate) fn grouped(number: impl itoa::Integer) -> String {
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

pub(super) fn fault(error: &ParseError, input: &str) -> String {
    if input.trim_start().is_empty() {
        return mismatch(&tr!("numbers", "수"), &tr!("an empty input", "빈 입력"));
    }
    let (kind, text) = (error.kind(), &input[error.span()]);
    let starts_line = input[..error.span().start].chars().next_back().is_none_or(|c| c == '\n');
    let found =
        match text.chars().find(|c| !c.is_ascii_graphic() && !c.is_alphabetic() && *c != ' ') {
            _ if text.is_empty() => item(Item::End),
            // A look-alike or invisible character is otherwise a riddle.
            Some(odd) if matches!(kind, ErrorKind::Expected(_)) => {
                format!("{} (U+{:04X})", quoted(text), u32::from(odd))
            }
            _ => quoted(text),
        };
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
        ErrorKind::WrongCount { list, expected, found } => count(list, expected, found),
        ErrorKind::AmbiguousComma => tr!(
            "{found} may be one number or two; expected integers with no comma inside, and one kind of separator on a line",
            "수 하나인지 둘인지 알 수 없습니다: {found}. 수 안에는 쉼표를 넣지 말고, 한 줄에는 한 가지 구분자만 쓰세요"
        ),
        ErrorKind::EmptyField => mismatch(&item(Item::Integer), &tr!("an empty field", "빈칸")),
        ErrorKind::HouseIsPark => tr!(
            "expected the park on another cell than the house, found both at {found}",
            "집과 공원은 서로 다른 칸이어야 하는데 같은 칸에 있습니다: {found}"
        ),
        ErrorKind::HouseOffRoad => tr!(
            "expected the house on a road (0), found a 1 in the grid at {found}",
            "집은 도로(0) 위에 있어야 하는데 그 칸이 1입니다: {found}"
        ),
        ErrorKind::ParkOffRoad => tr!(
            "expected the park on a road (0), found a 1 in the grid at {found}",
            "공원은 도로(0) 위에 있어야 하는데 그 칸이 1입니다: {found}"
        ),
        ErrorKind::WarriorOnHouse => tr!(
            "expected no warrior on the house, found one at {found}",
            "전사는 메두사의 집에서 시작할 수 없습니다: {found}"
        ),
        ErrorKind::NotALine => tr!(
            "expected a line, whose A and B are not both 0, found {found}",
            "A와 B가 모두 0이면 직선이 아닙니다: {found}"
        ),
        ErrorKind::TooMany { list, most } => {
            let things =
                if list == List::Lines { tr!("lines", "직선") } else { tr!("numbers", "수") };
            tr!(
                "expected no more than the limit of {} {things}, found another",
                "{things}의 개수가 한도인 {}개를 넘습니다",
                grouped(most)
            )
        }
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

fn item(item: Item) -> String {
    match item {
        Item::Integer => tr!("an integer", "정수"),
        Item::BoardSize => tr!("the board size N", "마을의 크기 N"),
        Item::WarriorCount => tr!("the number of warriors M", "전사의 수 M"),
        Item::Coordinate => tr!("a coordinate", "좌표"),
        Item::GridCell => tr!("a grid cell", "격자 칸"),
        Item::LineCount => tr!("the number of lines", "직선의 개수"),
        Item::Coefficient => tr!("a coefficient", "계수"),
        Item::Line => tr!("a line such as [A, B, C]", "[A, B, C] 꼴의 직선"),
        Item::LineEnd => tr!("the end of the line", "줄의 끝"),
        Item::End => tr!("the end of the input", "입력의 끝"),
        other => other.to_string(),
    }
}

fn count(list: List, expected: usize, found: usize) -> String {
    match list {
        List::Sizes => tr!(
            "expected {expected} numbers on the first line (N and M), found {found}",
            "첫 줄에는 수가 {expected}개(N과 M) 있어야 하는데 {found}개 있습니다"
        ),
        List::HouseAndPark => tr!(
            "expected {expected} numbers on the second line (the house and the park), found {found}",
            "둘째 줄에는 수가 {expected}개(집과 공원의 좌표) 있어야 하는데 {found}개 있습니다"
        ),
        List::Warriors => tr!(
            "expected {expected} numbers (two a warrior) before the N rows of the grid, found {found}",
            "격자 N줄 앞에는 수가 {expected}개(전사마다 2개) 있어야 하는데 {found}개 있습니다"
        ),
        List::GridRows => tr!(
            "expected {expected} rows in the grid, found {found}",
            "격자는 {expected}줄이어야 하는데 {found}줄입니다"
        ),
        List::GridCells => tr!(
            "expected {expected} cells in a grid row, found {found}",
            "격자의 한 줄은 {expected}칸이어야 하는데 {found}칸입니다"
        ),
        List::Coefficients => tr!(
            "expected {expected} numbers (A, B and C), found {found}",
            "직선마다 수가 {expected}개(A, B, C) 있어야 하는데 {found}개 있습니다"
        ),
        List::Lines => tr!(
            "expected {expected} rows after this count, found {found}",
            "직선이 {expected}개라고 적혀 있는데 {found}개 있습니다"
        ),
        other => ErrorKind::WrongCount { list: other, expected, found }.to_string(),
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
