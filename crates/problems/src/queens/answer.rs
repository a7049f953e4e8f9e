//! Reading and checking a board that a program printed. Many boards are right, so none is compared.

use puri_engines::queens::{Fault, Partial, verify};

use super::words;
use puri_judge::problem::Difference;
use puri_text::error::Result;
use puri_text::tr;
use puri_text::visible::quoted;

/// A program's output, split at any whitespace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// `-1`.
    NoPlacement,
    /// As printed, so meant to count from 1, but of any length and range.
    Columns(Vec<i64>),
    /// The first word that is not a number, and its place among the words, from 1.
    Unreadable { place: usize, word: String },
}

impl Answer {
    pub fn read(output: &str) -> Self {
        let mut columns = Vec::new();
        for (place, word) in (1..).zip(output.split_whitespace()) {
            match word.parse() {
                Ok(column) => columns.push(column),
                Err(_) => return Self::Unreadable { place, word: word.to_owned() },
            }
        }
        if columns == [-1] { Self::NoPlacement } else { Self::Columns(columns) }
    }
}

/// The first thing that is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    Unreadable { place: usize, word: String },
    Silent,
    GaveUp,
    Length { printed: usize },
    OffBoard { row: usize, column: i64 },
    Moved { row: u32, given: u32, printed: u32 },
    Clash(puri_engines::queens::Clash),
}

/// `can_be_filled` is asked only when the answer is `-1`.
pub(super) fn first_flaw(
    board: &Partial,
    output: &str,
    can_be_filled: impl FnOnce() -> Result<bool>,
) -> Result<Option<Flaw>> {
    Ok(match Answer::read(output) {
        Answer::NoPlacement => can_be_filled()?.then_some(Flaw::GaveUp),
        Answer::Unreadable { place, word } => Some(Flaw::Unreadable { place, word }),
        Answer::Columns(printed) => check_columns(board, &printed).err(),
    })
}

/// The printed numbers as a column for each row, counting from 0.
pub(super) fn on_board(size: u32, printed: &[i64]) -> std::result::Result<Vec<u32>, Flaw> {
    match printed.len() {
        0 => return Err(Flaw::Silent),
        printed if printed != size as usize => return Err(Flaw::Length { printed }),
        _ => {}
    }
    let from_zero = |(row, &column): (usize, &i64)| match u32::try_from(column) {
        Ok(column) if (1..=size).contains(&column) => Ok(column - 1),
        _ => Err(Flaw::OffBoard { row: row + 1, column }),
    };
    printed.iter().enumerate().map(from_zero).collect()
}

fn check_columns(board: &Partial, printed: &[i64]) -> std::result::Result<(), Flaw> {
    let columns = on_board(board.size(), printed)?;
    for &(row, given) in board.fixed() {
        let printed = columns[row as usize];
        if printed != given {
            return Err(Flaw::Moved { row: row + 1, given: given + 1, printed: printed + 1 });
        }
    }
    match verify(&columns) {
        Err(Fault::Clash(clash)) => Err(Flaw::Clash(clash)),
        _ => Ok(()),
    }
}

/// The kind of flaw in an output that is known to be wrong.
pub(super) fn symptom(board: &Partial, output: &str) -> u8 {
    match first_flaw(board, output, || Ok(true)).ok().flatten() {
        None | Some(Flaw::Unreadable { .. }) => 0,
        Some(Flaw::Silent) => 1,
        Some(Flaw::GaveUp) => 2,
        Some(Flaw::Length { .. }) => 3,
        Some(Flaw::OffBoard { .. }) => 4,
        Some(Flaw::Moved { .. }) => 5,
        Some(Flaw::Clash(_)) => 6,
    }
}

impl Flaw {
    pub(super) fn difference(&self, size: u32, output: &str) -> Difference {
        let sentence = match self {
            Self::Unreadable { place, word } => tr!(
                "Word {place} of the output is {}, which is not a column number.",
                "{place}번째 값은 열 번호여야 하는데, 내 출력은 {}입니다.",
                quoted(word)
            ),
            Self::Silent => words::nothing_printed(),
            Self::GaveUp => tr!(
                "A placement exists, but your program prints -1.",
                "가능한 배치가 있는데, 내 출력은 -1입니다."
            ),
            Self::Length { printed } => tr!(
                "The board needs one number for each row, {size} in all, but your program prints {printed}.",
                "행마다 하나씩 수 {size}개를 출력해야 하는데, 내 출력은 {printed}개입니다."
            ),
            Self::OffBoard { row, column } => tr!(
                "The queen in row {row} is in column {column}, but columns run from 1 to {size}.",
                "{row}행의 퀸이 {column}열에 있습니다. 열 번호는 1부터 {size}까지입니다."
            ),
            Self::Moved { row, given, printed } => tr!(
                "The queen in row {row} was given in column {given}, but your program puts it in column {printed}.",
                "{row}행의 퀸은 {given}열에 주어졌는데, 내 출력에서는 {printed}열에 있습니다."
            ),
            Self::Clash(clash) => words::clash(clash),
        };
        Difference { sentence, line: line_of_word(output, self.wrong_word(size)), turn: None }
    }

    /// The place of the first wrong, extra or missing word in the output, from 1.
    fn wrong_word(&self, size: u32) -> usize {
        match self {
            Self::Silent | Self::GaveUp => 1,
            Self::Unreadable { place, .. } => *place,
            Self::Length { printed } => (*printed).min(size as usize) + 1,
            Self::OffBoard { row, .. } => *row,
            Self::Moved { row, .. } => *row as usize,
            Self::Clash(clash) => clash.queens()[1].0 as usize + 1,
        }
    }
}

/// The line that holds word number `place`, both from 1, or the line where a missing word belongs.
fn line_of_word(output: &str, place: usize) -> usize {
    let (mut words_so_far, mut words_on_line, mut line) = (0, 0, 0);
    for text in output.trim_end().lines() {
        words_on_line = text.split_whitespace().count();
        words_so_far += words_on_line;
        line += 1;
        if words_so_far >= place {
            return line;
        }
    }
    if words_on_line > 1 { line } else { line + 1 }
}
