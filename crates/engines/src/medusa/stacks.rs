//! The living warriors. Those who meet never part, so they are kept as stacks.

use super::Cell;
use super::place::Place;

/// One array a field, for vector loads. Between merges, several stacks may share a cell.
#[derive(Default)]
pub(super) struct Stacks {
    pub(super) rows: Vec<i16>,
    pub(super) cols: Vec<i16>,
    pub(super) counts: Vec<u32>,
    /// The sum of `counts`.
    pub(super) warriors: u64,
}

impl Stacks {
    pub(super) fn new(warriors: &[Cell]) -> Self {
        let mut stacks = Self { warriors: warriors.len() as u64, ..Self::default() };
        stacks.refill(warriors.iter().map(|&cell| packed(cell.into(), 1)).collect());
        stacks
    }

    pub(super) fn len(&self) -> usize {
        self.counts.len()
    }

    pub(super) fn place(&self, index: usize) -> Place {
        Place { row: self.rows[index], col: self.cols[index] }
    }

    /// Joins the stacks that share a cell, and puts neighbours side by side so that the lanes of a
    /// vector tend to need the same treatment.
    pub(super) fn merge(&mut self) {
        let each = |index| packed(self.place(index), self.counts[index]);
        self.refill((0..self.len()).map(each).collect());
    }

    fn refill(&mut self, mut packed: Vec<u64>) {
        packed.sort_unstable();
        self.rows.clear();
        self.cols.clear();
        self.counts.clear();
        for same in packed.chunk_by(|one, other| one >> 32 == other >> 32) {
            let place = Place::from_z_order((same[0] >> 32) as u32);
            self.rows.push(place.row);
            self.cols.push(place.col);
            self.counts.push(same.iter().map(|&stack| stack as u32).sum());
        }
    }

    /// Takes out the stacks at `indices`, which ascend, and gives their number of warriors.
    pub(super) fn remove(&mut self, indices: &mut Vec<usize>) -> u64 {
        let mut removed = 0;
        while let Some(index) = indices.pop() {
            self.rows.swap_remove(index);
            self.cols.swap_remove(index);
            removed += u64::from(self.counts.swap_remove(index));
        }
        self.warriors -= removed;
        removed
    }
}

fn packed(place: Place, count: u32) -> u64 {
    u64::from(place.z_order()) << 32 | u64::from(count)
}
