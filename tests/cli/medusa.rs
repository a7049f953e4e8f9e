//! Stand-alone `medusa` programs with planted mistakes: caught, shrunk and named.

use serde_json::{Value, json};

use crate::support::{installed, judge, planted, program};

type Edits<'a> = &'a [(&'a str, &'a str)];

const CPP: (&str, &str) = ("medusa/right.cpp", "g++");
const PYTHON: (&str, &str) = ("medusa/right.py", "python3");

const SECOND_STEP_UPWARDS: (&str, &str) = ("(first + i) % 4", "i");
const CELLS_AS_STONES: (&str, &str) = ("seen += count[y][x]", "seen += count[y][x] > 0");
const NO_MINUS_ONE: (&str, &str) = (r#"dist[r][c] < 0 ? "-1" : "0""#, r#""0""#);

fn report((file, tool): (&str, &str), edits: Edits<'_>) -> Option<Value> {
    let (_folder, path) = planted(file, edits);
    installed(tool).then(|| judge("medusa", &path, &[]))
}

fn ids(report: &Value) -> Vec<&str> {
    report["mistakes"].as_array().unwrap().iter().map(|one| one["id"].as_str().unwrap()).collect()
}

fn size_and_warriors(report: &Value) -> (usize, usize) {
    let mut numbers = report["counterexample"]["input"].as_str().unwrap().split_whitespace();
    let mut next = || numbers.next().unwrap().parse().unwrap();
    (next(), next())
}

#[track_caller]
fn names(base: (&str, &str), edits: Edits<'_>, id: &str, variant: Option<&str>) {
    let Some(report) = report(base, edits) else { return };
    assert_eq!(ids(&report), [id], "{report:#}");
    let mistake = &report["mistakes"][0];
    assert_eq!(
        (&mistake["variant"], &mistake["confidence"]),
        (&json!(variant), &json!("confirmed"))
    );
    assert_eq!(mistake["explains_counterexample"], true, "{report:#}");
    assert!(mistake["title"].as_str().is_some_and(|title| title.contains(' ')), "{report:#}");
    let (size, warriors) = size_and_warriors(&report);
    assert!(size <= 5 && warriors <= 4, "{report:#}");
}

#[test]
fn right_programs_are_accepted_with_no_diagnosis() {
    for (file, tool) in [CPP, PYTHON, ("medusa/Right.java", "javac")] {
        if installed(tool) {
            let report = judge("medusa", &program(file), &[]);
            assert_eq!(report["verdict"], "accepted", "{report:#}");
            assert_eq!(
                (&report["mistakes"], &report["counterexample"]),
                (&json!([]), &Value::Null)
            );
        }
    }
}

#[test]
fn unreachable_park() {
    names(CPP, &[NO_MINUS_ONE], "unreachable-park", Some("wrong-lines"));
}

#[test]
fn unreachable_park_as_an_endless_loop() {
    let edit =
        ("    for (int left =", "    while (dist[r][c] < 0) puts(\"0 0 0\");\n    for (int left =");
    names(CPP, &[edit], "unreachable-park", Some("endless"));
}

#[test]
fn a_walled_house_is_tried_and_named() {
    let edit = (
        "    for (int left =",
        "    auto road = [&](int y, int x) { return inside(y, x) && !ground[y][x]; };
    while (!(road(r - 1, c) || road(r + 1, c) || road(r, c - 1) || road(r, c + 1))) puts(\"0 0 0\");
    for (int left =",
    );
    let Some(report) = report(CPP, &[edit]) else { return };
    assert_eq!((ids(&report), &report["beyond_site"]), (vec!["unreachable-park"], &json!(true)));
    let mistake = &report["mistakes"][0];
    assert_eq!(mistake["variant"], "walled-house/endless");
    assert_eq!(mistake["explains_counterexample"], true);
}

#[test]
fn no_warriors_speaks_of_m_only_when_m_matters() {
    let edit =
        ("vector<pair<int, int>> alive;", "vector<pair<int, int>> alive;\nif (stones == 0) break;");
    let Some(report) = report(CPP, &[edit]) else { return };
    assert_eq!((ids(&report), size_and_warriors(&report).1), (vec!["no-warriors"], 1));
    let explanation = report["mistakes"][0]["explanation"].as_str().unwrap();
    assert!(explanation.starts_with("When no warrior is left"), "{explanation}");
}

#[test]
fn adjacent_park() {
    let edit = (
        "    for (int left =",
        "    if (dist[r][c] - 1 <= 0) return puts(\"-1\"), 0;\n    for (int left =",
    );
    names(CPP, &[edit], "adjacent-park", Some("minus-one"));
}

#[test]
fn no_warriors() {
    let edit =
        ("vector<pair<int, int>> alive;", "vector<pair<int, int>> alive;\nif (m == 0) break;");
    names(CPP, &[edit], "no-warriors", Some("wrong-lines"));
}

#[test]
fn second_step_order() {
    names(CPP, &[SECOND_STEP_UPWARDS], "second-step-order", Some("up-down-left-right"));
}

#[test]
fn first_step_order() {
    names(
        CPP,
        &[("(first + i) % 4", "(2 + i) % 4")],
        "first-step-order",
        Some("left-right-up-down"),
    );
}

#[test]
fn gaze_order() {
    names(CPP, &[("seen > stones", "seen >= stones")], "gaze-order", Some("right-left-down-up"));
}

#[test]
fn route_choice() {
    let edits = [
        ("int d = 0;\n        while (d < 3", "int d = 3;\n        while (d > 0"),
        ("== left)) d++", "== left)) d--"),
    ];
    names(CPP, &edits, "route-choice", Some("right-left-down-up"));
}

#[test]
fn stack_counted_once() {
    names(CPP, &[CELLS_AS_STONES], "stack-counted-once", Some("stones"));
}

#[test]
fn shadow_shape_with_its_direction_and_side() {
    let edit = ("if (inside(ny, nx)) sight", "if (inside(ny, nx) && !(d == 2 && side < 0)) sight");
    names(CPP, &[edit], "shadow-shape", Some("left/upper/missing"));
}

#[test]
fn blocked_warrior() {
    names(CPP, &[("best[ny][nx] == 1", "best[ny][nx]")], "blocked-warrior", Some("shadows-closed"));
}

#[test]
fn trampled_counted() {
    names(CPP, &[("if (y == r && x == c) continue;", "")], "trampled-counted", Some("as-attackers"))
}

#[test]
fn moved_in_place() {
    let edits = [
        ("moved = [[0] * n for _ in range(n)]", "moved = count"),
        ("moved[ny][nx] += here", "moved[y][x] -= here; moved[ny][nx] += here"),
    ];
    names(PYTHON, &edits, "moved-in-place", Some("rescanned"));
}

#[test]
fn stale_sight() {
    let edits = [
        ("sight = best", "sight = [[a or b for a, b in zip(*rows)] for rows in zip(sight, best)]"),
        ("not sight[ny][nx]", "((ny, nx) == (r, c) or not sight[ny][nx])"),
    ];
    names(PYTHON, &edits, "stale-sight", Some("blocks"));
}

#[test]
fn cone_shape() {
    let edit = ("side <= depth; side++", "side < depth; side++");
    names(CPP, &[edit], "cone-shape", Some("any/right-or-lower/no-edge"));
}

#[test]
fn attacker_survives() {
    names(CPP, &[("else alive.push_back", "alive.push_back")], "attacker-survives", None);
}

#[test]
fn one_step() {
    names(CPP, &[("first <= 2", "first < 2")], "one-step", None);
}

#[test]
fn warriors_on_roads() {
    names(
        CPP,
        &[("best[ny][nx] == 1", "best[ny][nx] == 1 || ground[ny][nx]")],
        "warriors-on-roads",
        None,
    );
}

#[test]
fn turn_on_park() {
    names(CPP, &[("left > 0; left--", "left >= 0; left--")], "turn-on-park", None);
}

#[test]
fn stone_stays() {
    let edits = [
        ("warriors(m);", "warriors(m);\nvector<bool> stone(m), next;"),
        (
            "for (auto [y, x] : warriors) {",
            "int w = 0;\nfor (auto [y, x] : warriors) {\nbool frozen = stone[w++] || best[y][x] == 1;",
        ),
        ("best[y][x] != 1; first", "!frozen; first"),
        ("alive.push_back({y, x});", "alive.push_back({y, x}), next.push_back(frozen);"),
        ("warriors = alive;", "warriors = alive, stone = next, next.clear();"),
    ];
    names(CPP, &edits, "stone-stays", None);
}

#[test]
fn extra_output() {
    names(
        CPP,
        &[("warriors = alive;", r#"warriors = alive; printf("medusa at %d %d\n", r, c);"#)],
        "extra-output",
        None,
    );
}

#[test]
fn numbers_among_debug_text_are_not_taken_for_turns() {
    let line = "print(steps, stones, attackers)";
    for debug in ["print('seen'); print(0, 9, 0); {}", "{}; print('next'); print(0, 9, 0)"] {
        let Some(report) = report(PYTHON, &[(line, &debug.replace("{}", line))]) else { return };
        assert_eq!(ids(&report), ["extra-output"], "{report:#}");
    }
}

#[test]
fn size_limit_of_an_array_with_the_sanitizers_line() {
    let Some(report) = report(CPP, &[("MAX_N = 50", "MAX_N = 49")]) else { return };
    assert_eq!(ids(&report), ["size-limit"], "{report:#}");
    assert_eq!(size_and_warriors(&report).0, 50);
    assert!(
        report["source_line"].is_u64() && report["notes"].to_string().contains("sanitizer"),
        "{report:#}"
    );
}

#[test]
fn size_limit_of_a_hundred_as_infinity() {
    let Some(report) = report(PYTHON, &[("INF = 10**9", "INF = 100")]) else { return };
    assert_eq!(ids(&report), ["size-limit"], "{report:#}");
    assert_eq!(
        (&report["mistakes"][0]["variant"], &report["beyond_site"]),
        (&json!("long-route"), &json!(true))
    );
}

#[test]
fn size_limit_of_a_search_that_revisits_cells() {
    let edits = [(
        "dist[ny][nx] >= 0) continue;",
        "(dist[ny][nx] >= 0 && dist[ny][nx] <= dist[y][x])) continue;",
    )];
    let Some(report) = report(CPP, &edits) else { return };
    assert_eq!(ids(&report), ["size-limit"], "{report:#}");
    assert_eq!(report["mistakes"][0]["variant"], "search-explodes");
}

#[test]
fn three_mistakes_in_one_program() {
    let Some(report) = report(CPP, &[SECOND_STEP_UPWARDS, CELLS_AS_STONES, NO_MINUS_ONE]) else {
        return;
    };
    let mut named = ids(&report);
    named.sort_unstable();
    assert_eq!(
        named,
        ["second-step-order", "stack-counted-once", "unreachable-park"],
        "{report:#}"
    );
}

#[test]
fn a_private_twist_on_a_rule_is_only_likely() {
    let edit = (
        "if (inside(ny, nx)) sight",
        "if (inside(ny, nx) && !(d == 1 && side > 0 && y % 2)) sight",
    );
    let Some(report) = report(CPP, &[edit]) else { return };
    assert_eq!(ids(&report), ["shadow-shape"], "{report:#}");
    assert_eq!(report["mistakes"][0]["confidence"], "likely");
    assert!(
        report["mistakes"][0]["variant"].as_str().unwrap().starts_with("down/right"),
        "{report:#}"
    );
}

#[test]
fn a_crash_on_every_input_is_not_blamed_on_a_special_case() {
    let Some(report) = report(CPP, &[(r#""-1" : "0");"#, r#""-1" : "0"); return 1;"#)]) else {
        return;
    };
    assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("runtime-error"), &json!([])));
}

#[test]
fn an_unknown_mistake_gets_no_name() {
    let Some(report) =
        report(CPP, &[("steps, stones, attackers);", "steps + (r == 2), stones, attackers);")])
    else {
        return;
    };
    assert_eq!(ids(&report), [""; 0], "{report:#}");
    let notes = report["notes"].to_string();
    assert!(
        notes.contains("not a known mistake")
            && notes.contains("probes fail")
            && notes.contains("probes pass")
    );
}

#[test]
fn steps_miscounted() {
    names(
        CPP,
        &[("steps++;", "steps += y != r || x != c;")],
        "steps-miscounted",
        Some("without-attack-step"),
    );
}

#[track_caller]
fn names_nothing(edits: Edits<'_>) {
    let Some(report) = report(CPP, edits) else { return };
    assert_eq!((&report["verdict"], ids(&report)), (&json!("wrong-answer"), vec![]), "{report:#}");
}

#[test]
fn swapped_columns_are_not_a_fault_of_sight() {
    names_nothing(&[("steps, stones, attackers);", "stones, steps, attackers);")]);
}

#[test]
fn a_warrior_trampled_on_the_mirrored_cell_is_not_a_fault_of_sight() {
    let trample = "for (auto &[y, x] : warriors) if (y == c && x == r) y = r, x = c;";
    let count = "for (auto [y, x] : warriors) count";
    names_nothing(&[(count, &format!("{trample}\n{count}"))]);
}

#[test]
fn a_trampled_warrior_that_survives_is_not_an_empty_board() {
    let edit =
        ("if (y == r && x == c) continue;", "if (y == r && x == c) { steps += 5; continue; }");
    names_nothing(&[edit]);
}

#[test]
fn a_second_last_line_is_extra_output_and_no_fault_of_a_near_park() {
    let Some(report) = report(CPP, &[(r#""-1" : "0""#, r#""-1" : "0\n0""#)]) else { return };
    assert_eq!(ids(&report), ["extra-output"], "{report:#}");
}

#[test]
fn one_attack_a_turn() {
    names(CPP, &[("attackers++;", "attackers = 1;")], "stack-counted-once", Some("one-attack"));
}

#[test]
fn attackers_removed_during_a_loop_over_their_list() {
    let edits = [
        ("vector<pair<int, int>> alive;", "vector<pair<int, int>> alive; bool removed = false;"),
        (
            "if (y == r && x == c) attackers++;",
            "if ((removed = !removed && y == r && x == c)) attackers++;",
        ),
    ];
    names(CPP, &edits, "list-order", Some("removed-while-attacking"));
}

#[test]
fn stones_counted_in_the_lists_order_are_not_a_shadows_shape() {
    let recount = "stones = 0;
        Grid earlier(n, vector<int>(n, 0));
        for (auto [y, x] : warriors) earlier[y][x]++, look(gaze, earlier, sight), stones += sight[y][x] == 1;
        vector<pair<int, int>> alive;";
    let edits = [
        ("int stones = -1,", "int gaze = 0, stones = -1,"),
        ("best = sight;", "best = sight, gaze = d;"),
        ("vector<pair<int, int>> alive;", recount),
    ];
    let Some(report) = report(CPP, &edits) else { return };
    assert_eq!(ids(&report), ["list-order"], "{report:#}");
}
