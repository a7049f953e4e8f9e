//! Seeded partial boards, for generators, tests and benchmarks.

use std::ops::ControlFlow;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::complete::search;
use super::lines::Taken;
use super::{Completion, Partial};

const BLIND_TRIES: usize = 1000;

/// Up to `queens` queens, each dropped on a random square that is not attacked. There are fewer
/// if no such square is left. The board may or may not have a completion.
pub fn dropped(size: u32, queens: usize, seed: u64) -> Partial {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let mut taken = Taken::new(size as usize, &[]);
    let [mut rows, mut columns] = taken.vacant();
    let mut fixed = Vec::new();
    while fixed.len() < queens && !rows.is_empty() {
        let vacant = rows.len();
        let is_safe =
            |&(row, column): &(usize, usize)| !taken.attacks((rows[row], columns[column]));
        let mut any = || random.random_range(0..vacant);
        let blind = (0..BLIND_TRIES).map(|_| (any(), any())).find(is_safe);
        let Some((row, column)) = blind.or_else(|| {
            let all = (0..vacant).flat_map(|row| (0..vacant).map(move |column| (row, column)));
            all.filter(is_safe).collect::<Vec<_>>().choose(&mut random).copied()
        }) else {
            break;
        };
        let queen = (rows.swap_remove(row), columns.swap_remove(column));
        taken.add(queen);
        fixed.push(queen);
    }
    Partial::new(size, fixed).expect("only safe squares were taken")
}

/// `queens` of the queens of a random placement, so the board has a completion. At sizes 2 and 3
/// it is empty.
pub fn thinned(size: u32, queens: usize, seed: u64) -> Partial {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let empty = Partial::new(size, []).expect("the size is not 0");
    let Completion::Found(columns) = search(&empty, &mut random, &mut || ControlFlow::Continue(()))
    else {
        return empty;
    };
    let mut fixed: Vec<(u32, u32)> = (0..).zip(columns).collect();
    fixed.shuffle(&mut random);
    fixed.truncate(queens);
    Partial::new(size, fixed).expect("part of a placement has no clash")
}
