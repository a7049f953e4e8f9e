//! Simpler inputs, made from the format alone. They may break a promise of the statement, so the
//! caller keeps only the legal ones. Each kind offers its boldest candidates first.

use std::iter::successors;
use std::ops::Range;

use super::format::{Shape, empty_cell};
use super::{Input, Length, Part, Value, position};
use crate::{Cell, Direction, Grid, Size};

pub(crate) type Inputs<'a> = Box<dyn Iterator<Item = Input> + 'a>;

/// Past this many items or cells, changing them one at a time is seldom worth the runs.
pub const FEW: usize = 24;

/// `most`, half of it, and so on down to 1.
pub fn halvings(most: usize) -> impl Iterator<Item = usize> {
    successors(Some(most), |amount| Some(amount / 2)).take_while(|&amount| amount > 0)
}

/// All of `0..total`, each half of it, each quarter, and so on.
pub fn stretches(total: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = halvings(total).filter(move |&length| total <= FEW || length >= total / 8);
    lengths.flat_map(move |length| {
        (0..total).step_by(length).map(move |start| start..total.min(start + length))
    })
}

impl Input {
    /// How large the input is: its grids' cells and the board's, then its lists' items.
    pub(crate) fn bulk(&self) -> [usize; 2] {
        let cells = self.grids().map(|(_, grid, _)| grid.size().area());
        let items = self.lists().map(|(_, items, _)| items.len());
        [cells.sum::<usize>().max(self.board().area()), items.sum()]
    }

    /// How much there is to read in it: the cells that are not empty, then how far its numbers are
    /// above their bounds, then how far its positions lie apart.
    pub(crate) fn clutter(&self) -> [usize; 3] {
        let above = |value: &i64, low: i64| value.abs_diff(low) as usize;
        let (mut filled, mut excess, mut spread) = (0, 0, 0);
        let anchor = self.anchor();
        for field in self.fields() {
            match field {
                (Shape::Number(bounds), Value::Number(n)) => excess += above(n, *bounds.start()),
                (Shape::Grid { values, .. }, Value::Grid(grid)) => {
                    let empty = empty_cell(values);
                    filled += grid.values().iter().filter(|&&n| n != empty).count();
                    excess += grid.values().iter().map(|n| above(n, empty)).sum::<usize>();
                }
                (Shape::List { item: parts, .. }, Value::List(items)) => {
                    for (part, n) in items.iter().flat_map(|item| parts.iter().zip(item)) {
                        match part {
                            Part::Row => spread += above(n, anchor.row.into()),
                            Part::Col => spread += above(n, anchor.col.into()),
                            Part::Number(bounds) => excess += above(n, *bounds.start()),
                            Part::ItemOf(_) | Part::OwnNumber(_) => {}
                        }
                    }
                }
                _ => {}
            }
        }
        [filled, excess, spread]
    }

    /// The cell that positions are gathered round: the first lone one, or else the corner.
    fn anchor(&self) -> Cell {
        let lone = self.values.iter().find_map(|value| match value {
            Value::Cell(at) => Some(*at),
            _ => None,
        });
        lone.unwrap_or(Cell::new(0, 0))
    }

    /// Each grid with its place and the value of an empty cell.
    fn grids(&self) -> impl Iterator<Item = (usize, &Grid<i64>, i64)> {
        self.fields().enumerate().filter_map(|(place, field)| match field {
            (Shape::Grid { values, .. }, Value::Grid(grid)) => {
                Some((place, &**grid, empty_cell(values)))
            }
            _ => None,
        })
    }

    /// Each list with its place and the parts of an item.
    fn lists(&self) -> impl Iterator<Item = (usize, &[Vec<i64>], &[Part])> {
        self.fields().enumerate().filter_map(|(place, field)| match field {
            (Shape::List { item, .. }, Value::List(items)) => Some((place, &items[..], &item[..])),
            _ => None,
        })
    }

    fn changed(&self, place: usize, value: impl Into<Value>) -> Self {
        let mut changed = self.clone();
        changed.set(place, value.into());
        changed
    }

    /// Each way to leave out one item of the list `name`, or to empty one cell of that grid.
    pub fn with_one_less(&self, name: &str) -> Vec<Self> {
        let place = self.format.place_of(name);
        let items = self.lists().filter(|list| list.0 == place).flat_map(|(_, items, _)| {
            (0..items.len()).filter_map(move |one| self.without_items(place, items, one..one + 1))
        });
        let cells = self.grids().filter(|grid| grid.0 == place).flat_map(|(_, grid, empty)| {
            let filled = grid.cells_where(move |&value| value != empty);
            filled.map(move |at| self.with_cells(place, grid, &[at], |_| empty))
        });
        items.chain(cells).collect()
    }

    /// A list is never emptied: a program may fail on an empty one for a reason of its own, and
    /// that failure would pass for the one in hand.
    fn without_items(&self, place: usize, items: &[Vec<i64>], gone: Range<usize>) -> Option<Self> {
        let name = &self.format.fields[place].name;
        (gone.len() < items.len()).then(|| self.keeping(name, |item| !gone.contains(&item)))
    }

