//! Each method alone, and all together, against the plain search.

use super::*;
use crate::queens::random::{dropped, thinned};
use crate::queens::{plain, verify};

fn patient() -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// Whether the board was filled, after checking the placement.
#[track_caller]
fn is_filled(board: &Partial, completion: Completion) -> bool {
    let Completion::Found(columns) = completion else {
        assert_eq!(completion, Completion::Impossible, "{board:?}");
        return false;
    };
    assert_eq!((columns.len(), verify(&columns)), (board.size() as usize, Ok(())));
    assert!(board.fixed().iter().all(|&(row, column)| columns[row as usize] == column));
    true
}

/// A placement of `inner` queens, moved `margin` down and to the right on a larger board.
fn block(size: u32, inner: u32, margin: u32) -> Partial {
    let queens = thinned(inner, inner as usize, 0).fixed().to_vec();
    Partial::new(size, queens.into_iter().map(|(r, c)| (r + margin, c + margin))).unwrap()
}

#[test]
fn every_method_agrees_with_the_plain_search() {
    let (mut filled, mut evicted, mut refuted, mut weighed) = (0, 0, 0, 0);
    for seed in 0..600 {
        let size = 1 + seed as u32 % 24;
        let vacant = (seed as u32 / 24 % 5 + size / 3).min(size);
        let board = dropped(size, (size - vacant) as usize, seed);
        let can_be_filled = !plain::completions(&board).is_empty();
        let agrees =
            |completion| assert_eq!(is_filled(&board, completion), can_be_filled, "{seed}");

        let mut keep_going = patient;
        let budget = &mut Budget::new(&mut keep_going);
        let random = &mut Pcg64Mcg::seed_from_u64(seed);
        let taken = Taken::new(size as usize, board.fixed());
        let squares = Squares::new(&board, &taken, budget).continue_value().unwrap().unwrap();
        let mut exact = Exact::new(&squares);
        // Short turns, so that it restarts often.
        let mut turns = (1..).map(|turn| exact.search(random, budget.of(100 * turn)));
        agrees(turns.find_map(Turn::break_value).unwrap());
        agrees(complete(&board, patient));
        agrees(narrow::search(&board, budget));
        let by_evicting =
            evict::search(&board, &taken, random, budget.of(20_000)).map_break(agrees);
        let by_weighing = Weights::new(&squares).search(budget.of(20_000)).map_break(agrees);
        if can_be_filled {
            (filled, evicted) = (filled + 1, evicted + u32::from(by_evicting.is_break()));
        } else {
            (refuted, weighed) = (refuted + 1, weighed + u32::from(by_weighing.is_break()));
        }
    }
    assert!(filled > 100 && 2 * evicted > filled, "{evicted} of {filled}");
    assert!(refuted > 100 && 2 * weighed > refuted, "{weighed} of {refuted}");
}

#[test]
fn random_boards_are_decided_at_every_fill() {
    for size in [30, 100, 1000] {
        let mut impossible = 0;
        for percent in (5..=95).step_by(5).chain([76, 78, 92, 93, 94]) {
            let queens = size as usize * percent / 100;
            let (solvable, unknown) = (thinned(size, queens, 1), dropped(size, queens, 1));
            assert_eq!(solvable.fixed().len(), queens);
            assert!(is_filled(&solvable, complete(&solvable, patient)));
            impossible += u32::from(!is_filled(&unknown, complete(&unknown, patient)));
        }
        assert!((1..20).contains(&impossible), "{size}: {impossible}");
    }
}

#[test]
fn a_large_board_is_filled_the_same_way_each_time() {
    let board = dropped(100_000, 1000, 0);
    let completion = complete(&board, patient);
    assert_eq!(completion, complete(&board, patient));
    assert!(is_filled(&board, completion));
}

#[test]
fn a_crowded_centre_is_refuted_where_backtracking_would_not_end() {
    assert_eq!(complete(&block(200, 54, 73), patient), Completion::Impossible);
}

#[test]
fn a_stopped_search_is_undecided() {
    for board in [block(30, 9, 0), block(100, 30, 0), dropped(100_000, 10, 0)] {
        let mut calls = 0;
        let impatient = || {
            calls += 1;
            if calls < 40 && board.size() < 1000 { patient() } else { ControlFlow::Break(()) }
        };
        assert_eq!(complete(&board, impatient), Completion::Undecided);
    }
}
