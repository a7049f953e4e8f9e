use super::*;
use crate::{Caution, guess};

#[track_caller]
fn assert_guess(samples: &[&str], expected: &str) {
    let guesses = guess(samples, Caution::Drawing);
    let best = guesses.first().expect("there is a guess");
    assert_eq!(best.text().trim_end(), expected);
    assert_eq!(drawn(best, 30).len(), 30);
}

#[test]
fn counts_govern_lists_and_items() {
    assert_guess(&["4\n30 -12 7 55"], "N: 1..10\nA[N]: -100..100");
    assert_guess(&["5 2\n30 12 7 55 7"], "N: 1..10, M: 1..N\nA[N]: 1..100");
    assert_guess(
        &["3 20\n14 5\n6 31\n9 2"],
        "N: 1..10, M: 1..100\nrepeat N\n    a: 1..100, b: 1..100",
    );
    assert_guess(&["3\n17\n3 80\n8 1 5"], "N: 1..10\nrepeat N as i\n    A[i]: 1..100");
    assert_guess(&["1 2"], "N: 1..10, M: 1..10");
}

#[test]
fn test_cases_are_counted_or_closed() {
    assert_guess(&["2\n3\n10 20 15\n1\n40"], "T: 1..3\nrepeat T\n    N: 1..10\n    A[N]: 1..100");
    assert_guess(
        &["12 5\n7 30\n0 0"],
        "repeat 1..5\n    a: 1..100, b: 1..100\n    where a != 0 or b != 0\nN: 0, M: 0",
    );
}

#[test]
fn order_and_permutations_are_kept_but_a_lazy_sample_promises_nothing() {
    assert_guess(&["4\n3 1 4 2"], "N: 1..10\nA[N]: 1..N\ndistinct A");
    assert_guess(&["5\n2 11 11 40 57"], "N: 1..10\nA[N]: 1..100\nsorted A");
    assert_guess(&["5\n1 2 3 4 5"], "N: 1..10\nA[N]: 1..10");
}

#[test]
fn places_follow_the_size_that_they_lie_in() {
    assert_guess(
        &["4 2\n50 40 30 25\n1 3\n2 4"],
        "N: 1..10, M: 1..10\nA[N]: 1..100\nrepeat M\n    a: 1..N, b: 1..N\n    where a <= b",
    );
    assert_guess(
        &["5\n1 2\n3 2\n2 5\n4 5"],
        "N: 2..10\nrepeat N-1\n    a: 1..N, b: 1..N\n    where a != b\n    distinct min(a, b), max(a, b)\n    connected a, b",
    );
    assert_guess(
        &["3 4 2\n1 0 1 1\n0 1 1 0\n1 1 0 1\n0 1 2\n2 2 3"],
        "N: 3..7, M: 3..8, K: 1..10\nG[N][M]: 0..1\nwhere G[1][1] == G[N][M] == 1\nrepeat K\n    a: 0..N-1, b: 0..M-1, c: 1..min(3, N)\n    where G[a+1][b+1] == 0\n    distinct a, b",
    );
}

#[test]
fn grids_keep_their_codes_marks_and_walls() {
    assert_guess(
        &["4 5\n#####\n#S..#\n#.#E#\n#####"],
        "N: 3..8, M: 3..9\nG[N][M]: letters \"#.ES\"\nG has border \"#\"\nG has 1 of \"E\"\nG has 1 of \"S\"",
    );
    assert_guess(
        &["4\n0 1 0 2\n0 9 0 0\n2 0 0 1\n0 1 0 0"],
        "N: 4..8\nwhere N % 2 == 0\nG[N][N]: 0..2 | 9\nG has 1 of 9",
    );
    assert_guess(
        &["3\n0 15 7\n15 0 22\n7 22 0", "2\n0 4\n4 0"],
        "N: 2..7\nG[N][N]: 0..100\nsymmetric G\nG has diagonal 0",
    );
}

#[test]
fn words_commands_and_decimals_are_told_apart() {
    assert_guess(&["5\n01101"], "N: 1..10\nS[N]: letters \"01\"");
    assert_guess(&["keyboard"], "S[1..10]: letters \"a-z\"");
    assert_guess(
        &["3\npush 14\npop\npush 2"],
        "N: 1..10\nrepeat N\n    either a: \"pop\"\n    or b: \"push\", c: 1..100",
    );
    assert_guess(&["2\n0.5 2.25"], "N: 1..10\nA[N]: 0.50..2.25");
}

#[test]
fn a_second_sample_settles_what_one_leaves_open() {
    let text = |samples: &[&str]| guess(samples, Caution::Validated)[0].text().to_owned();
    let square = "3\n26 40 83\n49 60 57\n13 89 99";
    assert_guess(&[square], "N: 3\nG[N][N]: 1..100");
    assert!(text(&[square]).contains("G[N][N]"));
    assert!(text(&[square, "1\n10 20 30"]).contains("repeat N\n    a:"));
}

#[test]
fn samples_with_nothing_in_common_give_no_guess() {
    assert!(guess(&["1 2\n\n3", "x\ny y y\nz"], Caution::Drawing).is_empty());
    assert!(guess(&[" \n"], Caution::Drawing).is_empty());
}

#[test]
fn words_of_one_length_keep_it_only_for_drawing() {
    let text = |caution| guess(&["cab", "abb", "bca"], caution)[0].text().to_owned();
    assert_eq!(text(Caution::Drawing), "S[3]: letters \"abc\"\n");
    assert_eq!(text(Caution::Shrinking), "S[1..10]: letters \"abc\"\n");
}

#[test]
fn numbers_that_are_always_in_order_stay_so() {
    assert_guess(&["3 15", "20 41"], "N: 1..100, M: 1..100\nwhere N < M");
}

#[test]
fn a_long_run_of_uncounted_lines_can_be_shrunk() {
    let sample = "40 50\n".repeat(20);
    assert!(guess(&[&sample], Caution::Drawing)[0].text().starts_with("repeat 20\n"));
    assert!(guess(&[&sample], Caution::Shrinking)[0].text().starts_with("repeat 1..20\n"));
}
