//! The rules, written to be read, with a switch for each known mistake.

use super::mistakes::{self as known, Slip, Test};
use super::{scenes, state};
use puri_kit::Direction::{self, Left, Right};
use puri_kit::{Block, Cell, Figure, Grid, Input, Played, Rules, Size, Trace, carried};
use puri_text::tr;

pub(super) const TRAP: i64 = 1;
pub(super) const WALL: i64 = 2;

static ANSWER: [Figure; 1] =
    [Figure::new(["health lost", "피해의 합"], scenes::DAMAGE, |lost| {
        tr!("the remaining knights have lost {lost}", "남은 기사들이 받은 피해의 합은 {lost}")
    })];

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let mut duel = Duel { rules, board: input.grid("board"), knights: Knight::all(input) };
    trace.meets_if(input.number("N") > input.number("L"), &known::MORE_KNIGHTS);
    trace.draw(0, |sketch| scenes::start(sketch, &duel));
    trace.holds(0, |held| state::duel(held, &duel));

    let ways = carried!(rules, Slip::Ways).map_or(Direction::CLOCKWISE, |order| order.0);
    for (turn, order) in input.list("orders").iter().enumerate() {
        trace.next_turn()?;
        trace.could_start_here(|| {
            let knights: Vec<_> = duel.knights.iter().map(Knight::item).collect();
            let later = input.with("knights", knights).keeping("orders", |order| order >= turn);
            later.keeping("knights", |one| duel.stands(one))
        });

        let (ordered, way) = (order[0] as usize, ways[order[1] as usize]);
        trace.focus(duel.knights[ordered].block.first);
        trace.meets_if(!duel.stands(ordered), &known::ORDER_TO_REMOVED);
        if !duel.stands(ordered) && !rules.has(Slip::RemovedObeys) {
            trace.draw(scenes::PUSH, |sketch| scenes::ignored(sketch, &duel, ordered));
            trace.holds(scenes::DAMAGE, |held| state::duel(held, &duel));
            continue;
        }
        let push = duel.plan(ordered, way, trace);
        trace.draw(scenes::PUSH, |sketch| scenes::push(sketch, &duel, &push));
        if !push.moving.is_empty() {
            let hurt = duel.carry_out(&push, trace);
            trace.draw(scenes::DAMAGE, |sketch| scenes::damage(sketch, &duel, &push, &hurt));
        }
        trace.holds(scenes::DAMAGE, |held| state::duel(held, &duel));
    }
    trace.print(&ANSWER, [duel.total_lost()]);
    Ok(())
}

pub(super) struct Knight {
    pub(super) block: Block,
    pub(super) health: i64,
    pub(super) lost: i64,
}

impl Knight {
    pub(super) fn all(input: &Input) -> Vec<Self> {
        let knight = |(item, first): (&Vec<i64>, Cell)| {
            let size = Size { rows: item[2] as i32, cols: item[3] as i32 };
            Self { block: Block { first, size }, health: item[4], lost: 0 }
        };
        input.list("knights").iter().zip(input.cells("knights")).map(knight).collect()
    }

    /// Its line of an input.
    pub(super) fn item(&self) -> Vec<i64> {
        let Block { first, size } = self.block;
        let shape = [first.row, first.col, size.rows, size.cols].map(i64::from);
        shape.into_iter().chain([self.health]).collect()
    }
}

pub(super) struct Duel<'a> {
    pub(super) rules: &'a Rules<Slip>,
    pub(super) board: &'a Grid<i64>,
    pub(super) knights: Vec<Knight>,
}

/// What an order sets in motion.
pub(super) struct Push {
    pub(super) way: Direction,
    /// The ordered knight, and then each that is pushed.
    pub(super) chain: Vec<usize>,
    /// The first of them to meet a wall, and that wall, which may be off the board.
    pub(super) stopped: Option<(usize, Cell)>,
    pub(super) moving: Vec<usize>,
}

