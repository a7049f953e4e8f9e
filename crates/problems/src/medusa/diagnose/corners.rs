//! The special boards: no route, a park next door, no warriors, and a road that winds.

use super::super::mistakes::{ADJACENT_PARK, NO_WARRIORS, ROUTE_CHOICE, Slip, UNREACHABLE_PARK};
use super::super::{Medusa, inputs, model};
use super::{Inquiry, Sample};
use puri_judge::End;
use puri_kit::{Finding, Input, KnownMistake, Rules, SpecialCase, Variant};
use puri_text::error::Result;
use puri_text::tr;

pub(super) struct Corners {
    /// The winding roads, if the program lost its way on all of them.
    lost_on: Option<SpecialCase<Medusa>>,
    adjacent: SpecialCase<Medusa>,
    none_given: SpecialCase<Medusa>,
    none_left: SpecialCase<Medusa>,
    unreachable: SpecialCase<Medusa>,
}

impl Corners {
    pub(super) fn probe(inquiry: &mut Inquiry) -> Result<Self> {
        let winding =
            inquiry.try_special(&ROUTE_CHOICE, 8, |dice, k| inputs::winding(dice, 4 + k % 2))?;
        // What a greedy walker does once it is stuck varies, but it never takes the right number of turns.
        let is_lost = |sample: &Sample| {
            let lines = inputs::right_route(&sample.input).len() - 1;
            sample.end != End::Finished || !(lines..=lines + 1).contains(&sample.lines.len())
        };
        let is_always_lost = winding.samples.len() >= 2 && winding.samples.iter().all(is_lost);
        Ok(Self {
            lost_on: is_always_lost.then_some(winding),
            adjacent: inquiry.try_special(&ADJACENT_PARK, 6, |dice, k| {
                inputs::scattered(dice, 4 + k % 2, 1 + k % 3, 1..=1)
            })?,
            none_given: inquiry
                .try_special(&NO_WARRIORS, 3, |dice, _| inputs::scattered(dice, 4, 0, 3..=6))?,
            none_left: inquiry.try_special(&NO_WARRIORS, 3, |dice, _| inputs::trampled(dice, 1))?,
            unreachable: inquiry.try_special(&UNREACHABLE_PARK, 12, |dice, k| {
                inputs::unreachable(dice, 4, 1 + k % 3)
            })?,
        })
    }

    /// False for a board on which a program that walks greedily would be stuck, if this is one.
    pub(super) fn can_walk(&self, input: &Input) -> bool {
        self.lost_on.is_none()
            || model::route(input, &Rules::RIGHT.with(Slip::GreedyRoute)).is_some()
    }

    /// The mistake of the special kind of board that a sample is, if it is one.
    pub(super) fn of(&self, sample: &Sample) -> Option<&'static KnownMistake> {
        match inputs::right_route(&sample.input).len() {
            0 => Some(&UNREACHABLE_PARK),
            2 => Some(&ADJACENT_PARK),
            _ if !self.can_walk(&sample.input) => Some(&ROUTE_CHOICE),
            _ => runs_out_of_warriors(sample, &Rules::RIGHT).then_some(&NO_WARRIORS),
        }
    }

    /// Judges against the fitted rules, so that the program's other mistakes do not count twice.
    pub(super) fn name(&self, inquiry: &mut Inquiry) -> Result<()> {
        let (rules, example) = (inquiry.rules.clone(), inquiry.counterexample.clone());
        let greedy = self.lost_on.as_ref().filter(|case| case.stands_out(inquiry)).map(|case| {
            let tried = case.samples.len();
            let evidence = tr!(
                "{tried} of {tried} probes fail whose road leads away from the park for a while.",
                "공원에서 잠시 멀어져야 하는 입력 {tried}개 중 {tried}개에서 실패합니다."
            );
            Finding::likely(&ROUTE_CHOICE, Slip::GreedyRoute.description(), evidence)
                .with_variant("greedy")
        });
        // Other mistakes can spoil some later turn of an empty board too.
        let at_once = |case: &SpecialCase<Medusa>, when: String| {
            case.finding(inquiry, &when).filter(|_| case.always_fails_at_once(&rules))
        };
        // A program that is right with no warrior at all has gone wrong in the trampling.
        let none_left = at_once(
            &self.none_left,
            tr!("no warrior is left for her to see", "남은 전사가 없을 때"),
        )
        .filter(|_| self.none_given.always_fails_at_once(&rules));
        let none_given = at_once(&self.none_given, tr!("M is 0", "M이 0일 때"));
        let findings = [
            greedy,
            self.adjacent
                .finding(inquiry, &tr!("the park is next to the house", "공원이 집 바로 옆일 때")),
            none_left,
            self.unreachable
                .finding(inquiry, &tr!("the park cannot be reached", "공원에 갈 수 없을 때")),
        ];
        for finding in findings.into_iter().flatten() {
            let explains = self.of(&example) == Some(finding.mistake);
            inquiry.findings.add(finding, explains);
        }
        if !inquiry.findings.has(&NO_WARRIORS)
            && let Some(finding) = none_given
        {
            inquiry.findings.add(finding, example.input.number("M") == 0);
        }
        if inquiry.findings.has(&UNREACHABLE_PARK) {
            return Ok(());
        }
        let walled = inquiry.try_special(&UNREACHABLE_PARK, 4, |dice, k| {
            inputs::walled(dice, "house", 4 + k % 2, 1 + k % 3, k)
        })?;
        let when = tr!(
            "the house is walled in, with no road next to it",
            "집의 상하좌우에 도로가 하나도 없을 때"
        );
        if let Some(mut finding) = walled.finding(inquiry, &when) {
            finding.variant = finding.variant.map(|symptom| format!("walled-house/{symptom}"));
            inquiry.findings.add(finding, inputs::is_walled_in(&example.input, "house"));
        }
        Ok(())
    }
}

/// Whether a turn with no warriors comes no later than the program's first wrong line.
pub(super) fn runs_out_of_warriors(sample: &Sample, rules: &Rules<Slip>) -> bool {
    let mut turns =
        model::turns(&sample.input, rules).take(sample.agreement(rules).saturating_add(1));
    turns.any(|turn| turn.warriors.is_empty())
}
