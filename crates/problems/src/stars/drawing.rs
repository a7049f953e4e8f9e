//! A picture as a program returned it, with no place in the plane.

use std::collections::BTreeSet;

use super::geometry::{Rectangle, Spot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Drawing {
    /// The width and the height.
    pub(super) size: [i64; 2],
    /// The column and the row of each star, from the top left.
    pub(super) stars: BTreeSet<Spot>,
}

/// Which of x and y a picture has backwards.
pub(super) type Flip = [bool; 2];

impl Drawing {
    /// `None` unless the output is a rectangle of `*` and `.`.
    pub(super) fn read(output: &str) -> Option<Self> {
        let rows: Vec<&str> = serde_json::from_str(output).ok()?;
        let width = rows.first()?.len();
        let is_sound = |row: &&str| row.len() == width && row.bytes().all(|c| b"*.".contains(&c));
        (width > 0 && rows.iter().all(is_sound)).then(|| Self::of_rows(&rows))
    }

    pub(super) fn of_rows(rows: &[&str]) -> Self {
        let stars = (0..).zip(rows).flat_map(|(row, text)| {
            text.match_indices('*').map(move |(column, _)| [column as i64, row])
        });
        let width = rows.first().map_or(0, |row| row.len());
        Self { size: [width as i64, rows.len() as i64], stars: stars.collect() }
    }

    pub(super) fn of_stars(stars: &[Spot], frame: Rectangle) -> Self {
        let cells = stars.iter().map(|&[x, y]| [x - frame.low[0], frame.high[1] - y]);
        Self { size: frame.size(), stars: cells.collect() }
    }

    pub(super) fn flipped(&self, flip: Flip) -> Self {
        let turn = |cell: &Spot| {
            [0, 1]
                .map(|axis| if flip[axis] { self.size[axis] - 1 - cell[axis] } else { cell[axis] })
        };
        Self { size: self.size, stars: self.stars.iter().map(turn).collect() }
    }

    /// Without the empty rows and columns at its edges.
    pub(super) fn trimmed(&self) -> Option<Self> {
        let used = Rectangle::of(self.stars.iter().copied())?;
        let cells =
            self.stars.iter().map(|&[column, row]| [column - used.low[0], row - used.low[1]]);
        Some(Self { size: used.size(), stars: cells.collect() })
    }
}
