//! Names a program's mistakes from what it prints on small probes.
//!
//! 1. `fit` finds the variants that reproduce its wrong lines, and fresh probes test each.
//! 2. `corners` tries the special inputs, such as a park that cannot be reached.
//! 3. `experiments` convict sight, route or stacks where no variant fits.
//! 4. `twist` looks for one rule behind the failures that are still unexplained.
//! 5. `size` speaks for failures that no small board shows.

mod corners;
mod experiments;
mod findings;
mod fit;
pub(super) mod probes;
mod sample;
mod size;
mod twist;

use puri::medusa::Board;

use findings::{Finding, Findings};
use sample::{Sample, take};

use super::board_of;
use super::generate::Dice;
use super::layout::is_walled_in;
use super::mistakes::Kind;
use super::model::rules::Slip;
use super::model::{self, Rules};
use super::output::Line;
use crate::error::Result;
use crate::problem::{Confidence, Diagnosis, Failure, Lab, Mistake, RuleScore, Tier};
use crate::run::End;
use crate::text::tr;

/// Samples that make a slip worth testing, and that make it worth naming.
const HINT: usize = 1;
const EVIDENCE: usize = 5;
const FRESH_PROBES: usize = 10;
const RIVALS: usize = 4;
/// Ordinary boards, which catch what no probe was built for.
const ORDINARY: i32 = 40;

pub(super) fn diagnose(failure: &Failure, lab: &dyn Lab) -> Result<Diagnosis> {
    // Programs that the site accepts are slow there too.
    if failure.case.tier == Tier::Extreme && failure.run.end == End::TimeLimit {
        return Ok(Diagnosis::default());
    }
    let mut dice = Dice::new(1);
    let counterexample = Sample::new(board_of(&failure.input), &failure.run);
    let first = take(lab, (0..12).map(|k| dice.scattered(4, 1 + k % 3, 2..=4)))?;
    let prints_strays = first.iter().filter(|sample| sample.stray.is_some()).count() > 1;
    let stray = counterexample.stray.as_ref().filter(|_| prints_strays);

    let mut diagnosis = if first.iter().any(is_shaped_like_an_answer) {
        investigate(lab, &mut dice, &counterexample)?
    } else {
        // What fails on every board cannot be pinned on one rule or one kind of board.
        let rule = tr!("Ordinary 4 x 4 boards", "평범한 4 x 4 격자");
        let rules = vec![RuleScore { rule, failed: first.len(), tried: first.len() }];
        Diagnosis { mistakes: Vec::new(), rules }
    };
    if let Some(stray) =
        stray.filter(|_| first.iter().any(|sample| sample.agreement(&Rules::default()) > 0))
    {
        diagnosis.mistakes.insert(0, Mistake::extra_output(Confidence::Confirmed, stray));
    }
    Ok(diagnosis)
}

fn is_shaped_like_an_answer(sample: &Sample) -> bool {
    sample.end == End::Finished && matches!(sample.lines[..], [Line::Turn(_), .., Line::Arrived])
}

fn investigate(lab: &dyn Lab, dice: &mut Dice, counterexample: &Sample) -> Result<Diagnosis> {
    // These come first, as they may use up the few time-outs that a diagnosis is allowed.
    let explosion = size::explosion(lab, dice, counterexample)?;
    let classes = corners::probe(lab, dice)?;
    let greedy = classes.iter().any(|class| class.greedy_route().is_some());
    let walkable = |board: &Board| !(greedy && strands_the_greedy(board));

    let standard = probes::standard(dice).into_iter().filter(|(board, _)| walkable(board));
    let (boards, kinds): (Vec<_>, Vec<_>) = standard.unzip();
    let mut samples = take(lab, boards)?;
    let by_class =
        classes.iter().flat_map(|class| class.samples.iter().map(|one| (class.kind, one)));
    let scores = rule_scores(kinds.into_iter().zip(&samples).chain(by_class));

    samples.extend(take(lab, experiments::single_turns(dice))?);
    let ordinary = (0..ORDINARY).map(|k| dice.scattered(5 + k % 5, 4 + k % 7, 3..=12));
    samples.extend(take(lab, ordinary.filter(walkable))?);
    let own_class = class_of(counterexample, greedy);
    if own_class.is_none() && counterexample.board.size() <= 12 {
        samples.push(counterexample.clone());
        samples.extend(experiments::mirror_images(lab, counterexample)?);
    }

    let mut rules = fit_and_test(lab, dice, &mut samples)?;
    let wrong_sight = question_sight(lab, &samples, &mut rules)?;
    let mut findings = Findings::of_fit(&samples, &rules, counterexample);
    let board = &counterexample.board;
    for class in &classes {
        let is_beside_the_point =
            class.fails_only_with_m_zero(&rules) && !board.warriors().is_empty();
        if let Some(finding) = class.finding(&rules) {
            findings.add(Some(finding.kind) == own_class && !is_beside_the_point, finding);
        }
    }
    if !findings.has(Kind::UnreachablePark)
        && let Some(finding) = corners::walled_house(lab)?
    {
        findings.add(is_walled_in(board, board.house()), finding);
    }
    findings.add_to_explain(explosion);

    let empty_boards_fail = findings.has(Kind::NoWarriors);
    samples.retain(|sample| {
        matches!(sample.end, End::Finished | End::Crashed)
            && !(empty_boards_fail && runs_out_of_warriors(sample, &rules))
    });
    let sight_is_known = wrong_sight.is_none();
    findings.add_to_explain(wrong_sight);
    findings.add_to_explain(experiments::route_choice(lab, &samples, &rules)?);
    findings.add_to_explain(experiments::stacks(lab, &samples, &rules)?);
    // Under a sight that the model cannot follow, every later phase looks wrong too.
    if sight_is_known && let Some(twist) = twist::find(lab, &samples, &rules)? {
        findings.add_guess(twist);
    }
    if !findings.explain_counterexample()
        && samples.iter().filter(|one| !one.follows(&rules)).count() <= 1
    {
        findings.add_to_explain(size::bound(lab, counterexample, &rules)?);
    }
    Ok(Diagnosis { mistakes: findings.ranked(), rules: scores })
}

