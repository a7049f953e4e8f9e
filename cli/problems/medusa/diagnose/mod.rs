//! Names a program's mistakes from what it prints on small probes.
//!
//! 1. `fit` finds the variants that reproduce its wrong lines, and fresh probes test each.
//! 2. `corners` tries the special inputs, such as a park that cannot be reached.
//! 3. `twist` looks for one rule behind the failures that are still unexplained.
//! 4. `size` speaks for failures that no small board shows.

mod corners;
mod fit;
pub(super) mod probes;
mod sample;
mod size;
mod twist;

use puri::medusa::Board;

use fit::Support;
use sample::{Sample, take};

use super::board_of;
use super::generate::Dice;
use super::mistakes::{Kind, describe, variant_name};
use super::model::rules::Slip;
use super::model::{self, Rules};
use crate::error::Result;
use crate::problem::{Confidence, Diagnosis, Failure, Lab, Mistake, RuleScore, Tier};
use crate::run::End;
use crate::text::tr;

/// Samples that make a slip worth testing, and that make it worth naming.
const HINT: usize = 1;
const EVIDENCE: usize = 5;
const FRESH_PROBES: usize = 10;
/// Ordinary boards, which catch what no probe was built for.
const ORDINARY: i32 = 60;

/// A mistake, before its rule is added to it.
struct Finding {
    kind: Kind,
    variant: Option<String>,
    confidence: Confidence,
    does: String,
    evidence: String,
}

/// At most one finding of each kind, each with whether it shows on the counterexample.
struct Findings(Vec<(bool, Finding)>);

impl Findings {
    fn has(&self, kind: Kind) -> bool {
        self.0.iter().any(|(_, finding)| finding.kind == kind)
    }

    /// More of this kind is wrong than its variants explain.
    fn doubt(&mut self, kind: Kind) {
        for (_, finding) in self.0.iter_mut().filter(|(_, finding)| finding.kind == kind) {
            finding.confidence = Confidence::Likely;
        }
    }

    fn add(&mut self, shown: bool, finding: Finding) {
        if !self.has(finding.kind) {
            self.0.push((shown, finding));
        }
    }
}

