//! Mistakes that show only when there are very many crossings.

use std::collections::HashSet;

use super::super::families::{cluster, lopsided, pencil};
use super::super::geometry::{is_site_sized, stars};
use super::super::lines_of;
use super::super::sketch::Dice;
use super::bench::Bench;
use super::wording;
use crate::error::Result;
use crate::problem::{Confidence, Failure, Mistake};
use crate::run::{End, Run};
use crate::text::source::grouped;
use crate::text::tr;

/// With fewer stars than this, scanning a list of them cannot be what takes seconds.
const MANY_STARS: usize = 100;

pub(super) fn overflowed_stack(run: &Run) -> bool {
    run.crash.as_ref().is_some_and(|crash| crash.contains("Maximum call stack size exceeded"))
}

pub(super) fn spread_overflow(bench: &mut Bench, dice: &mut Dice) -> Result<Option<Mistake>> {
    // Deep recursion ends in the same words, so the source has to show a spread.
    if !bench.source_matches(r"[(,]\s*\.\.\.|\.apply\(") {
        return Ok(None);
    }
    let seen = bench.observe(&[pencil(dice, 100), cluster(dice, 10, 800), pencil(dice, 800)])?;
    let [few_lines, few_crossings, crowded] = &seen[..] else { return Ok(None) };
    let fits = overflowed_stack(&crowded.run)
        && ![few_lines, few_crossings].iter().any(|seen| overflowed_stack(&seen.run));
    let evidence = tr!(
        "The stack overflows when 800 lines meet at a point, but not when 100 do, nor on 800 lines that seldom meet.",
        "직선 800개가 한 점에서 만나면 스택이 넘칩니다. 100개가 만나거나 800개가 거의 만나지 않을 때는 괜찮습니다."
    );
    Ok(fits.then(|| wording::mistake("spread-overflow", None, Confidence::Confirmed, evidence)))
}

/// Tells a time-out that is due to the number of stars from one due to the lines or the cells.
pub(super) fn slow_lookup(failure: &Failure, bench: &mut Bench) -> Result<Option<Mistake>> {
    let lines = lines_of(&failure.input);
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
