//! The rules, written to be read, with a switch for each known mistake.

use std::cmp::Reverse;

use super::mistakes::{self as known, Fill, Slip, Tie};
use super::{scenes, state};
use puri_kit::{Block, Cell, Figure, Grid, Input, Played, Rules, Size, Trace, carried};
use puri_text::tr;

pub(super) const BOARD: Size = Size::square(5);

static WORTH: [Figure; 1] = [Figure::new(["worth", "가치"], scenes::ROTATION, |worth| {
    tr!("the relics are worth {worth}", "얻은 가치는 {worth}")
})];

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let mut dig = Dig::new(input, rules);
    trace.draw(0, |sketch| scenes::start(sketch, &dig));
    trace.holds(0, |held| state::board(held, &dig));
    let (mut ranked, mut worth) = (dig.rotations(), 0);

    for turns_left in (1..=input.number("K")).rev() {
        let Some(best) = ranked.first() else {
            let zeroes = if rules.has(Slip::PrintsZeroes) {
                turns_left
            } else {
                rules.has(Slip::PrintsZero).into()
            };
            trace.meets(&known::FRUITLESS);
            for _ in 0..zeroes {
                trace.next_turn()?;
                trace.draw(scenes::ROTATION, |sketch| scenes::start(sketch, &dig));
                trace.print_on_line(&WORTH[0], 0);
            }
            break;
        };
        trace.next_turn()?;
        trace.could_start_here(|| {
            let padded =
                dig.wall[dig.used..].iter().chain(dig.wall).take(10.max(dig.wall.len() - dig.used));
            input
                .with("K", turns_left)
                .with("board", dig.board.clone())
                .with("wall", padded.cloned().collect::<Vec<_>>())
        });
        let rival = ranked.get(1).filter(|next| next.worth == best.worth);
        trace.meets_if(rival.is_some(), &known::TIE);
        trace.meets_if(rival.is_some_and(|one| one.quarters == best.quarters), &known::CENTRE_TIE);
        trace.meets_if(best.quarters > 1, &known::WIDE_ANGLE);
        trace.meets_if(best.quarters == 3, &known::WIDEST_ANGLE);

        dig.board = dig.turned(best.square, best.quarters);
        trace.draw(scenes::ROTATION, |sketch| scenes::rotation(sketch, &dig, &ranked));
        trace.holds(scenes::ROTATION, |held| state::board(held, &dig));
        let Some(taken) = dig.take_relics(trace) else { break };
        worth = taken as i64 + if rules.has(Slip::WorthAddsUp) { worth } else { 0 };
        trace.holds(scenes::REFILL, |held| state::worth(held, worth));
        if rules.has(Slip::BoardNotKept) {
            dig.board = input.grid("board").clone();
        }
        if rules.has(Slip::WallRestartsEachTurn) {
            dig.used = 0;
        }

        ranked = if turns_left > 1 { dig.rotations() } else { Vec::new() };
        if rules.has(Slip::LineEach) && !ranked.is_empty() {
            trace.print(&WORTH, [worth]);
        } else {
            trace.print_on_line(&WORTH[0], worth);
        }
    }
    Ok(())
}

/// How many of the wall's pieces right play uses, or `None` if the wall runs out.
pub(super) fn pieces_needed(input: &Input) -> Option<usize> {
    let rules = Rules::RIGHT;
    let mut dig = Dig::new(input, &rules);
    for _ in 0..input.number("K") {
        let Some(&best) = dig.rotations().first() else { break };
        dig.board = dig.turned(best.square, best.quarters);
        dig.take_relics(&mut Trace::default())?;
    }
    Some(dig.used)
}

/// The cells of all the relics.
pub(super) fn relics(board: &Grid<i64>, rules: &Rules<Slip>) -> Vec<Cell> {
    let fewest = if rules.has(Slip::NeedsFour) { 4 } else { 3 };
    let groups = BOARD.groups(fewest, |one, other| board[one] == board[other]).into_iter();
    match rules.has(Slip::OnlyLargest) {
        true => groups.min_by_key(|group| Reverse(group.len())).unwrap_or_default(),
        false => groups.flatten().collect(),
    }
}

pub(super) struct Dig<'a> {
    pub(super) rules: &'a Rules<Slip>,
    pub(super) board: Grid<i64>,
    pub(super) wall: &'a [Vec<i64>],
    /// How many of the wall's pieces have been used.
    pub(super) used: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Rotation {
    pub(super) square: Block,
    pub(super) quarters: i32,
    /// Of its first relics alone.
    pub(super) worth: usize,
}

impl<'a> Dig<'a> {
    fn new(input: &'a Input, rules: &'a Rules<Slip>) -> Self {
        Self { rules, board: input.grid("board").clone(), wall: input.list("wall"), used: 0 }
    }

    fn turned(&self, square: Block, quarters: i32) -> Grid<i64> {
        let quarters = if self.rules.has(Slip::Anticlockwise) { 4 - quarters } else { quarters };
        let mut turned = self.board.clone();
        square.cells().for_each(|at| turned[square.turned(at, quarters)] = self.board[at]);
        turned
    }

    /// Those that give a relic, best first.
    fn rotations(&self) -> Vec<Rotation> {
        let mut rotations = Vec::new();
        for quarters in 1..=carried!(self.rules, Slip::MostQuarters).unwrap_or(3) {
            for first in Size::square(3).cells() {
                let square = Block { first, size: Size::square(3) };
                let worth = relics(&self.turned(square, quarters), self.rules).len();
                rotations.extend((worth > 0).then_some(Rotation { square, quarters, worth }));
            }
        }
        rotations.sort_by_key(|&Rotation { square, quarters, worth }| {
            let Cell { row, col } = square.first;
            let tie = match carried!(self.rules, Slip::Ranked) {
                None => [quarters, col, row],
                Some(Tie::RowFirst) => [quarters, row, col],
                Some(Tie::AngleLast) => [col, row, quarters],
                Some(Tie::ReadingOrder) => [row, col, quarters],
                Some(Tie::LargerRow) => [quarters, col, -row],
                Some(Tie::LargerCentre) => [quarters, -col, -row],
                Some(Tie::Last) => [-quarters, -col, -row],
            };
            (Reverse(worth), tie)
        });
        rotations
    }

    /// Takes relics and refills until there are none. Gives their worth, or `None` if the wall runs out.
    fn take_relics(&mut self, trace: &mut Trace) -> Option<usize> {
        let mut worth = 0;
        for haul in 0..carried!(self.rules, Slip::MostHauls).unwrap_or(usize::MAX) {
            let mut holes = relics(&self.board, self.rules);
            if holes.is_empty() {
                break;
            }
            trace.meets_if(haul > 0, &known::REFILL_MAKES_RELIC);
            holes.sort_by_key(|&Cell { row, col }| match carried!(self.rules, Slip::Filled) {
                None => (col, -row),
                Some(Fill::Downwards) => (col, row),
                Some(Fill::ByRows) => (row, col),
                Some(Fill::ByRowsUpwards) => (-row, col),
            });
            let pieces = self.wall.get(self.used..self.used + holes.len())?;
            holes.iter().zip(pieces).for_each(|(&hole, piece)| self.board[hole] = piece[0]);
            (self.used, worth) = (self.used + holes.len(), worth + holes.len());
            trace.draw(scenes::REFILL, |sketch| scenes::refill(sketch, self, &holes, worth));
            trace.holds(scenes::REFILL, |held| state::board(held, self));
        }
        Some(worth)
    }
}
