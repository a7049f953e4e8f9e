//! `stars`, judged. Each wrong program is a right one from `tests/programs/stars` with a small edit.

use serde_json::Value;

use crate::running::desk::{Desk, notes};
use crate::support::{program, puri};

type Edit<'a> = (&'a str, &'a str);

const UPSIDE_DOWN: Edit = ("board[max_y - y]", "board[y - min_y]");
const ONLY_X: Edit = ("x == int(x) and y == int(y)", "x == int(x)");

#[track_caller]
fn judged(base: &str, edits: &[Edit], flags: &[&str]) -> Option<Value> {
    let mut source = std::fs::read_to_string(program(&format!("stars/{base}"))).unwrap();
    for (right, wrong) in edits {
        assert!(source.contains(right), "{base} has no `{right}`");
        source = source.replace(right, wrong);
    }
    let desk = Desk::with(base, source)?;
    Some(desk.report(desk.judging("stars").arg(&desk.file).args(flags)))
}

/// Each mistake as `id/variant confidence`.
fn named(report: &Value) -> Vec<String> {
    let describe = |mistake: &Value| {
        let word = |key: &str| mistake[key].as_str().unwrap_or("-").to_owned();
        format!("{}/{} {}", word("id"), word("variant"), word("confidence"))
    };
    report["mistakes"].as_array().unwrap().iter().map(describe).collect()
}

fn counterexample(report: &Value) -> Vec<[i64; 3]> {
    serde_json::from_str(report["counterexample"]["input"].as_str().unwrap()).unwrap()
}

/// Asserts that the edited program is caught, shrunk to a few lines, and named exactly so.
#[track_caller]
fn caught(base: &str, edits: &[Edit], mistakes: &[&str]) -> Option<Value> {
    let report = judged(base, edits, &[])?;
    assert_ne!(report["verdict"], "accepted");
    assert!(counterexample(&report).len() <= 6, "{report:#}");
    assert_eq!(named(&report), mistakes, "{report:#}");
    Some(report)
}

#[test]
fn right_programs_are_accepted_with_nothing_to_say() {
    for base in ["right.py", "right.js", "right.cpp", "Solution.java"] {
        let Some(report) = judged(base, &[], &[]) else { continue };
        assert_eq!(report["verdict"], "accepted", "{report:#}");
        assert_eq!((named(&report), notes(&report)), (vec![], String::new()));
    }
}

#[test]
fn spread_overflow() {
    let edit = ("values.reduce((p, q) => Math.min(p, q))", "Math.min(...values)");
    let Some(report) = judged("right.js", &[edit], &[]) else { return };
    assert_eq!(named(&report), ["spread-overflow/- confirmed"], "{report:#}");
    assert_eq!((&report["verdict"], &report["source_line"]), (&"runtime-error".into(), &16.into()));
    // It takes about 500 lines to make enough crossings.
    assert!(counterexample(&report).len() < 600);
}

#[test]
fn narrow_coordinates() {
    let narrow = "(double)x / det != (int)(x / det) || (double)y / det != (int)(y / det)";
    let edit = ("x % det != 0 || y % det != 0", narrow);
    let report = caught("right.cpp", &[edit], &["narrow-coordinates/drops confirmed"]);
    assert!(report.is_none_or(|report| report["beyond_site"] == true));
}

#[test]
fn slow_lookup_is_only_a_note() {
    let scan = "bool known = false;
        for (size_t k = 0; k < xs.size(); k++) known |= xs[k] == x / det && ys[k] == y / det;
        if (!known) xs.push_back(x / det), ys.push_back(y / det);";
    let edits = [("xs.push_back(x / det);", ""), ("ys.push_back(y / det);", scan)];
    let Some(report) = judged("right.cpp", &edits, &["--time-limit", "0.5"]) else { return };
    assert_eq!(report["verdict"], "accepted");
    assert_eq!(named(&report), ["slow-lookup/- likely"], "{report:#}");
}

#[test]
fn bounds_start() {
    caught("right.py", &[("-(10**18)", "0")], &["bounds-start/0 confirmed"]);
    let billion =
        caught("right.py", &[("10**18", "10**9")], &["bounds-start/1000000000 confirmed"]);
    assert!(billion.is_none_or(|report| report["mistakes"].to_string().contains("27 and 28")));
    let window = ("x == int(x) and", "abs(x) <= 500 and abs(y) <= 500 and x == int(x) and");
    caught("right.py", &[window], &["bounds-start/fixed-window likely"]);
}

