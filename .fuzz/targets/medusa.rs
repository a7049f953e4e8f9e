//! A text is refused at a real place, or is a board that survives printing and plays alike on
//! every vector level.
#![no_main]

use puri::medusa::Board;
use puri::{Machine, Simd};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = match Board::parse(text) {
        Ok(parsed) => parsed.value,
        Err(error) => return assert!(text.get(error.span()).is_some()),
    };
    assert_eq!(Board::parse(&board.to_string()).unwrap().value, board);
    let play = |simd| board.turns(Machine::default().with_simd(simd)?).map(Vec::from_iter);
    let scalar = play(Simd::Scalar);
    assert!(Simd::available().skip(1).all(|simd| play(simd) == scalar));
});
