//! Mistakes that show on a whole class of input, not on some turn.

use puri::medusa::Board;

use super::Finding;
use super::sample::{Sample, take};
use crate::error::Result;
use crate::problem::{Confidence, Lab};
use crate::problems::medusa::generate::Dice;
use crate::problems::medusa::layout::is_walled_in;
use crate::problems::medusa::mistakes::{Kind, describe, variant_name};
use crate::problems::medusa::model::Rules;
use crate::problems::medusa::model::rules::Slip;
use crate::problems::medusa::output::{Line, modelled};
use crate::run::End;
use crate::text::tr;

/// The program's runs on one class of input.
pub(super) struct Class {
    pub(super) kind: Kind,
    pub(super) samples: Vec<Sample>,
}

pub(super) fn probe(lab: &dyn Lab, dice: &mut Dice) -> Result<Vec<Class>> {
    let adjacent = (0..6).map(|k| dice.scattered(4 + k % 2, 1 + k % 3, 1..=1)).collect();
    let alone =
        |dice: &mut Dice, k| if k < 3 { dice.scattered(4, 0, 3..=6) } else { dice.trampled(4) };
    let alone = (0..6).map(|k| alone(dice, k)).collect();
    let unreachable = (0..12).map(|k| dice.unreachable(4, 1 + k % 3));
    let unreachable = unreachable.filter(|board| !is_walled_in(board, board.house())).collect();
    let winding = (0..8).map(|k| dice.winding(4 + k % 2)).collect();
    let classes: [(Kind, Vec<Board>); 4] = [
        (Kind::RouteChoice, winding),
        (Kind::AdjacentPark, adjacent),
        (Kind::NoWarriors, alone),
        (Kind::UnreachablePark, unreachable),
    ];
    classes
        .into_iter()
        .map(|(kind, boards)| Ok(Class { kind, samples: take(lab, boards)? }))
        .collect()
}

/// For a program that prints -1 rightly elsewhere, but not when she cannot take a first step.
pub(super) fn walled_house(lab: &dyn Lab) -> Result<Option<Finding>> {
    let mut dice = Dice::new(2);
    let samples = take(lab, (0..4).map(|k| dice.walled_house(4 + k % 2, 1 + k % 3, k)))?;
    let failures: Vec<&Sample> =
        samples.iter().filter(|sample| !sample.follows(&Rules::default())).collect();
    let (failed, tried) = (failures.len(), samples.len());
    Ok(failures.first().filter(|_| failed >= 2).map(|first| {
        let (variant, symptom) = symptom(first);
        Finding {
            kind: Kind::UnreachablePark,
            variant: Some(format!("walled-house/{variant}")),
            confidence: if failed == tried { Confidence::Confirmed } else { Confidence::Likely },
            does: tr!(
                "When the house is walled in, with no road next to it, the program {symptom}.",
                "집의 상하좌우에 도로가 하나도 없을 때 프로그램이 {symptom}."
            ),
            evidence: failing_probes(failed, tried),
        }
    }))
}

fn failing_probes(failed: usize, tried: usize) -> String {
    tr!(
        "{failed} of {tried} probes of this case fail.",
        "이런 입력 {tried}개 중 {failed}개에서 실패합니다."
    )
}

impl Class {
    /// Whether the program goes wrong with M = 0, but not when its warriors vanish along the way.
    pub(super) fn fails_only_with_m_zero(&self, rules: &Rules) -> bool {
        let passes = |sample: &Sample| sample.board.warriors().is_empty() || sample.follows(rules);
        self.kind == Kind::NoWarriors && self.samples.iter().all(passes)
    }

    /// Judged against `rules`, so that the program's other mistakes do not count twice.
    pub(super) fn finding(&self, rules: &Rules) -> Option<Finding> {
        if self.kind == Kind::RouteChoice {
            return self.greedy_route();
        }
        let failures: Vec<&Sample> =
            self.samples.iter().filter(|sample| !sample.follows(rules)).collect();
        let (failed, tried) = (failures.len(), self.samples.len());
        let first = failures.first().filter(|_| failed >= 2)?;
        // A program that misses only one of two kinds of empty board must miss all of that kind.
        let alike = |sample: &&Sample| {
            self.kind != Kind::NoWarriors
                || sample.board.warriors().len() == first.board.warriors().len()
        };
        let always = self.samples.iter().filter(alike).all(|sample| !sample.follows(rules));
        // Other mistakes can spoil some later turn of an empty board too.
        let at_once =
            |sample: &&Sample| sample.agreement(rules) == 0 || sample.end != End::Finished;
        if self.kind == Kind::NoWarriors && !(always && failures.iter().all(at_once)) {
            return None;
        }
        let (variant, symptom) = symptom(first);
        let case = match self.kind {
            Kind::UnreachablePark => tr!("the park cannot be reached", "공원에 갈 수 없을 때"),
            Kind::AdjacentPark => tr!("the park is next to the house", "공원이 집 바로 옆일 때"),
            _ if self.fails_only_with_m_zero(rules) => tr!("M is 0", "M이 0일 때"),
            _ => tr!("no warrior is left for her to see", "남은 전사가 없을 때"),
        };
        Some(Finding {
            kind: self.kind,
            variant: Some(variant.to_owned()),
            confidence: if always { Confidence::Confirmed } else { Confidence::Likely },
            does: tr!("When {case}, the program {symptom}.", "{case} 프로그램이 {symptom}."),
            evidence: failing_probes(failed, tried),
        })
    }

    /// What such a program does once it is stuck varies, but it does not take the right number of turns.
    pub(super) fn greedy_route(&self) -> Option<Finding> {
        let lost = |sample: &&Sample| {
            let turns = modelled(&sample.board, &Rules::default()).count();
            sample.end != End::Finished
                || sample.lines.len() < turns
                || sample.lines.len() > turns + 1
        };
        let (failed, tried) = (self.samples.iter().filter(lost).count(), self.samples.len());
        (self.kind == Kind::RouteChoice && failed >= 2 && failed == tried).then(|| Finding {
            kind: self.kind,
            variant: variant_name(Slip::GreedyRoute),
            confidence: Confidence::Likely,
            does: describe(Slip::GreedyRoute),
            evidence: tr!(
                "{failed} of {tried} probes fail whose road leads away from the park for a while.",
                "공원에서 잠시 멀어져야 하는 입력 {tried}개 중 {failed}개에서 실패합니다."
            ),
        })
    }
}

fn symptom(sample: &Sample) -> (&'static str, String) {
    match (sample.end, &sample.lines[..]) {
        (End::Crashed, _) => ("crash", tr!("crashes", "런타임 에러를 냅니다")),
        (End::Finished, []) => ("no-output", tr!("prints no answer", "답을 출력하지 않습니다")),
        (End::Finished, [Line::NoRoute]) => ("minus-one", tr!("prints -1", "-1을 출력합니다")),
        (End::Finished, [Line::NoRoute, ..]) => {
            ("goes-on", tr!("prints more after -1", "-1 뒤에도 출력을 계속합니다"))
        }
        (End::Finished, _) => {
            ("wrong-lines", tr!("prints the wrong lines", "틀린 답을 출력합니다"))
        }
        _ => ("endless", tr!("never ends", "끝나지 않습니다")),
    }
}
