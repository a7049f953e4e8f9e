//! The kernel for colourings that crowd one colour, where few pairs of its patterns fit together.
//!
//! It finds those few pairs, skipping most others by way of a [`Pool`], and for each adds the
//! ways that the other colour has beside it.

use super::lanes::Lanes;
use super::patterns::{Code, Patterns, cell_of};
use super::pool::{Group, Pool};
use super::tables::{DEEPEST, Lookup, Probing, Tables};

/// The probes that are tested together, and the words of partners that are read out together.
const BATCH: usize = 256;

/// The probes that go through the pool together. Each level of groups holds a copy of some.
const MOST_VISITORS: usize = 1 << 16;

/// The probes on one set of rows, against a pool.
pub(super) struct Search<'a, L: Lanes> {
    pub(super) pool: &'a Pool<L>,
    pub(super) probes: &'a Patterns,
    /// One for each cell of probes that is wanted.
    pub(super) probe_offsets: &'a [u32],
    /// What a pair counts for, at the sum of its probe's offset and its target's.
    pub(super) values: &'a [u32],
    pub(super) keep_going: &'a dyn Fn() -> bool,
}

/// The diagonals and codes of some probes.
type Visitors<'a> = (&'a [u64], &'a [Code]);

pub(super) struct Sparse<L: Lanes> {
    lanes: L,
    tables: Tables<L>,
    spare_visitors: Vec<(Vec<u64>, Vec<Code>)>,
}

impl<L: Lanes> Sparse<L> {
    pub(super) fn new(lanes: L) -> Self {
        Self { lanes, tables: Tables::new(lanes), spare_visitors: Vec::new() }
    }

    /// The sum of the values of the pairs that share no diagonal, or `None` if stopped.
    pub(super) fn sum(&mut self, search: &Search<L>) -> Option<u128> {
        let (probes, count) = (search.probes, search.probes.starts[search.probe_offsets.len()]);
        self.tables.reshape(probes, DEEPEST);
        let parties = probes.diagonals[..count]
            .chunks(MOST_VISITORS)
            .zip(probes.codes[..count].chunks(MOST_VISITORS));
        parties.map(|visitors| self.visit(search, &search.pool.all, visitors)).sum()
    }

    fn visit(&mut self, search: &Search<L>, group: &Group, visitors: Visitors) -> Option<u128> {
        let (mut total, codes) = (0, visitors.1);
        if codes.is_empty() {
            return Some(0);
        }
        let mut room = self.spare_visitors.pop().unwrap_or_default();
        for inner in &group.groups {
            total += self.visit(search, inner, staying_off(inner.held, visitors, &mut room))?;
        }
        self.spare_visitors.push(room);

        for block in group.blocks.clone() {
            (search.keep_going)().then_some(())?;
            let (layers, offsets) = search.pool.block(block);
            self.lanes.enter(
                #[inline(always)]
                || {
                    for (layer, free) in layers.iter().enumerate() {
                        self.tables.fill(search.probes, layer, free);
                    }
                },
            );
            self.tables.run_at_depth::<DEEPEST>(SumValues {
                search,
                codes,
                offsets,
                total: &mut total,
            });
        }
        Some(total)
    }
}

fn staying_off<'a>(
    held: u64,
    (diagonals, codes): Visitors,
    room: &'a mut (Vec<u64>, Vec<Code>),
) -> Visitors<'a> {
    if room.0.len() < codes.len() {
        *room = (diagonals.to_vec(), codes.to_vec());
    }
    let (kept_diagonals, kept_codes) = (&mut room.0[..codes.len()], &mut room.1[..codes.len()]);
    let mut kept = 0;
    for (&diagonals, &code) in diagonals.iter().zip(codes) {
        (kept_diagonals[kept], kept_codes[kept]) = (diagonals, code);
        kept += usize::from(diagonals & held == 0);
    }
    (&kept_diagonals[..kept], &kept_codes[..kept])
}

struct SumValues<'a, L: Lanes> {
    search: &'a Search<'a, L>,
    codes: &'a [Code],
    /// The offsets of the block's targets.
    offsets: &'a [u32],
    total: &'a mut u128,
}

/// Up to 64 partners of one probe.
#[derive(Clone, Copy, Default)]
struct Partners {
    bits: u64,
    first_target: u32,
    probe_offset: u32,
}

// Partners turn up at random, so a branch on them would often be mispredicted. Instead, each loop
// writes every item, and steps past only those that it keeps.
impl<L: Lanes> Probing<L> for SumValues<'_, L> {
    #[inline(always)]
    fn probe<const TABLES: usize, const DEPTH: usize>(self, tables: Lookup<L, TABLES, DEPTH>) {
        let mut matched = [Code::default(); BATCH];
        let (mut unread, mut waiting) = ([Partners::default(); 2 * BATCH], 0);
        for probes in self.codes.chunks(BATCH) {
            let mut count = 0;
            for probe in probes {
                let partners = tables.partners(probe);
                let mut any = partners[0];
                for &layer in &partners[1..] {
                    any = L::or(any, layer);
                }
                matched[count % BATCH] = *probe;
                count += usize::from(!L::is_zero(any));
            }
            for probe in &matched[..count] {
                let probe_offset = self.search.probe_offsets[cell_of(probe)];
                let mut bytes = [0; DEEPEST * 64];
                for (&layer, bytes) in
                    tables.partners(probe).iter().zip(bytes.chunks_exact_mut(L::COUNT))
                {
                    L::store_bytes(layer, bytes);
                }
                for word in 0..DEPTH * L::COUNT / 8 {
                    let bits = u64::from_le_bytes(bytes.as_chunks().0[word]);
                    unread[waiting % (2 * BATCH)] =
                        Partners { bits, first_target: 64 * word as u32, probe_offset };
                    waiting += usize::from(bits != 0);
                }
                while waiting >= BATCH {
                    waiting = read_one_each(
                        &mut unread[..waiting],
                        self.offsets,
                        self.search.values,
                        self.total,
                    );
                }
            }
        }
        while waiting > 0 {
            waiting =
                read_one_each(&mut unread[..waiting], self.offsets, self.search.values, self.total);
        }
    }
}

/// Adds the value of each word's first partner. The words with more move to the front, and their
/// number is returned.
#[inline(always)]
fn read_one_each(
    unread: &mut [Partners],
    offsets: &[u32],
    values: &[u32],
    total: &mut u128,
) -> usize {
    let (mut sum, mut kept) = (0, 0);
    for index in 0..unread.len() {
        let word = unread[index];
        let target = (word.first_target + word.bits.trailing_zeros()) as usize;
        sum += u64::from(values[(word.probe_offset + offsets[target]) as usize]);
        let bits = word.bits & (word.bits - 1);
        unread[kept] = Partners { bits, ..word };
        kept += usize::from(bits != 0);
    }
    *total += u128::from(sum);
    kept
}
