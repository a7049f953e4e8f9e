//! Reading the problems' inputs: N, and for a completion N columns after it.

use puri_engines::input::internal::{Integer, integers};
use puri_engines::queens::{Fault, Partial};

use super::{LARGEST_COMPLETED, words};
use puri_judge::problem::Input;
use puri_text::error::{Error, Result};
use puri_text::source::{Source, grouped};
use puri_text::terminal::excerpt;
use puri_text::tr;

/// The judge hands inputs back with their type erased, so a diagnosis reads them again from this.
pub(super) fn source_of(input: &Input) -> Source {
    Source::from_text("input", input.clean_text())
}

pub(super) fn lone_size(source: &Source, largest: u32) -> Result<u32> {
    let numbers = source.accept(integers(source.text()))?;
    let size = size(source, &numbers[0], largest)?;
    match numbers.get(1) {
        None => Ok(size),
        Some(extra) => Err(mismatch(source, extra, &tr!("nothing after N", "N 하나뿐인 입력"))),
    }
}

pub(super) fn partial(source: &Source) -> Result<Partial> {
    let numbers = source.accept(integers(source.text()))?;
    let (size, columns) = (size(source, &numbers[0], LARGEST_COMPLETED)?, &numbers[1..]);
    let mut queens = Vec::new();
    for (row, column) in (0..size).zip(columns) {
        let Some(column) = u32::try_from(column.value).ok().filter(|&column| column <= size) else {
            let wanted = tr!(
                "a column from 1 to {size}, or 0 for an empty row",
                "1 이상 {size} 이하의 열 번호, 또는 빈 행을 뜻하는 0"
            );
            return Err(mismatch(source, column, &wanted));
        };
        queens.extend(column.checked_sub(1).map(|column| (row, column)));
    }
    if let Some(extra) = columns.get(size as usize) {
        let wanted = tr!("nothing after the {size} columns", "열 번호 {size}개까지만");
        return Err(mismatch(source, extra, &wanted));
    }
    let found = columns.len();
    if found < size as usize {
        let end = numbers[found].span.end;
        let message = tr!(
            "expected {size} columns after N, found {found}",
            "N 뒤에 열 번호가 {size}개 있어야 하는데 {found}개 있습니다"
        );
        return Err(source.error_at(end..end, &message));
    }
    Partial::new(size, queens).map_err(|fault| {
        let row = if let Fault::Clash(clash) = fault { clash.queens()[1].0 } else { 0 };
        source.error_at(columns[row as usize].span.clone(), &words::given_fault(&fault))
    })
}

/// The size that `gen --size` asks for, if the site gives it. `sizes` says which it does.
pub(super) fn site_size(asked: u64, is_given: impl Fn(u32) -> bool, sizes: &str) -> Result<u32> {
    u32::try_from(asked).ok().filter(|&size| is_given(size)).ok_or_else(|| {
        Error::Message(tr!(
            "--size {asked}: the site gives only {sizes}",
            "--size {asked}: 사이트가 주는 크기는 {sizes}입니다"
        ))
    })
}

fn size(source: &Source, number: &Integer, largest: u32) -> Result<u32> {
    u32::try_from(number.value).ok().filter(|size| (1..=largest).contains(size)).ok_or_else(|| {
        let largest = grouped(largest);
        mismatch(source, number, &tr!("N from 1 to {largest}", "1 이상 {largest} 이하의 N"))
    })
}

fn mismatch(source: &Source, number: &Integer, wanted: &str) -> Error {
    let found = excerpt(&source.text()[number.span.clone()], 24);
    let message = tr!(
        "expected {wanted}, found `{found}`",
        "입력 형식이 맞지 않습니다. 필요한 것: {wanted}, 읽은 것: `{found}`"
    );
    source.error_at(number.span.clone(), &message)
}
