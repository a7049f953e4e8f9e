//! Counting one work unit.

use fearless_simd::Level;

use super::lanes::{Lanes, Wide, Word};
use super::lattice::{Lattice, Lines};
use super::lists::{Probes, Shelf, Targets};
use super::plan::{Plan, Unit};
use super::product::{Colour, Product, Weights};
use super::split::Tile;
use super::symmetry::{EVEN_COLUMNS, EVEN_ROWS, ODD_COLUMNS, ODD_ROWS};

/// A list's split, row parity, choice of rows, and first choice of columns.
type Key = [usize; 4];

/// Counts the unit of the given number, or gives `None` once the callback says to stop.
pub(super) type Worker<'a> = Box<dyn FnMut(u64, &dyn Fn() -> bool) -> Option<u128> + 'a>;

/// A plan, and the lists that its units share.
pub(super) struct Units<'a> {
    plan: &'a Plan,
    probes: Shelf<Key, Probes>,
    targets: Shelf<Key, Targets>,
}

impl<'a> Units<'a> {
    pub(super) fn new(plan: &'a Plan) -> Self {
        Self { plan, probes: Shelf::new(), targets: Shelf::new() }
    }

    pub(super) fn worker(&self, level: Option<Level>) -> Worker<'_> {
        match level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Some(Level::Avx2(simd)) => {
                self.worker_on(Wide::<_, fearless_simd::u16x16<_>>::new(simd))
            }
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Some(Level::Avx512(simd)) => {
                self.worker_on(Wide::<_, fearless_simd::u16x32<_>>::new(simd))
            }
            #[cfg(target_arch = "aarch64")]
            Some(Level::Neon(simd)) => {
                self.worker_on(Wide::<_, fearless_simd::u16x8<_>>::new(simd))
            }
            _ => self.worker_on(Word),
        }
    }

    pub(super) fn worker_on<L: Lanes + 'static>(&self, lanes: L) -> Worker<'_> {
        let mut product = Product::new(lanes);
        Box::new(move |number, keep_going| match self.plan.unit(number) {
            Unit::Tile { split, tile } => self.tile(split, &tile, &mut |colours, weights| {
                product.sum(colours, weights, keep_going)
            }),
            Unit::Turned(index) => self.plan.turned.map(|turned| turned.count(index)),
        })
    }

    fn tile(
        &self,
        split_index: usize,
        tile: &Tile,
        product: &mut dyn FnMut([Colour; 2], &Weights) -> Option<u128>,
    ) -> Option<u128> {
        let (split, symmetry) = (&self.plan.splits[split_index], self.plan.symmetry);
        let lists = |parity: usize, row: usize| {
            let source = |column_parity: usize| {
                let (axis, lattice) =
                    (EVEN_COLUMNS + column_parity, &self.plan.lattices[parity][column_parity]);
                let Lattice { free_rows, free_columns, .. } = *lattice;
                let own = move |black: Lines, free| {
                    if parity == column_parity { black } else { free ^ black }
                };
                let columns = &split.choices[axis][tile[axis].clone()];
                let cells = columns.iter().map(move |choice| own(choice.black, free_columns));
                let key = [split_index, parity, row, tile[axis].start];
                (key, lattice, own(split.choices[parity][row].black, free_rows), cells)
            };
            let (key, lattice, rows, cells) = source(0);
            let probes = self.probes.get_or_make(key, || Probes::new(lattice, rows, cells));
            let (key, lattice, rows, cells) = source(1);
            (probes, self.targets.get_or_make(key, || Targets::new(lattice, rows, cells)))
        };

        let on_even_rows: Vec<_> =
            tile[EVEN_ROWS].clone().map(|row| lists(EVEN_ROWS, row)).collect();
        let mut total = 0;
        for row in tile[ODD_ROWS].clone() {
            let (leader, reach) = (split.choices[ODD_ROWS][row], split.reach(row));
            let [even_rows, even_columns, odd_columns] = [EVEN_ROWS, EVEN_COLUMNS, ODD_COLUMNS]
                .map(|axis| {
                    &split.choices[axis]
                        [tile[axis].start..reach[axis].clamp(tile[axis].start, tile[axis].end)]
                });
            let kinds: Vec<_> =
                even_columns.iter().map(|&choice| symmetry.kind(choice, leader)).collect();
            let (white_probes, black_targets) = lists(ODD_ROWS, row);
            for (&choice, (black_probes, white_targets)) in even_rows.iter().zip(&on_even_rows) {
                let weight = |&columns| {
                    [false, true].map(|kind| symmetry.weight([choice, leader], kind, columns))
                };
                let by_kind: Vec<_> = odd_columns.iter().map(weight).collect();
                let black = Colour { probes: black_probes, targets: &black_targets };
                let white = Colour { probes: &white_probes, targets: white_targets };
                let colours = if split.black_is_heavy { [white, black] } else { [black, white] };
                total += product(colours, &Weights { kinds: &kinds, by_kind: &by_kind })?;
            }
        }
        Some(total)
    }
}
