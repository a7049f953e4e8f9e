use serde_json::{Value, json};

use super::line_of;
use crate::running::desk::Desk;
use crate::support::{command, finish, installed, judge, planted};

/// So long that no search here ends for want of time.
const PATIENT: [&str; 2] = ["--search-time", "300"];

/// Plants a slip, and checks that the revealed lines hold it and make the program right.
#[track_caller]
fn assert_mended(tool: &str, name: &str, (right, wrong): (&str, &str)) {
    let (folder, path) = planted(name, &[(right, wrong)]);
    let (problem, before) =
        (name.split('/').next().unwrap(), std::fs::read_to_string(&path).unwrap());
    if !installed(tool) {
        return;
    }
    let report = judge(problem, &path, &[PATIENT[0], PATIENT[1], "--reveal"]);
    let (location, line) = (&report["location"], line_of(name, right.lines().next().unwrap()));
    assert_eq!(location["method"], "repair", "{report:#}");
    let [first, last] = [0, 1].map(|end| location["lines"][end].as_u64().unwrap());
    assert!((first..=last).contains(&line) && last - first < 3, "{location:#}");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), before);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);

    let mut lines: Vec<&str> = before.lines().collect();
    lines.splice(first as usize - 1..last as usize, location["mended"].as_str().unwrap().lines());
    std::fs::write(&path, lines.join("\n")).unwrap();
    assert_eq!(judge(problem, &path, &["--seed", "9"])["verdict"], "accepted", "{location:#}");
}

#[test]
fn a_python_program_is_mended_by_a_name_or_an_indent() {
    assert_mended("python3", "turret/right.py", ("right) % cols", "right) % rows"));
    assert_mended(
        "python3",
        "turret/right.py",
        ("    power[target] -= damage\n", "        power[target] -= damage\n"),
    );
}

#[test]
fn a_function_is_mended() {
    assert_mended("python3", "stars/right.py", ("x == int(x) and y", "x == int(x) or y"));
}

#[test]
fn a_cpp_program_is_mended() {
    assert_mended("g++", "medusa/right.cpp", ("if (seen > stones)", "if (seen >= stones)"));
}

#[test]
fn a_java_program_is_mended() {
    assert_mended("javac", "medusa/Right.java", ("if (seen > stones)", "if (seen >= stones)"));
}

#[test]
fn the_edit_is_shown_only_when_asked_for() {
    let (_folder, path) = planted("turret/right.py", &[("damage // 2", "damage // 3")]);
    if !installed("python3") {
        return;
    }
    let page = path.with_extension("html");
    let said = |flags: &[&str]| {
        let mut judging = command();
        judging.args(["judge", "turret"]).arg(&path).args(PATIENT).arg("--report").arg(&page);
        finish(judging.args(flags), "").stdout + &std::fs::read_to_string(&page).unwrap()
    };
    let (line, hidden) = (line_of("turret/right.py", "damage // 2"), said(&[]));
    let place =
        hidden.find(&format!("One edit mends it: {}:{line}\n", path.display())).expect(&hidden);
    assert!(
        hidden[..place].contains("Wrong answer") && !hidden.contains("damage // 2"),
        "{hidden}"
    );
    let revealed = said(&["--reveal", "--lang", "ko"]);
    assert!(
        revealed.contains("- power[cell] -= damage // 3\n+ power[cell] -= damage // 2\n"),
        "{revealed}"
    );
    assert!(revealed.contains("한 곳만 고치면 됩니다"), "{revealed}");
}

/// The location for a program that should add up a list, beside one that does.
fn stressed(name: &str, source: &str) -> Option<Value> {
    let desk = Desk::with(name, source).filter(|_| installed("python3"))?;
    std::fs::write(desk.aside("right.py"), "input()\nprint(sum(map(int, input().split())))\n")
        .unwrap();
    std::fs::write(desk.aside("list.format"), "N: 1..9\nA[N]: 0..50\n").unwrap();
    let mut stress = command();
    stress.arg("stress").arg(&desk.file).arg("--against").arg(desk.aside("right.py")).arg("--json");
    stress
        .arg("--format")
        .arg(desk.aside("list.format"))
        .args(PATIENT)
        .env("TMPDIR", desk.aside("tmp"));
    Some(desk.report(&mut stress)["location"].clone())
}

#[test]
fn stress_finds_the_line_too() {
    let source = "#include <stdio.h>\nint n, a[9], sum;\nint main(void) {\n scanf(\"%d\", &n);\n \
        for (int i = 0; i < n; i++) scanf(\"%d\", a + i);\n for (int i = 1; i < n; i++)\n sum += a[i];\n printf(\"%d\", sum);\n}\n";
    if let Some(location) = stressed("main.c", source) {
        assert_eq!((&location["lines"], location.get("mended")), (&json!([6, 6]), None));
    }
}

#[test]
fn mutants_that_never_end_or_fill_the_memory_do_not_stop_the_search() {
    let source = "n = int(input())\na = list(map(int, input().split()))\nspare = [0] * 10 * 100 * 100\n\
        i = total = 0\nwhile i < n:\n    try:\n        total += a[i]\n    except:\n        pass\n    i += 1\nprint(total * n)\n";
    if let Some(location) = stressed("main.py", source) {
        assert_eq!(location["lines"], json!([11, 11]));
    }
}

#[test]
fn an_edit_that_only_hides_the_fault_is_no_repair() {
    // No single edit mends both slips, though many pass the smallest counterexample.
    let source = "input()\na = list(map(int, input().split()))\ntotal = sum(a) + 2 * (len(a) > 2)\nprint(total + 5 * (7 in a))\n";
    assert!(stressed("main.py", source).is_none_or(|location| location.is_null()));
}

#[test]
fn a_program_that_reaches_outside_is_not_edited() {
    let source = "import shutil\ninput()\nprint(sum(map(int, input().split())) + 1)\n";
    assert!(stressed("main.py", source).is_none_or(|location| location.is_null()));
    assert!(
        stressed("main.py", &source.replace("shutil", "math"))
            .is_none_or(|location| location["method"] == "repair")
    );
}
