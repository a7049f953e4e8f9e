//! Learners' programs, caught, shrunk and named.

use serde_json::Value;

use crate::support::{installed, judge, program};

/// `None` if the program's language is not installed.
fn report(problem: &str, file: &str, flags: &[&str]) -> Option<Value> {
    let tool = if file.ends_with(".py") { "python3" } else { "gcc" };
    installed(tool).then(|| judge(problem, &program(&format!("{problem}/{file}")), flags))
}

/// Each mistake as `id variant confidence`.
fn mistakes(report: &Value) -> Vec<String> {
    let words = |mistake: &Value| {
        ["id", "variant", "confidence"].map(|key| mistake[key].as_str().unwrap_or("-")).join(" ")
    };
    report["mistakes"].as_array().unwrap().iter().map(words).collect()
}

#[track_caller]
fn assert_wrong(problem: &str, file: &str, input: &str, mistake: &str) {
    let Some(report) = report(problem, file, &[]) else { return };
    assert_eq!(report["verdict"], "wrong-answer", "{report:#}");
    assert_eq!(report["counterexample"]["input"], input, "{report:#}");
    assert_eq!(report["beyond_site"], false);
    assert_eq!(mistakes(&report), [mistake]);
    assert_eq!(report["mistakes"][0]["explains_counterexample"], true);
}

#[test]
fn right_programs_get_no_diagnosis() {
    for (problem, file) in
        [("queens", "right.py"), ("queens-count", "right.c"), ("queens-complete", "right.c")]
    {
        let Some(report) = report(problem, file, &[]) else { continue };
        assert_eq!(report["verdict"], "accepted", "{report:#}");
        assert!(mistakes(&report).is_empty() && report["counterexample"].is_null());
    }
}

#[test]
fn sizes_that_the_site_never_gives_fail_only_under_strict() {
    let Some(lenient) = report("queens", "site_only.c", &[]) else { return };
    assert_eq!(lenient["verdict"], "accepted", "{lenient:#}");
    assert_ne!(lenient["notes"].as_array().unwrap().len(), 0);
    let strict = report("queens", "site_only.c", &["--strict"]).unwrap();
    assert_eq!(strict["counterexample"]["input"], "4\n");
    assert_eq!(mistakes(&strict), ["missing-residue mod-6/0,4,5 confirmed"]);
}

#[test]
fn zero_based() {
    assert_wrong("queens", "zero_based.py", "8\n", "zero-based - confirmed");
}

#[test]
fn missing_residue_shrinks_from_213_to_9() {
    assert_wrong("queens", "missing_residue.c", "9\n", "missing-residue mod-6/3 confirmed");
}

#[test]
fn wrong_length() {
    assert_wrong("queens", "wrong_length.c", "9\n", "wrong-length too-few confirmed");
}

#[test]
fn searches() {
    let Some(report) = report("queens", "searches.c", &["--time-limit", "0.3"]) else { return };
    assert_eq!(report["verdict"], "time-limit", "{report:#}");
    let size: u32 = report["counterexample"]["input"].as_str().unwrap().trim().parse().unwrap();
    assert!(size < 64, "{size}");
    assert_eq!(mistakes(&report), ["searches - confirmed"]);
}

#[test]
fn missing_diagonal_in_a_placement() {
    assert_wrong("queens", "missing_diagonal.py", "8\n", "missing-diagonal down-right confirmed");
}

#[test]
fn missing_diagonal_in_a_count() {
    assert_wrong("queens-count", "missing_diagonal.c", "2\n", "missing-diagonal one confirmed");
}

#[test]
fn mirror_miscount_is_only_likely_when_one_size_is_patched() {
    assert_wrong("queens-count", "mirror_miscount.py", "5\n", "mirror-miscount doubled likely");
}

#[test]
fn moved_fixed_queen() {
    let Some(report) = report("queens-complete", "moved_fixed_queen.py", &[]) else { return };
    let input = report["counterexample"]["input"].as_str().unwrap();
    let numbers: Vec<&str> = input.split_whitespace().filter(|&word| word != "0").collect();
    assert_eq!((numbers[0], numbers.len()), ("4", 2), "{input}");
    assert_eq!(mistakes(&report), ["moved-fixed-queen moved confirmed"]);
}
