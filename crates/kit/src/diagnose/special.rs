//! Mistakes that show on a whole kind of input, such as one whose answer is just -1.

use super::{Finding, Inquiry, Sample};
use crate::simulation::output_of;
use crate::{Dice, Input, KnownMistake, Rules, Simulation, answer};
use puri_judge::End;
use puri_judge::problem::Confidence;
use puri_text::error::Result;
use puri_text::tr;

/// How a run fails, broadly enough to compare it with runs on quite different inputs.
#[derive(Clone, Copy, PartialEq)]
enum Failing {
    Crash,
    Limit,
    LineCount,
    FirstLine,
    LaterLine,
}

impl Failing {
    fn of<S: Simulation>(sample: &Sample<S>, rules: &Rules<S::Slip>) -> Option<Self> {
        let lines = || answer::lines(output_of::<S>(&sample.input, rules).into_iter()).count();
        (!sample.follows(rules)).then(|| match sample.end {
            End::Crashed => Self::Crash,
            End::Finished if sample.lines.len() != lines() => Self::LineCount,
            End::Finished if sample.agreement(rules) == 0 => Self::FirstLine,
            End::Finished => Self::LaterLine,
            _ => Self::Limit,
        })
    }
}

/// The program's runs on one special kind of input.
pub struct SpecialCase<S> {
    mistake: &'static KnownMistake,
    pub samples: Vec<Sample<S>>,
}

impl<S: Simulation> Inquiry<'_, S> {
    /// Runs the program on `count` inputs from `make`. No rule but `mistake`'s should be at work on them.
    pub fn try_special(
        &mut self,
        mistake: &'static KnownMistake,
        count: i32,
        make: impl Fn(&mut Dice, i32) -> Input,
    ) -> Result<SpecialCase<S>> {
        let inputs: Vec<Input> = (0..count).map(|number| make(&mut self.dice, number)).collect();
        let samples = self.run(inputs)?;
        samples.iter().for_each(|sample| self.score(mistake, sample));
        Ok(SpecialCase { mistake, samples })
    }
}

impl<S: Simulation> SpecialCase<S> {
    /// The finding, if these runs stand out. `when` names the kind of input, as it follows "when"
    /// in English; the Korean ends in 때.
    pub fn finding(&self, inquiry: &Inquiry<'_, S>, when: &str) -> Option<Finding> {
        let rules = &inquiry.rules;
        let failures: Vec<_> = self.samples.iter().filter(|one| !one.follows(rules)).collect();
        let (failed, tried) = (failures.len(), self.samples.len());
        let (variant, symptom) = symptom(failures.first().filter(|_| self.stands_out(inquiry))?);
        Some(Finding {
            mistake: self.mistake,
            variant: Some(variant.to_owned()),
            confidence: if failed == tried { Confidence::Confirmed } else { Confidence::Likely },
            does: tr!("When {when}, the program {symptom}.", "{when} 프로그램이 {symptom}."),
            evidence: tr!(
                "{failed} of {tried} probes of this case fail.",
                "이런 입력 {tried}개 중 {failed}개에서 실패합니다."
            ),
        })
    }

    /// Whether at least two runs fail, in a way in which the ordinary samples, their controls,
    /// fail far more seldom.
    pub fn stands_out(&self, inquiry: &Inquiry<'_, S>) -> bool {
        let failing = |sample: &Sample<S>| Failing::of(sample, &inquiry.rules);
        let ways: Vec<Failing> = self.samples.iter().filter_map(failing).collect();
        let [way, _, ..] = ways[..] else { return false };
        let alike = inquiry.samples.iter().filter(|&one| failing(one) == Some(way)).count();
        3 * alike * self.samples.len() <= ways.len() * inquiry.samples.len()
    }

    /// Whether every run fails before its first right line, or does not end as usual.
    pub fn always_fails_at_once(&self, rules: &Rules<S::Slip>) -> bool {
        self.samples.iter().all(|one| one.end != End::Finished || one.agreement(rules) == 0)
    }
}

/// The variant's name, and what the program does.
fn symptom<S>(sample: &Sample<S>) -> (&'static str, String) {
    let starts_with_minus_one = sample.lines.first().is_some_and(|line| *line == [-1]);
    match (sample.end, sample.lines.len()) {
        (End::Crashed, _) => ("crash", tr!("crashes", "런타임 에러를 냅니다")),
        (End::Finished, 0) => ("no-output", tr!("prints no answer", "답을 출력하지 않습니다")),
        (End::Finished, 1) if starts_with_minus_one => {
            ("minus-one", tr!("prints -1", "-1을 출력합니다"))
        }
        (End::Finished, _) if starts_with_minus_one => {
            ("goes-on", tr!("prints more after -1", "-1 뒤에도 출력을 계속합니다"))
        }
        (End::Finished, _) => {
            ("wrong-lines", tr!("prints the wrong lines", "틀린 답을 출력합니다"))
        }
        _ => ("endless", tr!("never ends", "끝나지 않습니다")),
    }
}
