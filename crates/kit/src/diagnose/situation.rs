//! Names a rule by contrast: the runs that meet a situation fail, and the runs that do not, pass.
//!
//! Most real mistakes have a private form that no variant reproduces, and a crash prints nothing
//! to compare. But a program that mishandles bombs can only fail when a bomb is thrown.

use super::{Finding, Inquiry, Sample};
use crate::{KnownMistake, Simulation};
use puri_judge::End;
use puri_text::{Text, tr};

const FEWEST_FAILURES: usize = 5;
/// The least share of the runs that meet the situation which must fail. Runs that meet one
/// situation often meet another, so a low share is weak evidence.
const FAILING_PERCENT: usize = 30;
/// The most chance there may be that failures with some other cause all met the situation.
const COINCIDENCE: f64 = 1e-4;

/// Something that happens on some runs and not on others. A model reports it with `trace.meets`.
#[derive(Debug)]
pub struct Situation {
    /// What a program gets wrong if it fails only here.
    pub mistake: &'static KnownMistake,
    /// As it follows "when" in English. The Korean ends in 때.
    pub when: Text,
    /// Whether the site's tests seem never to meet it.
    pub is_beyond_site: bool,
}

/// How a situation divides the samples.
struct Contrast {
    situation: &'static Situation,
    failed: usize,
    met: usize,
    controls: usize,
}

impl<S: Simulation> Inquiry<'_, S> {
    /// Looks at crashes and at wrong answers apart, since they seldom have one cause.
    pub fn name_situation(&mut self) {
        for end in [End::Crashed, End::Finished] {
            let Some(Contrast { situation, failed, met, controls }) = self.sharpest_contrast(end)
            else {
                continue;
            };
            let when = situation.when;
            let does = match end {
                End::Crashed => {
                    tr!("The program crashes when {when}.", "{when} 런타임 에러가 납니다.")
                }
                _ => tr!("The program goes wrong when {when}.", "{when} 답이 틀립니다."),
            };
            let evidence = tr!(
                "This happens on {failed} of {met} such probes, and on none of the other {controls}.",
                "그런 입력 {met}개 중 {failed}개에서 그렇고, 나머지 {controls}개에서는 한 번도 그렇지 않습니다."
            );
            let example = &self.counterexample;
            let is_met =
                self.situations_of(example).iter().any(|&one| std::ptr::eq(one, situation));
            let explains = match is_met && !example.follows(&self.rules) {
                true => (example.end == end).then_some(true),
                false => Some(false),
            };
            self.findings
                .add_contrast(Finding::likely(situation.mistake, does, evidence), explains);
        }
    }

    /// Of the situations that every failure with this `end` meets, the one that fewest passes do.
    fn sharpest_contrast(&self, end: End) -> Option<Contrast> {
        let alike = self.samples.iter().filter(|one| one.end == end || one.end == End::Finished);
        let (failures, passes): (Vec<_>, Vec<_>) =
            alike.partition(|one| one.end == end && !one.follows(&self.rules));
        let [failures, passes] = [failures, passes]
            .map(|samples| samples.iter().map(|one| self.situations_of(one)).collect::<Vec<_>>());
        let meeting = |runs: &[Vec<&Situation>], situation: &Situation| {
            runs.iter().filter(|met| met.iter().any(|&one| std::ptr::eq(one, situation))).count()
        };
        let failed = Some(failures.len()).filter(|&count| count >= FEWEST_FAILURES)?;
        let shared = failures[0].iter().filter(|situation| meeting(&failures, situation) == failed);
        let contrasts = shared.map(|&situation| {
            let passed = meeting(&passes, situation);
            Contrast { situation, failed, met: failed + passed, controls: passes.len() - passed }
        });
        contrasts.min_by_key(|contrast| contrast.met).filter(Contrast::is_sharp)
    }

    /// The situations that arose before the program's first wrong number.
    fn situations_of(&self, sample: &Sample<S>) -> Vec<&'static Situation> {
        let trace = sample.followed(&self.rules);
        let agreed = trace.follower.as_ref().map_or(0, |follower| follower.agreed);
        let in_time = trace.situations.iter().filter(|(_, printed)| *printed <= agreed);
        in_time.map(|(situation, _)| *situation).collect()
    }
}

impl Contrast {
    fn is_sharp(&self) -> bool {
        let share = self.met as f64 / (self.met + self.controls) as f64;
        share.powi(self.failed as i32) <= COINCIDENCE
            && 100 * self.failed >= FAILING_PERCENT * self.met
    }
}
