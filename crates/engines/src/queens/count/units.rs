//! Counting one work unit: finding a tile's lists, and handing them to a kernel.

use std::sync::Arc;

use fearless_simd::Level;

use super::dense::Dense;
#[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
use super::lanes::Wide;
use super::lanes::{Lanes, Word};
use super::lists::{Probes, Targets};
use super::patterns::{Patterns, cell_of};
use super::plan::{Plan, Unit};
use super::pool::Pool;
use super::shelf::Shelf;
use super::sparse::{Search, Sparse};
use super::symmetry::{EVEN_COLUMNS, EVEN_ROWS, ODD_COLUMNS};
use super::view::{Key, View};

/// Counts the unit of the given number, or gives `None` once the callback says to stop.
pub(super) type Worker<'a> = Box<dyn FnMut(u64, &dyn Fn() -> bool) -> Option<u128> + 'a>;

/// A plan's units, on one width of vector.
pub(super) trait Units: Sync {
    /// Each thread needs its own.
    fn worker(&self) -> Worker<'_>;
}

pub(super) fn units(plan: &Plan, level: Option<Level>) -> Box<dyn Units + '_> {
    match level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Some(Level::Avx2(simd)) => units_on(plan, Wide::<_, fearless_simd::u16x16<_>>::new(simd)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Some(Level::Avx512(simd)) => units_on(plan, Wide::<_, fearless_simd::u16x32<_>>::new(simd)),
        #[cfg(target_arch = "aarch64")]
        Some(Level::Neon(simd)) => units_on(plan, Wide::<_, fearless_simd::u16x8<_>>::new(simd)),
        _ => units_on(plan, Word),
    }
}

pub(super) fn units_on<L: Lanes>(plan: &Plan, lanes: L) -> Box<dyn Units + '_> {
    // Past this much work (N = 22), a list would hardly be wanted again, and costs little to make.
    let room = if plan.work < 1e14 { 64 << 20 } else { 0 };
    let (probes, targets) = (Shelf::new(room), Shelf::new(room));
    Box::new(Shared {
        plan,
        lanes,
        probes,
        targets,
        patterns: Shelf::new(room),
        pools: Shelf::new(room),
    })
}

struct Shared<'a, L: Lanes> {
    plan: &'a Plan,
    lanes: L,
    probes: Shelf<Key, Probes>,
    targets: Shelf<Key, Targets>,
    patterns: Shelf<Key, Patterns>,
    /// Tiles can share a pool's patterns and yet differ in the steps of its offsets.
    pools: Shelf<(Key, [usize; 2]), Pool<L>>,
}

/// One thread's working memory.
struct Kernels<L: Lanes> {
    dense: Dense<L>,
    sparse: Sparse<L>,
    values: Vec<u32>,
}

impl<L: Lanes> Units for Shared<'_, L> {
    fn worker(&self) -> Worker<'_> {
        let mut kernels = Kernels {
            dense: Dense::new(self.lanes),
            sparse: Sparse::new(self.lanes),
            values: vec![],
        };
        Box::new(move |number, keep_going| match self.plan.unit(number) {
            Unit::Turned(index) => self.plan.turned.map(|turned| turned.count(index)),
            Unit::Tile { split, tile } => match View::new(self.plan, split, tile) {
                view if view.split.is_crowded => self.count_sparse(&view, &mut kernels, keep_going),
                view => self.count_dense(&view, &mut kernels.dense, keep_going),
            },
        })
    }
}

