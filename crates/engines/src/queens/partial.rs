//! A board with some queens already on it.

use std::collections::HashSet;

use super::verify::{Fault, Line, first_attack_on};

/// A board's size and its fixed queens, which are on the board and do not clash.
///
/// ```
/// # use puri_engines as puri;
/// use puri::queens::{Fault, Partial};
///
/// let board = Partial::new(8, [(5, 0), (0, 2)])?;
/// assert_eq!((board.size(), board.fixed()), (8, &[(0, 2), (5, 0)][..]));
/// assert!(matches!(Partial::new(8, [(0, 0), (7, 7)]), Err(Fault::Clash(_))));
/// # Ok::<(), Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Partial {
    size: u32,
    fixed: Vec<(u32, u32)>,
}

impl Partial {
    /// Fixes a queen on each `(row, column)`, in any order. A square given twice counts once.
    ///
    /// Takes O(K log K) time and O(K) memory for K queens, whatever the size.
    ///
    /// # Errors
    ///
    /// The size is 0, or the first queen in reading order is off the board or attacked.
    pub fn new(size: u32, fixed: impl IntoIterator<Item = (u32, u32)>) -> Result<Self, Fault> {
        if size == 0 {
            return Err(Fault::NoSquares);
        }
        let mut fixed: Vec<(u32, u32)> = fixed.into_iter().collect();
        fixed.sort_unstable();
        fixed.dedup();
        let mut taken = HashSet::new();
        for &(row, column) in &fixed {
            if row >= size || column >= size {
                return Err(Fault::OffBoard((row, column)));
            }
            let (down, across) = (i64::from(row), i64::from(column));
            let lines = [
                (Line::Row, down),
                (Line::Column, across),
                (Line::Diagonal, down - across),
                (Line::AntiDiagonal, down + across),
            ];
            if !lines.into_iter().all(|line| taken.insert(line)) {
                return Err(first_attack_on((row, column), fixed.iter().copied()));
            }
        }
        Ok(Self { size, fixed })
    }

    /// The number of rows, which is at least 1.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The fixed queens as `(row, column)`, sorted by row.
    pub fn fixed(&self) -> &[(u32, u32)] {
        &self.fixed
    }

    /// Each row's fixed column, or `vacant`.
    pub(super) fn columns_or(&self, vacant: u32) -> Vec<u32> {
        let mut columns = vec![vacant; self.size as usize];
        for &(row, column) in &self.fixed {
            columns[row as usize] = column;
        }
        columns
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_line_is_a_clash_even_on_the_largest_board() {
        let far = u32::MAX - 1;
        for (one, other, line) in [
            ((0, 0), (0, far), Line::Row),
            ((0, 0), (far, 0), Line::Column),
            ((0, 0), (far, far), Line::Diagonal),
            ((0, far), (far, 0), Line::AntiDiagonal),
        ] {
            let Err(Fault::Clash(clash)) = Partial::new(u32::MAX, [other, (1, 7), one]) else {
                panic!("{line:?} was allowed");
            };
            assert_eq!((clash.queens(), clash.line()), ([one, other], line));
        }
    }

    #[test]
    fn squares_must_exist_and_may_repeat() {
        assert_eq!(Partial::new(0, []), Err(Fault::NoSquares));
        assert_eq!(Partial::new(4, [(4, 0)]), Err(Fault::OffBoard((4, 0))));
        assert_eq!(Partial::new(4, [(1, 2), (1, 2)]).unwrap().fixed(), [(1, 2)]);
    }
}
