//! Bad input gets exit 2, its place, what was expected and what was found.

use super::{BOARD, ROWS, solve};
use crate::support::puri;

#[track_caller]
fn assert_refused(problem: &str, input: &str, (line, column): (usize, usize), words: &str) {
    let message = solve(problem, input).refusal();
    let has_place = message.contains(&format!("line {line}, column {column}:"));
    assert!(has_place && message.contains(words), "{input:?}\n{message}");

    let korean = puri(&["solve", problem, "--lang", "ko"], input).refusal();
    let has_place = korean.contains(&format!("{line}번째 줄 {column}번째 글자:"));
    assert!(has_place && !korean.contains("expected") && !korean.contains("found"), "{korean}");
}

#[test]
fn medusa_names_each_fault() {
    for (right, wrong, place, words) in [
        (BOARD, "", (1, 1), "found an empty input"),
        ("5 6\n", "5 6 ", (1, 1), "expected 2 numbers on the first line (N and M), found 6"),
        ("5 6", "1 6", (1, 1), "of 2 to 10,000, found `1`"),
        ("5 6", "5 -1", (1, 3), "of 0 to 10,000,000, found `-1`"),
        ("5 6", "5 7", (3, 1), "expected 14 numbers (two a warrior)"),
        ("5 6", "5 5", (3, 1), "grid, found 12"),
        ("0 2 4 1", "0 2 4", (2, 1), "expected 4 numbers on the second line"),
        ("0 2 4 1", "0 2 0 2", (2, 5), "found both at `0 2`"),
        ("0 2 4 1", "1 1 4 1", (2, 1), "expected the house on a road"),
        ("0 2 4 1", "0 2 4 4", (2, 5), "expected the park on a road"),
        ("3 3 4", "3 3 5", (3, 11), "of 0 to 4, found `5`"),
        ("2 2 2 3", "0 2 2 3", (3, 1), "expected no warrior on the house"),
        ("1 1 0 0 0", "1 2 0 0 0", (7, 3), "of 0 to 1, found `2`"),
        ("1 1 0 0 0", "1 1 0 0", (7, 1), "expected 5 cells in a grid row, found 4"),
        ("1 1 0 0 0", "1100", (7, 1), "expected 5 cells in a grid row, found 4"),
        ("1 1 0 0 0", "11020", (7, 4), "found `2`"),
        ("1 1 0 0 0", "1 1 O 0 0", (7, 5), "expected a grid cell, found `O`"),
        ("0 0 0 0 1\n", "", (7, 10), "expected 5 rows in the grid, found 4"),
        ("0 0 0 0 1\n", "0 0 0 0 1\n0 0 0 0 0\n", (9, 1), "expected the end of the input"),
        ("0 0 0 0 1\n", "0 0 0 0 1\n```\n8 2 0\n", (10, 1), "found `8 2 0`"),
        ("5 6\n", "Input 1 of 2\n5 6\n", (1, 1), "found `Input`; a title is skipped only before"),
    ] {
        assert_refused("medusa", &BOARD.replacen(right, wrong, 1), place, words);
    }
}

#[test]
fn stars_names_each_fault() {
    for (input, place, words) in [
        ("[[1,0,0],[0,1,0],[1,\n", (1, 21), "expected a coefficient, found the end of the input"),
        ("[[1,0,0],[0,1,0]", (1, 17), "expected `]`"),
        ("[[1,0,0),[0,1,0]]", (1, 8), "expected `]`, found `)`"),
        ("[[1,0,0]] [[0,1,0]]", (1, 11), "expected the end of the input"),
        ("[1,0,0]", (1, 2), "expected a line such as [A, B, C], found `1`"),
        ("[[1.5,0,0],[0,1,0]]", (1, 3), "no decimal point or exponent, found `1.5`"),
        ("1 0 1e5", (1, 5), "found `1e5`"),
        ("1 0 1-2", (1, 5), "found `1-2`"),
        ("1 0 \u{2013}2", (1, 5), "(U+2013)"),
        ("[[0,0,1],[0,1,0]]", (1, 2), "A and B are not both 0, found `[0,0,1]`"),
        ("[[18446744073709551616,0,0]]", (1, 3), "to 9,223,372,036,854,775,807"),
        ("1 0 -9223372036854775808", (1, 5), "of -9,223,372,036,854,775,807 to"),
        ("[[1,0,0],[0,1]]", (1, 10), "expected 3 numbers (A, B and C), found 2"),
        ("1 0 0\r\n0 1 0 7\r\n", (2, 1), "expected 3 numbers (A, B and C), found 4"),
        ("1 0 0\n2\n", (2, 1), "found 1"),
        (&format!("5\n{ROWS}"), (1, 1), "expected 5 rows after this count, found 4"),
        ("1 0 0\nSecond line\n0 1 0", (2, 1), "found `Second`"),
    ] {
        assert_refused("stars", input, place, words);
    }
}

#[test]
fn a_doubtful_separator_is_never_guessed() {
    for (input, column, words) in [
        ("1,5;2", 1, "`1,5` may be one number or two"),
        ("2 1,5", 3, "`1,5` may be"),
        ("1,5\t2", 1, "`1,5` may be"),
        ("1,5\u{a0}2", 1, "`1,5` may be"),
        ("1,000,2", 1, "`1,000` may be"),
        ("[[1, 2,000]]", 6, "`2,000` may be"),
        ("1,0,\"-1,500\"", 6, "`-1,500` may be"),
        ("1,,2,3", 2, "found an empty field"),
        ("1; ;2;3", 2, "found an empty field"),
        ("[[,1,2,3]]", 3, "found an empty field"),
    ] {
        assert_refused("stars", input, (1, column), words);
    }
    assert_refused("queens", "1,000\n", (1, 1), "`1,000` may be");
}

#[test]
fn a_line_break_in_brackets_hides_no_empty_field() {
    for (problem, input, place) in [
        ("stars", "[[1,\n,0,0],[0,1,0]]", (2, 1)),
        ("stars", "[[1,,\r\n0,0],[0,1,0]]", (1, 5)),
        ("stars", "[[\n ,1,0,0],[0,1,0]]", (2, 2)),
        ("stars", "[[1,0,0],\n,\n[0,1,0]]", (2, 1)),
        ("queens-complete", "4\n[0,\n,4,0,0]", (3, 1)),
    ] {
        assert_refused(problem, input, place, "found an empty field");
    }
    assert_eq!(solve("stars", "[[1\n,0,\n0]\n,[0,1,0],\n]").success(), "[\"*\"]\n");
}

#[test]
fn only_a_short_and_harmless_piece_of_a_line_is_shown() {
    let lines = "[1, 0, 0], ".repeat(500);
    let message = solve("stars", format!("[{lines}[1, \x1b\u{202e}x, 0], {lines}]")).refusal();
    assert!(message.contains("line 1, column 5506:") && message.contains("U+001B"), "{message}");
    assert!(message.len() < 400 && !message.contains(['\x1b', '\u{202e}']), "{message}");
}

#[test]
fn the_mark_stands_under_the_fault() {
    let message = solve("stars", "1 0 0\n0\u{3000}1\tx\n").refusal();
    assert!(message.contains("2 | 0\u{3000}1 x\n  |      ^"), "{message}");
}

#[test]
fn a_file_that_is_not_text_is_called_so() {
    let unmarked: Vec<_> = BOARD.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(solve("medusa", unmarked).refusal().contains("UTF-16 with no byte-order mark"));
    assert!(puri(&["solve", "medusa", "no-such.in"], "").refusal().contains("no-such.in"));
}
