//! Medusa's walk: a breadth-first search from the park that keeps two bits a cell.
//!
//! A neighbour of a cell at distance `d` is at `d − 1` or `d + 1`, and those differ in their
//! second-lowest bit. That bit and a "reached" bit are all that the walk needs.

use super::Board;
use super::sight::{DIRECTIONS, Place};

#[derive(Clone, Copy, Debug)]
struct Word {
    unreached: u64,
    /// `[0]` and `[1]`: the reached cells whose distance has that second-lowest bit.
    reached: [u64; 2],
}

/// The cells after the house and before the park.
#[derive(Debug)]
pub(super) struct Route {
    words: Vec<Word>,
    strides: [isize; 4],
    index: usize,
    place: Place,
    distance: usize,
}

impl Route {
    pub(super) fn find(board: &Board) -> Option<Self> {
        let roads = &board.roads;
        let mut words: Vec<_> =
            roads.words().iter().map(|&unreached| Word { unreached, reached: [0; 2] }).collect();
        let row = 64 * roads.row_words() as isize;
        let strides = [-row, row, -1, 1];
        let (house, park) = (roads.index(board.house), roads.index(board.park));
        words[park / 64].unreached &= !(1 << (park % 64));
        words[park / 64].reached[0] |= 1 << (park % 64);
        let (mut frontier, mut next, mut distance) = (vec![park], Vec::new(), 0);
        while words[house / 64].unreached >> (house % 64) & 1 == 1 {
            if frontier.is_empty() {
                return None;
            }
            distance += 1;
            for cell in frontier.drain(..) {
                for stride in strides {
                    let index = cell.wrapping_add_signed(stride);
                    let (word, bit) = (&mut words[index / 64], 1 << (index % 64));
                    if word.unreached & bit != 0 {
                        word.unreached ^= bit;
                        word.reached[distance >> 1 & 1] |= bit;
                        next.push(index);
                    }
                }
            }
            std::mem::swap(&mut frontier, &mut next);
        }
        Some(Self { words, strides, index: house, place: board.house.into(), distance })
    }

    pub(super) fn turns_left(&self) -> usize {
        self.distance - 1
    }

    pub(super) fn step(&mut self) -> Place {
        self.distance -= 1;
        for (stride, direction) in self.strides.into_iter().zip(DIRECTIONS) {
            let index = self.index.wrapping_add_signed(stride);
            if self.words[index / 64].reached[self.distance >> 1 & 1] >> (index % 64) & 1 == 1 {
                (self.index, self.place) = (index, self.place + direction);
                break;
            }
        }
        self.place
    }
}
