//! `puri stars points`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::LIST;
use crate::support::{command, puri};

fn points(input: &str) -> String {
    puri(&["stars", "points"], input).success()
}

#[test]
fn stars_are_sorted_by_x_then_y() {
    assert_eq!(points(LIST), "1 -5\n1 -2\n1 1\n4 -2\n5 -1\n7 -2\n");
    assert_eq!(points("[[2, 0, -1], [0, 1, 0]]"), "");
}

#[test]
fn far_stars_are_exact() {
    assert_eq!(points("[[1, 100000, 100000], [1, 99999, -100000]]"), "19999900000 -200000\n");
    let near_miss = "[[0, 1, -200000000], [200000000, -200000000, -1], [1, 0, -199999998]]";
    assert_eq!(points(near_miss), "199999998 200000000\n");
    let most = i128::from(i64::MAX);
    let farthest = format!("1 {most} {most}\n1 {} -{most}", most - 1);
    assert_eq!(points(&farthest), format!("{} {}\n", 2 * most * most - most, -2 * most));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut puri = command();
    puri.args(["stars", "points"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = puri.stderr(Stdio::piped()).spawn().unwrap();
    let grid: String = (0..500).map(|at| format!("1 0 -{at}\n0 1 -{at}\n")).collect();
    child.stdin.take().unwrap().write_all(grid.as_bytes()).unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "0 0");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_named_tuple_of_lines_is_not_taken_for_a_title() {
    assert_eq!(
        super::solve("stars", "line = (\n(1, 0, 0),\n(0, 1, 0),\n)\n").success(),
        "[\"*\"]\n"
    );
}
