//! Medusa's walk, found 64 cells at a time.
//!
//! The search runs from the park. A step either nears the house by Manhattan distance or is a
//! *detour*, so a road's length is fixed by its number of detours, and the search can go level by
//! level of detours instead of steps. Within a level it floods whole runs of a row with one
//! addition. An open board is a single level.
//!
//! The levels of neighbours differ by at most one, so the walk needs only their parity.

use std::collections::VecDeque;

use super::Board;
use super::place::{DIRECTIONS, Place};

/// 64 cells of a row. The pairs are indexed by the parity of a level.
#[derive(Clone, Copy, Debug, Default)]
struct Word {
    unreached: u64,
    reached: [u64; 2],
    queued: [u64; 2],
}

struct Search {
    words: Vec<Word>,
    row_words: usize,
    /// The row and the word in that row.
    queues: [VecDeque<(u16, u16)>; 2],
    house: Place,
}

impl Search {
    #[inline(always)]
    fn offer(&mut self, (row, slot): (usize, usize), cells: u64, parity: usize) {
        let word = &mut self.words[row * self.row_words + slot];
        let cells = cells & word.unreached;
        if cells != 0 {
            if word.queued[parity] == 0 {
                self.queues[parity].push_back((row as u16, slot as u16));
            }
            word.queued[parity] |= cells;
        }
    }

    fn flood_level(&mut self, parity: usize) {
        // The grid has a border row on top.
        let (house_row, house_col) = (self.house.row as usize + 1, self.house.col as usize);
        let after = |nears_house: bool| parity ^ usize::from(!nears_house);
        while let Some((row, slot)) = self.queues[parity].pop_front() {
            let (row, slot) = (usize::from(row), usize::from(slot));
            let word = &mut self.words[row * self.row_words + slot];
            let seeds = std::mem::take(&mut word.queued[parity]) & word.unreached;
            let house_bit = house_col as isize - 64 * slot as isize;
            let cells = flood_towards(house_bit, seeds, word.unreached);
            word.unreached &= !cells;
            word.reached[parity] |= cells;

            self.offer((row - 1, slot), cells, after(row > house_row));
            self.offer((row + 1, slot), cells, after(row < house_row));
            self.offer((row, slot), cells << 1 | cells >> 1, after(false));
            if cells & 1 == 1 && slot > 0 {
                self.offer((row, slot - 1), 1 << 63, after(house_bit < 0));
            }
            if cells >> 63 == 1 {
                self.offer((row, slot + 1), 1, after(house_bit > 63));
            }
        }
    }

    fn has_reached(&self, place: Place, parity: usize) -> bool {
        let (row, col) = ((place.row + 1) as usize, place.col as usize);
        place.col >= 0
            && self.words[row * self.row_words + col / 64].reached[parity] >> (col % 64) & 1 == 1
    }
}

/// Spreads `seeds` through `open` bits, but only towards bit `goal`, which may be outside the word.
#[inline(always)]
fn flood_towards(goal: isize, seeds: u64, open: u64) -> u64 {
    let below = |bit: isize| ((1_u128 << bit.clamp(0, 64)) - 1) as u64;
    let upwards = |seeds: u64, open: u64| (open.wrapping_add(seeds & open) ^ open) & open;
    let (low, high) = (open & below(goal + 1), open & !below(goal));
    let mut cells = seeds | upwards(seeds, low);
    if seeds >> 1 & high != 0 {
        cells |= upwards(seeds.reverse_bits(), high.reverse_bits()).reverse_bits();
    }
    cells
}

/// The cells after the house, up to the park.
pub(super) struct Route {
    search: Search,
    place: Place,
    detours: usize,
    length: usize,
}

impl Route {
    pub(super) fn find(board: &Board) -> Option<Self> {
        let (house, park) = (Place::from(board.house), board.park);
        let word = |&unreached| Word { unreached, ..Word::default() };
        let words = board.roads.words().iter().map(word).collect();
        let row_words = board.roads.row_words();
        let mut search = Search { words, row_words, queues: Default::default(), house };
        search.offer((park.row + 1, park.col / 64), 1 << (park.col % 64), 0);
        let mut detours = 0;
        while !search.queues[detours % 2].is_empty() {
            search.flood_level(detours % 2);
            if search.has_reached(house, detours % 2) {
                let length = (house - park.into()).length() as usize + 2 * detours;
                return Some(Self { search, place: house, detours, length });
            }
            detours += 1;
        }
        None
    }

    /// In steps, from the house to the park.
    pub(super) fn length(&self) -> usize {
        self.length
    }

    pub(super) fn step(&mut self) -> Place {
        let from_house = |place: Place| (place - self.search.house).length();
        for next in DIRECTIONS.map(|direction| self.place + direction) {
            // The search made this step backwards.
            let was_detour = from_house(next) < from_house(self.place);
            let detours = self.detours.wrapping_sub(was_detour.into());
            if self.search.has_reached(next, detours % 2) {
                (self.place, self.detours) = (next, detours);
                break;
            }
        }
        self.place
    }
}
