use super::{assert_block, assert_says, show, show_answer};

#[test]
fn a_completion_marks_its_fixed_queens() {
    let picture = show(&["queens-complete"], "4\n3 0 0 0\n").success();
    assert_block(&picture, &["1  . .[Q].", "2  Q . . .", "3  . . . Q", "4  . Q . ."]);
    assert_says(&show(&["queens-complete"], "4\n1 0 0 0\n").success(), "the answer is -1");
}

#[test]
fn a_clash_is_a_line_between_two_queens_however_the_board_was_saved() {
    for answer in ["1\n3\n5\n2\n5\n", "1 3 5 2 5", "[1, 3, 5, 2, 5]"] {
        let board = [
            "1 (Q). . . . ",
            "2  . \\ Q . . ",
            "3  . . \\ .(Q)",
            "4  . Q . \\ | ",
            "5  . . . .(Q)",
        ];
        assert_block(&show_answer("queens", "5", answer).success(), &board);
    }
    assert_says(&show_answer("queens", "5", "1 3 5.5").refusal(), "5.5");
}

#[test]
fn rows_without_a_queen_and_moved_queens_are_marked() {
    let picture = show_answer("queens", "4", "1 3 0").success();
    assert_block(&picture, &["2  . . Q .", "3  ? ? ? ?", "4  ? ? ? ?"]);
    assert_says(&picture, "queens off the board 1 rows missing 1");
    assert_block(
        &show_answer("queens-complete", "4\n3 0 0 0\n", "2 4 1 3").success(),
        &["1  . Q[!]."],
    );
}

#[test]
fn a_huge_board_shows_its_two_staircases() {
    for size in ["99999", "4000000000"] {
        let picture = show(&["queens"], size).success();
        let rows = picture.lines().filter_map(|line| line.split_once('|')?.1.find('*'));
        let columns: Vec<usize> = rows.collect();
        let restarts = columns.windows(2).filter(|pair| pair[1] < pair[0]).count();
        assert!(columns.len() > 25 && (1..=2).contains(&restarts), "{picture}");
    }
}

#[test]
fn a_count_shows_its_first_placements_and_never_starts_a_long_count() {
    let picture = show(&["queens-count"], "6").success();
    assert_says(&picture, "Placements: 4.");
    assert!(picture.contains("#4") && !picture.contains("#5"), "{picture}");
    assert_says(&show(&["queens-count"], "32").success(), "puri queens count 32");
    assert_says(&show_answer("queens-count", "32", "1").refusal(), "puri check");
}

#[test]
fn every_two_queens_on_a_line_are_an_attacking_pair() {
    assert_says(&show_answer("queens", "8", "1 2 3 4 5 6 7 8").success(), "attacking pairs 28");
    let picture = show_answer("queens", "20", &"1 ".repeat(20)).success();
    assert_says(&picture, "attacking pairs 190");
    assert_eq!(picture.lines().filter(|line| line.contains("(Q).")).count(), 20, "{picture}");
}

#[test]
fn a_board_numbered_from_zero_is_drawn_as_it_was_meant() {
    let picture = show_answer("queens", "4", "2 0 3 1").success();
    assert_block(&picture, &["1  . . Q .", "2  Q . . .", "3  . . . Q", "4  . Q . ."]);
    assert_says(&picture, "Your columns run from 0 to 3, but the problem numbers them from 1");
    assert_says(&picture, "Wrong answer");
}
