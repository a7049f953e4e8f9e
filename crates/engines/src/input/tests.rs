//! Seeded properties of all the parsers.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::internal::integers;
use crate::medusa::{Board, Cell};
use crate::stars::Lines;

const SEPARATORS: &[&str] = &[" ", "  ", "\t", ",", ", ", ";", " ; ", "\u{a0}", "\u{3000}"];
const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r", " \n", "\n\n", ",,,\r\n", "\n;;\n"];
const WRAPPINGS: &[(&str, &str)] =
    &[("", ""), ("\u{feff}", "\n\n"), ("예제 입력 1\n", ""), ("Input:\n```text\n", "\n```\n")];
const PIECES: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "-",
    "−",
    "000",
    "1234567",
    "12345678",
    "99999999999999999999",
    " ",
    " ",
    ", ",
    ",",
    ";",
    "\t",
    "\n",
    "\n",
    "\r",
    "[",
    "]",
    "(",
    "}",
    ".",
    "e",
    "ab",
    "가",
    "=",
    "\"",
    "```",
    "\u{a0}",
];

/// A way to save rows of numbers.
#[derive(Clone, Debug)]
struct Style {
    separator: &'static str,
    line_end: &'static str,
    wrapping: (&'static str, &'static str),
    minus: &'static str,
}

impl Style {
    fn save(&self, clean: &str) -> String {
        let body = clean.trim_end().replace(' ', self.separator).replace('\n', self.line_end);
        format!("{}{}{}", self.wrapping.0, body.replace('-', self.minus), self.wrapping.1)
    }
}

prop_compose! {
    fn style()(
        separator in select(SEPARATORS),
        line_end in select(LINE_ENDS),
        wrapping in select(WRAPPINGS),
        minus in select(&["-", "−"][..]),
    ) -> Style {
        Style { separator, line_end, wrapping, minus }
    }
}

fn board() -> impl Strategy<Value = Board> {
    let parts = (2..14_usize).prop_flat_map(|size| {
        let cell = (0..size, 1..size).prop_map(|(row, col)| Cell { row, col });
        let roads = prop::collection::vec(any::<bool>(), size * size);
        (Just(size), cell.clone(), prop::collection::vec(cell, 0..9), roads)
    });
    parts.prop_map(|(size, park, warriors, mut roads)| {
        (roads[0], roads[park.row * size + park.col]) = (true, true);
        Board::new(size, Cell { row: 0, col: 0 }, park, warriors, &roads).unwrap()
    })
}

fn lines() -> impl Strategy<Value = Lines> {
    let number = || (-i64::MAX..=i64::MAX, 0..64).prop_map(|(bits, shift)| bits >> shift);
    let lines = prop::collection::vec([number(), number(), number()], 1..6);
    lines.prop_filter_map("A = B = 0", |lines| Lines::new(lines).ok())
}

fn junk() -> impl Strategy<Value = String> {
    prop::collection::vec(select(PIECES), 0..24).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_board_survives_every_way_of_saving(board in board(), style in style()) {
        prop_assert_eq!(Board::parse(&style.save(&board.to_string()))?.value, board);
    }

    #[test]
    fn lines_survive_every_way_of_saving(lines in lines(), style in style(), counted: bool) {
        let rows = lines.as_slice().iter().map(|[a, b, c]| format!("{a} {b} {c}\n"));
        let count = counted.then(|| format!("{}\n", lines.as_slice().len()));
        let text: String = count.into_iter().chain(rows).collect();
        prop_assert_eq!(&Lines::parse(&style.save(&text))?.value, &lines);
        prop_assert_eq!(&Lines::parse(&lines.to_string())?.value, &lines);
    }

    #[test]
    fn a_number_too_few_or_too_many_is_never_accepted(board in board(), at: prop::sample::Index) {
        let text = board.to_string();
        let gaps: Vec<_> = text.match_indices(' ').map(|(gap, _)| gap).collect();
        let (before, after) = text.split_at(*at.get(&gaps));
        let dropped = before.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned() + after;
        let added = format!("{before} 1{after}");
        prop_assert!(Board::parse(&dropped).is_err() && Board::parse(&added).is_err());
    }

    #[test]
    fn any_text_gives_a_value_or_a_place_in_it(
        start in select(&["", "2 1\n0 0 1 1\n", "2 0\n0 0 1 1\n0 0\n", "[[1, "][..]),
        junk in junk(),
    ) {
        let text = start.to_owned() + &junk;
        let errors = [Board::parse(&text).err(), Lines::parse(&text).err(), integers(&text).err()];
        for error in errors.into_iter().flatten() {
            prop_assert!(text.get(error.span()).is_some(), "{error:?}");
        }
    }
}

#[test]
fn an_integer_knows_its_line_inside_brackets_too() {
    let numbers = integers("Title\n4\n\n[2, 4,\r\n −1,\r3]").unwrap().value;
    let places: Vec<_> = numbers.iter().map(|number| (number.value, number.line)).collect();
    assert_eq!(places, [(4, 0), (2, 1), (4, 1), (-1, 2), (3, 3)]);
}
