//! Naming the mistake in a queens program.
//!
//! Many boards are right, so a board is not compared with a wrong variant's. Each mistake is a
//! pattern in what is wrong with the program's boards over a few dozen small probes. A count has
//! one right answer, and is compared with variants.

mod counts;
mod findings;
mod probe;
mod sizes;

use super::boards;
use super::complete::{self, CompleteInput};
use super::place::{self, PlaceInput, SITE_SIZES, SMALLEST_ORDINARY};
use crate::error::Result;
use crate::problem::{Diagnosis, Failure, Input, Lab, RuleScore};
use crate::text::tr;
pub(super) use counts::counting;
use findings::Finding;
use probe::Probe;

/// Three sizes in each class of N mod 12.
const PROBED_SIZES: std::ops::Range<u32> = SMALLEST_ORDINARY..SMALLEST_ORDINARY + 36;

pub(super) fn placing(failure: &Failure, lab: &dyn Lab) -> Result<Diagnosis> {
    let mut probes = vec![Probe::of_failure(failure)?];
    // Apart, so that a program that is too slow for the last small size still meets a large one.
    Probe::run(PROBED_SIZES.map(place::input), lab, &mut probes)?;
    Probe::run(SITE_SIZES[2..5].iter().copied().map(place::input), lab, &mut probes)?;

    let (residues, searches) = (sizes::missing_residue(&probes), sizes::searches(&probes));
    let is_explained = |probe: &Probe| residues.iter().chain(&searches).any(|by| by.covers(probe));
    let length = findings::wrong_length(&probes, |probe| !is_explained(probe));
    // A construction that lacks a class or two also clashes along one direction only.
    let diagonal = findings::missing_diagonal(&probes).filter(|_| sizes::fails_everywhere(&probes));
    let found = [findings::zero_based(&probes), residues, length, diagonal, searches];

    let class = |class| {
        let rule = tr!("N mod 6 = {class}", "N을 6으로 나눈 나머지가 {class}인 경우");
        score(rule, &probes, |probe| probe.size() % 6 == class)
    };
    Ok(conclude(found, (0..6).map(class).collect()))
}

pub(super) fn completing(failure: &Failure, lab: &dyn Lab) -> Result<Diagnosis> {
    let mut probes = vec![Probe::of_failure(failure)?];
    Probe::run(boards::probes().map(complete::input), lab, &mut probes)?;
    let diagonal = findings::missing_diagonal(&probes);
    let ignored = findings::ignored_attacks(&probes).filter(|_| diagonal.is_none());
    let found = [
        findings::zero_based(&probes),
        findings::wrong_length(&probes, |_| true),
        findings::moved_fixed_queen(&probes).or(ignored),
        diagonal,
    ];
    let small = |solvable| move |probe: &Probe| probe.size() < 10 && probe.solvable == solvable;
    let rules = vec![
        score(tr!("Filling a small board", "작은 체스판 채우기"), &probes, small(true)),
        score(
            tr!("Printing -1 for an impossible board", "불가능할 때 -1 출력"),
            &probes,
            small(false),
        ),
    ];
    Ok(conclude(found, rules))
}

/// What explains the failure comes first. Anything else must show on an input of the site's.
fn conclude<const N: usize>(found: [Option<Finding>; N], rules: Vec<RuleScore>) -> Diagnosis {
    let shows =
        |finding: &Finding, test: fn(&Probe) -> bool| finding.probes.iter().any(|p| test(p));
    let mut found: Vec<Finding> = found.into_iter().flatten().collect();
    found.retain(|finding| shows(finding, |probe| probe.is_failure || probe.is_on_site));
    found.sort_by_key(|finding| !shows(finding, |probe| probe.is_failure));
    Diagnosis { mistakes: found.into_iter().map(|finding| finding.mistake).collect(), rules }
}

fn score(rule: String, probes: &[Probe], belongs: impl Fn(&Probe) -> bool) -> RuleScore {
    let tried = || probes.iter().filter(|probe| belongs(probe));
    RuleScore {
        rule,
        failed: tried().filter(|probe| !probe.passed).count(),
        tried: tried().count(),
    }
}

/// An input's board, and whether it can be filled.
fn board_of(input: &Input) -> Result<(puri::queens::Partial, bool)> {
    let input: &dyn std::any::Any = &**input;
    if let Some(input) = input.downcast_ref::<PlaceInput>() {
        return Ok((input.board(), puri::queens::place(input.size).is_some()));
    }
    let input: &CompleteInput = input.downcast_ref().expect("a problem gets its own inputs");
    Ok((input.board.clone(), input.completion()?.is_some()))
}
