//! The rules that the samples keep and that statements often promise.

use super::draft::Draft;
use super::layout::{Column, Shape};
use super::places::{Pair, Space, assume_within};
use super::values::{HIGHEST_CODE, most_common_first, quoted};
use crate::description::Allowed;
use crate::input::Entry;
use crate::rings;

/// Fewer values than this are in order too often by chance.
const FEWEST_SORTED: usize = 5;
const FEWEST_CELLS: usize = 9;

/// Returns whether the pair lies on a board that no grid shows, and so is no edge of a graph.
pub(super) fn of_pair(draft: &mut Draft<'_>, Pair { columns, space, .. }: &Pair) -> bool {
    let [one, other] = columns.map(|column| draft.names[column].clone());
    let (last, repeat) = (columns[1], draft.columns[columns[0]].repeat);
    let first_of = |draft: &mut Draft<'_>, rules: &[String]| {
        rules.iter().position(|rule| draft.assume_rule(last, rule.clone()))
    };
    let mut is_board = false;
    match *space {
        Space::List => {
            first_of(draft, &[format!("where {one} <= {other}")]);
            return false;
        }
        Space::Unseen => {
            first_of(draft, &[format!("where {one} < {other}"), format!("where {one} != {other}")]);
            let as_edges = format!("distinct min({one}, {other}), max({one}, {other})");
            is_board = first_of(draft, &[as_edges, format!("distinct {one}, {other}")]) == Some(1);
            if !is_board {
                first_of(draft, &[format!("connected {one}, {other}")]);
            }
        }
        Space::Grid(grid) => {
            let (name, codes) = (draft.names[grid].clone(), codes(draft, grid));
            // The samples may not show whether rows count from 0 or from 1.
            let values = draft.values[columns[0]].clone();
            let shifts = [("", values.starts_with(": 1")), ("+1", values.ends_with("-1"))];
            for (shift, _) in shifts.into_iter().filter(|shift| shift.1) {
                let on =
                    |code: &String| format!("where {name}[{one}{shift}][{other}{shift}] == {code}");
                codes.iter().take(3).any(|code| draft.assume_rule(last.max(grid), on(code)));
            }
            if repeat.is_some() {
                first_of(draft, &[format!("distinct {one}, {other}")]);
            }
        }
    }
    let line = draft.lines().into_iter().find(|line| line.iter().any(|cell| cell.0 == last));
    let rest: Vec<Column> =
        line.into_iter().flatten().map(|cell| cell.0).filter(|&column| column > last).collect();
    if matches!(space, Space::Grid(_)) || is_board {
        of_pieces(draft, [&one, &other], &rest);
    }
    is_board
}

/// `rest` are the columns after a position. They may be a second corner, or a strength of its own
/// for each piece, which breaks ties.
fn of_pieces(draft: &mut Draft<'_>, [row, column]: [&str; 2], rest: &[Column]) {
    if let [one, other, ..] = *rest
        && draft.assume_rule(
            other,
            format!("where {row} <= {} and {column} <= {}", draft.names[one], draft.names[other]),
        )
    {
        return;
    }
    for &one in rest {
        let sighting = &draft.columns[one];
        if sighting.words.len() >= 3
            && sighting.span().is_some_and(|[_, high]| high > HIGHEST_CODE / 2)
        {
            draft.assume_rule(one, format!("distinct {}", draft.names[one]));
        }
    }
}

/// `1 2 3 4 5` is a lazy sample, and no sign of order.
pub(super) fn of_list(draft: &mut Draft<'_>, column: Column) {
    let sighting = &draft.columns[column];
    if draft.values[column].contains('"') && matches!(sighting.shape, Shape::List(_)) {
        draft.assume_rule(column, format!("distinct {}", draft.names[column]));
        return;
    }
    let Some(numbers) = sighting.numbers.as_ref().filter(|numbers| numbers.len() >= FEWEST_SORTED)
    else {
        return;
    };
    let steps: Vec<i64> = numbers.windows(2).map(|two| two[1].saturating_sub(two[0])).collect();
    let is_many = matches!(sighting.shape, Shape::List(_)) || sighting.repeat.is_some();
    let name = draft.names[column].clone();
    let is_varied =
        most_common_first(numbers.iter()).len() > 3 && steps.iter().any(|&step| step != steps[0]);
    if is_many && is_varied && draft.assume_rule(column, format!("sorted {name}")) {
        draft.assume_rule(column, format!("distinct {name}"));
    }
}

/// A list's values may be places among something else, which the first number or another count gives.
pub(super) fn of_list_values(draft: &mut Draft<'_>, list: Column) {
    let Shape::List(count) = *draft.columns[list].shape else { return };
    let is_bound = |&column: &Column| {
        let sighting = &draft.columns[column];
        (column == 0 || draft.counted().contains(&column))
            && sighting.is_single_number()
            && sighting.repeat.is_none()
            && count.column() != Some(column)
            && draft.names[column] != "T"
    };
    let bounds: Vec<Column> = (0..list).filter(is_bound).collect();
    if draft.columns[list].span().is_some_and(|[_, high]| high > 2) {
        bounds.into_iter().any(|bound| assume_within(draft, list, bound));
    }
}