impl Duel<'_> {
    pub(super) fn stands(&self, knight: usize) -> bool {
        match self.knights[knight].health {
            ..0 => self.rules.has(Slip::OnlyZeroRemoved),
            0 => self.rules.has(Slip::ZeroStays),
            _ => true,
        }
    }

    pub(super) fn plan(&self, ordered: usize, way: Direction, trace: &mut Trace) -> Push {
        let chain = self.chain(ordered, way, trace);
        let wall_of =
            |one: usize| self.knights[one].block.step(way).cells().find(|&at| self.is_wall(at));
        let stops: Vec<_> = chain.iter().filter_map(|&one| Some((one, wall_of(one)?))).collect();
        for &(one, wall) in &stops {
            let is_border = !self.board.size().contains(wall);
            trace.meets(if is_border { &known::AT_BORDER } else { &known::AT_WALL });
            trace.meets_if(one != ordered, &known::PUSHED_IS_STOPPED);
        }
        let goes_on =
            stops.is_empty() || self.rules.has(Slip::FreeKnightsMove) && stops[0].0 != ordered;
        let moving =
            chain.iter().copied().filter(|&one| goes_on && wall_of(one).is_none()).collect();
        Push { way, chain, stopped: stops.first().copied(), moving }
    }

    fn chain(&self, ordered: usize, way: Direction, trace: &mut Trace) -> Vec<usize> {
        let (mut chain, mut done) = (vec![ordered], 0);
        while let Some(&pusher) =
            chain.get(done).filter(|_| done == 0 || !self.rules.has(Slip::NoChain))
        {
            let moved = self.knights[pusher].block.step(way);
            for (other, Knight { block, .. }) in self.knights.iter().enumerate() {
                let is_there = self.stands(other) || self.rules.has(Slip::RemovedIsPushed);
                if other == pusher || !is_there || !self.meets(moved, *block, way) {
                    continue;
                }
                let [rows, cols] = moved.lines_shared(*block);
                trace.meets_if(rows * cols > 1 || chain.contains(&other), &known::WIDE_PUSH);
                trace.meets_if(chain.contains(&other), &known::TWO_PUSHERS);
                trace.meets_if(pusher != ordered, &known::CHAIN);
                if !chain.contains(&other) {
                    chain.push(other);
                }
            }
            done += 1;
        }
        chain
    }

    /// Whether a knight that has `moved` a step along `way` runs into `other`.
    fn meets(&self, moved: Block, other: Block, way: Direction) -> bool {
        let (shared, Size { rows, cols }) = (moved.lines_shared(other), moved.size);
        let resized = |rows, cols| Block { size: Size { rows, cols }, ..moved }.overlaps(other);
        let old_column = moved.first.col + i32::from(way == Left) - i32::from(way == Right);
        match carried!(self.rules, Slip::Overlap) {
            None => moved.overlaps(other),
            Some(Test::Touching) => shared.iter().all(|&lines| lines >= 0),
            Some(Test::TouchingAfter) => resized(rows + 1, cols + 1),
            Some(Test::RowOrColumn) => shared.iter().any(|&lines| lines > 0),
            Some(Test::CornerInside) => moved.contains(other.first) || other.contains(moved.first),
            Some(Test::EndInside) => {
                let spans = |line: fn(Cell) -> i32| {
                    line(moved.first) < line(other.first) && line(other.last()) < line(moved.last())
                };
                moved.overlaps(other) && !spans(|at| at.row) && !spans(|at| at.col)
            }
            Some(Test::HeightForWidth) => resized(rows, rows),
            Some(Test::ColumnForWidth) => resized(rows, old_column + 1),
        }
    }

    fn is_wall(&self, at: Cell) -> bool {
        let is_past_n = at.row.max(at.col) >= self.knights.len() as i32;
        self.board.get(at).is_none_or(|&cell| cell == WALL)
            || is_past_n && self.rules.has(Slip::BorderAtN)
    }

    /// Gives each knight that is hurt, with what it loses.
    pub(super) fn carry_out(&mut self, push: &Push, trace: &mut Trace) -> Vec<(usize, i64)> {
        let mut hurt = Vec::new();
        for &one in &push.moving {
            let (knight, is_ordered) = (&mut self.knights[one], one == push.chain[0]);
            let moved = knight.block.step(push.way);
            let counted = if self.rules.has(Slip::OldPlaceCounts) { knight.block } else { moved };
            let traps = counted.cells().filter(|&at| self.board[at] == TRAP).count() as i64;
            if !self.rules.has(if is_ordered { Slip::OrderedStays } else { Slip::PushedStay }) {
                knight.block = moved;
            }
            if traps > 0 && (!is_ordered || self.rules.has(Slip::OrderedIsHurt)) {
                (knight.health, knight.lost) = (knight.health - traps, knight.lost + traps);
                trace.meets_if(knight.health <= 0, &known::REMOVAL);
                trace.meets_if(knight.health < 0, &known::OVERKILL);
                hurt.push((one, traps));
            }
        }
        hurt
    }

    pub(super) fn total_lost(&self) -> i64 {
        let added = 0..self.knights.len() - usize::from(self.rules.has(Slip::LastNotAdded));
        let added = added.filter(|&one| self.stands(one) || self.rules.has(Slip::RemovedCounted));
        added.map(|one| self.knights[one].lost).sum()
    }
}
