//! The formats of the three simulations that are least like medusa: read, printed and shrunk.

use std::sync::Arc;

use super::*;
use puri_text::error::Error;
use puri_text::source::Source;

/// A list with a line for each item, a lone position, and a board that is numbered from 1.
fn maze() -> (Arc<Format>, &'static str) {
    let sizes = Format::on_board("N", "N").numbered_from(1).number("N", 2..=10).number("M", 1..=10);
    let walls = sizes.number("K", 1..=100).end_line().grid("walls", "N", "N", 0..=9);
    let format = walls.list("people", "M", [Part::Row, Part::Col]).cell("exit").finish();
    (format, "3 2 8\n0 7 0\n0 0 9\n2 0 0\n1 1\n3 3\n2 2\n")
}

/// A board of one size, and a list of plain numbers on one line.
fn ruins() -> (Arc<Format>, &'static str) {
    let sizes = Format::on_board(2, 2).number("K", 1..=10).number("M", 2..=300).end_line();
    let format =
        sizes.grid("relics", 2, 2, 1..=7).list_on_one_line("wall", "M", [Part::Number(1..=7)]);
    (format.finish(), "2 4\n7 6\n1 5\n3 2 1 5\n")
}

/// Grids of two sizes, and items that are more than a position.
fn space() -> (Arc<Format>, &'static str) {
    let sizes =
        Format::on_board("N", "N").number("N", 2..=20).number("M", 1..=10).number("F", 1..=10);
    let grids = sizes.end_line().grid("floor", "N", "N", 0..=4).grid("top", "M", "M", 0..=2);
    let item = [Part::Row, Part::Col, Part::Number(0..=3), Part::Number(1..=1000)];
    (grids.list("rifts", "F", item).finish(), "3 2 1\n3 3 0\n3 3 0\n0 0 4\n2 0\n0 1\n2 1 3 14\n")
}

fn read((format, text): (Arc<Format>, &str)) -> Result<Input, String> {
    let is_legal = |input: &Input| {
        let is_free = || input.grid("walls")[input.cell("exit")] == 0;
        BrokenPromise::unless(format != maze().0 || is_free(), "exit", || "a wall".into())
    };
    Input::read(&format, &Source::from_text("in", text), is_legal).map_err(|error| match error {
        Error::Message(message) => message,
        other => panic!("{other:?}"),
    })
}

fn texts(inputs: Inputs<'_>) -> Vec<String> {
    inputs
        .inspect(|input| assert!(input.board().area() > 0))
        .map(|input| input.to_string())
        .collect()
}

#[test]
fn an_input_is_printed_as_it_was_read() {
    for (format, text) in [maze(), ruins(), space()] {
        let saved = format!("Example\r\n{}", text.replace(' ', ", ").replace('\n', "\r\n\r\n"));
        assert_eq!(read((format, &saved)).unwrap().to_string(), text);
    }
    assert_eq!(read(maze()).unwrap().cells("people"), [Cell::new(0, 0), Cell::new(2, 2)]);
}

