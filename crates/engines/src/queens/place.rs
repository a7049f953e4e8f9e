//! A placement for any size, without search.
//!
//! Queens a knight's move apart form a staircase that cannot clash with itself. One staircase takes
//! the even columns and a second the odd ones (counting from 1). The two meet on a diagonal only
//! when N mod 6 is 2 or 3, and there a few columns move to the end of their staircase.
//!
//! ```text
//! . Q . . . .
//! . . . Q . .      2 4 6
//! . . . . . Q
//! Q . . . . .
//! . . Q . . .      1 3 5
//! . . . . Q .
//! ```

use std::ops::Range;

/// The placement that [`place`] gives, held as a formula.
#[derive(Clone, Debug)]
pub struct Placement {
    /// Every second column of each range, in turn.
    staircases: [Range<u32>; 5],
}

/// One placement of `size` queens, or `None` for sizes 2 and 3, which have none.
///
/// Takes O(1) time and memory, for every `size`.
///
/// ```
/// # use puri_engines as puri;
/// let placement = puri::queens::place(6).unwrap();
/// assert!(placement.columns().eq([1, 3, 5, 0, 2, 4]));
/// assert_eq!((placement.column(2), placement.column(6)), (Some(5), None));
/// assert!(puri::queens::place(3).is_none());
/// ```
pub fn place(size: u32) -> Option<Placement> {
    let staircases = match size % 6 {
        _ if size == 2 || size == 3 => return None,
        2 => [1..size, 2..3, 0..1, 6..size, 4..5],
        3 => [3..size, 1..2, 4..size, 0..3, 0..0],
        _ => [1..size, 0..size, 0..0, 0..0, 0..0],
    };
    Some(Placement { staircases })
}

impl Placement {
    /// Each row's column, from the top.
    pub fn columns(&self) -> impl Iterator<Item = u32> + Clone + use<> {
        self.staircases.clone().into_iter().flat_map(|columns| columns.step_by(2))
    }

    /// The column of the queen in `row`, in O(1), or `None` below the last row.
    pub fn column(&self, mut row: u32) -> Option<u32> {
        for columns in &self.staircases {
            let steps = columns.end.saturating_sub(columns.start).div_ceil(2);
            if row < steps {
                return Some(columns.start + 2 * row);
            }
            row -= steps;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::verify;

    #[test]
    fn every_size_but_two_and_three_has_a_placement() {
        for size in (1..=2000).chain([2012, 99_991, 99_999]) {
            let Some(placement) = place(size) else {
                assert!(size == 2 || size == 3);
                continue;
            };
            let columns: Vec<u32> = placement.columns().collect();
            assert!((0..).map_while(|row| placement.column(row)).eq(placement.columns()));
            assert_eq!((columns.len(), verify(&columns)), (size as usize, Ok(())), "{size}");
        }
        assert!(place(2).is_none() && place(3).is_none());
    }

    #[test]
    fn the_largest_size_starts_at_once() {
        let placement = place(u32::MAX).unwrap();
        assert!(placement.columns().take(2).eq([3, 5]));
        assert_eq!(placement.column(u32::MAX - 1), Some(2));
    }
}
