//! `solve`, `check` and `gen` on the three problems.

use super::{placement, run};
use crate::support::puri;

#[test]
fn a_board_is_read_as_people_save_it() {
    let clean = run("solve queens-complete", "8\n0 0 5 0 0 0 0 3\n").success();
    let columns = placement(&clean, 8);
    assert_eq!((columns[2], columns[7], clean.lines().count()), (5, 3, 1));
    for saved in
        ["\u{feff}예제 입력 1\r\n8\r\n0;0;5;0;0;0;0;3", "```\n8\n[0, 0, 5, 0, 0, 0, 0, 3]\n```"]
    {
        assert_eq!(run("solve queens-complete", saved).success(), clean);
    }
    assert_eq!(run("solve queens-complete", "4\n1 0 0 0").success(), "-1\n");
    assert_eq!(run("solve queens-count", "8\r\n").success(), "92\n");
}

#[test]
fn bad_inputs_are_refused_with_their_place() {
    for (problem, input, place, cause) in [
        ("queens", "0", "line 1, column 1", "N from 1 to 4,000,000,000"),
        ("queens", "8\n9", "line 2, column 1", "nothing after N"),
        ("queens-count", "33", "line 1, column 1", "N from 1 to 32"),
        ("queens-complete", "1000001\n0", "line 1, column 1", "N from 1 to 1,000,000"),
        ("queens-complete", "4\n0 5 0 0", "line 2, column 3", "a column from 1 to 4"),
        ("queens-complete", "4\n0 0 0", "line 2, column 6", "4 columns after N, found 3"),
        ("queens-complete", "4\n0 0 0 0 0", "line 2, column 9", "nothing after the 4 columns"),
        (
            "queens-complete",
            "4\n1 0 3 0",
            "line 2, column 5",
            "row 1, column 1 and at row 3, column 3",
        ),
    ] {
        let message = puri(&["solve", problem], input).refusal();
        assert!(message.contains(place) && message.contains(cause), "{input}: {message}");
    }
}

#[test]
fn check_takes_any_right_answer_and_words_the_first_fault() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("input");
    for (problem, input, output, fault) in [
        ("queens", "4", "2\n4\n1\n3\n", None),
        ("queens", "4", " 3 1\r\n\t4 2", None),
        ("queens", "3", "-1", None),
        ("queens", "4", "-1", Some("A placement exists")),
        ("queens", "4", "", Some("prints nothing")),
        ("queens", "4", "2 4 1 3 3", Some("prints 5")),
        ("queens", "4", "1 3 0 2", Some("row 3 is in column 0")),
        ("queens", "4", "2 4 1 4294967299", Some("row 4 is in column 4294967299")),
        ("queens", "4", "2 4 3 1", Some("rows 2 and 3 share a diagonal")),
        ("queens", "4", "2 4 2 3", Some("rows 1 and 3 share a column")),
        ("queens", "4", "[2, 4, 1, 3]", Some("`[2,`")),
        ("queens", "4000000000", "1", Some("prints 1")),
        ("queens-count", "6", "4 \r\n\n", None),
        ("queens-count", "6", "4\n4", Some("end at 4, but your program goes on with `4`")),
        ("queens-complete", "4\n1 0 0 0", "-1", None),
        ("queens-complete", "4\n2 0 0 0", "-1", Some("A placement exists")),
        ("queens-complete", "4\n2 0 0 0", "3 1 4 2", Some("row 1 was given in column 2")),
    ] {
        std::fs::write(&file, input).unwrap();
        let outcome = puri(&["check", problem, file.to_str().unwrap(), "-"], output);
        assert_eq!(outcome.code, i32::from(fault.is_some()), "{output}: {}", outcome.stdout);
        assert!(outcome.stdout.contains(fault.unwrap_or_default()), "{}", outcome.stdout);
    }
}

#[test]
fn gen_gives_only_the_sites_sizes() {
    assert_eq!(run("gen queens --seed 1 --size 213", "").success(), "213\n");
    assert!(run("gen queens-complete --seed 1 --size 30", "").success().starts_with("30\n"));
    for (problem, size) in [("queens", 10), ("queens-count", 15), ("queens-complete", 31)] {
        let message = run(&format!("gen {problem} --seed 1 --size {size}"), "").refusal();
        assert!(message.contains("the site gives only"), "{message}");
    }
}
