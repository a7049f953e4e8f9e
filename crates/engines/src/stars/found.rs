//! The stars that the threads have handed in.

use std::sync::Mutex;

use super::bounds::Bounds;
use super::threads::{self, Threads};
use super::{Error, Point};

pub(super) struct Found {
    most_stars: usize,
    most_cells: Option<usize>,
    held: Mutex<Held>,
}

#[derive(Default)]
struct Held {
    /// Batches of stars that lie close together, as keys within their own bounds. They are small,
    /// and are not copied while the other threads wait.
    close: Vec<(Bounds, Vec<u64>)>,
    scattered: Vec<Point>,
    count: usize,
    bounds: Option<Bounds>,
}

impl Found {
    pub(super) fn new(most_stars: usize, most_cells: Option<usize>) -> Self {
        Self { most_stars, most_cells, held: Mutex::default() }
    }

    /// Takes a copy of `stars`, and checks the limits.
    pub(super) fn hand_in(&self, stars: &[Point]) -> Result<(), Error> {
        let Some(bounds) = Bounds::around(stars.iter().copied()) else { return Ok(()) };
        let keys = bounds.has_keys().then(|| stars.iter().map(|&star| bounds.key(star)).collect());
        let mut held = self.held.lock().expect("no thread panics");
        let all = held.bounds.map_or(bounds, |earlier| earlier.with(bounds));
        held.bounds = Some(all);
        if self.most_cells.is_some_and(|most| all.cells() > most as u128) {
            return Err(Error::PictureTooLarge);
        }
        held.count += stars.len();
        if held.count > self.most_stars {
            return Err(Error::TooManyStars);
        }
        if let Some(keys) = keys {
            held.close.push((bounds, keys));
            return Ok(());
        }
        // Doubling past the limit would claim memory that can never be used.
        let (had, total) = (held.scattered.len(), held.scattered.len() + stars.len());
        if total > held.scattered.capacity() {
            held.scattered.reserve_exact((2 * total).min(self.most_stars) - had);
        }
        held.scattered.extend_from_slice(stars);
        Ok(())
    }

    pub(super) fn sorted(self, threads: Threads) -> Vec<Point> {
        let Held { close, mut scattered, count, bounds } =
            self.held.into_inner().expect("no thread panics");
        if let Some(bounds) = bounds.filter(|bounds| bounds.has_keys()) {
            let mut keys = vec![0; count];
            let slices = threads::slices(&mut keys, close.iter().map(|batch| batch.1.len()));
            threads.map(close.iter().zip(slices), |((own_bounds, own_keys), keys)| {
                for (key, &own_key) in keys.iter_mut().zip(own_keys) {
                    *key = bounds.key(own_bounds.point(own_key));
                }
            });
            drop(close);
            threads.sort(&mut keys);
            return threads.tabulate(count, |at| bounds.point(keys[at]));
        }
        scattered.reserve_exact(count - scattered.len());
        for (bounds, keys) in close {
            scattered.extend(keys.into_iter().map(|key| bounds.point(key)));
        }
        threads.sort(&mut scattered);
        scattered
    }
}
