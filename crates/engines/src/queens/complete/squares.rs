//! The squares that the fixed queens leave safe, listed by line.

use super::{Budget, Turn};
use crate::queens::Partial;
use crate::queens::lines::{self, LINES_A_ROW, Taken};

/// Keeps the lists under about 200 MB.
const MOST_SQUARES: usize = 4_000_000;

/// Lines are renumbered without gaps: the vacant rows, the vacant columns, then the diagonals.
pub(super) struct Squares<'a> {
    board: &'a Partial,
    /// The board's own number for each vacant row and column.
    coordinates: Vec<u32>,
    /// Each square's row, column and two diagonals.
    pub(super) lines_of: Vec<[u32; 4]>,
    pub(super) on_line: Vec<Vec<u32>>,
}

impl<'a> Squares<'a> {
    /// `None` if there are too many.
    pub(super) fn new(
        board: &'a Partial,
        taken: &Taken,
        budget: &mut Budget,
    ) -> Turn<Option<Self>> {
        let size = board.size() as usize;
        let [rows, columns] = taken.vacant();
        let mut renumbered = vec![None; LINES_A_ROW * size];
        let vacant = (0..2 * size).filter(|&line| !taken.lines()[line]);
        (0..).zip(vacant).for_each(|(number, line)| renumbered[line] = Some(number));

        let (mut lines_of, mut on_line) = (Vec::new(), vec![Vec::new(); 2 * rows.len()]);
        for &row in &rows {
            budget.spend(columns.len())?;
            for &column in columns.iter().filter(|&&column| !taken.attacks((row, column))) {
                let square = lines_of.len();
                if square == MOST_SQUARES {
                    return Turn::Continue(None);
                }
                lines_of.push(lines::through(size, (row, column)).map(|line| {
                    let number = *renumbered[line].get_or_insert_with(|| {
                        on_line.push(Vec::new());
                        on_line.len() as u32 - 1
                    });
                    on_line[number as usize].push(square as u32);
                    number
                }));
            }
        }
        let coordinates = [rows, columns].concat();
        Turn::Continue(Some(Self { board, coordinates, lines_of, on_line }))
    }

    /// The lines below this number need exactly one queen. The others take at most one.
    pub(super) fn required(&self) -> usize {
        self.coordinates.len()
    }

    /// The fixed queens together with queens on `squares`.
    pub(super) fn placement(&self, squares: impl Iterator<Item = u32>) -> Vec<u32> {
        let mut columns = self.board.columns_or(0);
        for square in squares {
            let [row, column, ..] = self.lines_of[square as usize];
            columns[self.coordinates[row as usize] as usize] = self.coordinates[column as usize];
        }
        columns
    }
}
