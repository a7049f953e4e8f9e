//! Finds the numbers that name a place: a cell, the ends of an edge, a stretch of a list.

use super::draft::Draft;
use super::layout::{Column, Count, Form, Shape};
use super::values::{HIGHEST_CODE, lowest, rounded_up};

/// So many places would reach into the upper half of their space.
const MANY_PLACES: usize = 20;

/// What places lie in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Space {
    Grid(Column),
    List,
    /// A size that counts no lines: a graph's vertices, or the side of a board that is not drawn.
    Unseen,
}

/// Two neighbouring columns that are places.
pub(super) struct Pair {
    pub(super) columns: [Column; 2],
    pub(super) space: Space,
    /// The size that bounds the first.
    pub(super) size: Column,
}

/// Each space, with the sizes that bound the two numbers of a pair.
fn spaces(draft: &Draft<'_>) -> Vec<(Space, [Column; 2])> {
    let side = |count: &Count| match *count {
        Count::Of(column, Form::Same) => Some(column),
        _ => None,
    };
    let own = draft.columns.iter().enumerate().filter(|(_, column)| column.repeat.is_none());
    let mut spaces: Vec<(Space, [Column; 2])> = own
        .filter_map(|(place, column)| match &column.shape.counts()[..] {
            [rows, columns] => Some((Space::Grid(place), [side(rows)?, side(columns)?])),
            [length] => Some((Space::List, [side(length)?; 2])),
            _ => None,
        })
        .collect();
    for line in draft.lines().into_iter().filter(|line| line.len() == 1) {
        let count = draft.columns[line[0].0].repeat.filter(|_| line[0].1 == Shape::One);
        spaces.extend(count.as_ref().and_then(side).map(|length| (Space::List, [length; 2])));
    }
    let first = usize::from(draft.names.first().is_some_and(|name| name == "T"));
    if spaces.iter().all(|(space, sizes)| *space == Space::List && sizes[0] != first)
        && draft
            .columns
            .get(first)
            .is_some_and(|one| one.is_single_number() && one.repeat.is_none())
    {
        spaces.push((Space::Unseen, [first; 2]));
    }
    spaces
}

/// Bounds every column that is a place by its size, and gives the first pair of each line.
pub(super) fn assume_places(draft: &mut Draft<'_>) -> Vec<Pair> {
    let counted = draft.counted();
    let mut pairs = Vec::new();
    for line in draft.lines() {
        let is_free = |&column: &Column| {
            draft.columns[column].is_single_number() && !counted.contains(&column)
        };
        let free: Vec<Column> = line.iter().map(|cell| cell.0).filter(is_free).collect();
        let repeat = draft.columns[line[0].0].repeat;
        for (space, sizes) in spaces(draft) {
            // N items of two numbers are points, not places among N.
            let counts_these =
                repeat == Some(Count::Of(sizes[0], Form::Same)) && space == Space::Unseen;
            let is_lone =
                repeat.is_none() && (free.len() < 2 || space == Space::Unseen && line.len() > 2);
            if sizes[1] >= line[0].0 || counts_these || is_lone {
                continue;
            }
            let mut bounds = vec![sizes.map(|size| draft.names[size].clone())];
            // A board that is not drawn may have the next number as its other side.
            let next = sizes[0] + 1;
            if space == Space::Unseen && next < line[0].0 && !counted.contains(&next) {
                let sides = [bounds[0][0].clone(), draft.names[next].clone()];
                let shorter = format!("min({})", sides.join(", "));
                bounds.splice(0..0, [[shorter.clone(), shorter], sides]);
            }
            let mut neighbours = free.windows(2).map(|two| [two[0], two[1]]);
            let first_pair =
                neighbours.find(|&two| bounds.iter().any(|bounds| assume_pair(draft, two, bounds)));
            let others =
                free.iter().filter(|column| first_pair.is_none_or(|pair| !pair.contains(column)));
            others.for_each(|&column| _ = assume_within(draft, column, sizes[0]));
            if let Some(columns) = first_pair {
                pairs.push(Pair { columns, space, size: sizes[0] });
                break;
            }
        }
    }
    pairs
}

/// If neither 0 nor the size itself was seen, it is not known which is allowed, and neither is used.
fn assume_pair(draft: &mut Draft<'_>, pair: [Column; 2], sizes: &[String; 2]) -> bool {
    [("1", "-1"), ("1", ""), ("0", "-1")].into_iter().any(|(low, less)| {
        draft.assume_values(
            &[0, 1].map(|side| (pair[side], format!("{low}..{}{less}", sizes[side]))),
        )
    })
}

/// A number that may or may not be a place is kept small enough for both.
pub(super) fn assume_within(draft: &mut Draft<'_>, column: Column, size: Column) -> bool {
    let Some([low, high]) = draft.columns[column].span().filter(|span| span[0] >= 0) else {
        return false;
    };
    let is_seen_often =
        draft.columns[column].numbers.as_ref().is_some_and(|all| all.len() >= MANY_PLACES);
    if is_seen_often && draft.columns[size].span().is_some_and(|[_, size]| high < size / 2) {
        return false;
    }
    let (low, size) = (lowest(low), draft.names[size].clone());
    let high = if high < HIGHEST_CODE / 2 + 1 { high } else { rounded_up(high) };
    let mut tops = if low == 0 { vec![format!("{size}-1"), size] } else { vec![size] }.into_iter();
    tops.any(|top| draft.assume_values(&[(column, format!("{low}..min({high}, {top})"))]))
}

/// A list that holds each of 1 to N once, or each of 0 to N-1. `1 2 3 4 5` is only a lazy sample.
pub(super) fn assume_permutation(draft: &mut Draft<'_>, column: Column) -> bool {
    let sighting = &draft.columns[column];
    let (&Shape::List(count @ Count::Of(..)), Some(numbers)) = (sighting.shape, &sighting.numbers)
    else {
        return false;
    };
    if numbers.len() < 3 || numbers.is_sorted() {
        return false;
    }
    let (count, before) = (draft.count(count), (draft.values.clone(), draft.rules.clone()));
    let holds = draft.assume_rule(column, format!("distinct {}", draft.names[column]))
        && [format!("1..{count}"), format!("0..{count}-1")]
            .into_iter()
            .any(|values| draft.assume_values(&[(column, values)]));
    if !holds {
        (draft.values, draft.rules) = before;
    }
    holds
}
