//! A text is refused at a real place, or is lines that survive printing and for which the
//! floating-point filter finds the stars that integers do.
#![no_main]

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use puri::stars::{Lines, Point};
use puri::{Machine, Simd};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lines = match Lines::parse(text) {
        Ok(parsed) => parsed.value,
        Err(error) => return assert!(text.get(error.span()).is_some()),
    };
    assert_eq!(Lines::parse(&lines.to_string()).unwrap().value, lines);
    let expected = every_pair(lines.as_slice());
    for simd in Simd::available() {
        let machine = Machine::default().with_simd(simd).unwrap();
        let stars = lines.stars(machine, |_| ControlFlow::Continue(())).unwrap();
        assert!(stars.iter().eq(&expected));
    }
});

fn every_pair(lines: &[[i64; 3]]) -> BTreeSet<Point> {
    let mut stars = BTreeSet::new();
    for (index, line) in lines.iter().enumerate() {
        for other in &lines[..index] {
            let ([a, b, e], [c, d, f]) = (line.map(i128::from), other.map(i128::from));
            let (determinant, x, y) = (a * d - b * c, b * f - e * d, e * c - a * f);
            if determinant != 0 && x % determinant == 0 && y % determinant == 0 {
                stars.insert(Point { x: x / determinant, y: y / determinant });
            }
        }
    }
    stars
}
