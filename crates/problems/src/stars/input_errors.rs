//! The words for what can be wrong with a list of lines.

use puri_engines::input::{ErrorKind, Item, List};

use puri_text::source::{Terms, grouped};
use puri_text::tr;

pub const TERMS: Terms = Terms { item, fault, counted_to_the_end: &[List::Lines] };

fn item(item: Item) -> Option<String> {
    Some(match item {
        Item::LineCount => tr!("the number of lines", "직선의 개수"),
        Item::Coefficient => tr!("a coefficient", "계수"),
        Item::Line => tr!("a line such as [A, B, C]", "[A, B, C] 꼴의 직선"),
        _ => return None,
    })
}

fn fault(kind: ErrorKind, found: &str) -> Option<String> {
    Some(match kind {
        ErrorKind::NotALine => tr!(
            "expected a line, whose A and B are not both 0, found {found}",
            "A와 B가 모두 0이면 직선이 아닙니다: {found}"
        ),
        ErrorKind::WrongCount { list: List::Coefficients, expected, found } => tr!(
            "expected {expected} numbers (A, B and C), found {found}",
            "직선마다 수가 {expected}개(A, B, C) 있어야 하는데 {found}개 있습니다"
        ),
        ErrorKind::WrongCount { list: List::Lines, expected, found } => tr!(
            "expected {expected} rows after this count, found {found}",
            "직선이 {expected}개라고 적혀 있는데 {found}개 있습니다"
        ),
        ErrorKind::TooMany { list: List::Lines, most } => tr!(
            "expected no more than the limit of {} lines, found another",
            "직선의 개수가 한도인 {}개를 넘습니다",
            grouped(most)
        ),
        _ => return None,
    })
}
