//! Tests her sight by itself. On a first turn with no stacks and no choice of route, the number of
//! stones depends on nothing but the cone and the shadows. Not even the order of ties matters.

use super::super::mistakes::{CONE_SHAPE, SHADOW_SHAPE, STALE_SIGHT, Slip};
use super::super::region::{Gazes, Region};
use super::super::{Medusa, inputs, model};
use super::{Inquiry, Sample, unstacked};
use puri_kit::{
    Cell, Direction, ENOUGH_FAILURES, Finding, Rules, Simulation, Size, Support, Variant, spread,
};
use puri_text::error::Result;
use puri_text::tr;

/// Samples the program on crowded boards of one turn.
pub(super) fn try_single_turns(inquiry: &mut Inquiry) -> Result<()> {
    let crowded =
        (0..70).map(|k| inputs::scattered(&mut inquiry.dice, 5 + k % 6, 3 + k % 11, 2..=2));
    let boards: Vec<_> =
        crowded.filter_map(|input| Medusa::isolate(&input, &Rules::RIGHT, 1)).collect();
    inquiry.samples.extend(inquiry.run(boards)?);
    Ok(())
}

/// If the counterexample is a miss of sight, samples its mirror images and shifts, since a rare
/// fault of sight may show on no other probe.
pub(super) fn try_mirror_images(inquiry: &mut Inquiry) -> Result<()> {
    let core = inquiry.strip(&inquiry.counterexample, |one| one.departs_from(&Rules::RIGHT))?;
    let count = if misses_sight(&core, &Rules::RIGHT) { 24 } else { 0 };
    // The low three bits of a number flip the board; the rest enlarge it and shift what is on it.
    let images = (0..count).filter_map(|number| {
        let (size, shift) = (core.input.board().rows + number / 8, number / 16);
        let flipped =
            |line: i32, bit| if number & bit == 0 { line + shift } else { size - 1 - line - shift };
        let moved = core.input.moved_to(Size::square(size), |at| {
            let (row, col) = if number & 4 == 0 { (at.row, at.col) } else { (at.col, at.row) };
            Some(Cell::new(flipped(row, 1), flipped(col, 2)))
        });
        Medusa::isolate(&moved?, &Rules::RIGHT, 1)
    });
    inquiry.samples.extend(inquiry.run(images)?);
    Ok(())
}

/// Whether the program miscounts the stones of a first turn on which only her sight can be to blame.
fn misses_sight(Sample { input, lines, .. }: &Sample, rules: &Rules<Slip>) -> bool {
    let Some(&[_, printed, _]) = lines.first().map(Vec::as_slice) else { return false };
    let Some(turn) = model::turns(input, rules).next() else { return false };
    let is_isolated = Medusa::isolate(input, rules, usize::MAX).as_ref() == Some(input);
    turn.line[1] as i64 != printed
        && turn.trampled == 0
        && is_isolated
        && unstacked(input) == *input
}

/// Whether the program's first wrong line has the wrong number of stones.
pub(super) fn miscounts_stones(sample: &Sample, rules: &Rules<Slip>) -> bool {
    let at = sample.agreement(rules);
    let (right, own) = (model::turns(&sample.input, rules).nth(at), sample.lines.get(at));
    right.zip(own).is_some_and(|(turn, line)| line.get(1) != Some(&(turn.line[1] as i64)))
}

/// The control for any fault of sight: whether a lone warrior straight ahead of her is counted, for
/// some gaze. If not, what is wrong lies in the counting or the printing.
fn counts_a_lone_stone(inquiry: &Inquiry) -> Result<bool> {
    let samples = inquiry.run(Direction::ALL.map(inputs::straight_ahead))?;
    Ok(samples.iter().any(|sample| sample.agreement(&Rules::RIGHT) > 0))
}

/// Finds a fault of sight that the fitted rules leave unexplained, and takes back the variants that
/// may only have matched some of its effects.
pub(super) fn question(inquiry: &mut Inquiry) -> Result<Option<Finding>> {
    let is_of_sight = |slip: Slip| [&SHADOW_SHAPE, &CONE_SHAPE].contains(&slip.mistake());
    let misses =
        |rules: &Rules<Slip>| inquiry.samples.iter().filter(|one| misses_sight(one, rules)).count();
    let (left, plain_sight) = (misses(&inquiry.rules), inquiry.rules.without(is_of_sight));
    if left < ENOUGH_FAILURES {
        return Ok(None);
    }
    let fitted = if 3 * left > misses(&plain_sight) { plain_sight } else { inquiry.rules.clone() };
    inquiry.rules = fitted.without(|slip| {
        let support = || {
            Support::of_change(&inquiry.samples, &fitted.without(|other| other == slip), &fitted)
        };
        *slip.mistake() == STALE_SIGHT || !is_of_sight(slip) && !support().is_exact()
    });
    locate(inquiry)
}

