//! Writes a format from samples alone.
//!
//! First a layout is found that fits them all. Then each column gets values near those that were
//! seen, and rules are tried one by one: a rule is assumed if the samples keep it and statements
//! often promise it. Too many assumptions can only hide a counterexample. Too few make a false one.

mod draft;
mod layout;
mod places;
mod promises;
mod search;
mod sizes;
mod values;

use crate::description::Format;
use draft::Draft;
use layout::{Column, Count, Piece, Shape};

const MOST_GUESSES: usize = 4;
/// Statements seldom fix a count as high as this.
const MANY_ITEMS: usize = 13;

/// How much a guess must assume.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caution {
    /// Inputs will be drawn from it, and nothing else will check them.
    Drawing,
    /// It is for shrinking an input that is known to be legal, where a wrong guess fails nobody.
    Shrinking,
    /// A validator will check each step of shrinking, so the format is needed only for its structure.
    Validated,
}

/// The formats that read all of `samples`, the likeliest first. There are none if they share no layout.
pub fn guess(samples: &[&str], caution: Caution) -> Vec<Format> {
    let mut lines: Vec<Vec<Vec<&str>>> = (samples.iter())
        .map(|sample| {
            sample.trim_end().lines().map(|line| line.split_whitespace().collect()).collect()
        })
        .collect();
    lines.sort_by_key(|lines| std::cmp::Reverse(lines.len()));
    if lines.first().is_none_or(Vec::is_empty) {
        return Vec::new();
    }
    let mut layouts = search::layouts(&lines);
    layouts
        .iter_mut()
        .filter_map(|pieces| pieces.last_mut())
        .for_each(|last| loosen(last, caution));
    let wanted = if caution == Caution::Drawing { MOST_GUESSES } else { 1 };
    let formats =
        layouts.iter().filter_map(|pieces| refined(Draft::new(pieces, samples, &lines), caution));
    formats.take(wanted).collect()
}

/// A generator may always give as many last items, though programs read them to the end of the input.
fn loosen(last: &mut Piece, caution: Caution) {
    let count = match last {
        Piece::Repeat(count, _) => count,
        Piece::Line(choices) => match &mut choices[0][..] {
            [(_, Shape::List(count))] => count,
            _ => return,
        },
        Piece::Blank => return,
    };
    if let (Count::Fixed(_), Caution::Validated)
    | (Count::Fixed(MANY_ITEMS..), Caution::Shrinking) = (*count, caution)
    {
        *count = Count::AllBut(0);
    }
}

fn refined(mut draft: Draft<'_>, caution: Caution) -> Option<Format> {
    let has_grid = draft.columns.iter().any(|column| column.shape.is_grid());
    draft.values =
        draft.columns.iter().map(|column| values::values(column, has_grid, caution)).collect();
    draft.rules.extend(unlike_closing_line(&draft));
    draft.format()?;
    let pairs = places::assume_places(&mut draft);
    let mut boards = Vec::new();
    for column in 0..draft.columns.len() {
        let is_paired = pairs.iter().any(|pair| pair.columns.contains(&column));
        if places::assume_permutation(&mut draft, column)
            || is_paired
            || caution == Caution::Validated
        {
            continue;
        }
        match draft.columns[column].shape.is_grid() {
            true => promises::of_grid(&mut draft, column),
            false => {
                promises::of_list(&mut draft, column);
                promises::of_list_values(&mut draft, column);
            }
        }
    }
    let counted = draft.counted();
    for line in draft.lines().into_iter().filter(|_| caution != Caution::Validated) {
        let columns: Vec<_> = line.iter().map(|cell| cell.0).collect();
        let is_taken = |column| {
            counted.contains(column)
                || pairs.iter().any(|pair| pair.columns.contains(column) || pair.size == *column)
        };
        if let [one, other, ..] = columns[..]
            && !columns.iter().any(is_taken)
        {
            promises::of_neighbours(&mut draft, [one, other]);
        }
    }
    for pair in pairs.iter().filter(|_| caution != Caution::Validated) {
        boards.extend(promises::of_pair(&mut draft, pair).then_some(pair.size));
    }
    sizes::assume_sizes(&mut draft, &pairs, &boards, caution);
    draft.format()
}

/// Where a line such as `0 0` ends the input, no test case may start with the same.
fn unlike_closing_line(draft: &Draft<'_>) -> Option<(Column, String)> {
    let [Piece::Repeat(Count::AllBut(1), _), _] = draft.pieces else { return None };
    let lines = draft.lines();
    let pairs = lines.first()?.iter().zip(*lines.last()?);
    let comparable = pairs.filter(|(own, _)| draft.columns[own.0].is_single_number());
    let parts: Vec<String> = comparable
        .filter_map(|(own, closing)| {
            Some(format!("{} != {}", draft.names[own.0], draft.columns[closing.0].span()?[0]))
        })
        .collect();
    (!parts.is_empty()).then(|| (0, format!("where {}", parts.join(" or "))))
}
