use super::{assert_block, assert_says, show, show_answer};

/// Stars at (0, 0), (2, 0) and (0, 1).
const TRIANGLE: &str = "[[1, 0, 0], [0, 1, 0], [1, 2, -2]]";

#[test]
fn the_answer_is_drawn_the_right_way_up() {
    let picture = show(&["stars"], TRIANGLE).success();
    assert_block(&picture, &["  * . .  ", "  * . *  "]);
    assert_says(&picture, "3 lines make 3 stars: (0, 0), (0, 1), (2, 0).");
}

#[test]
fn a_mirrored_answer_has_its_stars_marked_however_it_was_saved() {
    for answer in [r#"["..*", "*.*"]"#, "['..*', '*.*']", "..*\r\n*.*\r\n"] {
        assert_block(
            &show_answer("stars", TRIANGLE, answer).success(),
            &["  ? . X  ", "  * . *  "],
        );
    }
    assert_says(&show_answer("stars", TRIANGLE, "None").success(), "Wrong answer");
}

#[test]
fn a_star_near_the_end_of_128_bits_keeps_its_coordinates() {
    let big = i128::from(i64::MAX);
    let picture = show(&["stars"], &format!("[[1, {big}, 0], [0, 1, {big}]]")).success();
    assert_says(&picture, &format!("({}, -{big})", big * big));
    assert!(
        picture.lines().any(|line| line.starts_with("-...75807") && line.contains('*')),
        "{picture}"
    );
}

#[test]
fn stars_too_far_apart_for_solve_are_scaled_down() {
    let far = i64::MAX;
    let picture =
        show(&["stars"], &format!("[[1, 0, {far}], [1, 0, -{far}], [0, 1, 0]]")).success();
    assert_says(&picture, "Scaled down");
    assert!(picture.lines().any(|line| line.matches('*').count() == 2), "{picture}");
}

#[test]
fn lines_with_no_star_are_still_drawn() {
    let picture = show(&["stars"], "[[1, 1, -1001], [1, -1, 0]]").success();
    assert_says(&picture, "there is no star");
    assert!(
        picture.lines().any(|line| line.starts_with("502 ") && line.contains('/')),
        "{picture}"
    );
}
