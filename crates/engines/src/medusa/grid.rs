//! One bit a cell, with a border of zeros above, below and to the right.

use super::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Grid {
    /// Words in a row. At least one bit of them is past the last column.
    row_words: usize,
    words: Vec<u64>,
}

impl Grid {
    /// Only the top border. Rows are added as they are read, so a false size claims no memory.
    pub(super) fn with_no_rows(size: usize) -> Self {
        let row_words = size / 64 + 1;
        Self { row_words, words: vec![0; row_words] }
    }

    /// Adds a row from one byte a cell, of which an even one sets the bit: `0` and `b'0'` do.
    pub(super) fn push_row(&mut self, cells: &[u8]) {
        let start = self.words.len();
        self.words.resize(start + self.row_words, 0);
        for (word, cells) in self.words[start..].iter_mut().zip(cells.chunks(64)) {
            let mut padded = [1; 64];
            padded[..cells.len()].copy_from_slice(cells);
            for (index, eight) in padded.as_chunks().0.iter().enumerate() {
                // The product gathers the low bits of eight bytes in its top byte.
                let low_bits = !u64::from_le_bytes(*eight) & 0x0101_0101_0101_0101;
                *word |= (low_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
            }
        }
    }

    /// Adds the bottom border.
    pub(super) fn closed(mut self) -> Self {
        self.push_row(&[]);
        self
    }

    pub(super) fn row_words(&self) -> usize {
        self.row_words
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    pub(super) fn get(&self, cell: Cell) -> bool {
        self.words[(cell.row + 1) * self.row_words + cell.col / 64] >> (cell.col % 64) & 1 == 1
    }
}
