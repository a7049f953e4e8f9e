//! The judge's flags and reports, whatever the problem.

use serde_json::{Value, json};

use crate::support::{command, finish, installed, judge, planted, program, puri};

const WRONG_GAZE: &[(&str, &str)] = &[("seen > stones", "seen >= stones")];
const TINY: &str = "4 1\n0 0 0 2\n3 3\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";

fn judge_command(shell_command: &str, input: &str) -> Value {
    puri(&["judge", "medusa", "--json", "--input", "-", "--command", shell_command], input).json()
}

#[test]
fn the_demo_needs_no_compiler() {
    let shown = finish(command().arg("demo").env("PATH", ""), "").success();
    assert!(shown.contains("second-step-order"), "{shown}");
    let places = ["Wrong answer", "Turn 1:", "Counterexample", "shadow-shape"]
        .map(|words| shown.rfind(words).unwrap_or_else(|| panic!("no `{words}` in {shown}")));
    assert!(places.is_sorted(), "{shown}");
}

#[test]
fn a_report_has_the_fixed_keys_and_is_the_same_at_any_thread_count() {
    if !installed("g++") {
        return;
    }
    let (_folder, path) = planted("medusa/right.cpp", WRONG_GAZE);
    let [one, many] = ["1", "5"].map(|threads| {
        let mut report = judge("medusa", &path, &["--seed", "3", "--threads", threads]);
        for varying in ["time_ms", "memory_kb"] {
            assert!(report[varying].take().is_u64());
        }
        report
    });
    assert_eq!(one, many);
    for (key, value) in [
        ("format", json!(1)),
        ("problem", json!("medusa")),
        ("verdict", json!("wrong-answer")),
        ("seed", json!(3)),
        ("suite_version", json!(2)),
        ("beyond_site", json!(false)),
        ("source_line", Value::Null),
        ("notes", json!([])),
    ] {
        assert_eq!(one.get(key), Some(&value), "{key}");
    }
    assert!(one["cases_run"].as_u64() > Some(0));
    assert!(one["first_difference"].as_str().unwrap().starts_with("Turn "));
    let example = |key: &str| one["counterexample"][key].as_str().unwrap();
    assert_eq!(puri(&["solve", "medusa"], example("input")).success(), example("expected"));
    assert!(example("actual") != example("expected") && example("stderr").is_empty());
}

#[test]
fn a_saved_counterexample_fails_again_as_an_input() {
    if !installed("g++") {
        return;
    }
    let (folder, path) = planted("medusa/right.cpp", WRONG_GAZE);
    let saved = folder.path().join("new/saved");
    let first = judge("medusa", &path, &["--save", saved.to_str().unwrap()]);
    for (ending, key) in [("in", "input"), ("out", "expected"), ("actual", "actual")] {
        let text =
            std::fs::read_to_string(saved.join("counterexample").with_extension(ending)).unwrap();
        assert_eq!(first["counterexample"][key], text);
    }
    let input = saved.join("counterexample.in");
    let flags = ["--input", input.to_str().unwrap()];
    assert_eq!(judge("medusa", &path, &flags)["counterexample"], first["counterexample"]);
    assert_eq!(judge("medusa", &program("medusa/right.cpp"), &flags)["cases_run"], 1);
    let onto_itself = [
        "judge",
        "medusa",
        "--command",
        "true",
        flags[0],
        flags[1],
        "--save",
        saved.to_str().unwrap(),
    ];
    assert!(puri(&onto_itself, "").refusal().contains("--save would overwrite"));
}

#[test]
fn an_own_input_reaches_the_program_clean() {
    if installed("sh") {
        let pasted = format!("```\r\n{}```", TINY.replace(' ', ",").replace('\n', "\r\n"));
        let report =
            judge_command("read -r a b; test $a.$b = 4.1 && printf '0 1 0\\n0\\n'", &pasted);
        assert_eq!(report["verdict"], "accepted", "{report:#}");
    }
}

#[test]
fn a_program_that_passes_when_run_again_is_called_not_deterministic() {
    if !installed("sh") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (mark, puri) = (folder.path().join("mark"), env!("CARGO_BIN_EXE_puri"));
    let report =
        judge_command(&format!("mkdir '{}' || '{puri}' solve medusa", mark.display()), TINY);
    assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("wrong-answer"), &json!([])));
    assert!(report["notes"].to_string().contains("not deterministic"), "{report:#}");
}

#[test]
fn slowness_on_an_extreme_input_is_a_note_unless_strict() {
    if !installed("g++") {
        return;
    }
    let spin = "for (volatile int left = dist[r][c]; left > 1000;) {}\n    for (int left =";
    let (_folder, path) = planted("medusa/right.cpp", &[("for (int left =", spin)]);
    let lenient = judge("medusa", &path, &[]);
    assert_eq!((&lenient["verdict"], &lenient["mistakes"]), (&json!("accepted"), &json!([])));
    assert!(lenient["notes"][0].as_str().unwrap().contains("extreme case snake"), "{lenient:#}");
    let strict = judge("medusa", &path, &["--strict"]);
    assert_eq!((&strict["verdict"], &strict["beyond_site"]), (&json!("time-limit"), &json!(true)));
}

#[test]
fn an_extreme_case_that_is_not_waited_for_is_called_unjudged_and_one_that_fails_at_once_counts() {
    if !installed("python3") {
        return;
    }
    let spin = "while 1000 < dist[r][c] < INF: pass\nif dist[r][c] == INF:";
    let (_folder, path) = planted("medusa/right.py", &[("if dist[r][c] == INF:", spin)]);
    let slow = judge("medusa", &path, &[]);
    assert_eq!(slow["verdict"], "accepted");
    assert!(slow["notes"].to_string().contains("stopped after 1 s, and not judged"), "{slow:#}");
    let (_folder, path) = planted("medusa/right.py", &[("INF = 10**9", "INF = 1000")]);
    assert_eq!(judge("medusa", &path, &[])["verdict"], "wrong-answer");
}

#[test]
fn what_a_program_prints_cannot_drive_the_terminal() {
    if installed("sh") {
        let noisy = r"printf '\033[2Jhello\a\n'; printf '\033]0;title\007there' >&2";
        let shown = puri(&["judge", "medusa", "--input", "-", "--command", noisy], TINY).stdout;
        assert!(shown.contains("\nthere") && shown.contains("`<ESC>[2Jhello<U+0007>`"), "{shown}");
        assert!(!shown.contains(['\x1b', '\x07']), "{shown:?}");
    }
}

#[test]
fn a_report_never_overwrites_the_solution() {
    let (_folder, path) = planted("medusa/right.py", &[]);
    let refusal =
        finish(command().args(["judge", "medusa"]).arg(&path).arg("--report").arg(&path), "");
    assert!(refusal.refusal().contains("would overwrite"));
    assert_eq!(std::fs::read(path).unwrap(), std::fs::read(program("medusa/right.py")).unwrap());
}
