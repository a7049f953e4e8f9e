//! Simpler boards, for the judge's shrinker.

use std::iter::successors;
use std::sync::Arc;

use puri::medusa::Board;

use super::generate::{Dice, SITE_SIZES};
use super::layout::Layout;
use super::model::{self, Direction, Rules, Spot};
use super::suite::tier;
use crate::problem::{Input, ShrinkPass};

type Layouts<'a> = Box<dyn Iterator<Item = Layout> + 'a>;

const SMALLEST: i32 = *SITE_SIZES.start() as i32;

pub(super) fn weight(board: &Board) -> Vec<u128> {
    let layout = Layout::of(board);
    let spread = layout.warriors.iter().map(|at| at.distance(layout.house) as usize).sum();
    let parts =
        [board.size(), layout.warriors.len(), route(board).len(), layout.walls.len(), spread];
    parts.map(|part| part as u128).to_vec()
}

pub(super) fn passes(board: &Board) -> Vec<ShrinkPass<'_>> {
    let passes: [fn(&Board) -> Layouts<'_>; 7] = [
        bring_park_nearer,
        skip_first_turns,
        drop_warriors,
        drop_rows_and_columns,
        clear_walls,
        gather_warriors,
        start_afresh,
    ];
    // A failure on an input like the site's must not slip to a corner that the site never tests.
    let own_tier = tier(board);
    let legal = move |layout: Layout| layout.build().filter(|simpler| tier(simpler) <= own_tier);
    let inputs = |pass: fn(&Board) -> Layouts<'_>| -> ShrinkPass<'_> {
        let lazy = std::iter::once_with(move || pass(board)).flatten();
        Box::new(lazy.filter_map(legal).map(|simpler| Arc::new(simpler) as Input))
    };
    passes.map(inputs).into()
}

fn route(board: &Board) -> Vec<Spot> {
    model::route(board, &Rules::default()).unwrap_or_default()
}

/// `most`, half of it, and so on down to 1.
fn halvings(most: usize) -> impl Iterator<Item = usize> {
    successors(Some(most), |amount| Some(amount / 2)).take_while(|&amount| amount > 0)
}

/// The list without all of it, without each half, each quarter, and so on.
fn thinned(spots: Vec<Spot>) -> impl Iterator<Item = Vec<Spot>> {
    let total = spots.len();
    // Where eight chunks all matter, smaller ones are seldom worth hundreds of runs.
    let chunks = halvings(total).filter(move |&chunk| total <= 24 || chunk >= total / 8);
    let gaps =
        chunks.flat_map(move |chunk| (0..total).step_by(chunk).map(move |at| (at, at + chunk)));
    gaps.map(move |(start, end)| [&spots[..start], &spots[end.min(total)..]].concat())
}

fn bring_park_nearer(board: &Board) -> Layouts<'_> {
    let (layout, route) = (Layout::of(board), route(board));
    let cuts = halvings(route.len().saturating_sub(3));
    Box::new(cuts.map(move |cut| Layout { park: route[route.len() - 1 - cut], ..layout.clone() }))
}

/// Starts from where everyone stands some turns later.
fn skip_first_turns(board: &Board) -> Layouts<'_> {
    // The plain model would take longer on an outsize board than the runs that it saves.
    let turns =
        if board.warriors().len() > 1000 { 0 } else { route(board).len().saturating_sub(3) };
    Box::new(halvings(turns).filter_map(|skipped| Layout::after(board, &Rules::default(), skipped)))
}

fn drop_warriors(board: &Board) -> Layouts<'_> {
    let layout = Layout::of(board);
    Box::new(
        // With none left, a crash on the empty third line could pass for the failure in hand.
        thinned(layout.warriors.clone())
            .filter(|warriors| !warriors.is_empty())
            .map(move |warriors| Layout { warriors, ..layout.clone() }),
    )
}

fn clear_walls(board: &Board) -> Layouts<'_> {
    let layout = Layout::of(board);
    Box::new(thinned(layout.walls.clone()).map(move |walls| Layout { walls, ..layout.clone() }))
}

/// Cuts out some neighbouring rows and as many columns: at the borders, and where nobody stands.
fn drop_rows_and_columns(board: &Board) -> Layouts<'_> {
    let layout = Layout::of(board);
    let size = layout.size;
    let cuts = halvings((size - SMALLEST).max(0) as usize).map(|cut| cut as i32);
    Box::new(cuts.flat_map(move |cut| {
        let starts = |line_of: fn(&Spot) -> i32| {
            let everyone = || layout.warriors.iter().chain([&layout.house, &layout.park]);
            let free =
                |&start: &i32| everyone().all(|at| !(start..start + cut).contains(&line_of(at)));
            [0, size - cut]
                .into_iter()
                .chain((1..size - cut).filter(free).take(2))
                .collect::<Vec<_>>()
        };
        let (rows, cols) = (starts(|at| at.row), starts(|at| at.col));
        let pairs: Vec<_> =
            rows.iter().flat_map(|&row| cols.iter().map(move |&col| (row, col))).collect();
        let close_up = move |line: i32, start: i32| match line - start {
            ..0 => Some(line),
            past => (past >= cut).then_some(line - cut),
        };
        let layout = layout.clone();
        pairs.into_iter().filter_map(move |(row, col)| {
            layout.mapped(size - cut, |at| {
                Some(Spot { row: close_up(at.row, row)?, col: close_up(at.col, col)? })
            })
        })
    }))
}

/// Moves warriors a cell nearer the house, together or alone, which frees rows and columns.
fn gather_warriors(board: &Board) -> Layouts<'_> {
    let layout = Layout::of(board);
    let count = layout.warriors.len();
    let alone = (0..if count <= 8 { count } else { 0 }).map(|one| one..one + 1);
    let groups = std::iter::once(0..count).chain(alone);
    let moves = groups.flat_map(|group| Direction::VERTICAL_FIRST.map(|way| (group.clone(), way)));
    Box::new(moves.filter_map(move |(group, way)| {
        let mut moved = layout.clone();
        moved.warriors[group].iter_mut().for_each(|at| *at = at.step(way));
        moved.warriors.iter().all(|at| at.is_on(board)).then_some(moved)
    }))
}

/// Small steps can strand a failure on a large board, though some tiny board shows it too.
fn start_afresh(board: &Board) -> Layouts<'_> {
    let stranded = board.size() > 5 || board.warriors().len() > 4;
    let mut dice = Dice::new(0);
    Box::new((0..if stranded { 200 } else { 0 }).map(move |number| {
        let warriors = 3 + number % 2;
        Layout::of(&if number % 4 == 0 {
            dice.detour(5, warriors)
        } else {
            dice.scattered(5, warriors, 4..=12)
        })
    }))
}
