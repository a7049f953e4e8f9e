//! Placing queens, on an empty board and round fixed ones.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use puri::queens::internal::{dropped, thinned};
use puri::queens::{self, Completion, Partial};

use crate::entrant::Entrant;
use crate::race::{Bench, print_row};

const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) fn place(bench: &Bench) {
    let seq = Entrant::shell("seq", "seq 100000000");
    let puri = Entrant::puri("puri", 1, &["queens", "place", "100000000"]);
    bench.costs("queens place: 100,000,000 lines into a file", [seq, puri]);
}

/// The wall time to decide `board`, or to give up, and whether it was decided.
fn decide(board: &Partial) -> (f64, bool) {
    let started = Instant::now();
    let outcome = queens::complete(board, || {
        if started.elapsed() < PATIENCE {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    let seconds = started.elapsed().as_secs_f64();
    if let Completion::Found(columns) = &outcome {
        assert_eq!(queens::verify(columns), Ok(()));
        assert!(board.fixed().iter().all(|&(row, col)| columns[row as usize] == col));
    }
    (seconds, outcome != Completion::Undecided)
}

pub(crate) fn complete() {
    println!("\nqueens completion: queens dropped at random on safe squares, one run each");
    for (size, fixed) in [(1000, 10), (1000, 500), (1_000_000, 1000)] {
        let (seconds, is_decided) = decide(&dropped(size, fixed, 0));
        let remark = if is_decided { "" } else { "undecided" };
        print_row(&format!("N = {size}, {fixed} fixed"), seconds, remark);
    }
    every_fill(dropped);
    println!("\nqueens completion: a random part of a random placement, one run each");
    every_fill(thinned);
}

fn every_fill(board: fn(u32, usize, u64) -> Partial) {
    for size in [30, 100, 1000] {
        let fill =
            |percent: usize| (percent, decide(&board(size, size as usize * percent / 100, 0)));
        let fills: Vec<_> = (5..=95).map(fill).collect();
        let slowest = fills.iter().max_by(|(_, p), (_, q)| p.0.total_cmp(&q.0));
        let (percent, (seconds, _)) = slowest.expect("there are fills");
        let undecided: Vec<_> = fills.iter().filter(|fill| !fill.1.1).map(|fill| fill.0).collect();
        let remark = format!("at {percent}%; undecided in {PATIENCE:?}: {undecided:?}");
        print_row(&format!("N = {size}, the slowest fill of 5%, 6%, ... 95%"), *seconds, &remark);
    }
}
