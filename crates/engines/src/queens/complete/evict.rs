//! Local search over boards that never hold a clash.
//!
//! A vacant row or column takes a safe square if it has one. Otherwise it takes a square that one
//! added queen attacks, and evicts her. The vacancy has then moved to her row and column, and it
//! wanders until a vacant row and a vacant column cross on a safe square. A roomy board needs a few
//! looks a row and some hundreds of evictions at the end, whatever its size.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::{Budget, Completion, Turn};
use crate::queens::Partial;
use crate::queens::lines::{self, Taken};

const NOBODY: u32 = u32::MAX;
const FIXED: u32 = u32::MAX - 1;
/// How many vacant lines are tried for a safe square before a queen is evicted.
const SAFE_TRIES: usize = 64;

/// Rows are axis 0 and columns axis 1, as in [`lines::through`].
struct Board {
    size: usize,
    columns: Vec<u32>,
    /// For each line, the row of its queen, or `NOBODY` or `FIXED`.
    holders: Vec<u32>,
    /// For each axis, the lines without a fixed queen. The first `vacant` have no queen at all.
    unfixed: [Vec<u32>; 2],
    vacant: usize,
    /// For each axis, where each line stands in `unfixed`.
    slots: [Vec<u32>; 2],
    /// The last square that was cleared, which may not be taken straight back.
    tabu: Option<(u32, u32)>,
}

pub(super) fn search(
    start: &Partial,
    taken: &Taken,
    random: &mut Pcg64Mcg,
    budget: &mut Budget,
) -> Turn {
    let mut board = Board::new(start, taken, random);
    while board.vacant > 0 {
        if !budget.lasts() {
            return Turn::Continue(());
        }
        let (square, looks) = board.best_of_a_vacant_line(random);
        let Some(square) = square else { return Turn::Break(Completion::Impossible) };
        board.add(square);
        budget.spend(looks)?;
    }
    Turn::Break(Completion::Found(board.columns))
}

impl Board {
    fn new(start: &Partial, taken: &Taken, random: &mut Pcg64Mcg) -> Self {
        let size = start.size() as usize;
        let mut unfixed = taken.vacant();
        let slots = unfixed.each_mut().map(|lines| {
            lines.shuffle(random);
            let mut slots = vec![0; size];
            (0..).zip(lines).for_each(|(slot, line)| slots[*line as usize] = slot);
            slots
        });
        Self {
            size,
            columns: start.columns_or(NOBODY),
            holders: taken.lines().iter().map(|&held| if held { FIXED } else { NOBODY }).collect(),
            vacant: unfixed[0].len(),
            unfixed,
            slots,
            tabu: None,
        }
    }

    /// The square to take in some vacant row or column, and how many squares were looked at.
    /// There is none if the fixed queens alone attack that whole line.
    fn best_of_a_vacant_line(&self, random: &mut Pcg64Mcg) -> (Option<(u32, u32)>, usize) {
        let axis = usize::from(random.random::<bool>());
        let line = self.unfixed[axis][random.random_range(0..self.vacant)];
        let square = |&other: &u32| if axis == 0 { (line, other) } else { (other, line) };
        let crossing = &self.unfixed[1 - axis];
        let (mut looks, mut best) = (0, None);

        for square in rotated(&crossing[..self.vacant], random).take(SAFE_TRIES).map(square) {
            looks += 1;
            if self.attackers(square) == Some(0) {
                return (Some(square), looks);
            }
        }
        for square in rotated(crossing, random).map(square) {
            looks += 1;
            let Some(attackers) = self.attackers(square) else { continue };
            let cost = if self.tabu == Some(square) { usize::MAX } else { attackers };
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, square));
            }
            if cost <= 1 {
                break;
            }
        }
        (best.map(|(_, square)| square), looks)
    }

    /// How many added queens attack a square of a vacant line, or `None` if a fixed queen does.
    fn attackers(&self, square: (u32, u32)) -> Option<usize> {
        let holders = lines::through(self.size, square).map(|line| self.holders[line]);
        (!holders.contains(&FIXED)).then(|| holders.iter().filter(|&&row| row != NOBODY).count())
    }

    fn add(&mut self, square: (u32, u32)) {
        for line in lines::through(self.size, square) {
            if self.holders[line] != NOBODY {
                self.evict(self.holders[line]);
            }
            self.holders[line] = square.0;
        }
        self.columns[square.0 as usize] = square.1;
        self.vacant -= 1;
        self.move_to_edge(square);
    }

    fn evict(&mut self, row: u32) {
        let square = (row, self.columns[row as usize]);
        for line in lines::through(self.size, square) {
            self.holders[line] = NOBODY;
        }
        self.move_to_edge(square);
        self.vacant += 1;
        self.tabu = Some(square);
    }

    /// Puts a square's row and column just past the vacant ones.
    fn move_to_edge(&mut self, (row, column): (u32, u32)) {
        for (axis, line) in [row, column].into_iter().enumerate() {
            let (unfixed, slots) = (&mut self.unfixed[axis], &mut self.slots[axis]);
            let (slot, displaced) = (slots[line as usize], unfixed[self.vacant]);
            unfixed.swap(slot as usize, self.vacant);
            slots.swap(line as usize, displaced as usize);
        }
    }
}

/// All of `lines`, from a random one on.
fn rotated<'a>(lines: &'a [u32], random: &mut Pcg64Mcg) -> impl Iterator<Item = &'a u32> + use<'a> {
    let (before, after) = lines.split_at(random.random_range(0..lines.len()));
    after.iter().chain(before)
}
