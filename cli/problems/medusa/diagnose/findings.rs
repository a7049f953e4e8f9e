//! Collects what the methods of diagnosis find, and puts it in order.

use super::fit::{self, Support};
use super::sample::Sample;
use crate::problem::{Confidence, Mistake};
use crate::problems::medusa::mistakes::{Kind, describe, variant_name};
use crate::problems::medusa::model::Rules;
use crate::text::tr;

/// A mistake, before its rule is added to it.
pub(super) struct Finding {
    pub(super) kind: Kind,
    pub(super) variant: Option<String>,
    pub(super) confidence: Confidence,
    pub(super) does: String,
    pub(super) evidence: String,
}

struct Entry {
    finding: Finding,
    /// It rests on resemblance, not on an exact match or an experiment.
    guess: bool,
    on_counterexample: bool,
}

/// At most one finding of each kind.
#[derive(Default)]
pub(super) struct Findings(Vec<Entry>);

impl Findings {
    pub(super) fn of_fit(samples: &[Sample], rules: &Rules, counterexample: &Sample) -> Self {
        let mut findings = Self::default();
        for kind in rules.slips().iter().map(|&slip| Kind::of(slip)) {
            if findings.has(kind) {
                continue;
            }
            let own = rules.without(|slip| Kind::of(slip) != kind);
            let others = rules.without(|slip| Kind::of(slip) == kind);
            let explained = Support::between(samples, &others, rules).explained;
            let tested = fit::tested(samples, &others, rules);
            let exact = fit::is_exact(samples, &others, rules);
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
                    "이 규칙을 확인하는 입력 {tested}개 중 {explained}개에서, 내 출력이 이 실수를 했을 때의 출력과 같습니다."
                ),
            };
            let on_counterexample =
                counterexample.agreement(rules) > counterexample.agreement(&others);
            findings.0.push(Entry { finding, guess: !exact, on_counterexample });
        }
        findings
    }

    pub(super) fn has(&self, kind: Kind) -> bool {
        self.0.iter().any(|entry| entry.finding.kind == kind)
    }

    pub(super) fn explain_counterexample(&self) -> bool {
        self.0.iter().any(|entry| entry.on_counterexample)
    }

    pub(super) fn add(&mut self, on_counterexample: bool, finding: Finding) {
        self.insert(Entry { finding, guess: false, on_counterexample });
    }

    /// Takes it for the counterexample's cause, if that has none yet.
    pub(super) fn add_to_explain(&mut self, finding: Option<Finding>) {
        if let Some(finding) = finding {
            self.add(!self.explain_counterexample(), finding);
        }
    }

    pub(super) fn add_guess(&mut self, finding: Finding) {
        self.insert(Entry {
            finding,
            guess: true,
            on_counterexample: !self.explain_counterexample(),
        });
    }

    fn insert(&mut self, new: Entry) {
        match self.0.iter_mut().find(|old| old.finding.kind == new.finding.kind) {
            None => self.0.push(new),
            // The rule is surer than before, and its variant less so: it left failures unexplained.
            Some(old) => {
                old.guess &= new.guess;
                old.on_counterexample |= new.on_counterexample;
                if new.finding.variant != old.finding.variant {
                    old.finding.confidence = Confidence::Likely;
                }
            }
        }
    }

    pub(super) fn ranked(mut self) -> Vec<Mistake> {
        self.0.sort_by_key(|entry| (entry.guess, !entry.on_counterexample));
        self.0.into_iter().map(Mistake::from).collect()
    }
}

impl From<Entry> for Mistake {
    fn from(Entry { finding, on_counterexample, .. }: Entry) -> Self {
        let Finding { kind, variant, confidence, mut does, mut evidence } = finding;
        if confidence == Confidence::Likely {
            does = tr!("Something like this: {does}", "이런 실수가 의심됩니다. {does}");
        }
        if !on_counterexample {
            evidence = tr!(
                "{evidence} The counterexample does not show this one.",
                "{evidence} 이 반례에서는 드러나지 않는 실수입니다."
            );
        }
        let explanation = tr!("{does} The rule: {}", "{does} 규칙: {}", kind.rule());
        Self {
            id: kind.id(),
            title: kind.title(),
            variant,
            confidence,
            explanation,
            evidence,
            explains_counterexample: Some(on_counterexample),
        }
    }
}
