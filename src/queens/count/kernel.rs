//! The inner loop: how many targets of each cell share no diagonal with a probe.
//!
//! A byte lane of a vector holds eight targets of one cell, a bit each. For every two rows of
//! the probes, a table gives the targets that queens on each pair of columns leave in peace:
//!
//! ```text
//! table 0 [columns on rows 0, 1]    10110100 01100000 ...
//! table 1 [columns on rows 2, 3]  & 00100110 00011000 ...
//!                                   00100100 00000000 ...
//! partners in each cell                    2        0 ...
//! ```
//!
//! So a probe of six queens meets 256 targets in three loads and a population count. A cell of
//! more than eight targets goes several vectors *deep*.

use super::lanes::Lanes;
use super::lists::{Bundle, Probes, Run, byte_of};

/// The most vectors that one pass goes deep. More would push the tables out of the L1 cache.
pub(super) const DEEPEST: usize = 3;
/// No lattice holds more queens than this; `Split::all` says why.
pub(super) const MOST_QUEENS: u32 = 12;
/// A table has an entry for every value of a byte, so that indexing it needs no check.
const ENTRIES: usize = 256;

pub(super) struct Kernel<L: Lanes> {
    lanes: L,
    tables: Vec<L::Vector>,
    counts: Vec<u16>,
}

impl<L: Lanes> Kernel<L> {
    pub(super) fn new(lanes: L) -> Self {
        Self { lanes, tables: Vec::new(), counts: Vec::new() }
    }

    /// The lane whose count stands at `position` in a row of [`Kernel::pass`].
    pub(super) fn lane_at(position: usize) -> usize {
        position % (L::COUNT / 2) * 2 + position / (L::COUNT / 2)
    }

    /// A row of counts for each run: its partners among the targets of each lane, of which
    /// only the bundles from `skip` to `skip + depth` are tried.
    #[inline(always)]
    pub(super) fn pass(
        &mut self,
        probes: &Probes,
        runs: &[Run],
        targets: &[&[Bundle]],
        (skip, depth): (usize, usize),
    ) -> &[u16] {
        let lookups = match probes.rows.len() {
            ..=4 => 2,
            5..=6 => 3,
            7..=8 => 4,
            _ => MOST_QUEENS as usize / 2,
        };
        if self.tables.len() < lookups * ENTRIES * depth {
            self.tables.resize(lookups * ENTRIES * depth, self.lanes.splat(0));
        }
        for layer in 0..depth {
            let free = self.transpose(targets, skip + layer);
            self.fill_tables(probes, &free, lookups, (layer, depth));
        }
        self.counts.resize(runs.len() * L::COUNT, 0);
        match lookups {
            2 => self.probe_to_depth::<2>(probes, runs, depth),
            3 => self.probe_to_depth::<3>(probes, runs, depth),
            4 => self.probe_to_depth::<4>(probes, runs, depth),
            _ => self.probe_to_depth::<{ MOST_QUEENS as usize / 2 }>(probes, runs, depth),
        }
        &self.counts
    }

    /// Turns a bundle for each lane into a vector for each diagonal.
    #[inline(always)]
    fn transpose(&self, targets: &[&[Bundle]], layer: usize) -> [L::Vector; 64] {
        let mut vectors = [self.lanes.splat(0); 64];
        for (bundles, row) in targets.iter().zip(vectors.chunks_exact_mut(64 / L::COUNT)) {
            let bundle = bundles.get(layer).unwrap_or(&[0; 64]);
            for (vector, bytes) in row.iter_mut().zip(bundle.chunks_exact(L::COUNT)) {
                *vector = self.lanes.load(bytes);
            }
        }
        // A perfect shuffle rotates each byte's index by a bit, from (lane, diagonal) to the reverse.
        let mut spare = vectors;
        let (mut from, mut to) = (&mut vectors, &mut spare);
        for _ in 0..L::COUNT.ilog2() {
            for i in 0..32 {
                (to[2 * i], to[2 * i + 1]) = L::interleave(from[i], from[32 + i]);
            }
            std::mem::swap(&mut from, &mut to);
        }
        *from
    }

    #[inline(always)]
    fn fill_tables(
        &mut self,
        probes: &Probes,
        free: &[L::Vector; 64],
        lookups: usize,
        (layer, depth): (usize, usize),
    ) {
        let mut all = self.lanes.splat(0xff);
        if probes.rows.is_empty() {
            // No square will rule out the bits that only pad a bundle.
            all = self.lanes.splat(0);
            for &targets in free {
                all = L::or(all, targets);
            }
        }
        let mut peaceful = [[all; 16]; 2];
        for (table, pair) in self.tables.chunks_exact_mut(ENTRIES * depth).zip(0..lookups) {
            let mut widths = [1; 2];
            for half in 0..2 {
                peaceful[half][0] = all;
                let Some(&[down, up]) = probes.rows.get(2 * pair + half) else { continue };
                widths[half] = probes.width;
                for (column, targets) in peaceful[half][..probes.width].iter_mut().enumerate() {
                    let (down, up) = (down as usize + column, up as usize + column);
                    *targets = L::and(free[byte_of(down)], free[byte_of(up)]);
                }
            }
            let mut entry = layer;
            for &second in &peaceful[1][..widths[1]] {
                for &first in &peaceful[0][..widths[0]] {
                    table[entry] = L::and(first, second);
                    entry += depth;
                }
            }
        }
    }

    #[inline(always)]
    fn probe_to_depth<const LOOKUPS: usize>(
        &mut self,
        probes: &Probes,
        runs: &[Run],
        depth: usize,
    ) {
        match depth {
            1 => self.probe::<LOOKUPS, 1>(probes, runs),
            2 => self.probe::<LOOKUPS, 2>(probes, runs),
            _ => self.probe::<LOOKUPS, DEEPEST>(probes, runs),
        }
    }

    fn probe<const LOOKUPS: usize, const DEPTH: usize>(&mut self, probes: &Probes, runs: &[Run]) {
        const { assert!(Run::LONGEST * 8 * DEPTH <= u16::MAX as usize) };
        let (entries, _) = self.tables.as_chunks::<DEPTH>();
        let tables = &entries.as_chunks::<ENTRIES>().0[..LOOKUPS];
        let (lanes, counts) = (self.lanes, &mut self.counts[..]);
        lanes.enter(
            #[inline(always)]
            move || {
                let tables = &tables[..LOOKUPS];
                for (run, counts) in runs.iter().zip(counts.chunks_exact_mut(L::COUNT)) {
                    let (mut even, mut odd) = (lanes.splat(0), lanes.splat(0));
                    for columns in &probes.columns[run.probes.clone()] {
                        let mut peaceful = tables[0][usize::from(columns[0])];
                        for lookup in 1..LOOKUPS {
                            let entry = &tables[lookup][usize::from(columns[lookup])];
                            for layer in 0..DEPTH {
                                peaceful[layer] = L::and(peaceful[layer], entry[layer]);
                            }
                        }
                        let mut partners = L::count_ones(peaceful[0]);
                        for &layer in &peaceful[1..] {
                            partners = L::add(partners, L::count_ones(layer));
                        }
                        let widened = L::widen(partners);
                        (even, odd) = (L::add(even, widened[0]), L::add(odd, widened[1]));
                    }
                    let (low, high) = counts.split_at_mut(L::COUNT / 2);
                    L::store(even, low);
                    L::store(odd, high);
                }
            },
        );
    }
}
