//! Naming the mistake by experiment.
//!
//! A program first has to draw plain triangles right, or all flipped one way. Each study then changes
//! one thing, so a failure there has one cause, whatever else is wrong with the program and however it
//! words the slip. The name is `confirmed` if one of the model's slips gives the very same outputs.

mod bench;
mod load;
mod position;
mod wording;

use super::families;
use super::geometry::PAST_32_BITS;
use super::model::{Slip, draw};
use super::probes::{FAR_FRACTIONS, PRECISION, PRODUCTS, STUDIES, Study, plain_triangle};
use super::sketch::Dice;
use crate::error::Result;
use crate::problem::{Confidence, Diagnosis, Failure, Lab, Mistake, Tier};
use crate::run::End;
use crate::text::tr;
use bench::{Bench, Seen};

const TRIANGLES: usize = 8;
/// How often each slip has to go wrong in its study.
const PROBES_A_SLIP: usize = 3;
/// Past this, a 32-bit float cannot hold every integer.
const PAST_FLOATS: i64 = 1 << 24;

pub(super) fn diagnose(failure: &Failure, lab: &dyn Lab) -> Result<Diagnosis> {
    let mut bench = Bench::new(lab);
    let mut mistakes = Vec::from_iter(load::slow_lookup(failure, &mut bench)?);
    // An extreme case comes last, so the program has just passed everything that follows here.
    if failure.case.tier != Tier::Extreme || failure.run.end != End::TimeLimit {
        mistakes.extend(investigate(failure, &mut bench)?);
    }
    Ok(Diagnosis { mistakes, rules: bench.scores })
}

fn investigate(failure: &Failure, bench: &mut Bench) -> Result<Vec<Mistake>> {
    let dice = &mut Dice::new(0);
    let triangles: Vec<_> = (0..TRIANGLES).map(|_| plain_triangle(dice)).collect();
    let plain = bench.observe(&triangles)?;
    let mut found = bench.learn_flip(&plain);
    bench.score(wording::rule("triangle"), &plain);
    if plain.len() < TRIANGLES || !plain.iter().all(|seen| bench.passes(seen)) {
        return Ok(Vec::from_iter(without_a_footing(&plain, bench)));
    }

    let near = position::near(bench, &triangles[0])?;
    // How far out a star can be tried before a mistake already found would spoil the result.
    let mut reach = if near.is_some() { 0 } else { i64::MAX };
    found.extend(near);
    for study in STUDIES {
        if found.iter().any(|mistake| mistake.id == study.mistake) {
            continue;
        }
        let Some(mistake) = conduct(study, bench, dice)? else { continue };
        if study.name == PRODUCTS.name {
            reach = reach.min(PAST_32_BITS - 1);
        } else if [PRECISION.name, FAR_FRACTIONS.name].contains(&study.name) {
            reach = reach.min(PAST_FLOATS);
        }
        found.push(mistake);
    }
    found.extend(position::far(bench, reach)?);
    if let Some(mistake) = load::spread_overflow(bench, dice)? {
        // The site's own inputs rank first, unless this is the very crash that is being shown.
        found.insert(if load::overflowed_stack(&failure.run) { 0 } else { found.len() }, mistake);
    }
    if found.is_empty() {
        let several = [5, 6, 7, 8, 9, 10].map(|count| families::small(dice, count));
        let seen = bench.observe(&several)?;
        bench.score(wording::rule("small"), &seen);
    }
    Ok(found)
}

fn conduct(study: &Study, bench: &mut Bench, dice: &mut Dice) -> Result<Option<Mistake>> {
    let each = if study.name == FAR_FRACTIONS.name { 2 } else { PROBES_A_SLIP };
    let seen = bench.observe_controlled(&study.probes(dice, each))?;
    Ok(bench.conclude(study.mistake, study.name, study.slips, &seen))
}

/// The few mistakes that can be told when even plain triangles go wrong.
fn without_a_footing(plain: &[Seen], bench: &Bench) -> Option<Mistake> {
    let all = |test: &dyn Fn(&Seen) -> bool| !plain.is_empty() && plain.iter().all(test);
    let all_say =
        |words: &[&str]| all(&|seen| words.iter().any(|word| seen.crash().contains(word)));
    let count = plain.len();
    let crashes = || {
        let crash = plain[0].crash();
        tr!(
            "All {count} probes crash with: {crash}",
            "검사 {count}개가 모두 같은 오류로 끝납니다: {crash}"
        )
    };
    if all_say(&["'str' object does not support item assignment", "of string '"]) {
        return Some(wording::mistake("string-assignment", None, Confidence::Confirmed, crashes()));
    }
    // Outside strict mode, JavaScript ignores the assignment.
    let is_blank = |seen: &Seen| {
        let sizes = seen.drawing.as_ref().zip(draw(&seen.lines, None));
        sizes.is_some_and(|(given, right)| given.size == right.size && given.stars.is_empty())
    };
    if all(&is_blank) && bench.source_matches(r#"\.repeat\(|["']\.["']\s*\*"#) {
        let evidence = tr!(
            "All {count} probes give a picture of the right size with no star in it.",
            "검사 {count}개 모두 그림의 크기는 맞지만 별이 하나도 없습니다."
        );
        return Some(wording::mistake("string-assignment", None, Confidence::Likely, evidence));
    }
    // No two of a triangle's lines are parallel, but a line that is paired with itself is.
    all_say(&["ZeroDivisionError", "by zero", "SIGFPE"]).then(|| {
        let variant = wording::variant(Slip::ParallelDividesByZero);
        wording::mistake("parallel-test", Some(variant), Confidence::Likely, crashes())
    })
}
