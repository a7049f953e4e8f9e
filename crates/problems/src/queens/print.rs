//! Printing placements as the sites do, counting from 1.
//!
//! Neighbouring rows of the closed form differ only in their last digits. So the leading digits are
//! formatted once in thousands of rows, the last four come from a table, and a line is two copies
//! of eight bytes.

use std::io::{self, Write};

use puri_host::Progress;
use puri_text::tr;

const TAILS: u32 = 10_000;
const ROWS_A_BLOCK: usize = 1 << 14;
/// For two copies of eight bytes.
const ROOM_A_LINE: usize = 16;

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
pub fn column_a_line(
    size: u32,
    columns: Option<impl Iterator<Item = u32>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(mut columns) = columns else { return out.write_all(b"-1\n") };
    let progress = Progress::beside_output(tr!("Writing", "출력 중"));
    let mut batch = vec![0; ROWS_A_BLOCK.min(size as usize)];
    let mut block = vec![0; batch.len() * ROOM_A_LINE];
    for written in (0..size).step_by(ROWS_A_BLOCK) {
        // Two tight loops take half the time of one that does both.
        let rows = columns.by_ref().take(batch.len()).fold(0, |row, column| {
            batch[row] = column;
            row + 1
        });
        let length = fill(&mut block, &batch[..rows]);
        out.write_all(&block[..length])?;
        progress.set(f64::from(written) / f64::from(size));
    }
    out.flush()
}

/// All columns on one line.
pub fn one_line(columns: &[u32], out: &mut impl Write) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    for (row, column) in (1..).zip(columns) {
        out.write_all(digits.format(column + 1).as_bytes())?;
        out.write_all(if row == columns.len() { b"\n" } else { b" " })?;
    }
    Ok(())
}

/// Formats `columns` at the start of `block`, and gives the length.
fn fill(block: &mut [u8], columns: &[u32]) -> usize {
    // The numbers from `round` to `round + TAILS` start with `head`. At first none does.
    let (mut end, mut round, mut head, mut head_length) = (0, u32::MAX - TAILS, [0; 8], 0);
    for number in columns.iter().map(|column| column + 1) {
        let line = &mut block[end..end + ROOM_A_LINE];
        if number.wrapping_sub(round) >= TAILS {
            if number < TAILS {
                let (text, length) = digits_and_newline(number);
                line[..8].copy_from_slice(&text);
                end += length + 1;
                continue;
            }
            round = number - number % TAILS;
            (head, head_length) = digits_and_newline(number / TAILS);
        }
        line[..8].copy_from_slice(&head);
        line[head_length..][..8].copy_from_slice(&TAIL_TEXT[(number - round) as usize]);
        end += head_length + 5;
    }
    end
}

/// Padded with newlines to eight bytes, and the number of digits.
#[cold]
fn digits_and_newline(number: u32) -> ([u8; 8], usize) {
    let (mut buffer, mut text) = (itoa::Buffer::new(), [b'\n'; 8]);
    let digits = buffer.format(number).as_bytes();
    text[..digits.len()].copy_from_slice(digits);
    (text, digits.len())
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