/// Says whether the cone or the shadows are wrong, and in which part of her sight.
fn locate(inquiry: &Inquiry) -> Result<Option<Finding>> {
    let is_miss = |sample: &Sample| misses_sight(sample, &inquiry.rules);
    let failures: Vec<&Sample> = inquiry.samples.iter().filter(|sample| is_miss(sample)).collect();
    if failures.len() < ENOUGH_FAILURES || !counts_a_lone_stone(inquiry)? {
        return Ok(None);
    }
    let misses =
        spread(&failures, 8).map(|one| Ok(Miss::of(&inquiry.strip(one, is_miss)?, &inquiry.rules)));
    let misses: Vec<Miss> = misses.collect::<Result<_>>()?;
    if 2 * misses.iter().filter(|miss| miss.beyond_sight).count() > misses.len() {
        return Ok(None);
    }
    let (of_cone, of_shadows): (Vec<_>, Vec<_>) =
        misses.iter().partition(|miss| miss.beyond_shadows);
    let (mistake, misses) = if of_cone.len() > of_shadows.len() {
        (&CONE_SHAPE, of_cone)
    } else {
        (&SHADOW_SHAPE, of_shadows)
    };

    let has_them = |region: &Region| {
        misses.iter().all(|miss| miss.suspects.iter().any(|&(gaze, side)| region.holds(gaze, side)))
    };
    let region =
        Region::narrowest_first().find(has_them).filter(|_| misses.len() >= ENOUGH_FAILURES);
    let evidence = tr!(
        "{} probes get the wrong number of stones on turn 1, where only her sight decides it.",
        "입력 {}개에서 1턴에 돌이 된 전사의 수가 틀립니다. 이 수는 시야만으로 정해집니다.",
        failures.len()
    );
    let finding = Finding::likely(mistake, String::new(), evidence);
    Ok(Some(in_region(finding, region.unwrap_or(Region::EVERYWHERE))))
}

/// A finding of the cone or the shadows, reworded for the part of her sight where it lies.
pub(super) fn in_region(finding: Finding, region: Region) -> Finding {
    // Failures under a vertical and a horizontal gaze do not show that all four are wrong.
    let when = match region.gazes {
        Gazes::All => tr!("For some of her gazes", "바라보는 방향에 따라"),
        _ => region.when(),
    };
    let place = region.place();
    let does = if *finding.mistake == CONE_SHAPE {
        tr!(
            "{when}, the cone is wrong {place}.",
            "{when} {place} 있는 칸이 메두사에게 보이는지를 잘못 판단합니다."
        )
    } else {
        tr!(
            "{when}, a warrior {place} hides the wrong cells.",
            "{when} {place} 있는 전사 뒤로 가려지는 범위를 잘못 계산합니다."
        )
    };
    Finding { does, ..finding }.with_variant(region.name())
}

/// A miss of sight with no warrior to spare.
struct Miss {
    /// No sight of any shape could give the line: it has more stones than there are warriors, or a
    /// lone warrior has neither turned to stone nor moved.
    beyond_sight: bool,
    /// No shadow of any shape could give the number printed.
    beyond_shadows: bool,
    /// The gazes that take in the most warriors, each with the side of the nearest one.
    suspects: Vec<(Direction, i32)>,
}

impl Miss {
    fn of(Sample { input, lines, .. }: &Sample, rules: &Rules<Slip>) -> Self {
        let eye = model::route(input, rules).map_or(input.cell("house"), |route| route[1]);
        let cones = Direction::ALL.map(|gaze| {
            let offsets =
                input.cells("warriors").into_iter().map(|at| model::offset(at, eye, gaze));
            (gaze, offsets.filter(|(forward, side)| side.abs() <= *forward).collect::<Vec<_>>())
        });
        let most = cones.iter().map(|(_, inside)| inside.len()).max().unwrap_or_default();
        let suspects =
            cones.iter().filter(|(_, inside)| inside.len() == most).filter_map(|(gaze, inside)| {
                let (_, side) =
                    inside.iter().min_by_key(|(forward, side)| (*forward, side.abs()))?;
                Some((*gaze, *side))
            });
        let warriors = input.number("M");
        Self {
            beyond_sight: lines[0][1] > warriors || warriors == 1 && lines[0] == [0, 0, 0],
            beyond_shadows: !(1..=most as i64).contains(&lines[0][1]),
            suspects: suspects.collect(),
        }
    }
}
