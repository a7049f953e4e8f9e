//! Collects what the steps of a diagnosis find, and puts it in order.

use super::{Inquiry, Sample, Support, divergence};
use crate::{KnownMistake, Rules, Simulation, Variant};
use puri_judge::End;
use puri_judge::problem::{Confidence, Mistake};
use puri_text::tr;

/// A mistake that the counterexample does not show needs this share of the controls to pass.
const PASSING_CONTROLS_PERCENT: usize = 70;
/// It needs this share if it is a variant that fits only in part.
const PASSING_CONTROLS_PERCENT_IF_LOOSE: usize = 90;

/// A mistake that one step has found in the program.
pub struct Finding {
    pub mistake: &'static KnownMistake,
    pub variant: Option<String>,
    pub confidence: Confidence,
    /// What the program does, in a sentence.
    pub does: String,
    pub evidence: String,
}

impl Finding {
    /// A finding that no exact variant bears out.
    pub fn likely(mistake: &'static KnownMistake, does: String, evidence: String) -> Self {
        Self { mistake, variant: None, confidence: Confidence::Likely, does, evidence }
    }

    /// For a mistake that `count` of `total` stripped failures resemble.
    pub fn of_resemblance(mistake: &'static KnownMistake, count: usize, total: usize) -> Self {
        let does = tr!(
            "The program goes wrong where one rule is at work: {}.",
            "'{}' 규칙이 적용될 때 답이 틀립니다.",
            mistake.topic.get().to_lowercase()
        );
        let evidence = tr!(
            "{count} of {total} smallest failing probes first go wrong where this rule is at work.",
            "틀린 입력을 최대한 줄여 보니 {total}개 중 {count}개가 이 규칙이 적용되는 턴에서 처음 틀립니다."
        );
        Self::likely(mistake, does, evidence)
    }

    pub fn with_variant(self, name: impl Into<String>) -> Self {
        Self { variant: Some(name.into()), ..self }
    }
}

struct Entry {
    finding: Finding,
    /// It rests on resemblance, not on an exact match or an experiment.
    is_guess: bool,
    /// `None` if the step cannot tell.
    explains_counterexample: Option<bool>,
}

impl Entry {
    /// The cause of the counterexample comes first, and what is known not to be it comes last.
    fn rank(&self) -> u8 {
        match self.explains_counterexample {
            Some(true) => 0,
            None => 1,
            Some(false) => 2,
        }
    }
}

/// At most one finding for each mistake.
#[derive(Default)]
pub struct Findings(Vec<Entry>);

impl<S: Simulation> Inquiry<'_, S> {
    /// Names the mistake of each variant in `rules`.
    pub fn name_fitted(&mut self) {
        for mistake in self.rules.variants().iter().map(|variant| variant.mistake()) {
            if self.findings.has(mistake) {
                continue;
            }
            let own = self.rules.without(|variant| variant.mistake() != mistake);
            let others = self.rules.without(|variant| variant.mistake() == mistake);
            let support = Support::of_change(&self.samples, &others, &self.rules);
            let Support { explained, tested, .. } = support;
            let names: Option<Vec<String>> = own.variants().iter().map(|one| one.name()).collect();
            let sentences = own.variants().iter().take(2).map(|one| one.description());
            let finding = Finding {
                mistake,
                variant: names.map(|names| names.join("+")),
                confidence: if support.is_exact() {
                    Confidence::Confirmed
                } else {
                    Confidence::Likely
                },
                does: sentences.collect::<Vec<_>>().join(" "),
                evidence: tr!(
                    "On {explained} of {tested} probes of this rule, the program prints exactly what this mistake produces.",
                    "이 규칙을 확인하는 입력 {tested}개 중 {explained}개에서, 내 출력이 이 실수를 했을 때의 출력과 같습니다."
                ),
            };
            let agreement = |rules| self.counterexample.agreement(rules);
            let explains_counterexample = Some(agreement(&self.rules) > agreement(&others));
            self.findings.insert(Entry {
                finding,
                is_guess: !support.is_exact(),
                explains_counterexample,
            });
        }
    }

    /// Takes back what some other fault may have brought about.
    ///
    /// A slip in shared code fails the probes of many rules, and some variant then fits in part.
    /// What gives it away is the counterexample, where little else goes on, and the controls: the
    /// inputs on which no fitted variant shows.
    pub(super) fn drop_unfounded(&mut self) {
        let is_control =
            |one: &&Sample<S>| divergence::<S>(&one.input, &Rules::RIGHT, &self.rules).is_none();
        let controls: Vec<_> = self.samples.iter().filter(is_control).collect();
        let passed = controls.iter().filter(|one| one.follows(&self.rules)).count();
        let have_passed = |percent: usize| passed > 0 && 100 * passed >= percent * controls.len();
        let do_controls_pass = have_passed(PASSING_CONTROLS_PERCENT);
        let is_sure_cause =
            |one: &Entry| !one.is_guess && one.explains_counterexample == Some(true);
        let has_sure_cause = self.findings.0.iter().any(is_sure_cause);
        let is_monotonous = self.prints_mostly_one_thing();
        self.findings.0.retain(|entry| match entry.explains_counterexample {
            _ if entry.is_guess && is_monotonous => false,
            Some(false) if entry.is_guess => {
                self.rules.has_mistake(entry.finding.mistake)
                    && 2 * controls.len() >= self.samples.len()
                    && have_passed(PASSING_CONTROLS_PERCENT_IF_LOOSE)
            }
            Some(false) if entry.finding.confidence == Confidence::Likely => do_controls_pass,
            Some(false) if self.rules.has_mistake(entry.finding.mistake) => {
                do_controls_pass || has_sure_cause
            }
            _ => true,
        });
    }

    /// A program that does next to nothing is partly like every variant that does less than it should.
    fn prints_mostly_one_thing(&self) -> bool {
        let finished = self.samples.iter().filter(|one| one.end == End::Finished);
        let same =
            |one: &Sample<S>| finished.clone().filter(|other| other.lines == one.lines).count();
        finished.clone().any(|one| 4 * same(one) > 3 * self.samples.len())
    }
}

