//! A program's value beside the right one, in tables and in words.

use puri_picture::{Table, TableCell};
use puri_text::tr;

use super::course::{Course, Step};
use super::reading::Reading;

/// `board`, or `r, c`.
pub(super) fn variable(reading: &Reading) -> String {
    let names: Vec<&str> = reading.names().iter().map(|(_, name)| name.as_str()).collect();
    format!("`{}`", names.join(", "))
}

pub(super) fn when(step: &Step) -> String {
    match step.turn {
        0 => tr!("at the start", "시작할 때"),
        turn => tr!("on turn {turn}, after \"{}\"", "{turn}턴의 '{}' 뒤", step.phase),
    }
}

/// The right value, and the program's.
pub(super) fn tables(reading: &Reading, course: &Course, step: &Step, own: &[i64]) -> [Table; 2] {
    let right = reading.expected(&step.held, course);
    let rows = |values: &[i64], others: &[i64]| -> Vec<Vec<TableCell>> {
        let cell = |text: String, is_marked| TableCell { text, is_marked };
        let number = |(at, &number): (usize, &i64)| {
            let text = match reading {
                Reading::Grid { sense, .. } if sense.is_presence() => {
                    if number == 0 { "." } else { "#" }.to_owned()
                }
                _ => number.to_string(),
            };
            cell(text, others.get(at) != Some(&number))
        };
        let (cells, width): (Vec<TableCell>, usize) = match reading {
            Reading::Cells { .. } => {
                let count =
                    |all: &[i64], at: &[i64]| all.chunks(2).filter(|other| *other == at).count();
                let name = |at: &[i64]| {
                    format!("({}, {})", at[0] + course.first_index, at[1] + course.first_index)
                };
                let places = values
                    .chunks(2)
                    .map(|at| cell(name(at), count(values, at) != count(others, at)));
                let none = values.is_empty().then(|| cell(tr!("none", "없음"), true));
                (places.chain(none).collect(), 3)
            }
            Reading::Grid { .. } => {
                (values.iter().enumerate().map(number).collect(), course.board[1])
            }
            Reading::Numbers { .. } | Reading::Number { .. } => {
                (values.iter().enumerate().map(number).collect(), 8)
            }
        };
        cells.chunks(width).map(<[TableCell]>::to_vec).collect()
    };
    [
        Table { title: tr!("Right", "정답"), rows: rows(&right, own) },
        Table { title: tr!("Your {}", "내 {}", variable(reading)), rows: rows(own, &right) },
    ]
}