/// Finds a fault of sight that `rules` leave unexplained, and takes back the slips that may only
/// have matched some of its effects.
fn question_sight(lab: &dyn Lab, samples: &[Sample], rules: &mut Rules) -> Result<Option<Finding>> {
    let misses =
        |rules: &Rules| samples.iter().filter(|one| experiments::misses_sight(one, rules)).count();
    let plain_sight =
        rules.without(|slip| matches!(Kind::of(slip), Kind::ShadowShape | Kind::ConeShape));
    let left = misses(rules);
    if left < experiments::FEWEST {
        return Ok(None);
    }
    if 3 * left > misses(&plain_sight) {
        *rules = plain_sight;
    }
    let fitted = rules.clone();
    *rules = fitted.without(|slip| match Kind::of(slip) {
        Kind::StaleSight => true,
        Kind::ShadowShape | Kind::ConeShape => false,
        _ => !fit::is_exact(samples, &fitted.without(|other| other == slip), &fitted),
    });
    experiments::sight(lab, samples, rules)
}

/// Fits eagerly, tries each suspect on probes that it has not been chosen on, and fits strictly.
fn fit_and_test(lab: &dyn Lab, dice: &mut Dice, samples: &mut Vec<Sample>) -> Result<Rules> {
    let mut tested = Vec::new();
    for _ in 0..3 {
        let suspects = fit::fit(samples, HINT);
        let mut fresh = Vec::new();
        for &slip in suspects.slips().iter().filter(|slip| !tested.contains(*slip)) {
            let others = suspects.without(|other| other == slip);
            fresh.extend((0..FRESH_PROBES).map_while(|_| probes::aimed(dice, &others, slip)));
            for rival in fit::rivals(samples, &others, slip).take(RIVALS) {
                let (instead, kind) = (others.with(rival), Kind::of(rival));
                fresh.extend(
                    (0..2).map_while(|_| probes::separating(dice, &suspects, &instead, kind)),
                );
            }
        }
        if fresh.is_empty() {
            break;
        }
        tested.extend_from_slice(suspects.slips());
        samples.extend(take(lab, fresh)?);
    }
    Ok(fit::fit(samples, EVIDENCE))
}

fn runs_out_of_warriors(sample: &Sample, rules: &Rules) -> bool {
    let turns = model::play(&sample.board, rules).into_iter().flatten();
    turns.take(sample.agreement(rules).saturating_add(1)).any(|turn| turn.warriors.is_empty())
}

fn strands_the_greedy(board: &Board) -> bool {
    model::route(board, &Rules::from_iter([Slip::GreedyRoute])).is_none()
}

/// The special kind of input that a board is, if any.
fn class_of(sample: &Sample, greedy: bool) -> Option<Kind> {
    let rules = Rules::default();
    match model::route(&sample.board, &rules) {
        None => Some(Kind::UnreachablePark),
        Some(route) if route.len() == 2 => Some(Kind::AdjacentPark),
        Some(_) if greedy && strands_the_greedy(&sample.board) => Some(Kind::RouteChoice),
        Some(_) => runs_out_of_warriors(sample, &rules).then_some(Kind::NoWarriors),
    }
}

/// The worst rule first.
fn rule_scores<'a>(probes: impl Iterator<Item = (Kind, &'a Sample)>) -> Vec<RuleScore> {
    let mut scores: Vec<RuleScore> = Vec::new();
    for (kind, sample) in probes {
        let (rule, failed) = (kind.topic(), usize::from(!sample.follows(&Rules::default())));
        match scores.iter_mut().find(|score| score.rule == rule) {
            Some(score) => (score.failed, score.tried) = (score.failed + failed, score.tried + 1),
            None => scores.push(RuleScore { rule, failed, tried: 1 }),
        }
    }
    scores.sort_by(|a, b| (b.failed * a.tried).cmp(&(a.failed * b.tried)));
    scores
}
