//! Reading a long text in pieces, which threads can share.
//!
//! The guess is that the byte which ends the first line, a bracket or a line break, ends every
//! line and nothing else. Counting it then gives each piece its place in the list. Each piece is
//! read by the usual reader, and must end where the next begins. At any surprise the guess is
//! dropped and the text is read in order, so that errors come from one place.

use std::ops::Range;

use super::form::{Form, Written};
use super::limits::MAX_LINES;
use super::threads::{self, Threads};
use crate::input::Reader;

const PIECE_BYTES: usize = 1 << 13;
/// Left to be read in order: a closing bracket, a fence or blank lines would spoil the count.
const TAIL_BYTES: usize = 1 << 10;
const MOST_TAIL_LINES: usize = (PIECE_BYTES + TAIL_BYTES) / "1 0 0\n".len();

struct Piece {
    bytes: Range<usize>,
    lines: usize,
}

/// What `keep` takes from each line, or else `None`, with `reader` left where it was.
pub(super) fn read<T: Clone + Default + Send>(
    form: &Form,
    reader: &mut Reader,
    threads: Threads,
    keep: &(impl Fn(Written) -> T + Sync),
) -> Option<Vec<T>> {
    if threads.count() == 1 {
        return None;
    }
    let mut head = reader.clone();
    let first = form.line(&mut head, 0).ok()??;
    let ending = head.last_byte().filter(|byte| b"])}\n\r".contains(byte))?;
    let pieces = cut(head.rest().as_bytes(), ending)?;
    let counts = || pieces.iter().map(|piece| piece.lines);

    // Zeroed memory costs nothing until it is first written, which the threads do in parallel.
    let total = 1 + counts().sum::<usize>();
    let mut kept = vec![T::default(); total + MOST_TAIL_LINES];
    kept.truncate(total);
    kept[0] = keep(first);
    let slices = threads::slices(&mut kept[1..], counts());
    let separators = threads.map(pieces.iter().zip(slices), |(piece, slots)| {
        let mut reader = head.ahead(piece.bytes.start);
        for slot in slots {
            // The index serves only to check the number of lines, which reading the tail does below.
            *slot = keep(form.line(&mut reader, 0).ok()??);
        }
        (head.rest().len() - reader.rest().len() == piece.bytes.end).then(|| reader.separators())
    });

    head.skip(pieces.last()?.bytes.end);
    let kept = form.read_rest(&mut head, kept, keep).ok()?;
    // One line of text may span pieces, and must not mix separators. No piece can tell whether it
    // does, so a text that mixes them anywhere is read in order instead.
    let separators =
        separators.into_iter().try_fold(head.separators(), |all, more| Some(all.with(more?)))?;
    if separators.are_mixed() {
        return None;
    }
    *reader = head;
    Some(kept)
}

/// Pieces that each end with `ending`, or `None` if they would hold too many lines.
fn cut(text: &[u8], ending: u8) -> Option<Vec<Piece>> {
    let body = &text[..text.len().saturating_sub(TAIL_BYTES)];
    let (mut pieces, mut start, mut total) = (Vec::new(), 0, 0);
    while let Some(more) = body.get(start + PIECE_BYTES..).and_then(|on| memchr::memchr(ending, on))
    {
        let end = start + PIECE_BYTES + more + 1;
        let lines = memchr::memchr_iter(ending, &body[start..end]).count();
        total += lines;
        if total >= MAX_LINES {
            return None;
        }
        pieces.push(Piece { bytes: start..end, lines });
        start = end;
    }
    Some(pieces)
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;
    use crate::stars::Lines;

    const COUNT: usize = 2500;

    /// What stands before the lines, one line, what parts them, and what follows.
    const STYLES: [[&str; 4]; 9] = [
        ["[", "[A, B, C]", ", ", "]\n"],
        ["[", "[A,B,C]", ",", "]"],
        ["line = [\n", "  [A,B,C]", ",\n", ",\n]\n"],
        ["제목\n```\n{", "{A, B, C}", ",\r\n", "};\n```\n"],
        ["[", "(A, B, C)", "\u{a0}", "]"],
        ["", "A B C", "\n", ""],
        ["A,B,C\r\n2500\r\n", "A,B,C", "\r\n", "\r\n\r\n"],
        ["2500\r", "A\tB\tC", "\r", "\r"],
        ["", "\"A\";\"B\";\"C\"", "\n", "\n"],
    ];

    fn text(rng: &mut Pcg64, [before, line, between, after]: [&str; 4], most: i64) -> String {
        let line = |_| {
            let [a, b, c] = [1, -most, -most].map(|least| rng.random_range(least..=most));
            line.replace('A', &a.to_string())
                .replace('B', &b.to_string())
                .replace('C', &c.to_string())
        };
        format!("{before}{}{after}", Vec::from_iter((0..COUNT).map(line)).join(between))
    }

    #[track_caller]
    fn assert_read_alike(text: &str) -> bool {
        let in_order = Lines::parse(text);
        assert!(Threads::run(2, |threads| Lines::parse_with(text, threads)) == in_order, "{text}");
        in_order.is_ok()
    }

    #[test]
    fn the_usual_styles_are_read_in_pieces() {
        let mut rng = Pcg64::seed_from_u64(0);
        for (style, most) in STYLES.into_iter().flat_map(|style| [(style, 9), (style, i64::MAX)]) {
            let text = text(&mut rng, style, most);
            let (form, mut reader) = Form::open(&text).unwrap();
            let kept = Threads::run(2, |threads| read(&form, &mut reader, threads, &|_| 1));
            assert_eq!(kept, Some(vec![1; COUNT]), "{style:?}");
            assert!(assert_read_alike(&text));
        }
    }

    #[test]
    fn a_slip_anywhere_is_read_as_it_is_in_order() {
        let slips = ["", "]", "[", "\n", "\r", ",", " ", "0", "x", "```\n", "[0, 0, 1]", "1 2 3\n"];
        let (mut rng, mut accepted) = (Pcg64::seed_from_u64(1), 0);
        for style in STYLES {
            let clean = text(&mut rng, style, 999);
            for _ in 0..100 {
                // Half of the slips are near the first cut.
                let places = [0..clean.len(), PIECE_BYTES..PIECE_BYTES + 70];
                let places = places.choose(&mut rng).unwrap().clone();
                let (start, length) = (rng.random_range(places), rng.random_range(0..2));
                let (Some(head), Some(tail)) = (clean.get(..start), clean.get(start + length..))
                else {
                    continue;
                };
                let slip = slips.choose(&mut rng).unwrap();
                accepted += usize::from(assert_read_alike(&format!("{head}{slip}{tail}")));
            }
        }
        assert!((100..700).contains(&accepted), "{accepted}");
    }

    #[test]
    fn separators_that_mix_only_across_pieces_are_refused() {
        let middle = "[1, 2, 3], ".repeat(COUNT);
        for (early, late) in [("[1,2,3]", "[1 2 3]"), ("[1 2 3]", "[1,2,3]")] {
            let on = |between| format!("[{middle}{early},{between}{middle}{late}, {middle}]");
            assert!(!assert_read_alike(&on(" ")));
            assert!(assert_read_alike(&on("\n")));
        }
    }

    #[test]
    fn the_limit_on_lines_is_exact() {
        for surplus in [0, 1, COUNT] {
            let text = "1 0 0\n".repeat(MAX_LINES + surplus);
            assert_eq!(assert_read_alike(&text), surplus == 0);
        }
    }
}
