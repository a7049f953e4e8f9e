//! The rules, written to be read, with a switch for each known mistake.

use std::cmp::Reverse;

use super::mistakes::{self as known, Slip};
use super::{scenes, state};
use puri_kit::{Block, Cell, Direction, Figure, Grid, Input, Played, Rules, Size, Trace, carried};
use puri_text::tr;

static RESULT: [Figure; 1] = [Figure::new(["result", "결과"], scenes::MOVE, |result| {
    tr!("the products add up to {result}", "실험 결과는 {result}")
})];

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let mut dish = Dish { rules, size: input.board(), colonies: Vec::new() };
    trace.draw(0, |sketch| scenes::start(sketch, &dish));

    for (number, item) in (1..).zip(input.list("colonies")) {
        trace.next_turn()?;
        let [r1, c1, r2, c2] = [0, 1, 2, 3].map(|part| item[part] as i32);
        let block = Block { first: Cell::new(r1, c1), size: Size { rows: r2 - r1, cols: c2 - c1 } };
        let split = dish.add(number, block, trace);
        trace.draw(scenes::ADD, |sketch| scenes::add(sketch, &dish, block, &split));
        trace.holds(scenes::ADD, |held| state::dish(held, &dish));
        let misfits = dish.move_all(trace);
        let pairs = dish.pairs();
        trace.draw(scenes::MOVE, |sketch| scenes::moved(sketch, &dish, &misfits, &pairs));
        trace.holds(scenes::MOVE, |held| state::dish(held, &dish));
        trace.print(
            &RESULT,
            [pairs.iter().map(|[one, other]| one.area() * other.area()).sum::<i64>()],
        );
    }
    Ok(())
}

pub(super) struct Colony {
    pub(super) number: usize,
    /// In reading order.
    pub(super) cells: Vec<Cell>,
    first_area: i64,
}

impl Colony {
    pub(super) fn area(&self) -> i64 {
        self.cells.len() as i64
    }

    /// The smallest rectangle that holds it.
    fn outline(&self) -> Block {
        let (top, bottom) = (self.cells[0].row, self.cells[self.cells.len() - 1].row);
        let cols = self.cells.iter().map(|at| at.col);
        let (left, right) = (cols.clone().fold(i32::MAX, i32::min), cols.fold(0, i32::max));
        Block {
            first: Cell::new(top, left),
            size: Size { rows: bottom - top + 1, cols: right - left + 1 },
        }
    }
}

pub(super) struct Dish<'a> {
    rules: &'a Rules<Slip>,
    size: Size,
    /// In the order in which they last moved.
    pub(super) colonies: Vec<Colony>,
}

impl Dish<'_> {
    /// Gives the colonies that were split.
    fn add(&mut self, number: usize, block: Block, trace: &mut Trace) -> Vec<Colony> {
        for colony in &mut self.colonies {
            colony.cells.retain(|&at| !block.contains(at));
            trace.meets_if(colony.cells.is_empty(), &known::EATEN_WHOLE);
        }
        self.colonies.retain(|colony| !colony.cells.is_empty());
        let (rules, size) = (self.rules, self.size);
        let is_split = |colony: &mut Colony| {
            let two_ways = carried!(rules, Slip::SearchesTwoWays);
            let start =
                colony.cells.iter().min_by_key(|at| (two_ways == Some(true)).then_some(at.col));
            let joined = size.reach(*start.expect("it has a cell left"), |from, to| {
                colony.cells.binary_search(&to).is_ok() && (to > from || two_ways.is_none())
            });
            joined.len() < colony.cells.len() && !rules.has(Slip::SplitLives)
        };
        let split: Vec<Colony> = self.colonies.extract_if(.., is_split).collect();
        trace.meets_if(!split.is_empty(), &known::IS_SPLIT);
        self.colonies.push(Colony {
            number,
            cells: block.cells().collect(),
            first_area: block.size.area() as i64,
        });
        split
    }

    /// Gives the numbers of those that fit nowhere.
    fn move_all(&mut self, trace: &mut Trace) -> Vec<usize> {
        let (rules, mut waiting) = (self.rules, std::mem::take(&mut self.colonies));
        waiting.sort_by_key(|colony| {
            let area = if rules.has(Slip::ByFirstArea) { colony.first_area } else { colony.area() };
            (
                Reverse(area),
                colony.number as i64 * if rules.has(Slip::NewestFirst) { -1 } else { 1 },
            )
        });
        trace.meets_if(
            waiting.windows(2).any(|two| two[0].area() == two[1].area()),
            &known::AREA_TIE,
        );
        let (mut taken, mut misfits) = (Grid::filled(self.size, false), Vec::new());
        for colony in waiting {
            let is_tried = misfits.is_empty() || !rules.has(Slip::MisfitEndsMove);
            if let Some(cells) = self.new_cells(&colony, &taken).filter(|_| is_tried) {
                cells.iter().for_each(|&at| taken[at] = true);
                self.colonies.push(Colony { cells, ..colony });
            } else {
                trace.meets(&known::FITS_NOWHERE);
                misfits.push(colony.number);
            }
        }
        misfits
    }

    fn new_cells(&self, colony: &Colony, taken: &Grid<bool>) -> Option<Vec<Cell>> {
        let outline = colony.outline();
        let moved = |at: Cell, corner: Cell| {
            Cell::new(
                at.row - outline.first.row + corner.row,
                at.col - outline.first.col + corner.col,
            )
        };
        let needed = if self.rules.has(Slip::NeedsWholeBox) {
            &outline.cells().collect()
        } else {
            &colony.cells
        };
        let is_transposed = self.rules.has(Slip::ColumnFirst);
        let mut corners =
            self.size.cells().map(|at| if is_transposed { Cell::new(at.col, at.row) } else { at });
        let corner = corners.find(|&corner| {
            needed.iter().all(|&at| taken.get(moved(at, corner)) == Some(&false))
        })?;
        Some(colony.cells.iter().map(|&at| moved(at, corner)).collect())
    }

    /// The pairs that share a side.
    fn pairs(&self) -> Vec<[&Colony; 2]> {
        let mut owners = Grid::filled(self.size, None);
        for (place, colony) in self.colonies.iter().enumerate() {
            colony.cells.iter().for_each(|&at| owners[at] = Some(place));
        }
        let edges = self
            .size
            .cells()
            .flat_map(|at| [Direction::Down, Direction::Right].map(|way| (at, at.step(way))));
        let owned = edges.filter_map(|(at, next)| owners[at].zip(*owners.get(next)?));
        let mut pairs: Vec<_> =
            owned.filter(|(a, b)| a != b).map(|(a, b)| [a.min(b), a.max(b)]).collect();
        pairs.sort_unstable();
        if !self.rules.has(Slip::EachEdgeCounts) {
            pairs.dedup();
        }
        let pairs = pairs.repeat(if self.rules.has(Slip::BothWaysCount) { 2 } else { 1 });
        pairs.into_iter().map(|pair| pair.map(|place| &self.colonies[place])).collect()
    }
}
