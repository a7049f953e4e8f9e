//! The values that a column may have, from its own words alone.
//!
//! A statement's limits cannot be seen in a sample. So a guess stays near what was seen: it adds no
//! zero, no negative number and no new code.

use std::collections::BTreeMap;

use super::Caution;
use super::draft::Sighting;
use super::layout::Shape;

/// On a board, numbers up to this are taken for codes, such as directions or kinds of cell.
pub(super) const HIGHEST_CODE: i64 = 9;
/// With so many different letters of a kind in sight, the rest of the kind is taken to be allowed.
const MANY_LETTERS: usize = 6;
const MOST_WORDS: usize = 40;
const MOST_LETTER_RANGES: usize = 100;

/// What follows the column's name and its stated lengths.
pub(super) fn values(column: &Sighting<'_>, has_grid: bool, caution: Caution) -> String {
    let words: Vec<&str> = column.words.iter().flatten().copied().collect();
    if let Some([low, high]) = column.span() {
        let is_one_of_many = column.repeat.is_some() || *column.shape != Shape::One;
        // Away from a board, small numbers are more often only the small numbers of a sample.
        let highest_code = match column.shape {
            _ if has_grid => HIGHEST_CODE,
            Shape::List(_) => 2,
            _ => HIGHEST_CODE / 2,
        };
        return match column.shape {
            Shape::Constant(_) => format!(": {low}"),
            _ if is_one_of_many && low >= -1 && high <= highest_code => {
                format!(": {}", codes(column))
            }
            _ => format!(": {}..{}", lowest(low), rounded_up(high)),
        };
    }
    if let Some(range) = decimals(&words) {
        return format!(": {range}");
    }
    let by_count = most_common_first(words.iter().copied());
    let is_repeated = by_count.len() <= MOST_WORDS && 2 * by_count.len() <= words.len();
    let are_letters = words.iter().all(|word| word.chars().count() == 1);
    let is_choice = match column.shape {
        Shape::Word(_) | Shape::Picture(..) => {
            return format!(": letters {}", letters(&words, column.shape));
        }
        Shape::Sentence => false,
        Shape::One => column.repeat.is_some() && (is_repeated || are_letters),
        Shape::Constant(_) | Shape::List(_) | Shape::Grid(..) => true,
    };
    if is_choice {
        let choices: Vec<String> = by_count.into_iter().map(quoted).collect();
        return format!(": {}", choices.join(" | "));
    }
    let lengths: Vec<usize> =
        column.words.iter().map(|words| words.join(" ").chars().count()).collect();
    let longest = lengths.iter().copied().max().unwrap_or(1);
    let is_fixed = caution == Caution::Drawing
        && lengths.len() > 2
        && lengths.iter().all(|&length| length == longest);
    let length = if is_fixed { longest.to_string() } else { format!("1..{}", longest.max(10)) };
    format!("[{length}]: letters {}", letters(&words, column.shape))
}

/// A grid's codes may have gaps, as in `0..6 | 9`. A few items show too little to tell a gap.
fn codes(column: &Sighting<'_>) -> String {
    let mut seen = column.numbers.clone().unwrap_or_default();
    seen.sort_unstable();
    seen.dedup();
    let keeps_gaps = column.shape.is_grid();
    let ranges = seen.chunk_by(|one, next| !keeps_gaps || one + 1 == *next).map(|run| match run {
        [low, .., high] => format!("{}..{high}", if keeps_gaps { *low } else { *low.min(&1) }),
        _ => run[0].to_string(),
    });
    ranges.collect::<Vec<_>>().join(" | ")
}

/// -1 is often a mark, such as a wall, and not the start of negative numbers.
pub(super) fn lowest(seen: i64) -> i64 {
    if seen >= -1 { seen.min(1) } else { -rounded_up(seen.saturating_neg()) }
}

/// Limits are nearly always powers of ten.
pub(super) fn rounded_up(seen: i64) -> i64 {
    if seen <= 0 {
        return seen.max(-1);
    }
    (1..=18).map(|zeroes| 10_i64.pow(zeroes)).find(|&power| power >= seen).unwrap_or(seen)
}

/// From the lowest to the highest, if all are numbers and one has a point.
fn decimals(words: &[&str]) -> Option<String> {
    let is_plain = |word: &str| {
        word.len() <= 14 && word.bytes().all(|one| matches!(one, b'0'..=b'9' | b'.' | b'-'))
    };
    let numbers = words.iter().map(|word| word.parse::<f64>().ok().filter(|_| is_plain(word)));
    let numbers = numbers.collect::<Option<Vec<f64>>>()?;
    let places = words.iter().filter_map(|word| Some(word.split_once('.')?.1.len())).max()?;
    let [low, high] =
        [f64::min, f64::max].map(|pick| numbers.iter().copied().fold(numbers[0], pick));
    Some(format!("{:.places$}..{high:.places$}", low.min(1.0)))
}

/// The first letter is what a shrunk grid is filled with, so a grid's is its most common one.
fn letters(words: &[&str], shape: &Shape) -> String {
    let mut seen = most_common_first(words.iter().flat_map(|word| word.chars()));
    let mut ranges = String::new();
    for (low, high) in [('a', 'z'), ('A', 'Z'), ('0', '9'), ('가', '힣')] {
        if seen.iter().filter(|letter| (low..=high).contains(letter)).count() >= MANY_LETTERS {
            seen.retain(|letter| !(low..=high).contains(letter));
            ranges.extend([low, '-', high]);
        }
    }
    if !shape.is_grid() {
        seen.sort_unstable();
    }
    seen.extend((*shape == Shape::Sentence).then_some(' '));
    seen.sort_by_key(|&letter| letter == '-');
    ranges.extend(seen.into_iter().take(MOST_LETTER_RANGES));
    quoted(&ranges)
}

pub(super) fn most_common_first<T: Ord + Copy>(all: impl Iterator<Item = T>) -> Vec<T> {
    let mut counts: BTreeMap<T, usize> = BTreeMap::new();
    all.for_each(|one| *counts.entry(one).or_default() += 1);
    let mut distinct: Vec<T> = counts.keys().copied().collect();
    distinct.sort_by_key(|one| std::cmp::Reverse(counts[one]));
    distinct
}

pub(super) fn quoted(text: &str) -> String {
    if text.contains('"') { format!("'{text}'") } else { format!("\"{text}\"") }
}
