//! Mistakes that show on a whole class of input, not on some turn.

use puri::medusa::Board;

use super::Finding;
use super::sample::{Sample, take};
use crate::error::Result;
use crate::problem::{Confidence, Lab};
use crate::problems::medusa::generate::Dice;
use crate::problems::medusa::layout::Layout;
use crate::problems::medusa::mistakes::Kind;
use crate::problems::medusa::model::{Rules, route};
use crate::problems::medusa::output::Line;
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
    let unreachable = (0..12).map(|k| dice.unreachable(4, 1 + k % 3)).collect();
    let classes: [(Kind, Vec<Board>); 3] = [
        (Kind::AdjacentPark, adjacent),
        (Kind::NoWarriors, alone),
        (Kind::UnreachablePark, unreachable),
    ];
    classes
        .into_iter()
        .map(|(kind, boards)| Ok(Class { kind, samples: take(lab, boards)? }))
        .collect()
}

impl Class {
    /// Judged against `rules`, so that the program's other mistakes do not count twice.
    pub(super) fn finding(&self, rules: &Rules) -> Option<Finding> {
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
        let (variant, symptom) = symptom(first);
        let case = match self.kind {
            Kind::UnreachablePark => tr!("the park cannot be reached", "공원에 갈 수 없을 때"),
            Kind::AdjacentPark => tr!("the park is next to the house", "공원이 집 바로 옆일 때"),
            _ if first.board.warriors().is_empty() => tr!("M is 0", "M이 0일 때"),
            _ => tr!("no warrior is left for her to see", "남은 전사가 없을 때"),
        };
        Some(Finding {
            kind: self.kind,
            variant: Some(variant.to_owned()),
            confidence: if always { Confidence::Confirmed } else { Confidence::Likely },
            does: tr!("When {case}, the program {symptom}.", "{case} 프로그램이 {symptom}."),
            evidence: tr!(
                "{failed} of {tried} probes of this case fail.",
                "이런 입력 {tried}개 중 {failed}개에서 실패합니다."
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
            ("wrong-lines", tr!("prints the wrong lines", "엉뚱한 답을 출력합니다"))
        }
        _ => ("endless", tr!("never ends", "끝나지 않습니다")),
    }
}

/// For a counterexample that stayed large, from a program that passes the small probes.
pub(super) fn size_limit(
    lab: &dyn Lab,
    dice: &mut Dice,
    failure: &Sample,
    rules: &Rules,
) -> Result<Option<Finding>> {
    let steps = route(&failure.board, rules).map_or(0, |route| route.len() - 1);
    let (size, warriors) = (failure.board.size(), failure.board.warriors().len());
    let fails = |boards: Vec<Board>| -> Result<bool> {
        Ok(take(lab, boards)?.iter().any(|sample| !sample.follows(rules)))
    };
    let finding = |variant: &str, does, evidence| Finding {
        kind: Kind::SizeLimit,
        variant: Some(variant.to_owned()),
        confidence: Confidence::Likely,
        does,
        evidence,
    };

    if steps >= 2 * size && !fails(cut_short(&failure.board, rules, steps / 3))? {
        return Ok(Some(finding(
            "long-route",
            tr!(
                "The program fails on a long route, as it does when a number such as 100 stands for infinity or sizes an array.",
                "경로가 길면 실패합니다. 100 같은 수를 무한대나 배열 크기로 쓰면 이렇게 됩니다."
            ),
            tr!(
                "It fails on a route of {steps} steps, and passes on the first third of it.",
                "{steps}칸짜리 경로에서는 실패하고, 그 경로의 3분의 1까지만 가면 통과합니다."
            ),
        )));
    }
    if matches!(failure.end, End::TimeLimit | End::MemoryLimit) {
        let side = size.clamp(14, 20) as i32;
        let explodes =
            size > 4 && fails(vec![dice.open(side, 3, side - 1), dice.open(side, side, side - 1)])?;
        return Ok(explodes.then(|| {
            finding(
                "search-explodes",
                tr!(
                    "The work explodes as the board grows, as it does when a search marks a cell only on leaving the queue, or not at all.",
                    "격자가 커지면 연산량이 폭발합니다. 탐색에서 방문 표시를 큐에서 꺼낼 때 하거나 아예 하지 않으면 이렇게 됩니다."
                ),
                tr!(
                    "It passes the small probes, and cannot finish an open {side} x {side} board.",
                    "작은 입력은 통과하지만 벽이 없는 {side} x {side} 격자를 끝내지 못합니다."
                ),
            )
        }));
    }
    Ok((size >= 15 || warriors >= 20).then(|| {
        finding(
            if warriors >= 20 { "many-warriors" } else { "large-board" },
            tr!(
                "The program fails only on large inputs, as it does when an array or a loop's bound is too small.",
                "큰 입력에서만 실패합니다. 배열이나 반복문의 범위가 모자라면 이렇게 됩니다."
            ),
            tr!(
                "It passes the small probes, and the failure would not shrink below N = {size}, M = {warriors}.",
                "작은 입력은 모두 통과하고, 반례가 N = {size}, M = {warriors}보다 작아지지 않습니다."
            ),
        )
    }))
}

fn cut_short(board: &Board, rules: &Rules, steps: usize) -> Vec<Board> {
    let park = route(board, rules).map(|route| route[steps]);
    park.and_then(|park| Layout { park, ..Layout::of(board) }.build()).into_iter().collect()
}
