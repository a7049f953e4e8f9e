//! Counting one colouring of the lines for all eight of its mirror images.
//!
//! A colouring is four sets: the black lines among the even rows, odd rows, even columns and odd
//! columns. Each set gets a *class* that mirroring does not change, and the odd rows *lead*: an
//! axis that a symmetry can swap with them takes only classes up to theirs.
//!
//! - On an even board, the half turn and the two transpositions carry any axis to any other, and
//!   a left-right mirror swaps the colours.
//! - On an odd board no symmetry changes a parity. Each mirror reverses two of the sets, and a
//!   transposition swaps the odd rows with the odd columns.

use super::lattice::{Lines, line_count};
use crate::queens::Partial;

pub(super) const EVEN_ROWS: usize = 0;
pub(super) const ODD_ROWS: usize = 1;
pub(super) const EVEN_COLUMNS: usize = 2;
pub(super) const ODD_COLUMNS: usize = 3;

/// The black lines of one axis.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    class: Lines,
    pub(super) black: Lines,
    /// Whether reversing the axis leaves the set as it is.
    palindrome: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Symmetry {
    /// Fixed queens break it.
    None,
    Even(u32),
    Odd(u32),
}

impl Symmetry {
    pub(super) fn of(board: &Partial) -> Self {
        match board.size() {
            _ if !board.fixed().is_empty() => Self::None,
            size if size % 2 == 0 => Self::Even(size),
            size => Self::Odd(size),
        }
    }

    /// Gives `None` for a set whose mirror image is counted in its place.
    pub(super) fn choice(self, axis: usize, black: Lines) -> Option<Choice> {
        let (Self::Even(size) | Self::Odd(size)) = self else {
            return Some(Choice { class: 0, black, palindrome: false });
        };
        let lines = line_count(size, axis as u32 % 2);
        let reversed = (u32::from(black.reverse_bits()) >> (Lines::BITS - lines)) as Lines;
        let (class, wanted) = if let Self::Odd(_) = self {
            (black.min(reversed), black <= reversed || matches!(axis, EVEN_ROWS | ODD_COLUMNS))
        } else {
            // A mirror turns the odd lines into the even ones, backwards.
            let as_even = if matches!(axis, EVEN_ROWS | EVEN_COLUMNS) { black } else { reversed };
            let white = as_even ^ ((1u32 << lines) - 1) as Lines;
            if black.count_ones() == white.count_ones() {
                (as_even.min(white), as_even < white || axis != ODD_ROWS)
            } else {
                (as_even, black.count_ones() > white.count_ones())
            }
        };
        wanted.then_some(Choice { class, black, palindrome: black == reversed })
    }

    /// How many of an axis's sorted choices can count for anything beside these odd rows.
    pub(super) fn reach(self, axis: usize, choices: &[Choice], leader: Choice) -> usize {
        match (self, axis) {
            (Self::Even(_), _) | (Self::Odd(_), ODD_COLUMNS) => {
                choices.partition_point(|choice| choice.class <= leader.class)
            }
            _ => choices.len(),
        }
    }

    /// All that the weight depends on of the even columns.
    pub(super) fn kind(self, even_columns: Choice, leader: Choice) -> bool {
        match self {
            Self::None => false,
            Self::Even(_) => even_columns.class == leader.class,
            Self::Odd(_) => even_columns.palindrome,
        }
    }

    /// How many colourings one that is within reach stands for.
    pub(super) fn weight(self, rows: [Choice; 2], kind: bool, odd_columns: Choice) -> u8 {
        let leader = rows[ODD_ROWS];
        let ties = |choice: Choice| choice.class == leader.class;
        let twice_unless = |same: bool| if same { 1 } else { 2 };
        match self {
            Self::None => 1,
            Self::Odd(_) => {
                twice_unless(leader.palindrome)
                    * twice_unless(kind)
                    * twice_unless(ties(odd_columns))
            }
            Self::Even(_) => match (ties(rows[EVEN_ROWS]), kind, ties(odd_columns)) {
                (false, false, false) => 8,
                (true, false, false) | (false, true, false) | (false, false, true) => 4,
                // Eight cannot be shared evenly among the three ways for three axes to tie.
                (false, true, true) => 8,
                (true, true, false) | (true, false, true) => 0,
                (true, true, true) => 2,
            },
        }
    }
}
