//! `turret` from the command line, with a stand-alone program and mistakes planted in it.

use serde_json::{Value, json};

use crate::support::{installed, judge, planted, program, puri};

const PYTHON: &str = "turret/right.py";

fn report(edits: &[(&str, &str)]) -> Option<Value> {
    let (_folder, path) = planted(PYTHON, edits);
    installed("python3").then(|| judge("turret", &path, &[]))
}

#[track_caller]
fn named(edits: &[(&str, &str)], id: &str, variant: Option<&str>) -> Option<Value> {
    let report = report(edits)?;
    let first = &report["mistakes"][0];
    assert_eq!((&first["id"], &first["variant"]), (&json!(id), &json!(variant)), "{report:#}");
    assert_eq!(
        (report["mistakes"][1].is_null(), &first["explains_counterexample"]),
        (true, &json!(true))
    );
    let numbers = report["counterexample"]["input"].as_str().unwrap().split_whitespace().count();
    assert!(numbers <= 40, "{report:#}");
    Some(report)
}

#[test]
fn a_right_program_is_accepted() {
    if installed("python3") {
        let report = judge("turret", &program(PYTHON), &[]);
        assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("accepted"), &json!([])));
        assert!(!report["notes"].to_string().contains(" MB"), "{report:#}");
    }
}

#[test]
fn passing_the_sites_own_limits_earns_only_notes() {
    let wasteful = "if turns == 1000:\n    import time\n    ballast = b'x' * (100 << 20)\n    \
                    while time.process_time() < 1.1: pass\nlast_attack = ";
    let Some(report) = report(&[("last_attack = ", wasteful)]) else { return };
    assert_eq!(report["verdict"], "accepted");
    let notes = report["notes"].to_string();
    assert!(notes.contains("the site allows 1 s") && notes.contains("the site allows 80 MB"));
}

#[test]
fn a_bomb_that_hits_its_thrower_is_named() {
    named(&[(" and cell != attacker]", "]")], "bomb-hits-attacker", Some("always"));
}

#[test]
fn a_crash_with_one_turret_left_is_named_by_contrast() {
    let Some(report) = named(&[("len(standing) == 1", "False")], "no-stop", None) else { return };
    assert_eq!((&report["verdict"], &report["source_line"]), (&json!("runtime-error"), &json!(38)));
}

#[test]
fn the_first_wrong_turn_is_found_from_one_final_number() {
    let edit = ("range(1, turns + 1)", "range(turns)");
    let Some(report) = named(&[edit], "last-attack", Some("first-turn-as-never")) else { return };
    let turns =
        report["counterexample"]["input"].as_str().unwrap().split_whitespace().nth(2).unwrap();
    assert!(report["first_difference"].as_str().unwrap().starts_with(&format!("Turn {turns}:")));
    assert!(
        report["notes"].to_string().contains(&format!("Stopped before turn {turns},")),
        "{report:#}"
    );
}

#[test]
fn a_failure_that_the_site_never_tests_is_marked() {
    let edit = (
        "min(standing, key=strength)",
        "min((c for c in standing if power[c] <= 5000), key=strength)",
    );
    let Some(report) = named(&[edit], "small-infinity", None) else { return };
    assert_eq!(report["beyond_site"], true);
}

#[test]
fn a_slip_in_no_catalogue_gets_no_name() {
    let Some(report) = report(&[("+= rows + cols", "+= rows + cols + 1")]) else { return };
    assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("wrong-answer"), &json!([])));
}

/// The laser goes left across the edge, and breaks the only link, so the last two trade bombs.
#[test]
fn a_run_worked_out_by_hand() {
    let board = "2 0 30 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";
    for (turns, answer) in [(1, "20\n"), (2, "18\n"), (3, "10\n"), (4, "16\n"), (1000, "16\n")] {
        assert_eq!(puri(&["solve", "turret"], format!("4 4 {turns}\n{board}")).success(), answer);
    }
}

#[test]
fn the_slug_and_the_korean_title_name_it_too() {
    for name in ["destroy-the-turret", "포탑 부수기", "포탑부수기"] {
        assert!(puri(&["problems", name], "").success().contains("4 <= M <= 10, 1 <= K <= 1,000"));
    }
}

#[test]
fn a_board_with_one_turret_is_refused_with_its_place() {
    let message =
        puri(&["solve", "turret"], format!("4 4 1\n0 7 0 0\n{}", "0 0 0 0\n".repeat(3))).refusal();
    assert!(message.contains("line 2, column 1: expected at least two turrets"), "{message}");
}
