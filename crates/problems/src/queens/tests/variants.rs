//! Every variant of every mistake, as a function: the suites must catch it, and the diagnosis
//! must name it and nothing else.

use std::sync::Arc;

use puri_engines::Machine;

use super::super::words::listed;
use super::super::{Complete, Count, Place};
use puri_judge::problem::{Failure, Input, Lab, Problem, Tier};
use puri_judge::{End, Run};
use puri_text::error::Result;

/// From N and the given columns to the printed numbers, or `None` for too slow.
struct Program<F>(F);

impl<F: Fn(i64, &[i64]) -> Option<Vec<i64>>> Program<F> {
    fn run(&self, input: &Input) -> Arc<Run> {
        let text = input.clean_text();
        let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let printed = self.0(numbers[0], &numbers[1..]);
        Arc::new(Run {
            end: if printed.is_some() { End::Finished } else { End::TimeLimit },
            ..Run::printing(listed(printed.unwrap_or_default(), "\n"))
        })
    }
}

impl<F: Fn(i64, &[i64]) -> Option<Vec<i64>>> Lab for Program<F> {
    fn run_all(&self, inputs: &[Input]) -> Result<Vec<Option<Arc<Run>>>> {
        Ok(inputs.iter().map(|input| Some(self.run(input))).collect())
    }

    fn source(&self) -> Option<&str> {
        None
    }
}

#[track_caller]
fn assert_named(
    problem: &dyn Problem,
    expected: &str,
    program: impl Fn(i64, &[i64]) -> Option<Vec<i64>>,
) {
    let program = Program(program);
    for seed in 0..if problem.about().id == "queens-complete" { 8 } else { 1 } {
        let cases = problem.suite(seed).into_iter().filter(|case| case.tier == Tier::Site);
        let failure = cases
            .map(|case| Failure { run: program.run(&case.input), input: case.input.clone(), case })
            .find(|tried| {
                tried.input.check(&tried.run.output, Machine::default()).unwrap().is_some()
            })
            .expect("the suite catches it");
        let mistakes = problem.diagnose(&failure, &program).unwrap().mistakes;
        let named = mistakes
            .into_iter()
            .map(|found| listed([found.id.into()].into_iter().chain(found.variant), ":"));
        assert_eq!(listed(named, " "), expected, "seed {seed}");
    }
}

const BOTH: &[i64] = &[1, -1];

fn right(size: i64) -> Vec<i64> {
    puri_engines::queens::place(size as u32)
        .unwrap()
        .columns()
        .map(|column| i64::from(column) + 1)
        .collect()
}

/// Visits in order each board with no clash on a column or on `slopes`, until `visit` says to stop.
/// `allows` is asked about each `(row, column)`, from 0 and from 1.
fn search(
    size: i64,
    slopes: &[i64],
    allows: &dyn Fn(usize, i64) -> bool,
    board: &mut Vec<i64>,
    visit: &mut dyn FnMut(&[i64]) -> bool,
) -> bool {
    if board.len() as i64 == size {
        return visit(board);
    }
    (1..=size).any(|column| {
        let attacks = |(up, &other): (i64, &i64)| {
            other == column || slopes.iter().any(|s| other + s * up == column)
        };
        if !allows(board.len(), column) || (1..).zip(board.iter().rev()).any(attacks) {
            return false;
        }
        board.push(column);
        search(size, slopes, allows, board, visit) || board.pop().is_none()
    })
}

fn first(size: i64, slopes: &[i64], allows: impl Fn(usize, i64) -> bool) -> Option<Vec<i64>> {
    let mut board = Vec::new();
    (size <= 15).then(|| {
        if search(size, slopes, &allows, &mut board, &mut |_| true) { board } else { vec![-1] }
    })
}

fn mapped(columns: Vec<i64>, change: impl Fn(i64) -> i64) -> Vec<i64> {
    columns.into_iter().map(|column| if column < 0 { column } else { change(column) }).collect()
}

