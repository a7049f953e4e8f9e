//! Finding the stars: by listing points inside a [`Square`], and by trying pairs outside it.

use std::ops::{ControlFlow, Range};
use std::sync::Mutex;

use super::bounds::Bounds;
use super::crossings::{Crossings, Table};
use super::line::Line;
use super::square::{NO_STEPS, Square};
use super::sweep::Sweep;
use super::{Error, Point, crew};
use crate::Machine;

/// The cost of finding a line's base, in pairs.
const LINE_COST: usize = 400;
/// A thread hands in its stars, and has the limits checked, when it holds this many.
const BATCH: usize = 1 << 12;

pub(super) struct Search {
    pub(super) square: Option<Square>,
    pub(super) most_stars: usize,
    pub(super) most_cells: Option<usize>,
}

#[derive(Default)]
struct Found {
    stars: Vec<Point>,
    bounds: Option<Bounds>,
}

impl Found {
    fn sorted(mut self, threads: usize) -> Vec<Point> {
        match self.bounds.filter(|bounds| bounds.has_keys()) {
            Some(bounds) => {
                let mut keys: Vec<_> = self.stars.drain(..).map(|star| bounds.key(star)).collect();
                crew::sort(&mut keys, threads);
                self.stars.extend(keys.into_iter().map(|key| bounds.point(key)));
            }
            None => crew::sort(&mut self.stars, threads),
        }
        self.stars
    }
}

impl Search {
    /// Parallel `lines` must be side by side, and each must hold lattice points.
    pub(super) fn run(
        &self,
        lines: &[Line],
        machine: Machine,
        progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Vec<Point>, Error> {
        let sweep = Sweep::new(lines, self.square);
        let table = Table::new(&sweep.lines, machine.level());
        let units = crew::units(sweep.partners.iter().map(|partners| LINE_COST + partners.len()));
        let threads = if units.len() > 2 { machine.threads() } else { 1 };
        let (found, keys) = (Mutex::new(Found::default()), Mutex::new(Vec::new()));

        let work = |unit: Range<usize>| {
            let (mut stars, mut listed, mut scratch) = (Vec::new(), Vec::new(), Vec::new());
            for (&line, partners) in sweep.lines[unit.clone()].iter().zip(&sweep.partners[unit]) {
                let (base, mut inside) = (line.base(), NO_STEPS);
                if let Some(square) = self.square {
                    inside = square.steps_inside(line, base);
                    listed.extend(
                        inside.clone().map(|step| square.bounds().key(line.point(base, step))),
                    );
                }
                Crossings::new(line, base, inside, &mut scratch).find(
                    &table,
                    partners.clone(),
                    &mut stars,
                );
                if stars.len() >= BATCH {
                    self.hand_in(&mut stars, &found)?;
                }
            }
            keys.lock().expect("no thread panics").append(&mut listed);
            self.hand_in(&mut stars, &found)
        };
        let mut report = |done| progress(done).continue_value().ok_or(Error::Cancelled);
        crew::share(&units, threads, work, &mut report)?;

        if let Some(square) = self.square {
            let mut keys = keys.into_inner().expect("no thread panics");
            crew::sort(&mut keys, threads);
            let repeated = keys.chunk_by(|one, other| one == other).filter(|same| same.len() > 1);
            self.hand_in(
                &mut repeated.map(|same| square.bounds().point(same[0])).collect(),
                &found,
            )?;
        }
        Ok(found.into_inner().expect("no thread panics").sorted(threads))
    }

    fn hand_in(&self, stars: &mut Vec<Point>, found: &Mutex<Found>) -> Result<(), Error> {
        let mut found = found.lock().expect("no thread panics");
        found.bounds = stars.iter().fold(found.bounds, Bounds::including);
        let cells = found.bounds.map_or(0, Bounds::cells);
        if self.most_cells.is_some_and(|most| cells > most as u128) {
            return Err(Error::PictureTooLarge);
        }
        let (had, total) = (found.stars.len(), found.stars.len() + stars.len());
        if total > self.most_stars {
            return Err(Error::TooManyStars);
        }
        // Doubling past the limit would claim memory that can never be used.
        if total > found.stars.capacity() {
            found.stars.reserve_exact((2 * total).min(self.most_stars) - had);
        }
        found.stars.append(stars);
        Ok(())
    }
}
