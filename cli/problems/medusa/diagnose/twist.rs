//! Names the rule behind failures that no variant reproduces.
//!
//! A private twist on a rule still goes wrong only where that rule is at work. So some failures
//! are stripped of every warrior that they do not need, and a rule is named if it is at work on
//! the first wrong turn of nearly all of them, while no other rule comes close.

use std::cmp::Ordering;

use puri::medusa::Board;

use super::Finding;
use super::experiments::FEWEST;
use super::sample::{Sample, spread, strip};
use crate::error::Result;
use crate::problem::{Confidence, Lab};
use crate::problems::medusa::mistakes::{CATALOGUE, Kind, region_name, where_in_sight};
use crate::problems::medusa::model::rules::{Region, Slip};
use crate::problems::medusa::model::{Rules, play};
use crate::problems::medusa::output::{Line, modelled};
use crate::run::End;
use crate::text::tr;

const STRIPPED: usize = 8;

pub(super) fn find(lab: &dyn Lab, samples: &[Sample], rules: &Rules) -> Result<Option<Finding>> {
    // A crash says too little about where the program's state went wrong.
    let fails = |sample: &Sample| sample.end == End::Finished && !sample.follows(rules);
    let failures: Vec<&Sample> = samples.iter().filter(|sample| fails(sample)).collect();
    let mut cores: Vec<Sample> = Vec::new();
    for failure in spread(&failures, STRIPPED) {
        let core = strip(lab, failure, rules, fails)?;
        if cores.iter().all(|known| known.board != core.board) {
            cores.push(core);
        }
    }
    if cores.len() < FEWEST {
        return Ok(None);
    }

    let at_work: Vec<Vec<Slip>> = cores.iter().map(|core| at_work(core, rules)).collect();
    let covered = |wanted: &dyn Fn(Slip) -> bool| {
        at_work.iter().filter(|slips| slips.iter().any(|&slip| wanted(slip))).count()
    };
    let nearly_all = |count: usize| count * 8 >= cores.len() * 7;
    let mut kinds: Vec<Kind> = CATALOGUE.iter().map(|&slip| Kind::of(slip)).collect();
    kinds.dedup();
    kinds.retain(|&kind| nearly_all(covered(&|slip| Kind::of(slip) == kind)));

    // Of the rules that are always at work, the culprit is the one that seldom passes.
    let mut ranked: Vec<(f64, Kind)> = kinds
        .into_iter()
        .map(|kind| (blame_share(samples, &cores, &at_work, rules, kind), kind))
        .collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let runner_up = ranked.get(1).map_or(0.0, |second| second.0);
    let leader = ranked.first().filter(|best| best.0 >= 0.3 && best.0 >= 1.3 * runner_up);
    let crossings = cores.iter().filter(|core| has_crossing(core, rules)).count();
    let (kind, count) = match leader {
        Some(&(_, kind)) => (kind, covered(&|slip| Kind::of(slip) == kind)),
        None if crossings == cores.len() => (Kind::MovedInPlace, crossings),
        None => return Ok(None),
    };

    let region = Region::narrowest_first().filter(|_| kind == Kind::ShadowShape).find(|&region| {
        nearly_all(covered(&|slip| matches!(slip, Slip::Shadow(at, _) if at == region)))
    });
    let does = match region.map(where_in_sight) {
        Some((when, place)) => tr!(
            "{when}, the shadow of a warrior {place} is wrong.",
            "{when} {place} 있는 전사 뒤로 가려지는 범위를 잘못 계산합니다."
        ),
        None => tr!(
            "The program goes wrong where one rule is at work: {}.",
            "'{}' 규칙이 적용될 때 답이 틀립니다.",
            kind.topic().to_lowercase()
        ),
    };
    let total = cores.len();
    Ok(Some(Finding {
        kind,
        variant: region.map(region_name),
        confidence: Confidence::Likely,
        does,
        evidence: tr!(
            "{count} of {total} smallest failing probes first go wrong where this rule is at work.",
            "틀린 입력을 최대한 줄여 보니 {total}개 중 {count}개가 이 규칙이 적용되는 턴에서 처음 틀립니다."
        ),
    }))
}

