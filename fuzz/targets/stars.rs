//! A text is refused at a real place, or is lines that survive printing and for which the
//! floating-point filter finds the stars that integers do.
#![no_main]

use std::ops::ControlFlow;

use puri::stars::Lines;
use puri::{Machine, Simd};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lines = match Lines::parse(text) {
        Ok(parsed) => parsed.value,
        Err(error) => return assert!(text.get(error.span()).is_some()),
    };
    assert_eq!(Lines::parse(&lines.to_string()).unwrap().value, lines);
    let stars = |simd| {
        let machine = Machine::default().with_simd(simd).unwrap();
        lines.stars(machine, |_| ControlFlow::Continue(())).unwrap()
    };
    let scalar = stars(Simd::Scalar);
    assert!(scalar.is_sorted_by(|one, next| one < next));
    assert!(Simd::available().skip(1).all(|simd| stars(simd) == scalar));
});
