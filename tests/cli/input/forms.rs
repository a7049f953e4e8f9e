//! Every saved form gives the clean file's result.

use std::io::Write;

use encoding_rs::EUC_KR;

use super::{BOARD, LIST, ROWS, solve};
use crate::support::command;

const TURNS: &str = "8 2 0\n2 4 1\n2 3 0\n2 2 0\n0\n";
const PICTURE: [&str; 7] =
    ["*......", ".......", "....*..", "*..*..*", ".......", ".......", "*......"];

/// The forms that every problem shares, of a text whose numbers are parted by single spaces.
fn saved(clean: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let quoted = format!("\"{}\"", clean.trim_end().replace(' ', "\",\"").replace('\n', "\"\n\""));
    let texts = [
        clean.to_owned(),
        windows.clone(),
        clean.replace('\n', "\r"),
        clean.replace(' ', "\t"),
        clean.replace(' ', "\u{a0}").replace('-', "\u{2212}"),
        clean.replace(' ', "\u{3000}"),
        format!("\n \n{}", clean.replace('\n', "\n\n")),
        clean.trim_end().to_owned(),
        format!("```\n{clean}```\n"),
        format!("## Sample input\n\n```text\n{clean}```"),
        clean.replace(' ', ",").replace('\n', ",,,,\r\n"),
        clean.replace(' ', ";"),
        quoted,
    ];
    let encoded = [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        EUC_KR.encode(&format!("예제 입력 1\n\n{}", clean.replace(' ', "\u{3000}"))).0.into_owned(),
    ];
    texts.into_iter().map(String::into_bytes).chain(encoded).collect()
}

#[test]
fn medusa_reads_every_form() {
    let (head, grid) = BOARD.split_at(BOARD.find("0 0 0 0 0\n").unwrap());
    let own = [
        format!("{head}{}", grid.replace(' ', "")),
        format!("5 6\n0 2 4 1\n2 2\n2 3\n3 4\n4 4\n4 4\n0 0\n{grid}"),
    ];
    for input in saved(BOARD).into_iter().chain(own.map(String::into_bytes)) {
        assert_eq!(solve("medusa", &input).success(), TURNS, "{}", input.escape_ascii());
    }
}

#[test]
fn the_line_of_no_warriors_may_be_absent() {
    for third_line in ["\n", ""] {
        let input = format!("3 0\n0 0 0 2\n{third_line}0 0 0\n0 0 0\n0 0 0\n");
        assert_eq!(solve("medusa", input).success(), "0 0 0\n0\n");
    }
}

#[test]
fn stars_reads_every_form() {
    let own = [
        LIST.to_owned(),
        LIST.replace(' ', "").replace('-', "\u{2212}"),
        LIST.replace(',', ""),
        format!("int[][] line = {};", LIST.trim_end().replace('[', "{").replace(']', "}")),
        "line = [\n  (1, 0, -1),\n  (0, 1, 2),\n  (1, 2, -3),\n  (1, -1, -6),\n]\n".to_owned(),
        format!("4\n{ROWS}"),
        format!("A;B;C\r\n{}", ROWS.replace(' ', ";")),
        format!("a b c\n4\n{ROWS}"),
        "C,A,B\n-1,1,0\n2,0,1\n-3,1,2\n-6,1,-1\n".to_owned(),
    ];
    for input in saved(ROWS).into_iter().chain(own.map(String::into_bytes)) {
        assert_eq!(
            solve("stars", &input).json(),
            serde_json::json!(PICTURE),
            "{}",
            input.escape_ascii()
        );
    }
}

#[test]
fn queens_reads_every_form() {
    for input in saved("8\n") {
        assert_eq!(solve("queens-count", &input).success(), "92\n", "{}", input.escape_ascii());
    }
    for input in saved("4\n0 4 0 0\n").into_iter().chain([b"4\n[0, 4, 0, 0]".into()]) {
        let answer = solve("queens-complete", &input).success();
        assert_eq!(answer, "2 4 1 3\n", "{}", input.escape_ascii());
    }
}

#[test]
fn what_is_skipped_is_said_on_standard_error() {
    let outcome = solve("stars", "예제 입력 1\n[[1, 0, 0], [-2, 0, 0], [0, 1, -4]]");
    assert!(
        outcome.stderr.contains("line 1: skipped the title `예제 입력 1`"),
        "{}",
        outcome.stderr
    );
    assert!(outcome.stderr.contains("line 2: `[-2, 0, 0]` repeats"), "{}", outcome.stderr);
    assert_eq!(outcome.success(), "[\"*\"]\n");
    assert_eq!(solve("stars", LIST).stderr, "");
    assert_eq!(solve("stars", "B A C\n1 0 0\n0 1 0").stderr, "");
}

/// A long input is first tried by its head, wherever that happens to be cut.
#[test]
fn a_long_file_is_not_judged_by_its_head() {
    let padding = ",".repeat(70_000);
    let rows: String = (0..9000).map(|at| format!("1 0 {at}\n")).collect();
    let board = format!("2 20000\n0 0 0 1\n{}0 0\n0 0\n", "1 1\n".repeat(20_000));
    for (problem, input, answer) in [
        ("medusa", board, "0\n"),
        ("medusa", BOARD.replacen('\n', &format!("{padding}\n"), 1), TURNS),
        ("medusa", BOARD.replacen(' ', &" ".repeat(70_000), 1), TURNS),
        ("stars", format!("Title\n9000\n{rows}"), "[]\n"),
        ("queens-complete", format!("4{padding}\n0,4,0,0\n"), "2 4 1 3\n"),
    ] {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        let mut redirected = command();
        let redirected = redirected.args(["solve", problem]).stdin(file.reopen().unwrap());
        assert_eq!(redirected.output().unwrap().stdout, answer.as_bytes());

        let outcome = solve(problem, input);
        assert!(outcome.stderr.matches("skipped").count() <= 1, "{}", outcome.stderr);
        assert_eq!(outcome.success(), answer);
    }
}
