//! The stars that the threads have handed in.

use std::sync::Mutex;

use super::bounds::Bounds;
use super::crew::{self, Crew};
use super::sort::sort;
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
        let Some(bounds) = stars.iter().fold(None, Bounds::including) else { return Ok(()) };
        let keys = bounds.has_keys().then(|| stars.iter().map(|&star| bounds.key(star)).collect());
        let mut held = self.held.lock().expect("no thread panics");
        held.bounds = [bounds.least, bounds.most].iter().fold(held.bounds, Bounds::including);
        let cells = held.bounds.map_or(0, Bounds::cells);
        if self.most_cells.is_some_and(|most| cells > most as u128) {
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

    pub(super) fn sorted(self, crew: Crew) -> Vec<Point> {
        let Held { close, mut scattered, count, bounds } =
            self.held.into_inner().expect("no thread panics");
        if let Some(bounds) = bounds.filter(|bounds| bounds.has_keys()) {
            let mut keys = vec![0; count];
            let slices = crew::slices(&mut keys, close.iter().map(|batch| batch.1.len()));
            crew.map(close.iter().zip(slices), |((own_bounds, own_keys), keys)| {
                for (key, &own_key) in keys.iter_mut().zip(own_keys) {
                    *key = bounds.key(own_bounds.point(own_key));
                }
            });
            drop(close);
            sort(crew, &mut keys);
            return crew.tabulate(count, |at| bounds.point(keys[at]));
        }
        scattered.reserve_exact(count - scattered.len());
        for (bounds, keys) in close {
            scattered.extend(keys.into_iter().map(|key| bounds.point(key)));
        }
        sort(crew, &mut scattered);
        scattered
    }
}
