//! A counting proof that a board cannot be filled, for boards where backtracking would never end.
//!
//! Give every line a weight, not negative on diagonals, and let a square cost the sum of its four
//! lines. A completion uses each vacant row and column once and each diagonal at most once, so its
//! queens cost at most the total weight. If even the cheapest squares of the rows cost more, there
//! is no completion. Ten rows that can reach only nine columns, or nine diagonals, are such a case.
//!
//! The weights come from trying to fill the board with fractions of queens: scale each line in
//! turn so that it holds one queen (a diagonal, at most one). If that cannot be done, the scales of
//! the crowded lines shrink without end, and their logarithms are the weights. The proof itself is
//! checked in integers, so rounding can delay it but never fake it.

use super::squares::Squares;
use super::{Budget, Completion, Turn};

/// Keeps the product of four scales finite.
const WIDEST_SCALE: f64 = 1e70;
const WEIGHT_UNIT: f64 = 65_536.0;

pub(super) struct Weights<'a> {
    squares: &'a Squares<'a>,
    /// A square holds the product of its lines' scales, as a fraction of a queen.
    scales: Vec<f64>,
}

impl<'a> Weights<'a> {
    pub(super) fn new(squares: &'a Squares<'a>) -> Self {
        Self { squares, scales: vec![1.0; squares.on_line.len()] }
    }

    pub(super) fn search(&mut self, budget: &mut Budget) -> Turn {
        while budget.lasts() {
            for direction in [2, 3, 1, 0] {
                self.rescale(direction);
                budget.spend(1 + self.squares.lines_of.len() + self.scales.len())?;
            }
        }
        if self.prove() { Turn::Break(Completion::Impossible) } else { Turn::Continue(()) }
    }

    /// Balances all the lines of one direction, which share no square.
    fn rescale(&mut self, direction: usize) {
        let mut held = vec![0.0; self.scales.len()];
        for lines in &self.squares.lines_of {
            let fraction: f64 = lines.iter().map(|&line| self.scales[line as usize]).product();
            held[lines[direction] as usize] += fraction;
        }
        let largest = if direction < 2 { WIDEST_SCALE } else { 1.0 };
        for (scale, held) in self.scales.iter_mut().zip(held).filter(|(_, held)| *held > 0.0) {
            *scale = (*scale / held).clamp(1.0 / WIDEST_SCALE, largest);
        }
    }

    fn prove(&self) -> bool {
        let weights: Vec<i64> =
            self.scales.iter().map(|s| (-s.ln() * WEIGHT_UNIT) as i64).collect();
        let cost = |&square: &u32| -> i64 {
            self.squares.lines_of[square as usize].iter().map(|&line| weights[line as usize]).sum()
        };
        let rows = &self.squares.on_line[..self.squares.required() / 2];
        let cheapest: Option<i64> = rows.iter().map(|row| row.iter().map(cost).min()).sum();
        cheapest.is_none_or(|cheapest| cheapest > weights.iter().sum())
    }
}
