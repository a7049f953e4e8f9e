//! The baselines: each problem solved as its statement reads, from text to text.

use std::collections::BTreeSet;

use puri::stars::Lines;
use puri_kit::{Engine, Rules, Simulation, output_of, text_of};
use puri_problems::Medusa;
use puri_text::source::Source;

pub(crate) fn medusa(text: &str) -> String {
    let board = <Medusa as Simulation>::Engine::parse(&Source::from_text("board", text));
    let board = board.expect("the board is legal");
    text_of(output_of::<Medusa>(board.input().expect("the model holds it"), &Rules::RIGHT))
}

/// Every pair of lines, with 64-bit remainders. Exact for coefficients below 2^31.
pub(crate) fn stars(text: &str) -> String {
    let lines = Lines::parse(text).expect("the lines are legal").value;
    let (lines, mut stars) = (lines.as_slice(), BTreeSet::new());
    for (index, &[a, b, e]) in lines.iter().enumerate() {
        for &[c, d, f] in &lines[..index] {
            let (determinant, x, y) = (a * d - b * c, b * f - e * d, e * c - a * f);
            if determinant != 0 && x % determinant == 0 && y % determinant == 0 {
                stars.insert((x / determinant, y / determinant));
            }
        }
    }
    stars.iter().map(|(x, y)| format!("{x} {y}\n")).collect()
}
