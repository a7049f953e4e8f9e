//! Whether a board of at most 32 columns can be filled, with a row's safe squares in one word.
//!
//! The search takes the row with the fewest squares, or a column that at most two rows can still
//! reach, and gives up as soon as any row or column has none.

/// A vacant row and its safe squares, a bit a column.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    pub(super) index: u32,
    pub(super) safe: u32,
}

/// The rows must have no more safe columns between them than there are rows.
pub(super) fn can_fill(rows: &[Row]) -> bool {
    // The columns that at least one, two and three rows reach.
    let (mut once, mut twice, mut thrice) = (0, 0, 0);
    let (mut fewest, mut tightest) = (u32::MAX, 0);
    for (at, row) in rows.iter().enumerate() {
        thrice |= twice & row.safe;
        twice |= once & row.safe;
        once |= row.safe;
        if row.safe.count_ones() < fewest {
            (fewest, tightest) = (row.safe.count_ones(), at);
        }
    }
    if rows.is_empty() || (once.count_ones() as usize) < rows.len() {
        return rows.is_empty();
    }
    let scarce = match fewest {
        2.. if once != twice => once & !twice,
        3.. => twice & !thrice,
        _ => 0,
    };
    if scarce != 0 {
        let column = 1 << scarce.trailing_zeros();
        return (0..rows.len()).any(|at| rows[at].safe & column != 0 && can_take(rows, at, column));
    }
    let mut untried = rows[tightest].safe;
    while untried != 0 && !can_take(rows, tightest, 1 << untried.trailing_zeros()) {
        untried &= untried - 1;
    }
    untried != 0
}

/// Whether the other rows can be filled once `rows[at]` has its queen on the bit `column`.
fn can_take(rows: &[Row], at: usize, column: u32) -> bool {
    let mut others = [Row::default(); 32];
    let others = &mut others[..rows.len() - 1];
    for (slot, other) in others.iter_mut().enumerate() {
        let Row { index, safe } = rows[slot + usize::from(slot >= at)];
        let distance = index.abs_diff(rows[at].index);
        *other = Row { index, safe: safe & !(column | column << distance | column >> distance) };
        if other.safe == 0 {
            return false;
        }
    }
    can_fill(others)
}
