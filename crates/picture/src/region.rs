//! A set of cells, and its outline.
//!
//! Each cell gives the sides that it shares with no other cell, pointing clockwise. As many of those
//! sides leave any corner as arrive, so following them always closes a loop. An outline grows with
//! the perimeter and not with the area, which is what keeps a long replay small.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Plane;

/// A corner between cells, as `(x, y)`.
pub(crate) type Corner = (usize, usize);

#[derive(Debug)]
pub struct Region {
    width: usize,
    inside: Vec<bool>,
    outline: OnceCell<Vec<Vec<Corner>>>,
}

impl Region {
    /// The cells `(x, y)` of `plane` that `holds` accepts. It is an `Rc` so that many frames can share
    /// one region, whose outline is then traced once.
    pub fn new(plane: &Plane, holds: impl Fn(usize, usize) -> bool) -> Rc<Self> {
        let width = plane.across.cells();
        let inside = (0..width * plane.down.cells()).map(|i| holds(i % width, i / width)).collect();
        Rc::new(Self { width, inside, outline: OnceCell::new() })
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.inside.len()).filter(|&i| self.inside[i]).map(|i| (i % self.width, i / self.width))
    }

    fn holds(&self, x: usize, y: usize) -> bool {
        x < self.width && self.inside.get(y * self.width + x) == Some(&true)
    }

    /// Closed loops, each as the corners where it turns.
    pub fn outline(&self) -> &[Vec<Corner>] {
        self.outline.get_or_init(|| {
            let mut sides = self.open_sides();
            let mut loops = Vec::new();
            while let Some(&start) = sides.keys().next() {
                let mut corners = vec![start];
                while let Some(next) = take_side(&mut sides, corners[corners.len() - 1]) {
                    if let [.., before, _] = corners[..]
                        && (before.0 == next.0 || before.1 == next.1)
                    {
                        corners.pop();
                    }
                    corners.push(next);
                }
                corners.pop();
                loops.push(corners);
            }
            loops
        })
    }

    fn open_sides(&self) -> BTreeMap<Corner, Vec<Corner>> {
        let mut sides: BTreeMap<Corner, Vec<Corner>> = BTreeMap::new();
        for (x, y) in self.cells() {
            let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
            let shared = [
                y > 0 && self.holds(x, y - 1),
                self.holds(x + 1, y),
                self.holds(x, y + 1),
                x > 0 && self.holds(x - 1, y),
            ];
            for side in (0..4).filter(|&side| !shared[side]) {
                sides.entry(corners[side]).or_default().push(corners[(side + 1) % 4]);
            }
        }
        sides
    }
}

fn take_side(sides: &mut BTreeMap<Corner, Vec<Corner>>, from: Corner) -> Option<Corner> {
    let ends = sides.get_mut(&from)?;
    let end = ends.pop();
    if ends.is_empty() {
        sides.remove(&from);
    }
    end
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Axis, Ground};

    #[test]
    fn every_outline_encloses_exactly_its_cells() {
        let plane = Plane::new(Ground::Tiles, Axis::new(0..=3), Axis::new(0..=2));
        for bits in 0..1_u32 << 12 {
            let region = Region::new(&plane, |x, y| bits >> (y * 4 + x) & 1 == 1);
            let sides = || {
                let loops = region.outline().iter();
                loops.flat_map(|corners| corners.iter().zip(corners.iter().cycle().skip(1)))
            };
            assert!(sides().all(|(from, to)| from.0 == to.0 || from.1 == to.1));
            for (x, y) in (0..12).map(|i| (i % 4, i / 4)) {
                let crossed =
                    sides().filter(|(from, to)| from.0 <= x && (from.1 <= y) != (to.1 <= y));
                assert_eq!(crossed.count() % 2 == 1, region.holds(x, y), "{bits:b}");
            }
        }
    }

    #[test]
    fn a_rectangle_has_four_corners() {
        let plane = Plane::new(Ground::Tiles, Axis::new(0..=9), Axis::new(0..=4));
        assert_eq!(
            Region::new(&plane, |_, _| true).outline(),
            [[(0, 0), (10, 0), (10, 5), (0, 5)]]
        );
    }
}