/// Whether, before the failure, one warrior walks onto a cell that another is leaving.
fn has_crossing(failure: &Sample, rules: &Rules) -> bool {
    let turns = play(&failure.board, rules).into_iter().flatten();
    turns.take(failure.agreement(rules) + 1).any(|turn| {
        let mut leavers = turn.warriors.iter().filter(|warrior| !warrior.path.is_empty());
        leavers.any(|leaver| turn.warriors.iter().any(|other| other.path.contains(&leaver.start)))
    })
}

/// Where an output first leaves `rules`, and how: the line, the number of the earliest phase, and
/// whether that is too high or too low.
type Departure = (usize, Option<(usize, Ordering)>);

fn departure(
    board: &Board,
    rules: &Rules,
    printed: impl Iterator<Item = Line>,
) -> Option<Departure> {
    let printed = printed.map(Some).chain([None]);
    let (line, (right, wrong)) = modelled(board, rules)
        .zip(printed)
        .enumerate()
        .find(|(_, (right, wrong))| Some(*right) != *wrong)?;
    let (Line::Turn(right), Some(Line::Turn(wrong))) = (right, wrong) else {
        return Some((line, None));
    };
    Some((
        line,
        [1, 0, 2]
            .into_iter()
            .map(|place| (place, wrong[place].cmp(&right[place])))
            .find(|(_, order)| order.is_ne()),
    ))
}

fn departure_of_program(sample: &Sample, rules: &Rules) -> Option<Departure> {
    departure(&sample.board, rules, sample.lines.iter().copied())
}

/// The variants that first go wrong where and how the program does.
fn at_work(failure: &Sample, rules: &Rules) -> Vec<Slip> {
    let Some(program) = departure_of_program(failure, rules) else { return Vec::new() };
    let alike = |&slip: &Slip| {
        let variant = departure(&failure.board, rules, modelled(&failure.board, &rules.with(slip)));
        variant == Some(program)
    };
    CATALOGUE.iter().copied().filter(alike).collect()
}

/// How well the kind's variants stand for the failures, from 0 to 1: for each core, the best
/// share of failing samples among those that test a variant at work on it.
fn blame_share(
    samples: &[Sample],
    cores: &[Sample],
    at_work: &[Vec<Slip>],
    rules: &Rules,
    kind: Kind,
) -> f64 {
    let programs: Vec<_> =
        samples.iter().map(|sample| departure_of_program(sample, rules)).collect();
    let failing_share = |slip: Slip| {
        let slipped = rules.with(slip);
        let (mut failed, mut passed) = (0.0, 1.0);
        for (sample, &program) in samples.iter().zip(&programs) {
            match (departure(&sample.board, rules, modelled(&sample.board, &slipped)), program) {
                (None, _) => {}
                (Some(variant), Some(program)) if variant == program => failed += 1.0,
                (Some(variant), Some(program)) if program.0 < variant.0 => {}
                _ => passed += 1.0,
            }
        }
        failed / (failed + passed)
    };
    let suspects = CATALOGUE.iter().copied().filter(|&slip| Kind::of(slip) == kind);
    let suspects = suspects.filter(|slip| at_work.iter().any(|slips| slips.contains(slip)));
    let shares: Vec<(Slip, f64)> = suspects.map(|slip| (slip, failing_share(slip))).collect();
    let best = |slips: &Vec<Slip>| {
        shares
            .iter()
            .filter(|(slip, _)| slips.contains(slip))
            .map(|(_, share)| *share)
            .fold(0.0, f64::max)
    };
    at_work.iter().map(best).sum::<f64>() / cores.len() as f64
}
