//! The baselines: each problem solved as its statement reads, from text to text.

#[expect(unused, reason = "the benchmark plays the right rules only")]
#[path = "../../cli/problems/medusa/model/mod.rs"]
mod model;

use std::collections::BTreeSet;

use puri::medusa::Board;
use puri::stars::Lines;

pub(crate) fn medusa(text: &str) -> String {
    let board = Board::parse(text).expect("the board is legal").value;
    let rules = model::Rules::default();
    let Some(turns) = model::play(&board, &rules) else { return "-1\n".into() };
    let lines = turns.map(|turn| turn.line).map(|[a, b, c]| format!("{a} {b} {c}\n"));
    lines.collect::<String>() + "0\n"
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
