//! The library's faults in the user's language, counting from 1.

use puri::queens::{Clash, Fault, Line};

use crate::text::{Text, tr};

/// Why queens that the user fixed cannot stand.
pub(crate) fn given_fault(fault: &Fault) -> String {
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
