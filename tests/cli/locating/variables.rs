use super::line_of;
use crate::support::{command, finish, installed, judge, planted};

/// Plants a slip, and checks that the place holds it and that the sentence says these things.
#[track_caller]
fn assert_placed(name: &str, (right, wrong): (&str, &str), says: &[&str]) {
    let (_folder, path) = planted(name, &[(right, wrong)]);
    if !installed("python3") {
        return;
    }
    let location = &judge(name.split('/').next().unwrap(), &path, &[])["location"];
    assert_eq!(location["method"], "state", "{location:#}");
    let [first, last] = [0, 1].map(|end| location["lines"][end].as_u64().unwrap());
    assert!((first..=last).contains(&line_of(name, right)) && last - first < 30, "{location:#}");
    assert!(
        says.iter().all(|words| location["detail"].as_str().unwrap().contains(words)),
        "{location:#}"
    );
}

#[test]
fn the_phase_that_goes_wrong_leads_to_its_lines() {
    assert_placed(
        "medusa/right.py",
        ("hidden_next.add(side - 1)", "hidden_next.add(side)"),
        &["She gazes"],
    );
    assert_placed(
        "medusa/right.py",
        ("nx, (UP, DOWN, LEFT, RIGHT)", "nx, (DOWN, LEFT, UP, RIGHT)"),
        &["Warriors move"],
    );
    assert_placed(
        "turret/right.py",
        ("power[cell] += 1", "power[cell] += 2"),
        &["`power`", "Repair"],
    );
}

#[test]
fn the_programs_board_is_shown_beside_the_right_one() {
    let (folder, path) = planted("turret/right.py", &[("power[cell] += 1", "power[cell] += 2")]);
    let input = folder.path().join("input");
    std::fs::write(&input, "4 4 1\n1 0 0 0\n0 0 0 0\n0 0 11 0\n10 0 0 12\n").unwrap();
    if installed("python3") {
        let report =
            finish(command().args(["judge", "turret"]).arg(&path).arg("--input").arg(input), "")
                .stdout;
        let boards: Vec<&str> =
            report.lines().skip_while(|line| !line.contains("Your `power`")).take(5).collect();
        let marked = |line: &&str| {
            line.split(['[', ']'])
                .skip(1)
                .step_by(2)
                .map(|number| number.parse().unwrap())
                .collect()
        };
        let marked: Vec<Vec<i64>> =
            boards.iter().map(marked).filter(|row: &Vec<i64>| !row.is_empty()).collect();
        assert!(matches!(marked[..], [ref row] if row[..] == [row[0], row[0] + 1]), "{report}");
        let line = line_of("turret/right.py", "power[cell] += 1");
        assert!(report.contains(&format!("-{line}\n")), "{report}");
    }
}

#[test]
fn there_is_no_place_without_a_variable_to_compare() {
    let (_folder, path) = planted("turret/right.py", &[]);
    std::fs::write(&path, "print(int(input().split()[0]))\n").unwrap();
    if installed("python3") {
        let report = judge("turret", &path, &[]);
        assert!(report["verdict"] == "wrong-answer" && report["location"].is_null(), "{report:#}");
    }
}
