//! Bounds for the numbers that stand alone: sizes, and settings such as a number of turns.

use super::Caution;
use super::draft::Draft;
use super::layout::{Column, Count, Line};
use super::places::{Pair, Space};
use super::values::{HIGHEST_CODE, lowest, rounded_up};

/// Few statements allow a smaller board than these, and many allow no smaller.
const SMALLEST_SQUARE: i64 = 5;
const SMALLEST_SIDE: i64 = 3;
/// Few statements have a lower limit on a size than this.
const SAFE_SIZE: i64 = 10;
const SAFE_TEST_CASES: i64 = 3;
const SAFE_TURNS: i64 = 100;

/// `boards` are the sizes that are both sides of a board that no grid shows.
pub(super) fn assume_sizes(
    draft: &mut Draft<'_>,
    pairs: &[Pair],
    boards: &[Column],
    caution: Caution,
) {
    let counted = draft.counted();
    let grids = draft.columns.iter().filter(|column| column.shape.is_grid());
    let sides: Vec<Vec<Option<Column>>> =
        grids.map(|grid| grid.shape.counts().into_iter().map(Count::column).collect()).collect();
    let has_pair =
        |line: &&Line| line.iter().any(|cell| pairs.iter().any(|pair| pair.columns[0] == cell.0));
    let beside_places: Vec<Column> =
        draft.lines().into_iter().filter(has_pair).flatten().map(|cell| cell.0).collect();
    let is_placed = |column: &Column| beside_places.contains(column) && !counted.contains(column);
    let has_board = !sides.is_empty() || !boards.is_empty();
    let mut settings = Vec::new();
    for column in (0..draft.columns.len()).filter(|column| !is_placed(column)) {
        let sighting = &draft.columns[column];
        let Some([low, high]) = sighting.span().filter(|_| sighting.is_single_number()) else {
            continue;
        };
        let is_square = boards.contains(&column) || sides.contains(&vec![Some(column); 2]);
        let is_side = sides.iter().flatten().any(|&side| side == Some(column));
        let has_vertices =
            pairs.iter().any(|pair| pair.size == column && pair.space == Space::Unseen);
        let [floor, ceiling] = if is_square || is_side {
            [
                if is_square { SMALLEST_SQUARE } else { SMALLEST_SIDE },
                SAFE_SIZE.min(high.saturating_add(4)),
            ]
        } else if has_vertices {
            [2, SAFE_SIZE]
        } else if counted.contains(&column) {
            [1, if draft.names[column] == "T" { SAFE_TEST_CASES } else { SAFE_SIZE }]
        } else {
            settings.extend(sighting.repeat.is_none().then_some(column));
            continue;
        };
        // Three by three may as well be N items of three numbers, so only that size is safe.
        let has_amounts = draft.columns.iter().any(|one| {
            one.shape.is_grid() && one.span().is_some_and(|span| span[1] > HIGHEST_CODE)
        });
        if is_square && has_amounts && [low, high] == [3, 3] && caution == Caution::Drawing {
            draft.assume_values(&[(column, "3".into())]);
            continue;
        }
        let floor = if caution == Caution::Validated { 1 } else { floor };
        draft.assume_values(&[(column, format!("{}..{}", low.min(floor), high.max(ceiling)))]);
        // A board may need a centre, or halves.
        if is_square && caution != Caution::Validated {
            draft.assume_rule(column, format!("where {} % 2 == {}", draft.names[column], low % 2));
        }
    }
    for &column in &settings {
        let Some([low, high]) = draft.columns[column].span() else { continue };
        let sizes = counted.iter().copied().chain(pairs.iter().map(|pair| pair.size));
        let size = sizes.filter(|&size| draft.names[size] != "T").min();
        if has_board && (settings.len() == 1 || low < high) {
            draft.assume_values(&[(
                column,
                format!("{}..{}", lowest(low), rounded_up(high).max(SAFE_TURNS)),
            )]);
        } else if let Some(size) = size.filter(|_| !has_board && low >= 0) {
            // It may be a number of items to choose, or the place of one.
            let (name, bound) = (&draft.names[column], &draft.names[size]);
            if size < column {
                draft.assume_values(&[(column, format!("{}..{bound}", lowest(low)))]);
            } else {
                draft.assume_rule(size, format!("where {name} <= {bound}"));
            }
        }
    }
}
