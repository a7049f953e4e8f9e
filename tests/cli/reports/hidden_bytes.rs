//! Two outputs that differ never look the same.

use super::{ONE_STAR, TINY_MEDUSA, judge_shell};
use crate::support::{installed, puri};

#[test]
fn check_shows_and_names_what_is_hidden() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("input");
    let cases: [(&str, &str, &[u8], &str); 10] = [
        ("queens-count", "1", b"\x1b[32m1\x1b[0m\n", "`<ESC>[32m1<ESC>[0m` (<ESC> is the escape"),
        ("queens-count", "1", b"1\0\n", "`1<NUL>` (<NUL> is a null character)"),
        ("queens-count", "1", b"\n1\n", "starts with an empty line"),
        ("queens-count", "1", b" 1\n", "`␣1`"),
        ("queens-count", "1", "1\u{200b}\n".as_bytes(), "zero-width"),
        ("medusa", TINY_MEDUSA, b"0\t1 0\n0\n", "`0<TAB>1 0`"),
        ("medusa", TINY_MEDUSA, b"0  1 0\n0\n", "`0␣␣1 0`"),
        ("medusa", TINY_MEDUSA, b"0 1 0\n0\n\0", "goes on with `<NUL>`"),
        ("queens", "4", b"2\n4\n1\n3\x07\n", "`3<U+0007>`"),
        ("stars", ONE_STAR, b"[\"*\"]\0", "`[\"*\"]<NUL>`"),
    ];
    for (problem, input, output, words) in cases {
        std::fs::write(&file, input).unwrap();
        let outcome = puri(&["check", problem, file.to_str().unwrap(), "-"], output);
        assert!(outcome.code == 1 && outcome.stdout.contains(words), "{words}: {}", outcome.stdout);
    }
}

#[test]
fn the_columns_and_the_json_show_a_colour_code() {
    if !installed("sh") {
        return;
    }
    let green = r"printf '\033[32m1\033[0m\n'";
    let shown = judge_shell("queens-count", "1", green, &[]).stdout;
    assert!(shown.contains("  <ESC>[32m1<ESC>[0m  <--") && !shown.contains('\x1b'), "{shown}");
    let report = judge_shell("queens-count", "1", green, &["--json"]).json();
    assert!(report["first_difference"].as_str().unwrap().contains("colour code"), "{report:#}");
    assert_eq!(report["counterexample"]["actual"], "<ESC>[32m1<ESC>[0m\n");
}

#[test]
fn an_empty_line_is_called_one() {
    if installed("sh") {
        let shown = judge_shell("queens-count", "1", "echo; echo 1", &[]).stdout;
        assert!(shown.contains("<empty line>  <--") && !shown.contains("``"), "{shown}");
        assert!(shown.contains("One of them is an empty line."), "{shown}");
    }
}

#[test]
fn an_extra_or_missing_last_line_is_marked() {
    if installed("sh") {
        let shown = judge_shell("queens-count", "1", "echo 1; echo 1", &[]).stdout;
        assert!(shown.contains("\n(no line) ") && shown.contains(" 1  <--"), "{shown}");
        let stops_early = format!("'{}' solve medusa | sed '$d'", env!("CARGO_BIN_EXE_puri"));
        let shown = judge_shell("medusa", TINY_MEDUSA, &stops_early, &[]).stdout;
        assert!(shown.contains("(no line)  <--"), "{shown}");
    }
}

#[test]
fn long_lines_are_shown_from_where_they_differ() {
    if !installed("sh") {
        return;
    }
    // Two stars 300 apart. Only this input gets the last one wrong, so it cannot be shrunk.
    let input = "[[0, 1, 0], [1, 0, 0], [1, 0, -300]]";
    let program = format!(
        r#"read -r line; case $line in '{input}') echo '["*{}*."]';; *) echo "$line" | '{}' solve stars;; esac"#,
        ".".repeat(298),
        env!("CARGO_BIN_EXE_puri"),
    );
    let shown = judge_shell("stars", input, &program, &[]).stdout;
    let ends = |heading: &str, end: &str| {
        shown.lines().any(|line| line.starts_with(heading) && line.ends_with(end))
    };
    assert!(ends("Expected", "..*\"") && ends("Your output", ".*.\""), "{shown}");
}
