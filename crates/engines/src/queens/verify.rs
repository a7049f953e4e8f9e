//! Finding the first two queens that clash.

use std::fmt;

use super::lines::Taken;

/// A line of squares along which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Line {
    /// Squares with the same row.
    Row,
    /// Squares with the same column.
    Column,
    /// Down and to the right: squares with the same `row − column`.
    Diagonal,
    /// Down and to the left: squares with the same `row + column`.
    AntiDiagonal,
}

/// Two queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    queens: [(u32, u32); 2],
    line: Line,
}

impl Clash {
    /// The clash of queens on two different squares, if they attack each other.
    pub(super) fn between(one: (u32, u32), other: (u32, u32)) -> Option<Self> {
        let (upper, lower) = (one.min(other), one.max(other));
        let line = match (lower.0 - upper.0, lower.1.abs_diff(upper.1)) {
            (0, 0) => return None,
            (0, _) => Line::Row,
            (_, 0) => Line::Column,
            (down, across) if down != across => return None,
            _ if lower.1 > upper.1 => Line::Diagonal,
            _ => Line::AntiDiagonal,
        };
        Some(Self { queens: [upper, lower], line })
    }

    /// The two squares, in reading order.
    pub fn queens(&self) -> [(u32, u32); 2] {
        self.queens
    }

    /// The line that they share.
    pub fn line(&self) -> Line {
        self.line
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [upper, lower] = self.queens;
        let line = match self.line {
            Line::Row => "row",
            Line::Column => "column",
            Line::Diagonal | Line::AntiDiagonal => "diagonal",
        };
        write!(formatter, "the queens at {upper:?} and {lower:?} share a {line}")
    }
}

/// Why some queens cannot stand on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The board's size is 0.
    #[error("the board has no squares")]
    NoSquares,
    /// A queen's square, which is outside the board.
    #[error("the queen at {0:?} is off the board")]
    OffBoard((u32, u32)),
    /// Two queens attack each other.
    #[error("{0}")]
    Clash(Clash),
}

/// Checks that `columns` is a placement on a board of `columns.len()` rows.
///
/// The fault is that of the first row whose queen is off the board or attacked from above, and a
/// clash names its topmost attacker. Takes O(N) time and 6N bytes.
///
/// ```
/// # use puri_engines as puri;
/// use puri::queens::{Fault, Line, verify};
///
/// assert_eq!(verify(&[1, 3, 0, 2]), Ok(()));
/// let Err(Fault::Clash(clash)) = verify(&[1, 3, 2, 0]) else { panic!() };
/// assert_eq!((clash.queens(), clash.line()), ([(1, 3), (2, 2)], Line::AntiDiagonal));
/// ```
pub fn verify(columns: &[u32]) -> Result<(), Fault> {
    let size = columns.len();
    if size == 0 {
        return Err(Fault::NoSquares);
    }
    let mut taken = Taken::new(size, &[]);
    let queens = || (0..=u32::MAX).zip(columns.iter().copied());
    for queen in queens() {
        if queen.1 as usize >= size {
            return Err(Fault::OffBoard(queen));
        }
        if taken.attacks(queen) {
            return Err(first_attack_on(queen, queens()));
        }
        taken.add(queen);
    }
    Ok(())
}

/// For a queen that is known to be attacked by one of `others`.
pub(super) fn first_attack_on(
    queen: (u32, u32),
    mut others: impl Iterator<Item = (u32, u32)>,
) -> Fault {
    let clash = others.find_map(|other| Clash::between(other, queen));
    Fault::Clash(clash.expect("a line is taken only by an earlier queen"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_of_five_rows_gets_the_first_clash_among_all_pairs() {
        let mut placements = 0;
        for code in 0..5_u32.pow(5) {
            let columns: Vec<u32> = (0..5).map(|row| code / 5_u32.pow(row) % 5).collect();
            let pairs = (0..5).flat_map(|lower| (0..lower).map(move |upper| [upper, lower]));
            let first = pairs
                .map(|rows| rows.map(|row| (row, columns[row as usize])))
                .find(|[a, b]| a.1 == b.1 || a.1.abs_diff(b.1) == b.0 - a.0);
            match verify(&columns) {
                Ok(()) => {
                    assert_eq!(first, None);
                    placements += 1;
                }
                Err(Fault::Clash(clash)) => assert_eq!(Some(clash.queens()), first),
                Err(other) => panic!("{other}"),
            }
        }
        assert_eq!(placements, 10);
    }

    #[test]
    fn a_queen_outside_the_board_is_named() {
        assert_eq!(verify(&[1, 4, 0, 2]), Err(Fault::OffBoard((1, 4))));
        assert_eq!(verify(&[]), Err(Fault::NoSquares));
    }
}