#[test]
fn product_overflow() {
    let edits = [
        ("long long a =", "int a ="),
        ("long long c =", "int c ="),
        ("= a * d", "= 1LL * a * d"),
        ("= b * f", "= 1LL * b * f"),
        ("= e * c", "= 1LL * e * c"),
    ];
    let report = caught("right.cpp", &edits, &["product-overflow/first-product-cast confirmed"]);
    assert!(report.is_none_or(|report| notes(&report).contains("overflows")));
}

#[test]
fn origin_assumed() {
    caught(
        "right.py",
        &[("[x - min_x]", "[x + abs(min_x)]")],
        &["origin-assumed/offset confirmed"],
    );
}

#[test]
fn mirrored_and_upside_down() {
    caught("right.py", &[("[x - min_x]", "[max_x - x]")], &["mirrored/- confirmed"]);
    let Some(report) = caught("right.py", &[UPSIDE_DOWN], &["upside-down/- confirmed"]) else {
        return;
    };
    assert!(counterexample(&report).as_flattened().iter().all(|value| value.abs() < 10));
    assert!(report["first_difference"].as_str().unwrap().ends_with("is missing."), "{report:#}");
}

#[test]
fn parallel_test() {
    let test = "a * d == b * c:";
    caught(
        "right.py",
        &[(test, "a == c or a * d == b * c:")],
        &["parallel-test/equal-a confirmed"],
    );
    caught("right.py", &[(test, "False:")], &["parallel-test/division-by-zero confirmed"]);
}

#[test]
fn integer_test() {
    caught("right.py", &[ONLY_X], &["integer-test/only-x confirmed"]);
    let float =
        ("x % det != 0 || y % det != 0", "whole((float)x / det) + whole((float)y / det) < 2");
    let whole = (
        "using namespace std;",
        "using namespace std; int whole(float v) { return v == (long)v; }",
    );
    caught("right.cpp", &[float, whole], &["integer-test/float confirmed"]);
}

#[test]
fn string_assignment() {
    caught("right.py", &[(r#"["."] *"#, r#""." *"#)], &["string-assignment/- confirmed"]);
}

#[test]
fn key_collision() {
    let keyed = "key = str(int(x)) + str(int(y))
                if key not in keys:
                    keys.add(key)
                    points.add(";
    let edits = [("points = set()", "points, keys = set(), set()"), ("points.add(", keyed)];
    caught("right.py", &edits, &["key-collision/lost-star confirmed"]);
}

#[test]
fn three_mistakes_are_told_apart() {
    let mistakes = [
        "upside-down/- confirmed",
        "integer-test/only-x confirmed",
        "bounds-start/1000000 confirmed",
    ];
    let report = caught("right.py", &[UPSIDE_DOWN, ONLY_X, ("10**18", "10**6")], &mistakes);
    let Some(report) = report else { return };
    let explains = |place: usize| &report["mistakes"][place]["explains_counterexample"];
    assert_eq!([explains(0), explains(1)], [true, false], "{report:#}");
}

#[test]
fn an_unlisted_mistake_gets_no_name() {
    let three_lines_only = ("range(i + 1, len(line))", "range(i + 1, min(len(line), 3))");
    let one_bound_a_star = (
        "min_x, max_x = min(min_x, x), max(max_x, x)",
        "min_x, max_x = (min_x, x) if x > max_x else (min(min_x, x), max_x)",
    );
    for edit in [three_lines_only, one_bound_a_star] {
        caught("right.py", &[edit], &[]);
    }
}

#[test]
fn no_star_is_an_empty_list_with_a_note() {
    let outcome = puri(&["solve", "stars"], "[[1, 0, 0], [1, 0, 1]]");
    assert!(outcome.stderr.contains("no star"));
    assert_eq!(outcome.success(), "[]\n");
    let drawn = puri(&["solve", "stars"], "[[1, -1, 0], [1, 0, 0], [1, 0, -1]]").success();
    assert_eq!(drawn, "[\".*\", \"*.\"]\n");
}
