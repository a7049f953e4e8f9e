//! Names a rule by contrast: the runs that meet a situation fail, and the runs that do not, pass.
//!
//! Most real mistakes have a private form that no variant reproduces, and a crash prints nothing
//! to compare. But a program that mishandles bombs can only fail when a bomb is thrown.

use super::{Finding, Inquiry, Sample, probes, spread};
use crate::{KnownMistake, Simulation};
use puri_judge::End;
use puri_text::error::Result;
use puri_text::{Text, tr};

const FEWEST_FAILURES: usize = 5;
/// The least share of the runs that meet the situation which must fail. Runs that meet one
/// situation often meet another, so a low share is weak evidence.
const FAILING_PERCENT: usize = 30;
/// The most chance there may be that failures with some other cause all met the situation.
const COINCIDENCE: f64 = 1e-4;
const COINCIDENCE_WHEN_STRIPPED: f64 = 1e-3;
/// The rarest of the counterexample's situations get more probes, so many each.
const SUSPECTS: usize = 3;
const FOR_A_SUSPECT: usize = 30;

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
            if let Some(contrast) = self.sharpest_contrast(end).filter(Contrast::is_sharp) {
                self.name_contrast(end, &contrast);
            }
        }
    }

    /// For a mistake that seldom reaches the output, so that most runs which meet its situation pass.
    ///
    /// A busy run meets many situations and is also the likeliest to fail. So some failures are
    /// stripped of all that they do not need, and the situation must be left in every one.
    pub fn name_rare_situation(&mut self) -> Result<()> {
        let (end, mut suspects) =
            (self.counterexample.end, self.situations_of(&self.counterexample));
        // A variant that fits in part leaves failures of its own mistake, and these can gather
        // round any situation that sets the mistake up.
        let is_open = !self.findings.explain_counterexample() && !self.findings.has_loose_fit();
        if !is_open || !matches!(end, End::Crashed | End::Finished) {
            return Ok(());
        }
        let met: Vec<_> = self.samples.iter().map(|one| self.situations_of(one)).collect();
        suspects.sort_by_cached_key(|suspect| meeting(&met, suspect));
        for suspect in suspects.into_iter().take(SUSPECTS) {
            let probes = probes::meeting::<S>(&mut self.dice, suspect, FOR_A_SUSPECT);
            self.samples.extend(self.run(probes)?);
        }
        if self.sharpest_contrast(end).is_none() {
            return Ok(());
        }

        let fails = |one: &Sample<S>| one.end == end && !one.follows(&self.rules);
        let failures: Vec<_> = self.samples.iter().filter(|one| fails(one)).collect();
        let stripped = spread(&failures, FEWEST_FAILURES).map(|failure| self.strip(failure, fails));
        let stripped = stripped.collect::<Result<Vec<_>>>()?;
        self.samples.retain(|one| stripped.iter().all(|core| core.input != one.input));
        self.samples.extend(stripped);
        if let Some(contrast) = self.sharpest_contrast(end).filter(Contrast::holds_when_stripped) {
            self.name_contrast(end, &contrast);
        }
        Ok(())
    }

    fn name_contrast(&mut self, end: End, contrast: &Contrast) {
        let Contrast { situation, failed, met, controls } = *contrast;
        let when = situation.when;
        let does = match end {
            End::Crashed => tr!("The program crashes when {when}.", "{when} 런타임 에러가 납니다."),
            _ => tr!("The program goes wrong when {when}.", "{when} 답이 틀립니다."),
        };
        let evidence = tr!(
            "This happens on {failed} of {met} such probes, and on none of the other {controls}.",
            "그런 입력 {met}개 중 {failed}개에서 그렇고, 나머지 {controls}개에서는 한 번도 그렇지 않습니다."
        );
        let example = &self.counterexample;
        let is_met = self.situations_of(example).iter().any(|&one| std::ptr::eq(one, situation));
        let explains = match is_met && !example.follows(&self.rules) {
            true => (example.end == end).then_some(true),
            false => Some(false),
        };
        self.findings.add_contrast(Finding::likely(situation.mistake, does, evidence), explains);
    }

    /// Of the situations that every failure with this `end` meets, the one that fewest passes do.
    fn sharpest_contrast(&self, end: End) -> Option<Contrast> {
        let alike = self.samples.iter().filter(|one| one.end == end || one.end == End::Finished);
        let (failures, passes): (Vec<_>, Vec<_>) =
            alike.partition(|one| one.end == end && !one.follows(&self.rules));
        let [failures, passes] = [failures, passes]
            .map(|samples| samples.iter().map(|one| self.situations_of(one)).collect::<Vec<_>>());
        let failed = Some(failures.len()).filter(|&count| count >= FEWEST_FAILURES)?;
        let shared = failures[0].iter().filter(|situation| meeting(&failures, situation) == failed);
        let contrasts = shared.map(|&situation| {
            let passed = meeting(&passes, situation);
            Contrast { situation, failed, met: failed + passed, controls: passes.len() - passed }
        });
        contrasts.min_by_key(|contrast| contrast.met)
    }

    /// The situations that arose before the program's first wrong number.
    fn situations_of(&self, sample: &Sample<S>) -> Vec<&'static Situation> {
        let trace = sample.followed(&self.rules);
        let agreed = trace.follower.as_ref().map_or(0, |follower| follower.agreed);
        let in_time = trace.situations.iter().filter(|(_, printed)| *printed <= agreed);
        in_time.map(|(situation, _)| *situation).collect()
    }
}

/// How many of the runs meet `situation`.
fn meeting(runs: &[Vec<&Situation>], situation: &Situation) -> usize {
    runs.iter().filter(|met| met.iter().any(|&one| std::ptr::eq(one, situation))).count()
}

impl Contrast {
    fn is_sharp(&self) -> bool {
        self.coincidence() <= COINCIDENCE && 100 * self.failed >= FAILING_PERCENT * self.met
    }

    fn holds_when_stripped(&self) -> bool {
        self.coincidence() <= COINCIDENCE_WHEN_STRIPPED
    }

    fn coincidence(&self) -> f64 {
        (self.met as f64 / (self.met + self.controls) as f64).powi(self.failed as i32)
    }
}
