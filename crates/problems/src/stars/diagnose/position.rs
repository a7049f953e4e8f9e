//! Mistakes that show when the picture moves away from the origin.
//!
//! A minimum that starts too low stays there, so the picture grows an empty margin that reaches back
//! to the starting value. The margin's width tells that value, and two distances must tell the same.

use std::ops::RangeInclusive;

use super::super::far::{Heading, JUST_PAST, LANDMARKS};
use super::super::geometry::{Equation, PAST_32_BITS, Rectangle, stars};
use super::super::model::draw;
use super::super::probes::{NARROW_SLIPS, OFF_CENTRE_SLIPS, across_32_bits, off_centre};
use super::bench::{Bench, Observation};
use super::wording;
use puri_judge::End;
use puri_judge::problem::{Confidence, Mistake};
use puri_text::error::Result;
use puri_text::source::grouped;
use puri_text::tr;

/// Nearer than any landmark. A program that fails here is tripped by how the far probes are built,
/// and not by their distance, so nothing is concluded from the rest.
const NEARBY: i64 = 20;
/// No program searches or allocates a window wider than this.
const WIDEST_WINDOW: i64 = 100_000;

/// Tries a triangle moved just off the origin, in each of the four directions.
pub(super) fn near(bench: &mut Bench, triangle: &[Equation]) -> Result<Option<Mistake>> {
    let probes = Heading::ALL.map(|heading| off_centre(triangle, heading));
    let seen = bench.observe(probes.as_flattened())?;
    bench.score(wording::rule("off-centre"), &seen);
    let headings = Heading::ALL.into_iter().zip(seen.chunks_exact(3));
    let wrong: Vec<_> =
        headings.filter(|(_, seen)| !seen.iter().all(|seen| bench.passes(seen))).collect();
    let start = |&(heading, seen): &(Heading, &[Observation])| {
        common_start(&seen[1..], heading).filter(|_| bench.passes(&seen[0]))
    };
    if let Some(&[first, ..]) = wrong.iter().map(start).collect::<Option<Vec<_>>>().as_deref() {
        return Ok(Some(started_at(first, wrong[0].0, &wrong[0].1[1..], bench)));
    }
    // The mistake is often made on one axis only, so a direction that passes does not disprove it.
    let telling: Vec<_> = wrong.iter().flat_map(|(_, seen)| seen.iter().cloned()).collect();
    Ok(bench.conclude("origin-assumed", "off-centre", &OFF_CENTRE_SLIPS, &telling))
}

/// Walks outwards from landmark to landmark, within `stretch`, until the program fails.
pub(super) fn far(bench: &mut Bench, stretch: RangeInclusive<i64>) -> Result<Option<Mistake>> {
    let distances = LANDMARKS.into_iter().map(|landmark| landmark + JUST_PAST);
    let (mut passed, mut all) = (None, Vec::new());
    let mut mistake = None;
    for distance in [NEARBY].into_iter().chain(distances).filter(|next| stretch.contains(next)) {
        if distance == PAST_32_BITS + JUST_PAST {
            let seen = bench.observe_controlled(&Heading::ALL.map(across_32_bits))?;
            bench.score(wording::rule("across-32-bits"), &seen);
            mistake = bench.conclude("narrow-coordinates", "across-32-bits", &NARROW_SLIPS, &seen);
            if mistake.is_some() {
                break;
            }
        }
        let seen = bench.observe(&Heading::ALL.map(|heading| heading.star_at(distance)))?;
        let is_right = seen.len() == 4 && seen.iter().all(|seen| bench.passes(seen));
        if let Some(passed) = passed.filter(|_| !is_right) {
            mistake = explain_edge(bench, &seen, passed, distance)?;
        }
        all.extend(seen);
        if !is_right {
            break;
        }
        passed = Some(distance);
    }
    bench.score(wording::rule("landmark"), &all);
    Ok(mistake)
}

/// For a program that is right at the distance `passed` and wrong at `failed`.
fn explain_edge(
    bench: &Bench,
    seen: &[Observation],
    passed: i64,
    failed: i64,
) -> Result<Option<Mistake>> {
    let wrong: Vec<_> =
        Heading::ALL.into_iter().zip(seen).filter(|(_, seen)| !bench.passes(seen)).collect();
    for &(heading, seen) in &wrong {
        let Some(start) = implied_start(seen, heading) else { continue };
        let beyond = [2, 5].map(|step| heading.star_at((start * heading.sign + step).min(failed)));
        let again = bench.observe(&beyond)?;
        if again.len() == 2 && common_start(&again, heading) == Some(start) {
            return Ok(Some(started_at(start, heading, &again, bench)));
        }
    }
    if wrong.len() < 2
        || wrong.iter().any(|(_, seen)| seen.drawing.is_some() && failed > WIDEST_WINDOW)
    {
        return Ok(None);
    }
    let blew_up = |seen: &Observation| !matches!(seen.run.end, End::Finished | End::Crashed);
    let is_window =
        failed <= WIDEST_WINDOW + JUST_PAST && !wrong.iter().any(|(_, seen)| blew_up(seen));
    let (passed, failed) = (grouped(passed as usize), grouped(failed as usize));
    let evidence = tr!(
        "A lone star is drawn right {passed} from the origin, but not {failed} from it.",
        "별 하나가 원점에서 {passed}만큼 떨어져 있으면 맞히지만 {failed}만큼 떨어지면 틀립니다."
    );
    let variant = is_window.then_some(wording::WINDOW);
    Ok(Some(wording::mistake("bounds-start", variant, Confidence::Likely, evidence)))
}

/// Where the picture's near edge is, if that is its only fault in size.
fn implied_start(seen: &Observation, Heading { axis, sign }: Heading) -> Option<i64> {
    let (bounds, size) = (Rectangle::of(stars(&seen.lines))?, seen.drawing.as_ref()?.size);
    let margin = size[axis] - bounds.size()[axis];
    let near_edge = if sign > 0 { bounds.low[axis] } else { bounds.high[axis] };
    (margin > 0 && size[1 - axis] == bounds.size()[1 - axis]).then_some(near_edge - sign * margin)
}

fn common_start(seen: &[Observation], heading: Heading) -> Option<i64> {
    let start = implied_start(seen.first()?, heading)?;
    seen.iter().all(|seen| implied_start(seen, heading) == Some(start)).then_some(start)
}

fn started_at(start: i64, heading: Heading, seen: &[Observation], bench: &Bench) -> Mistake {
    let only_margin =
        |seen| bench.upright(seen).and_then(|given| given.trimmed()) == draw(&seen.lines, None);
    let confidence =
        if seen.iter().all(only_margin) { Confidence::Confirmed } else { Confidence::Likely };
    let axis = ["x", "y"][heading.axis];
    let evidence = tr!(
        "However far past it the stars are, the picture reaches back to {axis} = {start}.",
        "별이 얼마나 멀리 있든 그림이 {axis} = {start}까지 늘어납니다."
    );
    let reaches_back = bench.counterexample().is_some_and(|seen| {
        Heading::ALL
            .into_iter()
            .any(|way| implied_start(seen, way).is_some_and(|edge| edge.abs() == start.abs()))
    });
    Mistake {
        explains_counterexample: reaches_back.then_some(true),
        ..wording::wrong_start(start, heading.sign > 0, confidence, evidence)
    }
}
