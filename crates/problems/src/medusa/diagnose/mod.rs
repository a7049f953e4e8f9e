//! The order of medusa's diagnosis, and the experiments that are its own.
//!
//! Most real mistakes have a private form that no variant reproduces, so four rules are also
//! tested by design: her sight (in `sight`), the list's order, her route, and the counting of stacks.

mod corners;
mod sight;

use std::collections::HashSet;

use corners::Corners;

use super::mistakes::{
    LIST_ORDER, MOVED_IN_PLACE, NO_WARRIORS, ROUTE_CHOICE, SHADOW_SHAPE, SIZE_LIMIT,
    STACK_COUNTED_ONCE, Slip,
};
use super::region::Region;
use super::{Medusa, inputs, model};
use puri_judge::End;
use puri_kit::{Core, Cure, Finding, Input, Rules, Simulation};
use puri_text::error::Result;
use puri_text::tr;

type Inquiry<'a> = puri_kit::Inquiry<'a, Medusa>;
type Sample = puri_kit::Sample<Medusa>;

pub(super) fn investigate(inquiry: &mut Inquiry) -> Result<()> {
    let open = vec![
        inputs::open(&mut inquiry.dice, 20, 4, 19),
        inputs::open(&mut inquiry.dice, 40, 20, 3),
    ];
    let explosion = inquiry.exploding_search(&SIZE_LIMIT, open)?;
    let corners = Corners::probe(inquiry)?;
    inquiry.try_probes(|input| corners.can_walk(input))?;
    sight::try_single_turns(inquiry)?;
    if corners.of(&inquiry.counterexample).is_none() && inquiry.add_counterexample() {
        sight::try_mirror_images(inquiry)?;
    }

    inquiry.fit()?;
    let wrong_sight = sight::question(inquiry)?;
    inquiry.name_fitted();
    corners.name(inquiry)?;
    inquiry.findings.add_as_cause(explosion);

    let (rules, empty_boards_fail) = (inquiry.rules.clone(), inquiry.findings.has(&NO_WARRIORS));
    inquiry.samples.retain(|sample| {
        matches!(sample.end, End::Finished | End::Crashed)
            && !(empty_boards_fail && corners::runs_out_of_warriors(sample, &rules))
    });
    let sight_is_known = wrong_sight.is_none();
    let by_order = list_order(inquiry)?;
    // Shadows that are cast in the list's order look like shadows of the wrong shape.
    let wrong_sight = wrong_sight.filter(|_| by_order.is_none());
    for (finding, cure) in
        [by_order, route_choice(inquiry)?, stacks(inquiry)?].into_iter().flatten()
    {
        inquiry.findings.add(finding, cure.cures_counterexample);
    }
    if let Some(finding) = wrong_sight {
        let is_alike = sight::miscounts_stones(&inquiry.counterexample, &inquiry.rules);
        inquiry.findings.add_suspect(finding, is_alike);
    }
    // Under a sight that the model cannot follow, every later phase looks wrong too.
    if sight_is_known && let Some(guess) = resemblance(inquiry)? {
        let is_alike = inquiry.counterexample_resembles(guess.mistake);
        inquiry.findings.add_guess(guess, is_alike);
    }
    if inquiry.only_the_counterexample_fails() {
        let finding = size_limit(inquiry)?;
        inquiry.findings.add_as_cause(finding);
    }
    Ok(())
}

/// A failure that passes once the nearest warriors are listed first depends on the list's order.
fn list_order(inquiry: &Inquiry) -> Result<Option<(Finding, Cure)>> {
    let cured = inquiry.cured_by(|input| {
        let (eye, mut warriors) = (*inputs::right_route(input).get(1)?, input.cells("warriors"));
        warriors.sort_by_key(|at| at.distance(eye));
        Some(input.with("warriors", warriors))
    })?;
    Ok(cured.map(|cure @ Cure { cured, tried, .. }| {
        let does = tr!(
            "The answer depends on the order in which the warriors are listed.",
            "전사가 입력에 적힌 순서에 따라 답이 달라집니다."
        );
        let evidence = tr!(
            "{cured} of {tried} failing probes pass once the nearest warriors are listed first.",
            "실패한 입력 {tried}개 중 {cured}개가 가까운 전사부터 적으면 통과합니다."
        );
        (Finding::likely(&LIST_ORDER, does, evidence), cure)
    }))
}