/// Two neighbouring numbers that are always in order may be the ends of a range.
pub(super) fn of_neighbours(draft: &mut Draft<'_>, columns: [Column; 2]) {
    let is_seen_enough = |column: Column| {
        let sighting = &draft.columns[column];
        sighting.is_single_number()
            && sighting.words.len() >= if sighting.repeat.is_some() { 3 } else { 2 }
    };
    if columns.into_iter().all(is_seen_enough) {
        let [one, other] = columns.map(|column| draft.names[column].clone());
        ["<", "<=", ">", ">="]
            .iter()
            .any(|sign| draft.assume_rule(columns[1], format!("where {one} {sign} {other}")));
    }
}

pub(super) fn of_grid(draft: &mut Draft<'_>, grid: Column) {
    let (name, codes) = (draft.names[grid].clone(), codes(draft, grid));
    let sides: Vec<String> =
        draft.columns[grid].shape.counts().into_iter().map(|count| draft.count(count)).collect();
    let is_setting = |&column: &Column| {
        draft.columns[column].is_single_number() && !sides.contains(&draft.names[column])
    };
    let settings: Vec<String> =
        (0..grid).filter(is_setting).map(|column| draft.names[column].clone()).collect();
    if cells(draft, grid).len() < FEWEST_CELLS
        || codes.len() < 2
        || assume_rings(draft, grid, &settings)
    {
        return;
    }
    let is_coded = draft.columns[grid].span().is_none_or(|[_, high]| high <= HIGHEST_CODE);
    let is_square = sides[0] == sides[1];
    let mut assume = |rule: String| draft.assume_rule(grid, rule);
    let is_symmetric = is_square && assume(format!("symmetric {name}"));
    let has_border = codes.iter().take(2).any(|code| assume(format!("{name} has border {code}")));
    // A table of distances or of edges. On a board, an empty diagonal is chance.
    if is_square && !has_border && (is_symmetric || !is_coded) {
        codes.iter().take(3).any(|code| assume(format!("{name} has diagonal {code}")));
    }
    if !is_coded || is_symmetric || codes.len() > HIGHEST_CODE as usize + 2 {
        return;
    }
    let highest = codes.iter().max().cloned().unwrap_or_default();
    let mut is_any_counted = false;
    for code in codes[1..].iter().filter(|&code| code.starts_with('"') || *code == highest) {
        let counts = ["1".to_owned()].into_iter().chain(settings.iter().cloned());
        is_any_counted |=
            counts.into_iter().any(|count| assume(format!("{name} has {count} of {code}")));
    }
    if is_any_counted || has_border || codes.len() > 3 {
        return;
    }
    // A maze that is walked from corner to corner, or else a board with enough of its things.
    let last = format!("{name}[{}][{}]", sides[0], sides[1]);
    let is_maze = codes.len() == 2
        && codes.iter().any(|code| assume(format!("where {name}[1][1] == {last} == {code}")));
    if !is_maze {
        let mut fewest = settings.iter().map(String::as_str).chain(["1"]);
        fewest.any(|fewest| {
            assume(format!("{name} has {fewest}..{}*{} of {highest}", sides[0], sides[1]))
        });
    }
}

fn assume_rings(draft: &mut Draft<'_>, grid: Column, settings: &[String]) -> bool {
    let sighting = &draft.columns[grid];
    let width = sighting.words.first().map_or(0, Vec::len);
    let Some(numbers) = sighting.numbers.as_ref().filter(|_| width > 0) else { return false };
    // The first sample's grid is taken to be square, if there are rows enough.
    let values = numbers[..numbers.len().min(width * width)].to_vec();
    let first = Entry { field: grid, values, width, allowed: Allowed::only(0) };
    let Some(found) = rings::find(&first).filter(|found| !found.is_empty()) else { return false };
    let all: Vec<Vec<(i64, usize)>> =
        found.iter().map(|ring| rings::stretches(&first, ring)).collect();
    let mut order: Vec<i64> = all[0].iter().map(|stretch| stretch.0).collect();
    let lowest = (0..order.len()).min_by_key(|&at| order[at]).unwrap_or(0);
    order.rotate_left(lowest);
    let run = |value: &i64| {
        let is_long = all.iter().flatten().any(|&(one, length)| one == *value && length > 1);
        format!("{value}{}", if is_long { "+" } else { "" })
    };
    let (name, pattern) =
        (draft.names[grid].clone(), order.iter().map(run).collect::<Vec<_>>().join(" "));
    let mut counts = settings.iter().cloned().chain([found.len().to_string()]);
    counts.any(|count| draft.assume_rule(grid, format!("{name} has {count} rings {pattern}")))
}

fn cells(draft: &Draft<'_>, grid: Column) -> Vec<String> {
    let sighting = &draft.columns[grid];
    let words = sighting.words.iter().flatten();
    match (sighting.shape, &sighting.numbers) {
        (Shape::Picture(..), _) => {
            words.flat_map(|word| word.chars()).map(|one| quoted(&one.to_string())).collect()
        }
        (_, None) => words.map(|word| quoted(word)).collect(),
        _ => words.map(|&word| word.to_owned()).collect(),
    }
}

/// The values of a grid's cells as a format writes them, the most common first.
fn codes(draft: &Draft<'_>, grid: Column) -> Vec<String> {
    let cells = cells(draft, grid);
    let mut codes = most_common_first(cells.iter().map(String::as_str));
    // An empty cell is 0 however few there are.
    codes.sort_by_key(|&code| code != "0");
    codes.into_iter().map(str::to_owned).collect()
}