#[test]
fn placing() {
    let staircases = |size| (2..=size).step_by(2).chain((1..=size).step_by(2)).collect::<Vec<_>>();
    let lower = |columns| mapped(columns, |column| column - 1);
    assert_named(&Place, "zero-based", |size, _| Some(lower(right(size))));
    assert_named(&Place, "missing-residue:mod-6/2,3", |size, _| Some(staircases(size)));
    assert_named(&Place, "zero-based missing-residue:mod-6/2,3", |size, _| {
        Some(lower(staircases(size)))
    });
    for class in 1..=3 {
        for instead in [vec![], vec![-1]] {
            assert_named(&Place, &format!("missing-residue:mod-6/{class}"), |size, _| {
                Some(if size % 6 == class { instead.clone() } else { right(size) })
            });
        }
    }
    assert_named(&Place, "missing-residue:mod-12/9", |size, _| {
        Some(if size % 12 == 9 { staircases(size) } else { right(size) })
    });
    assert_named(&Place, "wrong-length:too-few", |size, _| Some(right(size)[1..].to_vec()));
    assert_named(&Place, "wrong-length:too-few", |_, _| Some(vec![]));
    assert_named(&Place, "wrong-length:too-many", |size, _| {
        Some([vec![size], right(size)].concat())
    });
    assert_named(&Place, "missing-diagonal:down-right", |size, _| Some((1..=size).collect()));
    assert_named(&Place, "missing-diagonal:down-left", |size, _| first(size, &[1], |_, _| true));
    assert_named(&Place, "searches", |size, _| first(size, BOTH, |_, _| true));
    assert_named(&Place, "searches", |size, _| {
        first(size, BOTH, |row, column| row > 0 || column > 1)
    });
    assert_named(&Place, "searches", |size, _| first(size, BOTH, |_, _| true).or(Some(vec![])));
    assert_named(&Place, "zero-based searches", |size, _| {
        first(size, BOTH, |_, _| true).map(lower)
    });
}

#[test]
fn counting() {
    for (expected, slopes, middle) in [
        ("mirror-miscount:doubled", BOTH, Some(2)),
        ("mirror-miscount:dropped", BOTH, Some(0)),
        ("missing-diagonal:one", &[1], None),
        ("missing-diagonal:one", &[-1], Some(1)),
        ("missing-diagonal:both", &[], None),
        ("missing-diagonal:one mirror-miscount:doubled", &[1], Some(2)),
    ] {
        assert_named(&Count, expected, |size, _| {
            let mut total = 0;
            search(size, slopes, &|_, _| true, &mut Vec::new(), &mut |board| {
                total += match middle {
                    None => 1,
                    Some(times) if 2 * board[0] == size + 1 => times,
                    Some(_) => 2 * i64::from(2 * board[0] <= size),
                };
                false
            });
            Some(vec![total])
        });
    }
}

fn completed(size: i64, slopes: &[i64], given: &[i64]) -> Option<Vec<i64>> {
    first(size, slopes, |row, column| given[row] == 0 || given[row] == column)
}

#[test]
fn completing() {
    assert_named(&Complete, "moved-fixed-queen:moved", |size, _| first(size, BOTH, |_, _| true));
    assert_named(&Complete, "moved-fixed-queen:attacks-ignored", |size, given| {
        let overlaid = first(size, BOTH, |_, _| true)?.into_iter().zip(given);
        Some(
            overlaid
                .map(|(found, &given)| if given > 0 && found > 0 { given } else { found })
                .collect(),
        )
    });
    assert_named(&Complete, "missing-diagonal:down-left", |size, given| {
        completed(size, &[1], given)
    });
    assert_named(&Complete, "missing-diagonal:down-right", |size, given| {
        completed(size, &[-1], given)
    });
    assert_named(&Complete, "zero-based", |size, given| {
        Some(mapped(completed(size, BOTH, given)?, |column| column - 1))
    });
    assert_named(&Complete, "wrong-length:too-many", |size, given| {
        Some(completed(size, BOTH, given)?.repeat(2))
    });
}

#[test]
fn other_faults_are_not_named() {
    assert_named(&Place, "", |size, _| Some(mapped(right(size), |column| column % size)));
    assert_named(&Place, "", |size, _| Some(mapped(right(size), |column| column as i16 as i64)));
    assert_named(&Place, "", |size, _| (size < 50_000).then(|| right(size)));
    assert_named(&Place, "", |size, _| (size % 6 != 3).then(|| right(size)));
    assert_named(&Place, "", |size, _| Some(vec![0; size as usize]));
    assert_named(&Count, "", |size, _| Some(vec![size]));
    assert_named(&Complete, "", |_, _| Some(vec![-1]));
    assert_named(&Complete, "", |_, given| Some(given.to_vec()));
    assert_named(&Complete, "", |size, given| completed(size, BOTH, given));
    assert_named(&Complete, "", |size, given| {
        completed(size, BOTH, given)
            .filter(|found| found != &[-1])
            .or(Some(vec![]))
            .filter(|_| size <= 15)
    });
}
