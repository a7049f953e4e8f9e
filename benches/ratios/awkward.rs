//! Shapes that defeat one short cut or another, on one thread.

use puri::medusa::Cell;
use rand::RngExt;

use crate::engines::{MEDUSA, STARS};
use crate::entrant::Entrant;
use crate::inputs::{board, grid, line_through, lines, open_board, random_line, scattered};
use crate::race::Bench;

type Shape = (&'static str, fn() -> String);

const BOARDS: [Shape; 4] = [
    ("a snaking route, N = 2,001, 100,000 warriors", || {
        let gap = |row| if row % 4 == 1 { 2000 } else { 0 };
        board(2001, 100_000, scattered(2001), |_, at| at.row % 2 == 0 || at.col == gap(at.row))
    }),
    ("random walls, N = 5,000, 100,000 warriors", || {
        let is_by_an_end = |at: Cell| at.row.max(at.col) < 20 || at.row.min(at.col) > 4980;
        board(5000, 100_000, scattered(5000), |rng, at| is_by_an_end(at) || rng.random_bool(0.7))
    }),
    ("100,000 warriors in one row, N = 5,000", || {
        board(5000, 100_000, |rng| Cell { row: 4000, col: rng.random_range(0..5000) }, |_, _| true)
    }),
    ("the limits: N = 10,000, 10,000,000 warriors", || open_board(10_000, 10_000_000)),
];

const LINES: [Shape; 6] = [
    ("100,000 lines through one point", || {
        lines(100_000, |rng| line_through(rng, 100_000, [123_456_789, -987_654_321]))
    }),
    ("20,000 lines through two distant points", || {
        lines(20_000, |rng| {
            let x = if rng.random() { 1 << 40 } else { 0 };
            line_through(rng, 100_000, [x, 7])
        })
    }),
    ("a grid of 3,000 by 3,000: 9,000,000 stars", || grid(3000)),
    ("10,000 lines in 40 directions", || lines(10_000, |rng| random_line(rng, 5, 300))),
    ("40,000 lines, coefficients up to 2^62", || {
        lines(40_000, |rng| random_line(rng, 1 << 62, 1 << 62))
    }),
    ("10,000 nearly parallel lines, coefficients near 2^62", || {
        lines(10_000, |rng| random_line(rng, 1000, 1000).map(|wobble| (1 << 62) + wobble))
    }),
];

pub(crate) fn run(bench: &Bench) {
    for (command, shapes) in [(MEDUSA, &BOARDS[..]), (STARS, &LINES)] {
        let entrants = shapes.iter().enumerate().map(|(index, (name, text))| {
            Entrant::puri(*name, 1, &command).reading(&bench.file(&index.to_string(), text()))
        });
        bench.times(&format!("awkward shapes: {}", command.join(" ")), entrants);
    }
}
