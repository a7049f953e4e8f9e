//! `puri queens place` and `puri queens list`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::{placement, run};
use crate::support::command;

#[test]
fn place_prints_a_column_a_line_as_solve_does() {
    for size in [1, 8, 26, 213, 2012, 99_991, 99_999] {
        let output = run(&format!("queens place {size}"), "").success();
        assert_eq!(placement(&output, size).len(), output.lines().count());
        assert!(output == run("solve queens", &size.to_string()).success());
    }
}

#[test]
fn place_keeps_fixed_queens() {
    let columns = placement(&run("queens place 1000 --prefix 1,3 --fix 500,7", "").success(), 1000);
    assert_eq!([columns[0], columns[1], columns[499]], [1, 3, 7]);
}

#[test]
fn a_proved_impossibility_is_exit_1_for_place_and_0_for_solve() {
    for line in ["queens place 3", "queens place 4 --fix 1,1", "queens place 6 --prefix 1"] {
        let outcome = run(line, "");
        assert_eq!((outcome.code, outcome.stdout.as_str()), (1, "-1\n"), "{line}");
    }
    assert_eq!(run("solve queens", "2").success(), "-1\n");
}

#[test]
fn running_out_of_time_is_exit_3_with_no_answer() {
    let outcome = run("queens place 100000 --fix 1,1 --timeout 0", "");
    assert_eq!((outcome.code, outcome.stdout.as_str()), (3, ""));
    assert!(outcome.stderr.contains("undecided"), "{}", outcome.stderr);
}

#[test]
fn endless_outputs_start_at_once_and_end_quietly_with_the_pipe() {
    let first_of_30 =
        "1 3 5 2 4 9 11 13 15 7 23 26 28 25 22 24 30 27 29 16 12 10 8 6 18 20 17 14 21 19";
    for (arguments, first) in [(["place", "4000000000"], "2"), (["list", "30"], first_of_30)] {
        let mut command = command();
        command.arg("queens").args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let rest = child.wait_with_output().unwrap();
        assert_eq!((line.as_str(), rest.status.code(), rest.stderr.len()), (first, Some(0), 0));
    }
}

#[test]
fn list_is_lexicographic_and_honours_its_flags() {
    assert_eq!(run("queens list 4", "").success(), "2 4 1 3\n3 1 4 2\n");
    assert_eq!(run("queens list 10", "").success().lines().count(), 724);
    assert_eq!(run("queens list 12 --limit 1", "").success(), "1 3 5 8 10 12 6 11 2 7 9 4\n");
    assert_eq!(
        run("queens list 8 --prefix 1 --fix 8,3", "").success(),
        "1 7 4 6 8 2 5 3\n1 7 5 8 2 4 6 3\n"
    );
    assert_eq!(run("queens list 4 --prefix 2,4,1,3", "").success(), "2 4 1 3\n");
    assert_eq!(run("queens list 8 --limit 0", "").success(), "");
    let none = run("queens list 3", "");
    assert!(none.stderr.contains("no such placement"));
    assert_eq!(none.success(), "");
}

#[test]
fn list_draws_boards_side_by_side() {
    let [one, two] =
        [1, 2].map(|k| run(&format!("queens list 4 --draw --limit {k}"), "").success());
    assert_eq!(one.lines().count(), two.lines().count());
    assert!(two.len() > one.len() && one.lines().count() >= 4);
}

#[test]
fn bad_boards_are_refused_with_the_cause() {
    for (line, cause) in [
        ("place 8 --fix 2,3 --fix 5,6", "row 2, column 3 and at row 5, column 6 share a diagonal"),
        ("list 8 --prefix 4 --fix 1,5", "row 1, column 4 and at row 1, column 5 share a row"),
        ("place 8 --prefix 1,3,1", "row 1, column 1 and at row 3, column 1 share a column"),
        ("place 8 --fix 0,1", "--fix: expected a whole number from 1 to 8, found `0`"),
        ("place 8 --fix 3", "expected ROW,COL"),
        ("place 8 --prefix 1,,3", "--prefix: expected a whole number"),
        ("place 1 --prefix 1,1", "only 1"),
        ("place -4", "found `-4`"),
        ("place 4000000001", "from 1 to 4,000,000,000"),
        ("place 1000001 --fix 1,1", "from 1 to 1,000,000"),
        ("list 33", "from 1 to 32"),
        ("place 8 --timeout nan", "expected seconds"),
    ] {
        let message = run(&format!("queens {line}"), "").refusal();
        assert!(message.contains(cause), "{line}: {message}");
    }
}