    fn with_cells(
        &self,
        place: usize,
        grid: &Grid<i64>,
        cells: &[Cell],
        change: impl Fn(i64) -> i64,
    ) -> Self {
        let mut changed = grid.clone();
        cells.iter().for_each(|&at| changed[at] = change(grid[at]));
        self.changed(place, changed)
    }

    pub(crate) fn with_fewer_items(&self) -> Inputs<'_> {
        Box::new(self.lists().flat_map(move |(place, items, _)| {
            stretches(items.len()).filter_map(move |gone| self.without_items(place, items, gone))
        }))
    }

    pub(crate) fn with_emptier_grids(&self) -> Inputs<'_> {
        Box::new(self.grids().flat_map(move |(place, grid, empty)| {
            let filled: Vec<Cell> = grid.cells_where(|&value| value != empty).collect();
            stretches(filled.len())
                .map(move |some| self.with_cells(place, grid, &filled[some], |_| empty))
        }))
    }

    /// Lowers the numbers that are not sizes, and those in lists and grids.
    pub(crate) fn with_lower_numbers(&self) -> Inputs<'_> {
        let lone = self.fields().enumerate().filter_map(|(place, field)| match field {
            (Shape::Number(bounds), Value::Number(number))
                if !self.format.is_length(&self.format.fields[place].name) =>
            {
                Some((place, *number, *bounds.start()))
            }
            _ => None,
        });
        let lone = lone.flat_map(move |(place, number, low)| {
            lower(number, low).map(move |lower| self.changed(place, lower))
        });
        let grids =
            self.grids().flat_map(|(place, grid, empty)| self.lower_grid(place, grid, empty));
        let lists =
            self.lists().flat_map(|(place, items, parts)| self.lower_list(place, items, parts));
        Box::new(lone.chain(grids).chain(lists))
    }

    fn lower_list<'a>(
        &'a self,
        place: usize,
        items: &'a [Vec<i64>],
        parts: &'a [Part],
    ) -> Inputs<'a> {
        let lows = parts.iter().enumerate().filter_map(|(index, part)| match part {
            Part::Number(bounds) => Some((index, *bounds.start())),
            _ => None,
        });
        Box::new(lows.flat_map(move |(index, low)| {
            (0..items.len().min(FEW)).flat_map(move |item| {
                lower(items[item][index], low).map(move |lower| {
                    let mut items = items.to_vec();
                    items[item][index] = lower;
                    self.changed(place, items)
                })
            })
        }))
    }

    /// Equal values are lowered together before any is lowered alone, so that ties survive.
    fn lower_grid<'a>(&'a self, place: usize, grid: &'a Grid<i64>, empty: i64) -> Inputs<'a> {
        let filled: Vec<Cell> = grid.cells_where(|&value| value > empty).collect();
        let mut distinct: Vec<i64> = filled.iter().map(|&at| grid[at]).collect();
        distinct.sort_unstable();
        distinct.dedup();
        let all = |change: &dyn Fn(i64) -> i64| self.with_cells(place, grid, &filled, change);
        let rank = |value| distinct.partition_point(|&lower| lower < value) as i64;
        let mut bold = vec![
            all(&|value| empty + 1 + rank(value)),
            all(&|value| empty + 1 + (value - empty - 1) / 10),
            all(&|value| empty + 1 + (value - empty - 1) / 2),
        ];
        if distinct.len() > FEW {
            return Box::new(bold.into_iter());
        }
        // Closing the gap under a value keeps the order of all, and the differences above it.
        for (index, &value) in distinct.iter().enumerate().rev() {
            let under = if index == 0 { empty } else { distinct[index - 1] };
            let by = halvings((value - under - 1) as usize).take(2);
            bold.extend(by.map(|by| all(&|old| if old >= value { old - by as i64 } else { old })));
        }
        let alone = filled.into_iter().take(FEW).flat_map(move |at| {
            let lower = lower(grid[at], empty + 1).take(2);
            lower.map(move |lower| self.with_cells(place, grid, &[at], |_| lower))
        });
        Box::new(bold.into_iter().chain(alone))
    }

    /// Moves a list's positions by a cell, together or alone, which frees rows and columns to cut.
    pub(crate) fn with_moved_items(&self) -> Inputs<'_> {
        let placed = self.lists().filter(|(.., parts)| parts.contains(&Part::Col));
        Box::new(placed.flat_map(move |(place, items, parts)| {
            let alone = (0..if items.len() <= 8 { items.len() } else { 0 }).map(|one| one..one + 1);
            let groups = std::iter::once(0..items.len()).chain(alone);
            let moves = groups.flat_map(|group| Direction::ALL.map(|way| (group.clone(), way)));
            moves.filter_map(move |(group, way)| {
                let step = |at: Cell| Some(at.step(way)).filter(|&to| self.board().contains(to));
                let mut moved = items.to_vec();
                for item in &mut moved[group] {
                    *item = moved_item(item, parts, step)?;
                }
                Some(self.changed(place, moved))
            })
        }))
    }

    /// Cuts out neighbouring rows or columns. Where one number gives both sides, it cuts both.
    pub(crate) fn with_smaller_board(&self) -> Inputs<'_> {
        let [rows, cols] = &self.format.board;
        let spare = |length| (self.length(length) - self.format.bounds_of(length).start()).max(0);
        let cuts = |length| halvings(spare(length) as usize).map(|cut| cut as i32);
        let cuts: Vec<Size> = if rows == cols {
            cuts(rows).map(Size::square).collect()
        } else {
            let (down, across) = (cuts(rows), cuts(cols));
            let down = down.map(|rows| Size { rows, cols: 0 });
            down.chain(across.map(|cols| Size { rows: 0, cols })).collect()
        };
        Box::new(cuts.into_iter().flat_map(move |cut| {
            let rows = self.places_to_cut(cut.rows, self.board().rows, |at| at.row);
            let cols = self.places_to_cut(cut.cols, self.board().cols, |at| at.col);
            let corners = rows
                .into_iter()
                .flat_map(move |row| cols.clone().into_iter().map(move |col| Cell::new(row, col)));
            corners.filter_map(move |corner| self.cut(corner, cut))
        }))
    }

    /// Where `cut` of `total` lines may start: at either border, and where nothing has a position.
    fn places_to_cut(&self, cut: i32, total: i32, line_of: fn(Cell) -> i32) -> Vec<i32> {
        if cut == 0 {
            return vec![0];
        }
        let positions = self.positions();
        let is_free =
            |&start: &i32| positions.iter().all(|&at| !(start..start + cut).contains(&line_of(at)));
        let most = if positions.is_empty() { FEW } else { 2 };
        [0, total - cut].into_iter().chain((1..total - cut).filter(is_free).take(most)).collect()
    }

    fn positions(&self) -> Vec<Cell> {
        let lone = self.values.iter().filter_map(|value| match value {
            Value::Cell(at) => Some(*at),
            _ => None,
        });
        let placed = self.lists().filter(|(.., parts)| parts.contains(&Part::Col));
        let listed =
            placed.flat_map(|(_, items, parts)| items.iter().map(|item| position(item, parts)));
        lone.chain(listed).collect()
    }

    /// Without the rows and the columns of the rectangle of `cut` at `corner`.
    fn cut(&self, corner: Cell, cut: Size) -> Option<Self> {
        let close_up = |line: i32, start: i32, cut: i32| match line - start {
            ..0 => Some(line),
            past => (past >= cut).then_some(line - cut),
        };
        let size = Size { rows: self.board().rows - cut.rows, cols: self.board().cols - cut.cols };
        self.moved_to(size, |at| {
            let row = close_up(at.row, corner.row, cut.rows)?;
            Some(Cell::new(row, close_up(at.col, corner.col, cut.cols)?))
        })
    }

    /// Moves everything onto a board of `size`. Listed items and grid cells that `new_place` gives
    /// no place are dropped; if a lone position has none, there is no such input.
    pub fn moved_to(&self, size: Size, new_place: impl Fn(Cell) -> Option<Cell>) -> Option<Self> {
        let new_place = |at| new_place(at).filter(|&to| size.contains(to));
        let [board_rows, board_cols]: &[Length; 2] = &self.format.board;
        let mut moved = self.clone();
        moved.set_length(board_rows, size.rows.into());
        moved.set_length(board_cols, size.cols.into());
        for (place, field) in self.fields().enumerate() {
            match field {
                (_, Value::Cell(at)) => moved.set(place, new_place(*at)?.into()),
                (Shape::Grid { rows, cols, values, .. }, Value::Grid(old))
                    if (rows, cols) == (board_rows, board_cols) =>
                {
                    let mut grid = Grid::filled(size, empty_cell(values));
                    for at in old.size().cells() {
                        new_place(at).into_iter().for_each(|to| grid[to] = old[at]);
                    }
                    moved.set(place, grid.into());
                }
                (Shape::List { item: parts, .. }, Value::List(items))
                    if parts.contains(&Part::Col) =>
                {
                    let placed = items.iter().map(|item| moved_item(item, parts, new_place));
                    let placed: Vec<Option<Vec<i64>>> = placed.collect();
                    if placed.iter().all(Option::is_none) && !items.is_empty() {
                        return None;
                    }
                    moved =
                        moved.keeping(&self.format.fields[place].name, |at| placed[at].is_some());
                    moved.set(place, Value::List(placed.into_iter().flatten().collect()));
                }
                _ => {}
            }
        }
        Some(moved)
    }
}

/// `low`, then values that are nearer and nearer to `number`.
fn lower(number: i64, low: i64) -> impl Iterator<Item = i64> {
    halvings((number - low).max(0) as usize).map(move |by| number - by as i64)
}

fn moved_item(
    item: &[i64],
    parts: &[Part],
    new_place: impl Fn(Cell) -> Option<Cell>,
) -> Option<Vec<i64>> {
    let to = new_place(position(item, parts))?;
    let value = |(part, old): (&Part, &i64)| match part {
        Part::Row => to.row.into(),
        Part::Col => to.col.into(),
        Part::Number(_) | Part::ItemOf(_) | Part::OwnNumber(_) => *old,
    };
    Some(parts.iter().zip(item).map(value).collect())
}
