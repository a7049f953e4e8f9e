//! The plainest search, which the tests compare with.

use super::Partial;

/// Every completion, in lexicographic order.
pub(super) fn completions(board: &Partial) -> Vec<Vec<u32>> {
    let mut starts = vec![Vec::new()];
    for row in 0..board.size() {
        let mut longer = Vec::new();
        for start in starts {
            for column in 0..board.size() {
                let above = (0..).zip(start.iter().copied());
                let mut others = board.fixed().iter().copied().chain(above);
                let safe = others.all(|(r, c)| {
                    (r, c) == (row, column)
                        || (r != row && c != column && r.abs_diff(row) != c.abs_diff(column))
                });
                if safe {
                    longer.push([&start[..], &[column]].concat());
                }
            }
        }
        starts = longer;
    }
    starts
}
