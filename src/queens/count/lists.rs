//! The patterns on one set of rows, in the two forms that the kernel pairs up.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use super::lattice::{Lattice, Lines, Search, members};

/// Patterns that are tried one at a time, as indices into the kernel's tables.
pub(super) struct Probes {
    /// The first diagonal bits of each row.
    pub(super) rows: Vec<[u32; 2]>,
    pub(super) width: usize,
    /// The bytes of each `Pattern::columns`.
    pub(super) columns: Vec<[u8; 8]>,
    /// Shortest first, so that the processor can predict where each ends.
    pub(super) runs: Vec<Run>,
}

/// Probes of one cell.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) cell: usize,
    pub(super) probes: Range<usize>,
}

impl Run {
    /// Keeps a run's count of partners within 16 bits.
    pub(super) const LONGEST: usize = 2048;
}

impl Probes {
    pub(super) fn new(lattice: &Lattice, rows: Lines, cells: impl Iterator<Item = Lines>) -> Self {
        let mut search = Search::new(lattice, rows);
        let (mut columns, mut runs) = (Vec::new(), Vec::new());
        for (cell, lines) in cells.enumerate() {
            for run in search.cell(lines).chunks(Run::LONGEST) {
                runs.push(Run { cell, probes: columns.len()..columns.len() + run.len() });
                columns.extend(run.iter().map(|pattern| pattern.columns.to_le_bytes()));
            }
        }
        runs.sort_unstable_by_key(|run| run.probes.len());
        columns.shrink_to_fit();
        let rows = members(rows).map(|row| lattice.diagonals(row)).collect();
        Self { rows, width: lattice.width, columns, runs }
    }
}

/// Eight patterns: a byte for each diagonal, with a bit for each pattern that leaves it free.
pub(super) type Bundle = [u8; 64];

/// The byte of a [`Bundle`] that stands for a diagonal.
pub(super) fn byte_of(diagonal: usize) -> usize {
    diagonal % 8 * 8 + diagonal / 8 % 8
}

/// Patterns that are tried all at once.
pub(super) struct Targets {
    bundles: Vec<Bundle>,
    /// Where each cell starts, and where the last one ends.
    starts: Vec<usize>,
}

impl Targets {
    pub(super) fn new(lattice: &Lattice, rows: Lines, cells: impl Iterator<Item = Lines>) -> Self {
        let mut search = Search::new(lattice, rows);
        let (mut bundles, mut starts) = (Vec::new(), vec![0]);
        for lines in cells {
            bundles.extend(search.cell(lines).chunks(8).map(|eight| {
                bundle(std::array::from_fn(|i| eight.get(i).map_or(0, |one| !one.diagonals)))
            }));
            starts.push(bundles.len());
        }
        bundles.shrink_to_fit();
        Self { bundles, starts }
    }

    pub(super) fn cell(&self, cell: usize) -> &[Bundle] {
        &self.bundles[self.starts[cell]..self.starts[cell + 1]]
    }
}

/// Transposes eight 8 × 8 bit matrices at once, one in each byte position.
fn bundle(mut words: [u64; 8]) -> Bundle {
    for (step, mask) in [(4, 0x0f), (2, 0x33), (1, 0x55)] {
        for low in (0..8).filter(|low| low & step == 0) {
            let swapped = (words[low] >> step ^ words[low + step]) & u64::from_le_bytes([mask; 8]);
            words[low] ^= swapped << step;
            words[low + step] ^= swapped;
        }
    }
    let mut bundle = [0; 64];
    bundle.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
    bundle
}

pub(super) trait List {
    fn bytes(&self) -> usize;
}

impl List for Probes {
    fn bytes(&self) -> usize {
        size_of_val(&self.columns[..]) + size_of_val(&self.runs[..])
    }
}

impl List for Targets {
    fn bytes(&self) -> usize {
        size_of_val(&self.bundles[..]) + size_of_val(&self.starts[..])
    }
}

/// Lists that threads share between work units. Once it is full, new lists are not kept.
pub(super) struct Shelf<K, L> {
    lists_and_bytes: Mutex<(HashMap<K, Arc<L>>, usize)>,
}

impl<K: Hash + Eq, L: List> Shelf<K, L> {
    const MOST_BYTES: usize = 64 << 20;
    const BYTES_TO_KEEP_A_LIST: usize = 256;

    pub(super) fn new() -> Self {
        Self { lists_and_bytes: Mutex::new((HashMap::new(), 0)) }
    }

    pub(super) fn get_or_make(&self, key: K, make: impl FnOnce() -> L) -> Arc<L> {
        let lock = || self.lists_and_bytes.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(list) = lock().0.get(&key) {
            return Arc::clone(list);
        }
        let list = Arc::new(make());
        let (lists, bytes) = &mut *lock();
        if *bytes < Self::MOST_BYTES {
            *bytes += list.bytes() + Self::BYTES_TO_KEEP_A_LIST;
            lists.insert(key, Arc::clone(&list));
        }
        list
    }
}
