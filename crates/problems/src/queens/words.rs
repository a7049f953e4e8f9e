//! The library's faults in the user's language, counting from 1.

use puri_engines::queens::{Clash, Fault, Line};

use puri_text::{Text, tr};

/// Why queens that the user fixed cannot stand.
pub fn given_fault(fault: &Fault) -> String {
    match fault {
        Fault::Clash(clash) => {
            let [upper, lower] = clash.queens().map(square);
            let line = line(clash);
            tr!(
                "the fixed queens at {upper} and at {lower} share {line}",
                "{upper}과 {lower}에 고정한 퀸이 같은 {line}에 있습니다"
            )
        }
        _ => tr!("a fixed queen is off the board", "고정한 퀸이 체스판 밖에 있습니다"),
    }
}

/// Two queens of a program's answer that attack each other.
pub(super) fn clash(clash: &Clash) -> String {
    let ([upper, lower], line) = (clash.queens().map(|(row, _)| row + 1), line(clash));
    tr!(
        "The queens in rows {upper} and {lower} share {line}.",
        "{upper}행과 {lower}행의 퀸이 같은 {line}에 있습니다."
    )
}

pub(super) fn listed(numbers: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(separator)
}

fn square((row, column): (u32, u32)) -> String {
    let (row, column) = (row + 1, column + 1);
    tr!("row {row}, column {column}", "{row}행 {column}열")
}

fn line(clash: &Clash) -> Text {
    match clash.line() {
        Line::Row => Text { en: "a row", ko: "행" },
        Line::Column => Text { en: "a column", ko: "열" },
        _ => Text { en: "a diagonal", ko: "대각선" },
    }
}

pub(super) fn nothing_printed() -> String {
    tr!("Your program prints nothing.", "프로그램이 아무것도 출력하지 않습니다.")
}
