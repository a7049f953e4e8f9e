//! Backtracking that always fills the tightest row or column.
//!
//! A queen strikes out every square on her four lines, and a row or column with no square left
//! sends the search back. Lines that often ran out count as tighter than they look. Each turn
//! starts again from the top with what was learnt, so one bad early choice cannot trap it, and
//! since turns grow, one of them reaches the end.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::squares::Squares;
use super::{Budget, Completion, Turn};

pub(super) struct Exact<'a> {
    squares: &'a Squares<'a>,
    struck: Vec<bool>,
    /// The struck squares, in order.
    trail: Vec<u32>,
    /// For each line, the squares that are not struck.
    left: Vec<u32>,
    /// For each row and column, whether it has a queen.
    filled: Vec<bool>,
    /// For each row and column, one more than the times that it ran out of squares.
    failures: Vec<u64>,
    /// The added queens, each with the trail's length before her.
    queens: Vec<(u32, usize)>,
}

impl<'a> Exact<'a> {
    pub(super) fn new(squares: &'a Squares<'a>) -> Self {
        Self {
            squares,
            struck: vec![false; squares.lines_of.len()],
            trail: Vec::new(),
            left: squares.on_line.iter().map(|line| line.len() as u32).collect(),
            filled: vec![false; squares.required()],
            failures: vec![1; squares.required()],
            queens: Vec::new(),
        }
    }

    pub(super) fn search(&mut self, random: &mut Pcg64Mcg, budget: &mut Budget) -> Turn {
        while budget.lasts() {
            let Some(line) = self.tightest() else {
                let queens = self.queens.iter().map(|queen| queen.0);
                return Turn::Break(Completion::Found(self.squares.placement(queens)));
            };
            budget.spend(self.filled.len() + 4 * self.squares.on_line[line].len())?;
            if let Some(square) = self.most_needed(line, random) {
                self.add(square);
                continue;
            }
            self.failures[line] += 1;
            let Some(square) = self.take_back() else { return Turn::Break(Completion::Impossible) };
            self.strike(square);
        }
        while self.take_back().is_some() {}
        Turn::Continue(())
    }

    fn tightest(&self) -> Option<usize> {
        let vacant = (0..self.filled.len()).filter(|&line| !self.filled[line]);
        vacant.min_by_key(|&line| match self.left[line] {
            forced @ (0 | 1) => u64::from(forced),
            left => 2 + (u64::from(left) << 32) / self.failures[line],
        })
    }

    /// The square of `line` that strikes out the fewest others, roughly.
    fn most_needed(&self, line: usize, random: &mut Pcg64Mcg) -> Option<u32> {
        let safe = self.squares.on_line[line].iter().filter(|&&s| !self.struck[s as usize]);
        safe.copied().min_by_key(|&square| {
            let lines = self.squares.lines_of[square as usize];
            let rivals: u32 = lines.iter().map(|&line| self.left[line as usize]).sum();
            u64::from(rivals) * random.random_range(256..320)
        })
    }

    fn add(&mut self, queen: u32) {
        let squares = self.squares;
        self.queens.push((queen, self.trail.len()));
        self.mark_filled(queen, true);
        for line in squares.lines_of[queen as usize] {
            squares.on_line[line as usize].iter().for_each(|&square| self.strike(square));
        }
    }

    fn take_back(&mut self) -> Option<u32> {
        let (queen, trail_before) = self.queens.pop()?;
        self.mark_filled(queen, false);
        for square in self.trail.drain(trail_before..) {
            self.struck[square as usize] = false;
            for line in self.squares.lines_of[square as usize] {
                self.left[line as usize] += 1;
            }
        }
        Some(queen)
    }

    fn strike(&mut self, square: u32) {
        if !std::mem::replace(&mut self.struck[square as usize], true) {
            self.trail.push(square);
            for line in self.squares.lines_of[square as usize] {
                self.left[line as usize] -= 1;
            }
        }
    }

    fn mark_filled(&mut self, queen: u32, filled: bool) {
        let [row, column, ..] = self.squares.lines_of[queen as usize];
        self.filled[row as usize] = filled;
        self.filled[column as usize] = filled;
    }
}
