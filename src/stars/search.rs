//! Finding the stars.

use std::ops::ControlFlow;

use super::line::Line;
use super::picture::Bounds;
use super::{Error, Lines, Point};
use crate::Machine;

pub(super) fn stars(
    lines: &[Line],
    _: Machine,
    most_cells: Option<usize>,
    progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<Vec<Point>, Error> {
    let (mut stars, mut bounds) = (Vec::new(), None);
    for (index, line) in lines.iter().enumerate() {
        let base = line.base();
        let later = lines[index..].iter().filter(|other| (other.a, other.b) != (line.a, line.b));
        let mut steps: Vec<_> = later.filter_map(|&other| line.steps_to(base, other)).collect();
        steps.sort_unstable();
        for once in steps.chunk_by(|s, t| s == t).filter(|run| run.len() == 1) {
            let star = line.point(base, once[0]);
            bounds = Bounds::including(bounds, &star);
            stars.push(star);
        }
        if bounds.zip(most_cells).is_some_and(|(bounds, most)| bounds.cells() > most as u128) {
            return Err(Error::PictureTooLarge);
        } else if stars.len() > Lines::MAX_STARS {
            return Err(Error::TooManyStars);
        } else if progress(index as f64 / lines.len() as f64).is_break() {
            return Err(Error::Cancelled);
        }
    }
    stars.sort_unstable();
    Ok(stars)
}
