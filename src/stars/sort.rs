//! A quicksort whose first cuts are shared between threads too.
//!
//! A few rounds of cuts give each thread several parts for the standard sort, which also bounds
//! the worst case. With rayon's own sort a whole search on two threads takes about 5% longer.

use super::crew::Crew;

const SHORTEST_CUT: usize = 1 << 11;
/// With several each, a thread that is dealt short parts can take over another's.
const PARTS_A_THREAD: usize = 16;
const SAMPLES: usize = 63;

pub(super) fn sort<T: Ord + Copy + Send + Sync>(crew: Crew, items: &mut [T]) {
    if crew.threads() == 1 {
        items.sort_unstable();
    } else if !items.is_sorted() {
        sort_in_parts(items, crew.threads() * PARTS_A_THREAD);
    }
}

fn sort_in_parts<T: Ord + Copy + Send + Sync>(items: &mut [T], parts: usize) {
    if parts < 2 || items.len() < SHORTEST_CUT {
        return items.sort_unstable();
    }
    let mut samples: [T; SAMPLES] = std::array::from_fn(|at| items[at * (items.len() / SAMPLES)]);
    let pivot = *samples.select_nth_unstable(SAMPLES / 2).1;
    let below = partition(items, pivot, parts / PARTS_A_THREAD * 2);
    let (low, high) = items.split_at_mut(below);
    rayon::join(|| sort_in_parts(low, parts / 2), || sort_in_parts(high, parts / 2));
}

/// Moves the items below `pivot` to the front, and gives their number.
fn partition<T: Ord + Copy + Send + Sync>(items: &mut [T], pivot: T, tasks: usize) -> usize {
    if tasks < 2 || items.len() < SHORTEST_CUT {
        let mut below = 0;
        for at in 0..items.len() {
            // Swapping every item costs less than a branch that cannot be predicted.
            let is_below = items[at] < pivot;
            items.swap(at, below);
            below += usize::from(is_below);
        }
        return below;
    }
    let (left, right) = items.split_at_mut(items.len() / 2);
    let (left_below, right_below) =
        rayon::join(|| partition(left, pivot, tasks / 2), || partition(right, pivot, tasks / 2));
    let misplaced = right_below.min(left.len() - left_below);
    left[left_below..][..misplaced]
        .swap_with_slice(&mut right[right_below - misplaced..right_below]);
    left_below + right_below
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;

    #[test]
    fn a_shared_sort_equals_the_standard_one() {
        let mut rng = Pcg64::seed_from_u64(0);
        for length in [0, SHORTEST_CUT - 1, SHORTEST_CUT, 3 * SHORTEST_CUT + 1, 100_003] {
            for values in [1, 2, 50, u32::MAX] {
                let random: Vec<_> = (0..length).map(|_| rng.random_range(0..values)).collect();
                let mut expected = random.clone();
                expected.sort_unstable();
                let falling = expected.iter().rev().copied().collect();
                for (mut items, threads) in [(random.clone(), 2), (random, 5), (falling, 3)] {
                    Crew::run(threads, |crew| sort(crew, &mut items));
                    assert!(items == expected, "{length} items, {values} values");
                }
            }
        }
    }
}
