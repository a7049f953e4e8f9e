//! The colourings that put the same number of queens on each lattice, cut into tiles.

use std::ops::Range;

use super::lattice::{Lattice, Lines};
use super::symmetry::{Choice, EVEN_COLUMNS, EVEN_ROWS, ODD_COLUMNS, ODD_ROWS, Symmetry};

/// The lattices by row parity, then column parity. A square is black where the two are equal.
pub(super) type Lattices = [[Lattice; 2]; 2];

/// A range of choices on each axis.
pub(super) type Tile = [Range<usize>; 4];

pub(super) struct Split {
    /// For each axis, in the order of their classes.
    pub(super) choices: [Vec<Choice>; 4],
    pub(super) black_is_heavy: bool,
    /// The patterns that a cell of each lattice is expected to have.
    cells: [[f64; 2]; 2],
    symmetry: Symmetry,
}

impl Split {
    /// Every split that can hold a placement, fewest black queens first.
    pub(super) fn all(size: u32, lattices: &Lattices, symmetry: Symmetry) -> Vec<Self> {
        let [[even, even_odd], [_, odd]] = lattices;
        let free = [even.free_rows, odd.free_rows, even.free_columns, odd.free_columns];
        let split = |on_even: u32| {
            let on_even_odd = free[EVEN_ROWS].count_ones().checked_sub(on_even)?;
            let on_odd_even = free[EVEN_COLUMNS].count_ones().checked_sub(on_even)?;
            let on_odd = free[ODD_ROWS].count_ones().checked_sub(on_odd_even)?;
            let black = on_even + on_odd + even.fixed_of_colour();
            let white = on_even_odd + on_odd_even + even_odd.fixed_of_colour();
            if !fits_one_colour(size, black.max(white)) {
                return None;
            }
            let choices: [Vec<Choice>; 4] = std::array::from_fn(|axis| {
                let sets = subsets(free[axis], [on_even, on_odd][axis % 2]);
                let mut choices: Vec<_> =
                    sets.filter_map(|set| symmetry.choice(axis, set)).collect();
                choices.sort_unstable();
                choices
            });
            let queens = [[on_even, on_even_odd], [on_odd_even, on_odd]];
            let cells = [0, 1]
                .map(|row| [0, 1].map(|col| lattices[row][col].typical_cell(queens[row][col])));
            let any = choices.iter().all(|choices| !choices.is_empty());
            any.then_some(Self { choices, black_is_heavy: black >= white, cells, symmetry })
        };
        (0..=Lines::BITS).filter_map(split).collect()
    }

    /// How many choices on each axis can count beside the odd rows' choice number `leader`.
    pub(super) fn reach(&self, leader: usize) -> [usize; 4] {
        let leader = self.choices[ODD_ROWS][leader];
        std::array::from_fn(|axis| self.symmetry.reach(axis, &self.choices[axis], leader))
    }

    /// The work of the whole split, in pairs of patterns.
    pub(super) fn work(&self) -> f64 {
        let colourings = (0..self.choices[ODD_ROWS].len()).map(|leader| {
            let reach = self.reach(leader);
            reach[EVEN_ROWS] as f64 * reach[EVEN_COLUMNS] as f64 * reach[ODD_COLUMNS] as f64
        });
        colourings.sum::<f64>() * self.work_of_a_colouring()
    }

    fn work_of_a_colouring(&self) -> f64 {
        const BOOKKEEPING: f64 = 100.0;
        self.cells[0][0] * self.cells[1][1] + self.cells[0][1] * self.cells[1][0] + BOOKKEEPING
    }

    /// The sides of the largest tile within `most_work` whose lists stay small. Columns grow
    /// first, because they fill the vectors; then rows, because they share the lists.
    pub(super) fn tile_sides(&self, most_work: f64) -> [usize; 4] {
        const LONGEST_SIDE: usize = 512;
        const MOST_PATTERNS: f64 = 2e6;
        let fits = |sides: [usize; 4]| {
            let sides = sides.map(|side| side as f64);
            let patterns = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(row, column)| {
                sides[row] * sides[EVEN_COLUMNS + column] * (self.cells[row][column] + 8.0)
            });
            sides.iter().product::<f64>() * self.work_of_a_colouring() <= most_work
                && patterns.iter().sum::<f64>() <= MOST_PATTERNS
        };
        let mut sides = [1; 4];
        for axes in [[ODD_COLUMNS, EVEN_COLUMNS], [ODD_ROWS, EVEN_ROWS]] {
            for axis in axes.repeat(LONGEST_SIDE.ilog2() as usize) {
                let mut grown = sides;
                grown[axis] = (2 * sides[axis]).min(self.choices[axis].len());
                if fits(grown) {
                    sides = grown;
                }
            }
        }
        sides
    }
}

/// The subsets of `lines` that have `size` members.
fn subsets(lines: Lines, size: u32) -> impl Iterator<Item = Lines> {
    std::iter::successors(Some(lines), move |set| Some(set.checked_sub(1)? & lines))
        .filter(move |set| set.count_ones() == size)
}

/// Whether one colour has room for `queens`. It never has for more than 24, or 12 a lattice.
///
/// Measure lines from the centre. A queen's two diagonals `r + c` and `r - c` have squares that
/// add up to `2r² + 2c²`. Over all the queens, the left side is least when the diagonals are the
/// innermost of the colour, and the right side is greatest when the lines are the outermost.
fn fits_one_colour(size: u32, queens: u32) -> bool {
    let spread = |count: u32| (count * count * count - count) / 3;
    2 * spread(queens) <= spread(size) - spread(size - queens)
}
