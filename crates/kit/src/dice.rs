//! Seeded chance for generators.

use std::ops::RangeInclusive;

use rand::distr::uniform::SampleUniform;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// A seed gives the same rolls on every machine.
pub struct Dice(Pcg64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    pub fn roll<T: SampleUniform + PartialOrd>(&mut self, range: RangeInclusive<T>) -> T {
        self.0.random_range(range)
    }

    /// True so many times in a hundred.
    pub fn percent(&mut self, chance: u32) -> bool {
        self.0.random_ratio(chance, 100)
    }

    /// 1 or -1.
    pub fn sign(&mut self) -> i64 {
        2 * self.roll(0..=1_i64) - 1
    }

    /// Numbers from `-most` to `most`.
    pub fn within<const N: usize>(&mut self, most: i64) -> [i64; N] {
        [(); N].map(|()| self.roll(-most..=most))
    }

    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        items.shuffle(&mut self.0);
        items
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..=choices.len() as i32 - 1) as usize]
    }

    /// Two of `choices`, from different places in it.
    pub fn two_of<T: Copy>(&mut self, choices: &[T]) -> [T; 2] {
        choices.sample_array(&mut self.0).expect("there are two to choose from")
    }

    /// `count` of `choices`, or all if there are fewer, in a random order.
    pub fn some_of<T: Copy>(&mut self, count: usize, choices: impl Iterator<Item = T>) -> Vec<T> {
        choices.collect::<Vec<T>>().partial_shuffle(&mut self.0, count).0.to_vec()
    }
}
