//! The placements that a turn of the board leaves as they are.
//!
//! By Burnside's lemma, the number of placements up to symmetry is the mean, over the eight
//! symmetries, of the placements that each one keeps. The identity keeps all. No mirror keeps any,
//! but for the lone queen of N = 1. What a quarter turn keeps, the half turn keeps too, and those
//! are so few that plain backtracking over the upper half of the board finds them.

/// The rows that one unit searches. Those above them are spelled out by the unit's number.
const SEARCHED_ROWS: u32 = 10;

#[derive(Clone, Copy)]
pub(super) struct Turned {
    size: u32,
    spelled_rows: u32,
}

/// The lines that queens hold.
#[derive(Clone, Copy, Default)]
struct Held {
    columns: u64,
    down: u64,
    up: u64,
}

impl Turned {
    pub(super) fn new(size: u32) -> Self {
        Self::searching(size, SEARCHED_ROWS)
    }

    fn searching(size: u32, rows: u32) -> Self {
        Self { size, spelled_rows: (size / 2).saturating_sub(rows) }
    }

    pub(super) fn units(self) -> u64 {
        u64::from(self.size).pow(self.spelled_rows)
    }

    /// Counts each of the unit's placements once for every symmetry but the identity that keeps it.
    pub(super) fn count(self, unit: u64) -> u128 {
        if self.size == 1 {
            return 7;
        }
        let middle = self.size / 2;
        let held = match self.size % 2 {
            0 => Held::default(),
            _ => self.hold(Held::default(), middle, middle),
        };
        self.below(0, held, unit, &mut [middle; 32])
    }

    fn hold(self, held: Held, row: u32, column: u32) -> Held {
        Held {
            columns: held.columns | 1 << column,
            down: held.down | 1 << (column + self.size - 1 - row),
            up: held.up | 1 << (row + column),
        }
    }

    fn below(self, row: u32, held: Held, digits: u64, placement: &mut [u32; 32]) -> u128 {
        let (size, last) = (u64::from(self.size), self.size - 1);
        if row == self.size / 2 {
            let turns_onto_a_queen =
                |row| placement[placement[row as usize] as usize] == last - row;
            return if (0..row).all(turns_onto_a_queen) { 3 } else { 1 };
        }
        // A queen on a main diagonal would attack its own image.
        let attacked = held.columns | held.down >> (last - row) | held.up >> row;
        let mut open = ((1 << size) - 1) & !(attacked | 1 << row | 1 << (last - row));
        if row < self.spelled_rows {
            open &= 1 << (digits % size);
        }
        let mut total = 0;
        while open != 0 {
            let column = open.trailing_zeros();
            open &= open - 1;
            placement[row as usize] = column;
            placement[(last - row) as usize] = last - column;
            let held = self.hold(self.hold(held, row, column), last - row, last - column);
            total += self.below(row + 1, held, digits / size, placement);
        }
        total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_total_does_not_depend_on_how_it_is_cut() {
        // 8 × unique − total, from the published counts.
        for (size, expected) in [(12, 8 * 1787 - 14_200), (13, 8 * 9233 - 73_712)] {
            for rows in [2, 5, SEARCHED_ROWS] {
                let turned = Turned::searching(size, rows);
                let total: u128 = (0..turned.units()).map(|unit| turned.count(unit)).sum();
                assert_eq!(total, expected, "N = {size}, {rows} rows");
            }
        }
    }
}
