//! With every row given a colour, the sum of `black ways × white ways` over the column sets.

use std::cmp::Reverse;

use super::kernel::{DEEPEST, Kernel};
use super::lanes::Lanes;
use super::lists::{Bundle, Probes, Run, Targets};

/// The patterns of one colour: probes on the even columns, and targets on the odd ones.
#[derive(Clone, Copy)]
pub(super) struct Colour<'a> {
    pub(super) probes: &'a Probes,
    pub(super) targets: &'a Targets,
}

/// What each pair of cells counts for. Cells past the end of either list count for nothing.
pub(super) struct Weights<'a> {
    /// Each probe cell is of one of two kinds.
    pub(super) kinds: &'a [bool],
    /// Each target cell has a weight for either kind.
    pub(super) by_kind: &'a [[u8; 2]],
}

/// A target cell's light patterns, and some or all of its heavy ones.
struct Lane<'a> {
    cell: usize,
    heavy: &'a [Bundle],
}

pub(super) struct Product<L: Lanes> {
    lanes: L,
    kernel: Kernel<L>,
    /// A row for each probe cell. At most 8! × 8! each, as the light colour has at most 16 queens.
    light_ways: Vec<u32>,
}

impl<L: Lanes> Product<L> {
    pub(super) fn new(lanes: L) -> Self {
        Self { lanes, kernel: Kernel::new(lanes), light_ways: Vec::new() }
    }

    /// `heavy` is the colour with more queens. Gives `None` once `keep_going` says no.
    pub(super) fn sum(
        &mut self,
        [light, heavy]: [Colour; 2],
        weights: &Weights,
        keep_going: &dyn Fn() -> bool,
    ) -> Option<u128> {
        let wanted = |run: &&Run| run.cell < weights.kinds.len();
        let [light_runs, heavy_runs]: [Vec<Run>; 2] = [light, heavy]
            .map(|colour| colour.probes.runs.iter().filter(wanted).cloned().collect());
        if light_runs.is_empty() || heavy_runs.is_empty() {
            return Some(0);
        }
        let lanes = deal(light.targets, heavy.targets, weights.by_kind.len(), L::COUNT);
        self.lanes.enter(
            #[inline(always)]
            || {
                let mut total = 0;
                let mut targets = Vec::with_capacity(L::COUNT);
                for group in lanes.chunks(L::COUNT) {
                    self.light_ways.clear();
                    self.light_ways.resize(weights.kinds.len() * L::COUNT, 0);
                    targets.clear();
                    targets.extend(group.iter().map(|lane| light.targets.cell(lane.cell)));
                    for layers in passes(&targets) {
                        let counts = self.kernel.pass(light.probes, &light_runs, &targets, layers);
                        for (run, counts) in light_runs.iter().zip(counts.chunks_exact(L::COUNT)) {
                            let ways = &mut self.light_ways[run.cell * L::COUNT..][..L::COUNT];
                            add(ways, counts);
                        }
                    }

                    let mut sums = [[0; 64]; 2];
                    targets.clear();
                    targets.extend(group.iter().map(|lane| lane.heavy));
                    for layers in passes(&targets) {
                        keep_going().then_some(())?;
                        let counts = self.kernel.pass(heavy.probes, &heavy_runs, &targets, layers);
                        for (run, counts) in heavy_runs.iter().zip(counts.chunks_exact(L::COUNT)) {
                            let ways = &self.light_ways[run.cell * L::COUNT..][..L::COUNT];
                            let sums = &mut sums[usize::from(weights.kinds[run.cell])];
                            add_products(&mut sums[..L::COUNT], ways, counts);
                        }
                    }

                    for position in 0..L::COUNT {
                        let Some(lane) = group.get(Kernel::<L>::lane_at(position)) else {
                            continue;
                        };
                        for (sums, weight) in sums.iter().zip(weights.by_kind[lane.cell]) {
                            total += u128::from(sums[position]) * u128::from(weight);
                        }
                    }
                }
                Some(total)
            },
        )
    }
}

#[inline(always)]
fn add(ways: &mut [u32], counts: &[u16]) {
    for (ways, &count) in ways.iter_mut().zip(counts) {
        *ways += u32::from(count);
    }
}

#[inline(always)]
fn add_products(sums: &mut [u64], ways: &[u32], counts: &[u16]) {
    for ((sum, &ways), &count) in sums.iter_mut().zip(ways).zip(counts) {
        *sum += u64::from(ways) * u64::from(count);
    }
}

/// The `(skip, depth)` of the passes that reach every bundle.
fn passes(targets: &[&[Bundle]]) -> impl Iterator<Item = (usize, usize)> + use<> {
    let depth = targets.iter().map(|bundles| bundles.len()).max().unwrap_or(0);
    (0..depth).step_by(DEEPEST).map(move |skip| (skip, DEEPEST.min(depth - skip)))
}

/// Gives each cell a lane. A vector takes as long as its deepest lane, so the lanes are sorted
/// by depth, and the deepest cells spread over the lanes that the last vector would leave idle.
fn deal<'a>(light: &Targets, heavy: &'a Targets, cells: usize, width: usize) -> Vec<Lane<'a>> {
    let mut lanes = Vec::with_capacity(cells.next_multiple_of(width));
    let whole = (0..cells).map(|cell| Lane { cell, heavy: heavy.cell(cell) });
    lanes.extend(whole.filter(|lane| !lane.heavy.is_empty() && !light.cell(lane.cell).is_empty()));
    let deepest_first = |lane: &Lane| Reverse(lane.heavy.len());
    while lanes.len() % width != 0 {
        lanes.sort_unstable_by_key(deepest_first);
        let idle = width - lanes.len() % width;
        let deep = lanes.partition_point(|lane| lane.heavy.len() > 1);
        if deep == 0 {
            break;
        }
        for index in 0..idle.min(deep) {
            let Lane { cell, heavy } = lanes[index];
            let (kept, moved) = heavy.split_at(heavy.len() / 2);
            lanes[index].heavy = kept;
            lanes.push(Lane { cell, heavy: moved });
        }
    }
    lanes.sort_unstable_by_key(deepest_first);
    lanes
}