impl<L: Lanes> Shared<'_, L> {
    fn probes(&self, view: &View, parity: usize, rows: usize) -> Arc<Probes> {
        self.probes.get_or_make(view.key([parity, 0], rows), || {
            Probes::new(view.patterns([parity, 0], rows))
        })
    }

    fn targets(&self, view: &View, parity: usize, rows: usize) -> Arc<Targets> {
        self.targets.get_or_make(view.key([parity, 1], rows), || {
            Targets::new(&view.patterns([parity, 1], rows))
        })
    }

    fn count_dense(
        &self,
        view: &View,
        dense: &mut Dense<L>,
        keep_going: &dyn Fn() -> bool,
    ) -> Option<u128> {
        let lists =
            |parity, rows| (self.probes(view, parity, rows), self.targets(view, parity, rows));
        let on_even_rows: Vec<_> =
            (0..view.furthest_reach(EVEN_ROWS)).map(|rows| lists(0, rows)).collect();
        let mut total = 0;
        for leader in view.leaders() {
            let (white_probes, black_targets) = lists(1, leader);
            let within_reach = &on_even_rows[..view.reach(EVEN_ROWS, leader)];
            for (rows, (black_probes, white_targets)) in within_reach.iter().enumerate() {
                let (black, white) =
                    ((&**black_probes, &*black_targets), (&*white_probes, &**white_targets));
                let colours =
                    if view.split.black_is_heavy { [white, black] } else { [black, white] };
                total += dense.sum(colours, &view.weights(rows, leader), keep_going)?;
            }
        }
        Some(total)
    }

    /// The heavy colour has its probes on the even rows and its pool on the odd ones. The light
    /// colour's weighted ways are the values, by leader, then even columns, then odd columns.
    fn count_sparse(
        &self,
        view: &View,
        Kernels { dense, sparse, values }: &mut Kernels<L>,
        keep_going: &dyn Fn() -> bool,
    ) -> Option<u128> {
        let (probed, pooled) = if view.split.black_is_heavy { (0, 1) } else { (1, 0) };
        let cells = [EVEN_COLUMNS, ODD_COLUMNS].map(|axis| view.furthest_reach(axis));
        let strides = [cells[1].next_multiple_of(L::COUNT), 1];
        let plane = cells[0] * strides[0];
        let pool = self.pool(view, pooled, [plane, strides[pooled]]);
        if pool.is_empty() {
            return Some(0);
        }
        let probe_offsets: &Vec<_> =
            &(0..cells[probed]).map(|cell| (cell * strides[probed]) as u32).collect();
        let row_sets = [view.furthest_reach(EVEN_ROWS), view.leaders().len()];
        let light_probes: Vec<_> =
            (0..row_sets[pooled]).map(|rows| self.probes(view, pooled, rows)).collect();
        let light_targets: Vec<_> =
            (0..row_sets[probed]).map(|rows| self.targets(view, probed, rows)).collect();

        values.resize(view.leaders().len() * plane, 0);
        let mut total = 0;
        for rows in 0..row_sets[EVEN_ROWS] {
            let probes = &self
                .patterns
                .get_or_make(view.key([0, probed], rows), || view.patterns([0, probed], rows));
            if probes.codes.is_empty() {
                continue;
            }
            for (leader, values) in values.chunks_exact_mut(plane).enumerate() {
                values.fill(0);
                if rows < view.reach(EVEN_ROWS, leader) {
                    let rows_by_parity = [rows, leader];
                    let light = (
                        &*light_probes[rows_by_parity[pooled]],
                        &*light_targets[rows_by_parity[probed]],
                    );
                    dense.weighted_ways(light, &view.weights(rows, leader), values, strides[0]);
                }
            }
            total +=
                sparse.sum(&Search { pool: &pool, probes, probe_offsets, values, keep_going })?;
        }
        Some(total)
    }

    /// The patterns on the odd rows of every leader, with offsets that step by leader and by cell.
    fn pool(&self, view: &View, parity: usize, steps: [usize; 2]) -> Arc<Pool<L>> {
        self.pools.get_or_make((view.key([1, parity], 0), steps), || {
            let mut targets = Vec::new();
            for leader in view.leaders() {
                let Patterns { diagonals, codes, starts, .. } = view.patterns([1, parity], leader);
                let wanted = &codes[..starts[view.reach(EVEN_COLUMNS + parity, leader)]];
                let offset = |code| (leader * steps[0] + cell_of(code) * steps[1]) as u32;
                targets.extend(diagonals.into_iter().zip(wanted.iter().map(offset)));
            }
            Pool::new(self.lanes, targets)
        })
    }
}