#[test]
fn an_error_points_at_its_place() {
    let (format, text) = maze();
    for (old, new, message) in [
        ("3 2 8", "3 2", "line 1, column 1: expected 3 numbers on this line (N, M, K), found 2"),
        (
            "3 2 8",
            "3 2 101",
            "line 1, column 5: expected K within the limits of 1 to 100, found `101`",
        ),
        ("0 0 9", "0 0 9 1", "line 3, column 1: expected 3 numbers on this line (row 2 of 3"),
        ("0 0 9", "0 0 -1", "line 3, column 5: expected walls within the limits of 0 to 9"),
        (
            "1 1\n",
            "0 1\n",
            "line 5, column 1: expected a row of people within the limits of 1 to 3",
        ),
        ("2 2\n", "", "line 6, column 4: expected another line, with 2 numbers (exit)"),
        ("2 2\n", "2 2\n5\n", "line 8, column 1: expected the end of the input"),
        ("2 2\n", "1 2\n", "line 7, column 1: a wall"),
    ] {
        let error = read((format.clone(), &text.replace(old, new))).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn cutting_the_board_moves_the_positions_and_lowers_the_counts() {
    let smaller = texts(read(maze()).unwrap().with_smaller_board());
    assert!(smaller.contains(&"2 1 8\n0 9\n0 0\n2 2\n1 1\n".to_owned()), "{smaller:?}");
    let smaller = texts(read(space()).unwrap().with_smaller_board());
    assert!(smaller.contains(&"2 2 1\n3 0\n0 4\n2 0\n0 1\n1 0 3 14\n".to_owned()), "{smaller:?}");
    assert_eq!(texts(read(ruins()).unwrap().with_smaller_board()), [""; 0]);
}

#[test]
fn items_are_dropped_cells_emptied_and_numbers_lowered() {
    let ruins = read(ruins()).unwrap();
    assert_eq!(texts(ruins.with_fewer_items())[0], "2 2\n7 6\n1 5\n1 5\n");
    assert_eq!(texts(ruins.with_emptier_grids())[0], "2 4\n1 1\n1 1\n3 2 1 5\n");
    let lower = texts(ruins.with_lower_numbers());
    for text in ["1 4\n7 6\n1 5\n3 2 1 5\n", "2 4\n4 3\n1 2\n3 2 1 5\n", "2 4\n7 6\n1 5\n1 2 1 5\n"]
    {
        assert!(lower.contains(&text.to_owned()), "{text}");
    }
}

#[test]
fn a_simpler_input_keeps_its_sizes_in_step() {
    for input in [maze(), space()].map(|example| read(example).unwrap()) {
        let simpler = input
            .with_fewer_items()
            .chain(input.with_smaller_board())
            .chain(input.with_moved_items());
        for simpler in simpler.chain(input.with_emptier_grids()).chain(input.with_lower_numbers()) {
            assert!(simpler.is_within_bounds(), "{simpler}");
        }
    }
}

/// Rows of letters, a grid with a value below that of an empty cell, and lists that number items.
fn class() -> (Arc<Format>, &'static str) {
    let sizes = Format::on_board("N", "N").number("N", 1..=9).number("P", 1..=9).number("Q", 0..=9);
    let grids = sizes.end_line().letters("foods", "TCM").grid("dust", "N", "N", -1..=9);
    let people = grids.list("people", "P", [Part::OwnNumber("P"), Part::Row, Part::Col]);
    let format = people.list("orders", "Q", [Part::ItemOf("people")]).finish();
    (format, "2 3 2\nTC\nMM\n-1 0\n0 7\n3 0 0\n1 0 1\n2 1 1\n2\n3\n")
}

#[test]
fn rows_of_letters_are_read_however_they_are_saved() {
    let (format, text) = class();
    let spaced = text.replace("TC", " T C ");
    for saved in [text, &text.replace('\n', "\r"), &format!("Input\r\n{spaced}")] {
        assert_eq!(read((format.clone(), saved)).unwrap().to_string(), text);
    }
    for (old, new, words) in [
        ("MM", "MX", "line 3, column 1: expected row 2 of 2 of letters"),
        ("MM", "MMM", "2 long and made of TCM, found `MMM`"),
        ("MM\n", "", "found `-1 0`"),
        ("\n2\n3", "\nM\n3", "line 9, column 1: expected the number of one of the people"),
    ] {
        let message = read((format.clone(), &text.replace(old, new))).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn dropping_an_item_renumbers_the_rest_and_what_names_them() {
    let fewer = read(class()).unwrap().keeping("people", |place| place != 1);
    assert_eq!(fewer.to_string(), "2 2 1\nTC\nMM\n-1 0\n0 7\n2 0 0\n1 1 1\n2\n");
}

#[test]
fn a_value_below_an_empty_cells_is_emptied_and_never_lowered() {
    let input = read(class()).unwrap();
    assert!(texts(input.with_emptier_grids()).iter().any(|text| text.contains("MM\n0 0\n0 7\n")));
    assert!(texts(input.with_lower_numbers()).iter().all(|text| text.contains("\n-1 0\n")));
}
