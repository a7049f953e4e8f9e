//! Stars as `x y` lines.

use std::io::{self, Write};

use puri::Machine;
use puri::stars::Point;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// About 64 KB of text.
const STARS_A_BLOCK: usize = 1 << 12;
const BLOCKS_A_THREAD: usize = 16;

pub(crate) fn write_points(
    stars: &[Point],
    machine: Machine,
    out: &mut (impl Write + Send),
) -> io::Result<()> {
    let useful = stars.len() / (STARS_A_BLOCK * BLOCKS_A_THREAD);
    let threads = if useful < 2 { 1 } else { machine.threads().min(useful) };
    let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
    let Some(Ok(pool)) = pool else {
        return stars.chunks(STARS_A_BLOCK).try_for_each(|block| out.write_all(&text_of(block)));
    };
    // One round of blocks is written while the next is formatted.
    pool.install(|| {
        let mut ready: Vec<Vec<u8>> = Vec::new();
        for round in stars.chunks(threads * BLOCKS_A_THREAD * STARS_A_BLOCK).chain([&[][..]]) {
            let (written, next) = rayon::join(
                || ready.iter().try_for_each(|text| out.write_all(text)),
                || round.par_chunks(STARS_A_BLOCK).with_max_len(1).map(text_of).collect(),
            );
            written?;
            ready = next;
        }
        Ok(())
    })
}

fn text_of(stars: &[Point]) -> Vec<u8> {
    let (mut text, mut buffer) = (Vec::with_capacity(16 * stars.len()), itoa::Buffer::new());
    for (number, after) in stars.iter().flat_map(|star| [(star.x, b' '), (star.y, b'\n')]) {
        let digits = match i64::try_from(number) {
            Ok(narrow) => buffer.format(narrow),
            Err(_) => buffer.format(number),
        };
        text.extend_from_slice(digits.as_bytes());
        text.push(after);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(threads: usize) -> Machine {
        Machine::default().with_threads(threads.try_into().unwrap())
    }

    fn many_stars() -> Vec<Point> {
        (0..500_003).map(|x| Point { x, y: -x << (x % 100) }).collect()
    }

    #[test]
    fn threads_keep_the_order() {
        let stars = many_stars();
        let expected: String = stars.iter().map(|Point { x, y }| format!("{x} {y}\n")).collect();
        for threads in [1, 2, 3] {
            let mut out = Vec::new();
            write_points(&stars, on(threads), &mut out).unwrap();
            assert!(out == expected.as_bytes(), "{threads} threads");
        }
    }

    #[test]
    fn a_failed_write_is_reported() {
        for threads in [1, 2] {
            let outcome = write_points(&many_stars(), on(threads), &mut &mut [0; 100_000][..]);
            assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::WriteZero);
        }
    }
}
