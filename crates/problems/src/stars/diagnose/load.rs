//! Mistakes that show only when there are very many crossings.

use std::collections::HashSet;

use super::super::families::{cluster, grid, lopsided};
use super::super::geometry::{is_site_sized, stars};
use super::super::{input, lines_of};
use super::bench::Bench;
use super::wording;
use puri_judge::problem::{Confidence, Failure, Input, Mistake};
use puri_judge::{End, Run};
use puri_kit::Dice;
use puri_text::error::Result;
use puri_text::source::grouped;
use puri_text::tr;

/// With fewer stars than this, scanning a list of them cannot be what takes seconds.
const MANY_STARS: usize = 100;

/// Matches `f(...list)` and `f.apply(`. Endless recursion gives the same error message as these
/// do, so the source has to hold one of them.
const SPREAD: &str = r"[(,]\s*\.\.\.|\.apply\(";

fn overflowed_stack(run: &Run) -> bool {
    run.crash.as_ref().is_some_and(|crash| crash.contains("Maximum call stack size exceeded"))
}

/// Whether `run` overflowed the stack for no other reason than its many crossings.
pub(super) fn spread_overflow(
    crowded: &Input,
    run: &Run,
    bench: &Bench,
) -> Result<Option<Mistake>> {
    let lines = &lines_of(crowded);
    if !overflowed_stack(run) || !is_site_sized(lines) || !bench.source_matches(SPREAD) {
        return Ok(None);
    }
    let crossings = stars(lines).count();
    let fewer = bench.observe(&[grid(&mut Dice::new(0), 100, 50)])?;
    let fits = crossings > 2500 && fewer.first().is_some_and(|seen| !overflowed_stack(&seen.run));
    let crossings = grouped(crossings);
    let evidence = tr!(
        "The stack overflows with {crossings} crossings, but not with 2,500.",
        "교점이 {crossings}개이면 스택이 넘치고, 2,500개이면 넘치지 않습니다."
    );
    Ok(fits.then(|| wording::mistake("spread-overflow", None, Confidence::Confirmed, evidence)))
}

/// The same, for a program that another mistake stopped before the suite's crowded cases.
pub(super) fn hidden_spread_overflow(bench: &Bench) -> Result<Option<Mistake>> {
    if !bench.source_matches(SPREAD) {
        return Ok(None);
    }
    match bench.observe(&[grid(&mut Dice::new(0), 800, 400)])?.pop() {
        Some(seen) => spread_overflow(&input(seen.lines), &seen.run, bench),
        None => Ok(None),
    }
}

/// Tells a time-out that is due to the number of stars from one due to the lines or the cells.
pub(super) fn slow_lookup(failure: &Failure, bench: &Bench) -> Result<Option<Mistake>> {
    let lines = &lines_of(&failure.input);
    if failure.run.end != End::TimeLimit || !is_site_sized(lines) {
        return Ok(None);
    }
    let count = stars(lines).collect::<HashSet<_>>().len();
    if count < MANY_STARS {
        return Ok(None);
    }
    let dice = &mut Dice::new(0);
    let sparse = bench.observe(&[cluster(dice, 10, 400), lopsided(dice, [500, 500])])?;
    let is_quick = sparse.len() == 2 && sparse.iter().all(|seen| seen.run.end == End::Finished);
    let count = grouped(count);
    let evidence = tr!(
        "Time runs out with {count} stars, while many lines or a large picture with few stars are quick.",
        "별이 {count}개일 때 시간 초과입니다. 별이 적으면 직선이 많거나 그림이 커도 빠릅니다."
    );
    Ok(is_quick.then(|| wording::mistake("slow-lookup", None, Confidence::Likely, evidence)))
}
