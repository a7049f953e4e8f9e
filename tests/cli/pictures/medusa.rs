use super::{assert_block, assert_says, show, show_answer};
use crate::support::puri;

/// An open board on which she walks down the middle column.
fn open_board(size: usize, warriors: &[(usize, usize)]) -> String {
    let cells: Vec<String> = warriors.iter().map(|(row, col)| format!("{row} {col}")).collect();
    let (grid, middle) = (format!("{}\n", "0".repeat(size)).repeat(size), size / 2);
    format!("{size} {}\n0 {middle} {} {middle}\n{}\n{grid}", cells.len(), size - 1, cells.join(" "))
}

fn shadows() -> String {
    open_board(7, &[(3, 3), (3, 4), (3, 4), (5, 5)])
}

#[test]
fn a_turn_shows_the_cone_its_shadows_and_the_steps() {
    let picture = show(&["medusa", "--turn", "1"], &shadows()).success();
    let gaze = [
        "1  .  .  .  M  .  .  .",
        "2  .  .  +  +  +  .  .",
        "3  .  +  +  S  S2 +  .",
        "4  +  +  +  ~  ~  ~  +",
        "5  +  +  +  ~  ~  W  ~",
    ];
    assert_block(&picture, &gaze);
    assert_block(&picture, &["4  +  +  +  ~  W  <  +", "5  +  +  +  ~  ~  ^  ~"]);
    assert_says(&picture, "up 0 [down 3] left 0 right 0");
    assert_says(&picture, "steps 2 stones 3 attackers 0");
}

#[test]
fn each_turn_is_headed_by_what_solve_prints() {
    let picture = show(&["medusa"], &shadows()).success();
    for (turn, line) in (1..).zip(puri(&["solve", "medusa"], shadows()).success().lines()) {
        assert_says(&picture, &format!("Turn {turn}: {line} "));
    }
}

#[test]
fn an_answer_is_drawn_at_its_first_wrong_turn() {
    let right = puri(&["solve", "medusa"], shadows()).success();
    assert_says(&show_answer("medusa", &shadows(), &right).success(), "Your answer is right");
    let picture = show_answer("medusa", &shadows(), "2 3 0\n0 77 \x1b[2J0\n").success();
    assert_says(&picture, "Turn 2 of 6");
    assert_says(&picture, ">>stones 77<<");
    assert!(!picture.contains('\x1b'));
    assert_says(
        &show_answer("medusa", &shadows(), &format!("{right}9\n9\n")).success(),
        "Turn 6 of 6",
    );
}

#[test]
fn a_run_with_no_route_or_no_such_turn_says_so() {
    let walled = "2 0\n0 0 1 1\n\n0 1\n1 0\n";
    assert_says(&show(&["medusa"], walled).success(), "the whole output is -1");
    assert_says(&show_answer("medusa", walled, "0\n").success(), "Your program printed: >>0<<");
    assert_says(&show(&["medusa", "--turn", "7"], &shadows()).refusal(), "ends on turn 6");
}

#[test]
fn a_large_board_is_cropped_around_her_and_has_no_replay() {
    let board = open_board(300, &[(299, 150)]);
    let picture = show(&["medusa", "--turn", "200"], &board).success();
    assert!(
        picture.lines().any(|line| line.starts_with("200 ") && line.contains(" M ")),
        "{picture}"
    );
    assert!(picture.lines().all(|line| line.len() <= 80) && picture.lines().count() < 140);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("replay.html");
    assert_says(&show(&["medusa", "-o", path.to_str().unwrap()], &board).refusal(), "--turn K");
    assert!(!path.exists());
    show(&["medusa", "-o", path.to_str().unwrap(), "--turn", "200"], &board).success();
    assert!(std::fs::read_to_string(path).unwrap().contains("Turn 200 of 299"));
}

#[test]
fn a_line_after_the_last_one_is_marked() {
    let right = puri(&["solve", "medusa"], shadows()).success();
    let picture = show_answer("medusa", &shadows(), &format!("{right}\n0\n")).success();
    assert_says(&picture, "Your program printed: 0 Printed after the end: >>0<<");
    let picture = show_answer("medusa", "2 0\n0 0 1 1\n\n0 1\n1 0\n", "-1\n0\n").success();
    assert_says(&picture, "Printed after the end: >>0<<");
}

#[test]
fn a_line_that_differs_only_in_what_cannot_be_seen_is_marked() {
    for (line, marked) in [
        ("2  3 0", ">>2␣␣3 0<<"),
        (" 2 3 0", ">>␣2 3 0<<"),
        ("2\t3 0", ">>2<TAB>3 0<<"),
        ("2 3\u{200b} 0", ">>stones 3<U+200B><<"),
    ] {
        assert_says(&show_answer("medusa", &shadows(), line).success(), marked);
    }
}

#[test]
fn her_step_and_a_warriors_step_have_different_signs() {
    let picture = show(&["medusa", "--turn", "1"], &shadows()).success();
    assert_block(&picture, &["0  .  .  .  m", "1  .  .  .  M"]);
    assert_eq!(picture.matches("^v<>").count(), 1, "{picture}");
    assert_says(&picture, "m her last cell");
}
