//! What makes a list of lines legal, whether it was parsed or given as values.

use std::ops::RangeInclusive;

use crate::input::{ErrorKind, Item, List};

pub(super) const MAX_LINES: usize = 200_000;

/// `i64::MIN` is left out so that every product of two coefficients is below 2^126.
pub(super) const COEFFICIENTS: RangeInclusive<i64> = -i64::MAX..=i64::MAX;

/// Checks the line that has `index` others before it.
pub(super) fn check_line(index: usize, line: [i64; 3]) -> Result<(), ErrorKind> {
    let (min, max) = COEFFICIENTS.into_inner();
    match line {
        _ if index >= MAX_LINES => Err(ErrorKind::TooMany { list: List::Lines, most: MAX_LINES }),
        [0, 0, _] => Err(ErrorKind::NotALine),
        _ if line.iter().all(|value| COEFFICIENTS.contains(value)) => Ok(()),
        _ => Err(ErrorKind::OutOfRange { item: Item::Coefficient, min, max }),
    }
}