impl Findings {
    pub fn has(&self, mistake: &KnownMistake) -> bool {
        self.0.iter().any(|entry| entry.finding.mistake == mistake)
    }

    /// Whether one of them is why the counterexample fails.
    pub fn explain_counterexample(&self) -> bool {
        self.0.iter().any(|entry| entry.explains_counterexample == Some(true))
    }

    /// Whether a variant is named that the program follows only in part.
    pub(super) fn has_loose_fit(&self) -> bool {
        self.0.iter().any(|entry| entry.is_guess && entry.finding.variant.is_some())
    }

    pub fn add(&mut self, finding: Finding, explains_counterexample: bool) {
        let explains_counterexample = Some(explains_counterexample);
        self.insert(Entry { finding, is_guess: false, explains_counterexample });
    }

    /// Adds a finding that rests on the counterexample. It is the cause, unless that has one already.
    pub fn add_as_cause(&mut self, finding: Option<Finding>) {
        if let Some(finding) = finding {
            self.add(finding, !self.explain_counterexample());
        }
    }

    /// Adds a finding that rests on other inputs, and says whether the counterexample looks like them.
    pub fn add_suspect(&mut self, finding: Finding, is_alike: bool) {
        let explains_counterexample = self.may_be_cause(is_alike);
        self.insert(Entry { finding, is_guess: false, explains_counterexample });
    }

    /// The same, for a finding that should be ranked after all that rest on more.
    pub fn add_guess(&mut self, finding: Finding, is_alike: bool) {
        self.add_contrast(finding, self.may_be_cause(is_alike));
    }

    fn may_be_cause(&self, is_alike: bool) -> Option<bool> {
        if self.explain_counterexample() { Some(false) } else { is_alike.then_some(true) }
    }

    pub(super) fn add_contrast(&mut self, finding: Finding, explains_counterexample: Option<bool>) {
        self.insert(Entry { finding, is_guess: true, explains_counterexample });
    }

    fn insert(&mut self, new: Entry) {
        match self.0.iter_mut().find(|old| old.finding.mistake == new.finding.mistake) {
            None => self.0.push(new),
            // A second step blames the same rule, so the rule is surer than before. Its variant is
            // less so, since it left failures for that step to explain.
            Some(old) => {
                old.is_guess &= new.is_guess;
                if new.rank() < old.rank() {
                    old.explains_counterexample = new.explains_counterexample;
                }
                if new.finding.variant != old.finding.variant {
                    old.finding.confidence = Confidence::Likely;
                }
            }
        }
    }

    pub(super) fn ranked(mut self) -> Vec<Mistake> {
        self.0.sort_by_key(|entry| (entry.is_guess, entry.rank()));
        self.0.into_iter().map(Mistake::from).collect()
    }
}

impl From<Entry> for Mistake {
    fn from(Entry { finding, explains_counterexample, .. }: Entry) -> Self {
        let Finding { mistake, variant, confidence, mut does, evidence } = finding;
        // A variant that fits only in part may be no more than like what the program does.
        if confidence == Confidence::Likely && variant.is_some() {
            does = tr!("Something like this: {does}", "이런 실수가 의심됩니다. {does}");
        }
        let explanation = tr!("{does} The rule: {}", "{does} 규칙: {}", mistake.rule);
        let (id, title) = (mistake.id, mistake.title.to_string());
        Self { id, title, variant, confidence, explanation, evidence, explains_counterexample }
    }
}