/// A failure that passes once her route is the only road lies in choosing the route.
fn route_choice(inquiry: &Inquiry) -> Result<Option<(Finding, Cure)>> {
    let cured = inquiry.cured_by(|input| Medusa::isolate(input, &inquiry.rules, usize::MAX))?;
    Ok(cured.map(|cure @ Cure { cured, tried, .. }| {
        let does = tr!(
            "Where there are several roads, Medusa takes another one.",
            "갈 수 있는 길이 여럿일 때 메두사가 정답과 다른 길로 갑니다."
        );
        let evidence = tr!(
            "{cured} of {tried} failing probes pass once her route is the only road.",
            "실패한 입력 {tried}개 중 {cured}개가 메두사의 경로만 도로로 남기면 통과합니다."
        );
        (Finding::likely(&ROUTE_CHOICE, does, evidence), cure)
    }))
}

/// A failure that passes once each stack is cut to one warrior lies in counting stacks.
fn stacks(inquiry: &Inquiry) -> Result<Option<(Finding, Cure)>> {
    let cured = inquiry.cured_by(|input| {
        // Fewer warriors can turn her gaze, and so cure a failure that has some other cause.
        let gazes = |input| model::turns(input, &inquiry.rules).map(|turn| turn.sight.gaze);
        let single = unstacked(input);
        gazes(input).eq(gazes(&single)).then(|| single.clone())
    })?;
    Ok(cured.map(|cure @ Cure { cured, tried, .. }| {
        let does = tr!(
            "Warriors that share a cell are not each counted.",
            "한 칸에 있는 전사들을 한 명씩 따지지 않습니다."
        );
        let evidence = tr!(
            "{cured} of {tried} failing probes pass once each cell holds one warrior.",
            "실패한 입력 {tried}개 중 {cured}개가 칸마다 전사를 한 명만 남기면 통과합니다."
        );
        (Finding::likely(&STACK_COUNTED_ONCE, does, evidence), cure)
    }))
}

fn unstacked(input: &Input) -> Input {
    let (mut warriors, mut taken) = (input.cells("warriors"), HashSet::new());
    warriors.retain(|&at| taken.insert(at));
    input.with("warriors", warriors)
}

fn resemblance(inquiry: &Inquiry) -> Result<Option<Finding>> {
    let cores = inquiry.cores()?;
    let all_cross =
        !cores.is_empty() && cores.iter().all(|core| has_crossing(&core.sample, &inquiry.rules));
    let found = inquiry.resembled(&cores).or(all_cross.then_some((&MOVED_IN_PLACE, cores.len())));
    let Some((mistake, count)) = found else { return Ok(None) };
    let finding = Finding::of_resemblance(mistake, count, cores.len());
    let has_them = |&region: &Region| {
        Core::nearly_all(&cores, |slip| matches!(slip, Slip::Shadow((at, _)) if at == region))
            .is_some()
    };
    Ok(Some(match Region::narrowest_first().filter(|_| *mistake == SHADOW_SHAPE).find(has_them) {
        Some(region) => sight::in_region(finding, region),
        None => finding,
    }))
}

/// Whether, before the failure, one warrior walks onto a cell that another is leaving.
fn has_crossing(failure: &Sample, rules: &Rules<Slip>) -> bool {
    model::turns(&failure.input, rules).take(failure.agreement(rules) + 1).any(|turn| {
        let mut leavers = turn.warriors.iter().filter(|warrior| !warrior.path.is_empty());
        leavers.any(|leaver| turn.warriors.iter().any(|other| other.path.contains(&leaver.start)))
    })
}

/// For a counterexample that would not shrink, from a program that passes the small probes.
fn size_limit(inquiry: &Inquiry) -> Result<Option<Finding>> {
    let Sample { input, .. } = &inquiry.counterexample;
    let [size, warriors] = ["N", "M"].map(|name| input.number(name) as usize);
    let steps = model::route(input, &inquiry.rules).map_or(0, |route| route.len() - 1);
    let shorter =
        Medusa::truncate(input, &inquiry.rules, steps / 3).filter(|_| steps >= 40.max(2 * size));
    if inquiry.run(shorter)?.iter().any(|sample| sample.follows(&inquiry.rules)) {
        let does = tr!(
            "The program fails on a long route, as it does when a number such as 100 stands for infinity or sizes an array.",
            "경로가 길면 실패합니다. 100 같은 수를 무한대나 배열 크기로 쓰면 이렇게 됩니다."
        );
        let evidence = tr!(
            "It fails on a route of {steps} steps, and passes on the first third of it.",
            "{steps}칸짜리 경로에서는 실패하고, 그 경로의 3분의 1까지만 가면 통과합니다."
        );
        return Ok(Some(Finding::likely(&SIZE_LIMIT, does, evidence).with_variant("long-route")));
    }
    let finding = inquiry.small_bound(&SIZE_LIMIT, &format!("N = {size}, M = {warriors}"));
    let variant = if warriors >= 20 { "many-warriors" } else { "large-board" };
    Ok(finding
        .filter(|_| size >= 15 || warriors >= 20)
        .map(|finding| finding.with_variant(variant)))
}
