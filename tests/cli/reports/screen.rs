//! The report ends on what matters, within one screen.

use super::{ONE_STAR, TINY_MEDUSA, judge_shell, judging};
use crate::support::{command, finish, installed, planted, puri};

/// What an 80 by 24 terminal still shows, above the shell's prompt.
fn last_screen(report: &str) -> String {
    let width = |letter: char| if ('가'..='힣').contains(&letter) { 2 } else { 1 };
    let mut rows = 0;
    let fits = |line: &&str| {
        rows += line.chars().map(width).sum::<usize>().div_ceil(80).max(1);
        rows <= 23
    };
    let mut lines: Vec<&str> = report.lines().rev().take_while(fits).collect();
    lines.reverse();
    lines.join("\n") + "\n"
}

#[track_caller]
fn assert_ends_on(report: &str, wanted: &[&str]) {
    let screen = last_screen(report);
    for words in wanted {
        assert!(screen.contains(words), "no `{words}` on the last screen of:\n{report}");
    }
}

#[test]
fn the_demo_ends_on_its_verdict_counterexample_and_first_mistake() {
    for (language, wanted) in [
        ("en", ["Wrong answer", "Counterexample\n4 2\n", "Mistake 1: Wrong cells are hidden"]),
        ("ko", ["틀렸습니다", "반례\n4 2\n", "실수 1: 가려지는 범위 오류"]),
    ] {
        let mut demo = command();
        demo.args(["demo", "--lang", language]).env_remove("COLUMNS").env_remove("LINES");
        let report = finish(&mut demo, "").success();
        assert_ends_on(&report, &wanted);
        assert!(!report.contains("번째 턴"), "{report}");
    }
}

#[test]
fn a_crash_ends_on_its_verdict_with_no_probe_scores() {
    if !installed("sh") {
        return;
    }
    for (problem, input) in [
        ("medusa", TINY_MEDUSA),
        ("stars", ONE_STAR),
        ("queens", "8"),
        ("queens-count", "8"),
        ("queens-complete", "4\n0 1 0 0"),
    ] {
        let report = judge_shell(problem, input, "seq 100 >&2; exit 3", &[]).stdout;
        assert_ends_on(&report, &["Runtime error", "exit code 3", "Counterexample\n"]);
        assert!(report.contains("\n100\n") && !report.contains("probes"), "{report}");
    }
}

#[test]
fn an_unnamed_mistake_gets_at_most_three_rows_of_scores() {
    if installed("sh") {
        let off_by_ten =
            format!("'{}' solve medusa | sed 's/^1 /11 /'", env!("CARGO_BIN_EXE_puri"));
        let report = finish(judging("medusa").args(["--command", &off_by_ten]), "").stdout;
        assert_ends_on(&report, &["Wrong answer", "Counterexample\n4 ", "not a known mistake"]);
        let rows = report.lines().filter(|line| line.contains(" probes ")).count();
        assert!((1..=3).contains(&rows), "{report}");
    }
}

#[test]
fn a_large_counterexample_is_printed_whole_above_the_ending() {
    if !installed("sh") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("input");
    let input = puri(&["gen", "medusa", "--seed", "1", "--size", "50"], "").success();
    std::fs::write(&file, &input).unwrap();
    // Only this very input fails, so it cannot be shrunk.
    let program = format!(
        r#"text=$(cat); [ "$text" = "$(cat '{}')" ] && exit 3; echo "$text" | '{}' solve medusa"#,
        file.display(),
        env!("CARGO_BIN_EXE_puri"),
    );
    for (language, verdict) in [("en", "Runtime error"), ("ko", "런타임 에러")] {
        let report = judge_shell("medusa", &input, &program, &["--lang", language]).stdout;
        assert_ends_on(&report, &[verdict, input.lines().next().unwrap(), "--save DIR"]);
        assert!(report.contains(&input), "{report}");
    }
}

#[test]
fn a_long_compiler_message_ends_on_its_first_error() {
    if installed("gcc") {
        let errors: String = (0..20).map(|k| format!("int a{k} = missing{k};\n")).collect();
        let (_folder, path) =
            planted("queens-count/right.c", &[("int main", &(errors + "int main"))]);
        let report = finish(judging("queens-count").arg(path), "").stdout;
        assert_ends_on(&report, &["Compile error", "missing0"]);
    }
}

#[test]
fn a_wide_terminal_is_used() {
    if installed("sh") {
        let mut wide = judging("queens-count");
        wide.args(["--input", "-", "--command", "echo debug; echo 1"]).env("COLUMNS", "200");
        let report = finish(&mut wide, "1").stdout;
        let widest = report.lines().map(str::len).max().unwrap();
        assert!((120..=200).contains(&widest), "{report}");
    }
}
