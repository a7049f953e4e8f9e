//! Closed tracks on a grid, which chance would never draw. No two touch, nor does one touch itself.

use puri_kit::Dice;

use crate::input::Entry;

const TRIES_A_RING: usize = 40;

/// A stretch of a ring that has one value: `2+` in a format file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) value: i64,
    pub(crate) fewest: usize,
    pub(crate) may_repeat: bool,
}

/// The cells beside `at` that are not empty.
fn filled_neighbours(grid: &Entry, at: usize) -> Vec<usize> {
    let column = at % grid.width;
    let sides = [
        at.checked_sub(grid.width),
        (column > 0).then(|| at - 1),
        (column + 1 < grid.width).then_some(at + 1),
        Some(at + grid.width),
    ];
    let is_filled =
        |&next: &usize| grid.values.get(next).is_some_and(|&n| n != grid.allowed.simplest);
    sides.into_iter().flatten().filter(is_filled).collect()
}

/// The cells of each ring, in order round it. `None` if a cell that is not empty is on no ring.
pub(crate) fn find(grid: &Entry) -> Option<Vec<Vec<usize>>> {
    let mut is_left: Vec<bool> = grid.values.iter().map(|&n| n != grid.allowed.simplest).collect();
    let mut rings = Vec::new();
    for start in 0..is_left.len() {
        let (mut ring, mut next) = (Vec::new(), is_left[start].then_some(start));
        while let Some(at) = next {
            let neighbours: [usize; 2] = filled_neighbours(grid, at).try_into().ok()?;
            is_left[at] = false;
            ring.push(at);
            next = neighbours.into_iter().find(|&one| is_left[one]);
        }
        rings.extend((!ring.is_empty()).then_some(ring));
    }
    Some(rings)
}

/// The ring's stretches of one value, each with its length, from one that starts after a change.
pub(crate) fn stretches(grid: &Entry, ring: &[usize]) -> Vec<(i64, usize)> {
    let mut values: Vec<i64> = ring.iter().map(|&at| grid.values[at]).collect();
    let change = values.iter().position(|&value| value != values[0]);
    values.rotate_left(change.unwrap_or(0));
    values.chunk_by(i64::eq).map(|same| (same[0], same.len())).collect()
}

/// Whether the ring reads as `pattern` from some cell, one way round or the other.
pub(crate) fn spells(grid: &Entry, ring: &[usize], pattern: &[Run]) -> bool {
    let forward = stretches(grid, ring);
    let backward = forward.iter().rev().copied().collect();
    let fits = |stretches: &Vec<(i64, usize)>, start: usize| {
        let mut rest = stretches[start..].iter().chain(&stretches[..start]).peekable();
        let all_fit = pattern.iter().all(|run| {
            let length = rest.next_if(|next| next.0 == run.value).map_or(0, |found| found.1);
            length == run.fewest || length > run.fewest && run.may_repeat
        });
        all_fit && rest.next().is_none()
    };
    forward.len() <= pattern.len()
        && [forward, backward].iter().any(|way| (0..way.len()).any(|start| fits(way, start)))
}

/// Empties the grid and draws rings on it. There may be no room for all of them.
pub(crate) fn draw(grid: &mut Entry, count: usize, pattern: &[Run], dice: &mut Dice) {
    grid.values.fill(grid.allowed.simplest);
    for _ in 0..count {
        let is_free = |at: &usize| {
            grid.values[*at] == grid.allowed.simplest && filled_neighbours(grid, *at).is_empty()
        };
        let mut outlines = (0..TRIES_A_RING).filter_map(|_| outline(grid, dice));
        let Some(mut ring) = outlines.find(|ring| ring.iter().all(is_free)) else { return };
        let start = dice.roll(0..=ring.len() - 1);
        ring.rotate_left(start);
        if dice.percent(50) {
            ring.reverse();
        }
        for (&at, value) in ring.iter().zip(spelled(pattern, ring.len(), dice)) {
            grid.values[at] = value;
        }
    }
}

/// The cells round a rectangle, of which some corners may be pushed in.
fn outline(grid: &Entry, dice: &mut Dice) -> Option<Vec<usize>> {
    let mut side = |cells: usize| {
        // Short sides leave room for more rings.
        let longest = dice.roll(2..=cells.checked_sub(1).filter(|&most| most >= 2)?);
        let length = dice.roll(2..=longest);
        let start = dice.roll(0..=cells - 1 - length);
        Some([start, start + length])
    };
    let ([top, bottom], [left, right]) = (side(grid.rows().len())?, side(grid.width)?);
    let mut turns = Vec::new();
    for (place, [row, col]) in
        [[top, left], [top, right], [bottom, right], [bottom, left]].into_iter().enumerate()
    {
        if (bottom - top).min(right - left) < 3 || dice.percent(70) {
            turns.push([row, col]);
            continue;
        }
        let [down, across] =
            [bottom - top, right - left].map(|length| dice.roll(1..=(length - 1) / 2));
        let inner_row = if row == top { row + down } else { row - down };
        let inner_col = if col == left { col + across } else { col - across };
        let mut dent = [[inner_row, col], [inner_row, inner_col], [row, inner_col]];
        if place % 2 == 1 {
            dent.reverse();
        }
        turns.extend(dent);
    }
    let mut cells = Vec::new();
    for (place, &[mut row, mut col]) in turns.iter().enumerate() {
        let to = turns[(place + 1) % turns.len()];
        let nearer =
            |from: usize, to: usize| from + usize::from(from < to) - usize::from(from > to);
        while [row, col] != to {
            cells.push(row * grid.width + col);
            (row, col) = (nearer(row, to[0]), nearer(col, to[1]));
        }
    }
    Some(cells)
}

/// `pattern`, stretched to `length`. Some runs often get all the spare cells, and others none.
fn spelled(pattern: &[Run], length: usize, dice: &mut Dice) -> Vec<i64> {
    let mut lengths: Vec<usize> = pattern.iter().map(|run| run.fewest).collect();
    let mut spare = length.saturating_sub(lengths.iter().sum());
    let stretchy = dice.shuffled((0..pattern.len()).filter(|&at| pattern[at].may_repeat).collect());
    for (place, &at) in stretchy.iter().enumerate() {
        let takes_all = place + 1 == stretchy.len() || dice.percent(30);
        let share = if takes_all { spare } else { dice.roll(0..=spare) };
        lengths[at] += share;
        spare -= share;
    }
    pattern.iter().zip(lengths).flat_map(|(run, length)| vec![run.value; length]).collect()
}