pub(super) fn diagnose(failure: &Failure, lab: &dyn Lab) -> Result<Diagnosis> {
    // Programs that the site accepts are slow there too.
    if failure.case.tier == Tier::Extreme && failure.run.end == End::TimeLimit {
        return Ok(Diagnosis::default());
    }
    let mut dice = Dice::new(1);
    let counterexample = Sample::new(board_of(&failure.input).clone(), &failure.run);
    let first = take(lab, (0..12).map(|k| dice.scattered(4, 1 + k % 3, 2..=4)))?;
    if first.iter().all(|sample| sample.agreement(&Rules::default()) == 0) {
        // It gets nothing right, so no comparison can single a rule out.
        let rule = tr!("Ordinary 4 x 4 boards", "평범한 4 x 4 격자");
        let rules = vec![RuleScore { rule, failed: first.len(), tried: first.len() }];
        return Ok(Diagnosis { mistakes: Vec::new(), rules });
    }

    // These come first, as they may use up the few time-outs that a diagnosis is allowed.
    let explosion = size::explosion(lab, &mut dice, &counterexample)?;
    let classes = corners::probe(lab, &mut dice)?;
    let greedy = classes.iter().any(|class| class.greedy_route().is_some());
    let walkable = |board: &Board| !(greedy && strands_the_greedy(board));

    let standard = probes::standard(&mut dice).into_iter().filter(|(board, _)| walkable(board));
    let (boards, kinds): (Vec<_>, Vec<_>) = standard.unzip();
    let mut samples = take(lab, boards)?;
    let by_class =
        classes.iter().flat_map(|class| class.samples.iter().map(|one| (class.kind, one)));
    let scores = rule_scores(kinds.into_iter().zip(&samples).chain(by_class));

    let ordinary = (0..ORDINARY).map(|k| dice.scattered(5 + k % 5, 4 + k % 7, 3..=12));
    samples.extend(take(lab, ordinary.filter(walkable))?);
    let own_class = class_of(&counterexample, greedy);
    if own_class.is_none() && counterexample.board.size() <= 12 {
        samples.push(counterexample.clone());
    }
    let rules = fit_and_test(lab, &mut dice, &mut samples)?;

    let mut findings = fitted(&samples, &rules, &counterexample);
    for finding in classes.iter().filter_map(|class| class.finding(&rules)) {
        findings.add(Some(finding.kind) == own_class, finding);
    }
    if let Some(explosion) = explosion {
        findings.add(true, explosion);
    }

    // What is left to explain.
    let empty_boards_fail = findings.has(Kind::NoWarriors);
    samples.retain(|sample| {
        matches!(sample.end, End::Finished | End::Crashed)
            && !(empty_boards_fail && runs_out_of_warriors(sample, &rules))
    });
    let explained = findings.0.iter().any(|(shown, _)| *shown);
    if let Some(twist) = twist::find(lab, &samples, &rules)? {
        findings.doubt(twist.kind);
        findings.add(!explained, twist);
    } else if !explained
        && samples.iter().filter(|sample| !sample.follows(&rules)).count() <= 1
        && let Some(bound) = size::bound(lab, &counterexample, &rules)?
    {
        findings.add(true, bound);
    }

    let mut findings = findings.0;
    findings.sort_by_key(|(shown, finding)| (finding.confidence != Confidence::Confirmed, !shown));
    let mut mistakes: Vec<Mistake> =
        findings.into_iter().map(|(_, finding)| finding.into()).collect();
    let strays: Vec<&String> = first.iter().filter_map(|sample| sample.stray.as_ref()).collect();
    if let Some(stray) = counterexample.stray.as_ref().filter(|_| strays.len() > 1) {
        mistakes.insert(0, Mistake::extra_output(Confidence::Confirmed, stray));
    }
    Ok(Diagnosis { mistakes, rules: scores })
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
        }
        if fresh.is_empty() {
            break;
        }
        tested.extend_from_slice(suspects.slips());
        samples.extend(take(lab, fresh)?);
    }
    Ok(fit::fit(samples, EVIDENCE))
}

/// One finding for each kind of slip in `rules`, and whether it shows on the counterexample.
fn fitted(samples: &[Sample], rules: &Rules, counterexample: &Sample) -> Findings {
    let mut findings = Findings(Vec::new());
    for kind in rules.slips().iter().map(|&slip| Kind::of(slip)) {
        let own = rules.without(|slip| Kind::of(slip) != kind);
        let others = rules.without(|slip| Kind::of(slip) == kind);
        let Support { explained, contradicted } = Support::between(samples, &others, rules);
        let tested = fit::tested(samples, &others, rules);
        let exact = contradicted == 0 && explained * 10 >= tested * 9;
        let names: Option<Vec<String>> =
            own.slips().iter().map(|&slip| variant_name(slip)).collect();
        let sentences: Vec<String> =
            own.slips().iter().take(2).map(|&slip| describe(slip)).collect();
        let finding = Finding {
            kind,
            variant: names.map(|names| names.join("+")),
            confidence: if exact { Confidence::Confirmed } else { Confidence::Likely },
            does: sentences.join(" "),
            evidence: tr!(
                "On {explained} of {tested} probes of this rule, the program prints exactly what this mistake produces.",
                "이 규칙을 검사하는 입력 {tested}개 중 {explained}개에서 이 실수를 했을 때와 똑같은 값을 출력합니다."
            ),
        };
        findings.add(counterexample.agreement(rules) > counterexample.agreement(&others), finding);
    }
    findings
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

impl From<Finding> for Mistake {
    fn from(Finding { kind, variant, confidence, does, evidence }: Finding) -> Self {
        let does = match confidence {
            Confidence::Confirmed => does,
            Confidence::Likely => {
                tr!("Something like this: {does}", "다음과 비슷해 보입니다. {does}")
            }
        };
        let explanation = tr!("{does} The rule: {}", "{does} 규칙: {}", kind.rule());
        Self { id: kind.id(), variant, confidence, explanation, evidence }
    }
}
