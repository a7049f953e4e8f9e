//! Printing placements as the sites do, counting from 1.
//!
//! Neighbouring rows of the closed form differ only in their last digits. So the leading digits are
//! formatted once in thousands of rows, the last four come from a table, and a line is two copies
//! of eight bytes.

use std::io::{self, Write};

use crate::text::console::Progress;
use crate::text::tr;

const TAILS: u32 = 10_000;
const ROWS_A_BLOCK: usize = 1 << 14;
/// Ten digits and a newline.
const LONGEST_LINE: usize = 11;

/// Four digits, a newline and padding.
static TAIL_TEXT: [[u8; 8]; TAILS as usize] = {
    let mut table = [*b"0000\n   "; TAILS as usize];
    let mut tail = 0;
    while tail < table.len() {
        table[tail][0] += (tail / 1000) as u8;
        table[tail][1] += (tail / 100 % 10) as u8;
        table[tail][2] += (tail / 10 % 10) as u8;
        table[tail][3] += (tail % 10) as u8;
        tail += 1;
    }
    table
};

/// A column a line, or `-1` for no placement, in constant memory.
pub(crate) fn column_a_line(
    size: u32,
    columns: Option<impl Iterator<Item = u32>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(mut columns) = columns else { return out.write_all(b"-1\n") };
    let progress = Progress::new(tr!("writing", "출력 중"));
    let mut block = vec![0; ROWS_A_BLOCK.min(size as usize) * LONGEST_LINE + 8];
    for written in (0..size).step_by(ROWS_A_BLOCK) {
        let length = fill(&mut block, columns.by_ref().take(ROWS_A_BLOCK));
        out.write_all(&block[..length])?;
        progress.set(f64::from(written) / f64::from(size));
    }
    out.flush()
}

/// All columns on one line.
pub(crate) fn one_line(columns: &[u32], out: &mut impl Write) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    for (row, column) in (1..).zip(columns) {
        out.write_all(digits.format(column + 1).as_bytes())?;
        out.write_all(if row == columns.len() { b"\n" } else { b" " })?;
    }
    Ok(())
}

fn fill(block: &mut [u8], columns: impl Iterator<Item = u32>) -> usize {
    let (mut head, mut head_text, mut head_length) = (0, [0; 8], 0);
    columns.fold(0, |end, column| {
        let number = column + 1;
        if number < TAILS {
            return end + copy(format!("{number}\n").as_bytes(), &mut block[end..]);
        }
        if number / TAILS != head {
            head = number / TAILS;
            head_length = copy(itoa::Buffer::new().format(head).as_bytes(), &mut head_text);
        }
        block[end..end + 8].copy_from_slice(&head_text);
        let end = end + head_length;
        block[end..end + 8].copy_from_slice(&TAIL_TEXT[(number % TAILS) as usize]);
        end + 5
    })
}

fn copy(text: &[u8], to: &mut [u8]) -> usize {
    to[..text.len()].copy_from_slice(text);
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_equal_plain_formatting_at_every_length_and_across_blocks() {
        let round = (1..10).flat_map(|power| [2, 1, 0].map(|less| 10_u32.pow(power) - less));
        let columns: Vec<u32> =
            round.chain(0..25_000).chain(3_999_960_000..4_000_000_000).collect();
        let mut out = Vec::new();
        column_a_line(columns.len() as u32, Some(columns.iter().copied()), &mut out).unwrap();
        let plain: String = columns.iter().map(|column| format!("{}\n", column + 1)).collect();
        assert!(out == plain.as_bytes());
    }
}
