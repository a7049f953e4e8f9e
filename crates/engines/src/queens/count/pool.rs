//! Targets from many sets of rows, grouped so that most probes can skip most of them.
//!
//! The targets that hold one popular diagonal form a group, which no probe on that diagonal need
//! visit. Each group is divided again in the same way, and so is what is left over:
//!
//! ```text
//! all ─┬─ hold 7 ─┬─ hold 7 and 40 ── blocks
//!      │          └─ blocks
//!      ├─ hold 41 ── blocks
//!      └─ blocks
//! ```

use std::ops::Range;

use super::lanes::Lanes;
use super::shelf::Shelved;
use super::tables::{DEEPEST, Layer, bundle, spread};

/// A pattern's diagonals, and the offset that the caller knows it by.
pub(super) type Target = (u64, u32);

pub(super) struct Group {
    /// The diagonal that sets this group apart within its parent, as a bit.
    pub(super) held: u64,
    pub(super) groups: Vec<Group>,
    /// The blocks that are in none of `groups`.
    pub(super) blocks: Range<usize>,
}

pub(super) struct Pool<L: Lanes> {
    pub(super) all: Group,
    /// [`DEEPEST`] for each block.
    layers: Vec<Layer<L>>,
    /// In the order of the layers' bits.
    offsets: Vec<u32>,
}

impl<L: Lanes> Pool<L> {
    /// The targets that one filling of the tables serves.
    const BLOCK: usize = DEEPEST * L::COUNT * 8;

    pub(super) fn new(lanes: L, mut targets: Vec<Target>) -> Self {
        let all = Self::divide(&mut targets, 0, 0, 0);
        let offsets = targets.iter().map(|&(_, offset)| offset).collect();

        let mut bundles =
            targets.chunks(8).map(|eight| bundle(eight.iter().map(|&(diagonals, _)| diagonals)));
        let mut layers = Vec::with_capacity(all.blocks.end * DEEPEST);
        let mut scratch = [[lanes.splat(0); 64]; 2];
        for _ in 0..all.blocks.end * DEEPEST {
            let bundles: Vec<_> = bundles.by_ref().take(L::COUNT).collect();
            lanes.enter(
                #[inline(always)]
                || layers.push(*spread(lanes, bundles.iter().map(Some), &mut scratch)),
            );
        }
        Self { all, layers, offsets }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.offsets.is_empty()
    }

    /// A block's layers, and its targets' offsets.
    pub(super) fn block(&self, block: usize) -> (&[Layer<L>], &[u32]) {
        (&self.layers[block * DEEPEST..][..DEEPEST], &self.offsets[block * Self::BLOCK..])
    }

    /// Reorders targets that all hold the `common` diagonals, of which `held` is the newest.
    fn divide(mut targets: &mut [Target], mut block: usize, common: u64, held: u64) -> Group {
        let mut groups = Vec::new();
        while targets.len() > Self::BLOCK {
            let popular = most_popular(targets, common);
            let mut holders = 0;
            for index in 0..targets.len() {
                let holds = targets[index].0 & popular != 0;
                targets.swap(holders, index);
                holders += usize::from(holds);
            }
            // Holders that would not fill a block are no worse off among the rest.
            let blocks = holders / Self::BLOCK;
            if blocks == 0 {
                break;
            }
            let (group, rest) = targets.split_at_mut(blocks * Self::BLOCK);
            groups.push(Self::divide(group, block, common | popular, popular));
            (targets, block) = (rest, block + blocks);
        }
        Group { held, groups, blocks: block..block + targets.len().div_ceil(Self::BLOCK) }
    }
}

/// The diagonal outside `common` that a sample of the targets holds most often, as a bit.
fn most_popular(targets: &[Target], common: u64) -> u64 {
    // Bit `d` of word `i` is bit `i` of the number of targets that hold diagonal `d`.
    let mut counts = [0; 9];
    for (diagonals, _) in targets.iter().step_by(targets.len().div_ceil((1 << counts.len()) - 1)) {
        let mut carry = *diagonals;
        for count in &mut counts {
            (*count, carry) = (*count ^ carry, *count & carry);
        }
    }
    let keep_best = |best: u64, bit: &u64| if best & bit == 0 { best } else { best & bit };
    let best = counts.iter().rev().fold(!common, keep_best);
    best & best.wrapping_neg()
}

impl<L: Lanes> Shelved for Pool<L> {
    fn bytes(&self) -> usize {
        size_of_val(&self.layers[..]) + size_of_val(&self.offsets[..])
    }
}
