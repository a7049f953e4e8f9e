//! Each simulation from the command line, with a stand-alone program and a mistake planted in it.
//! `turret` and `medusa` have files of their own.

use serde_json::{Value, json};

use crate::support::{installed, judge, planted, program, puri};

#[track_caller]
fn right_is_accepted(problem: &str) {
    if installed("python3") {
        let report = judge(problem, &program(&format!("{problem}/right.py")), &[]);
        assert_eq!(report["verdict"], "accepted", "{report:#}");
    }
}

#[track_caller]
fn edit_is_named(problem: &str, edit: (&str, &str), id: &str) {
    let (_folder, path) = planted(&format!("{problem}/right.py"), &[edit]);
    if installed("python3") {
        let report = judge(problem, &path, &[]);
        let named: Vec<_> = report["mistakes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| (&one["id"], &one["explains_counterexample"]))
            .collect();
        assert_eq!(named, [(&json!(id), &json!(true))], "{report:#}");
        let input = report["counterexample"]["input"].as_str().unwrap();
        assert!(input.split_whitespace().count() <= 70, "{input}");
    }
}

macro_rules! simulations {
    ($($name:ident: $old:literal => $new:literal is $id:literal;)*) => {$(
        #[test]
        fn $name() {
            let problem = stringify!($name).replace('_', "-");
            right_is_accepted(&problem);
            edit_is_named(&problem, ($old, $new), $id);
        }
    )*};
}

simulations! {
    maze_runner: "(r + down, c), (r, c + across)" => "(r, c + across), (r + down, c)" is "step-choice";
    knights: ">= health[one]" => "== health[one]" is "health-test";
    rudolph: "-santas[one][1]" => "santas[one][1]" is "target-choice";
    ruins: "for col in (1, 2, 3) for row" => "for row in (1, 2, 3) for col" is "rotation-tie";
    forest: "row < 2" => "row < 1" is "overflow-test";
    unknown_space: "turn < taken" => "turn <= taken" is "spread-time";
    mint_choco: "zeal > faith[cell]" => "zeal >= faith[cell]" is "preaching";
    microbes: "(-len(colonies[one]), one)" => "(-len(colonies[one]), -one)" is "moving-order";
    parcels: "turn % 2 == 0" => "turn % 2 == 1" is "sides";
    robot_cleaner: "min(dust.get(cell, 0), 20)" => "dust.get(cell, 0)" is "facing";
    sea_turtle: "heat[at] >= 20" => "heat[at] > 20" is "fossil";
    baby_whale: "(-across, down), (across, -down)" => "(across, -down), (-across, down)" is "next-cell";
}

#[test]
fn an_exit_that_turns_on_one_side_only_is_not_blamed_on_the_roll() {
    edit_is_named("forest", ("way + side", "way + max(side, 0)"), "exit-turn");
    edit_is_named("forest", ("way + side", "way + min(side, 0)"), "exit-turn");
}

/// The ids named for `forest`'s program after `edits`, or `None` without Python.
fn named_in_forest(edits: &[(&str, &str)]) -> Option<Vec<Value>> {
    let (_folder, path) = planted("forest/right.py", edits);
    let report = installed("python3").then(|| judge("forest", &path, &[]))?;
    Some(report["mistakes"].as_array().unwrap().iter().map(|one| one["id"].clone()).collect())
}

#[test]
fn a_number_printed_before_the_answer_is_not_taken_for_it() {
    if let Some(named) =
        named_in_forest(&[("row = -1", "row = -1; print(0)"), ("row < 2", "row < 1")])
    {
        assert_eq!(named, ["extra-output"]);
    }
}

/// The golem starts too low, where it can overlap another. That shows only when the forest is nearly full.
#[test]
fn what_sets_up_a_loosely_fitted_mistake_is_not_blamed() {
    let edits = [
        ("row = -1", "row = 1"),
        ("isdisjoint(cross(row, col))", "isdisjoint({*cross(row, col)} - {*cross(*centre)})"),
        ("        for side in", "        centre = row, col\n        for side in"),
    ];
    if let Some(named) = named_in_forest(&edits) {
        assert_eq!(named, ["start-row"]);
    }
}

/// Each slip makes the program do less, as some known mistake also does.
#[test]
fn a_slip_that_only_resembles_a_mistake_is_not_named() {
    for (problem, edit) in [
        ("knights", ("board.get(cell, 2) == 2", "board.get(cell, 2) != 2")),
        ("medusa", ("abs(nx - c) <", "abs(nx + c) <")),
    ] {
        let (_folder, path) = planted(&format!("{problem}/right.py"), &[edit]);
        if installed("python3") {
            let report = judge(problem, &path, &[]);
            assert_eq!(report["verdict"], "wrong-answer");
            assert_eq!(report["mistakes"], json!([]), "{report:#}");
        }
    }
}

/// Each row makes one edit to the problem's example.
#[test]
fn a_broken_promise_is_refused_with_its_place() {
    for (problem, old, new, words) in [
        ("maze-runner", "\n1 4\n", "\n1 3\n", "line 7, column 1: runner 2 starts on a wall"),
        ("maze-runner", "\n1 4\n", "\n3 3\n", "runner 2 starts on the exit"),
        ("rudolph", "5 3 3 2 1", "5 3 3 2 6", "line 1, column 9: D is above N"),
        ("rudolph", "\n3 1 2", "\n2 1 2", "line 5, column 1: an earlier Santa has this number"),
        ("rudolph", "\n1 3 2", "\n1 3 1", "line 4, column 1: this Santa starts on Rudolph"),
        ("ruins", "3 7 1 6 6", "3 3 3 6 6", "line 2, column 1: the board holds a relic"),
        (
            "ruins",
            "3 3 7 5 6 5 6 3 2 7 5 2 4 3 3 7",
            "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1",
            "the wall runs out",
        ),
        ("forest", "\n4 2", "\n6 2", "line 4, column 1: golem 3 must start in a column"),
        ("unknown-space", "1 3 3 0", "1 3 3 1", "one floor cell beside the cube must be 0"),
        ("unknown-space", "1 3 3 0", "1 3 0 0", "one M x M block of 3s"),
        ("unknown-space", "\n2 1\n", "\n2 2\n", "line 16, column 1: the top must hold one 2"),
        ("unknown-space", "0 4 2 6", "0 5 2 6", "anomaly 1 does not start on open floor"),
        ("mint-choco", "MCC", "MCc", "line 3, column 1: expected row 2 of 3 of letters"),
        ("microbes", "1 2 3 5", "1 2 3 6", "line 3, column 1: colony 2 must have"),
        ("parcels", "5 1 3 1", "5 3 3 1", "line 4, column 1: this parcel sticks out"),
        ("parcels", "5 1 3 1", "7 1 3 1", "line 4, column 1: an earlier parcel has this number"),
        ("robot-cleaner", "\n3 3", "\n3 1", "line 7, column 1: robot 2 starts on dust"),
        ("sea-turtle", "1 3 30", "2 0 30", "line 9, column 1: this cell already holds"),
        ("baby-whale", "1 0 0 0", "1 0 1 0", "the whale cannot reach all the water"),
    ] {
        let example = puri_problems::find(problem).unwrap().about().example;
        assert!(example.contains(old), "{problem}: {old}");
        let message = puri(&["solve", problem], example.replacen(old, new, 1)).refusal();
        assert!(message.contains(words), "{message}");
    }
}
