//! Hunts for a failure, shrinks it, and has the problem explain it.
//!
//! Nothing here names a problem: all it knows of one is in `crate::problem`.

mod diagnose;
mod hunt;
mod judgement;
pub(crate) mod report;
mod shrink;
mod subject;
mod trials;
mod watch;

use std::time::Duration;

use puri::Machine;

use hunt::{Found, Hunt};
pub(crate) use judgement::{Counterexample, Judgement, Verdict};
use shrink::Shrunk;
pub(crate) use subject::Subject;
use trials::Trials;
pub(crate) use watch::watch;

use crate::error::{Error, Result};
use crate::problem::{Case, Failure, Input, Problem, Tier};
use crate::run::{End, Limits, OUTPUT_LIMIT};
use crate::text::console::{excerpt, harmless};
use crate::text::tr;

/// A suite's first case is tiny, so a program still running after this long will never end.
const FIRST_CASE_TIME: Duration = Duration::from_secs(11);

#[derive(Clone)]
pub(crate) enum Cases {
    Suite {
        seed: u64,
        strict: bool,
    },
    /// The learner's own input, on which any failure counts.
    Own(Input),
}

pub(crate) struct Judge<'a> {
    pub(crate) problem: &'a dyn Problem,
    pub(crate) subject: &'a dyn Subject,
    /// What to call the program in the report.
    pub(crate) name: String,
    pub(crate) cases: Cases,
    pub(crate) limits: Limits,
    pub(crate) machine: Machine,
}

impl Judge<'_> {
    /// Calls `on_verdict` as soon as there is a counterexample, before the slower diagnosis.
    pub(crate) fn run(&self, on_verdict: impl Fn(&Judgement) -> Result<()>) -> Result<Judgement> {
        let (suite, strict) = match &self.cases {
            Cases::Suite { seed, strict } => (self.problem.suite(*seed), *strict),
            Cases::Own(input) => (
                vec![Case { name: "input".into(), tier: input.tier(), input: input.clone() }],
                true,
            ),
        };
        let trials = Trials::new(self.subject, self.limits, self.machine);
        let is_usual = self.limits.time == self.subject.limits(self.problem.about().limits).time;
        let impatient = is_usual && suite.len() > 1 && self.limits.time > FIRST_CASE_TIME;
        let hunt = hunt::hunt(&trials, &suite, strict, impatient.then_some(FIRST_CASE_TIME))?;

        let mut judgement = Judgement::new(self.problem, self.name.clone(), Verdict::Accepted);
        judgement.limits = Some(self.limits);
        (judgement.cases_run, judgement.suite_size) = (suite.len(), suite.len());
        (judgement.time, judgement.memory_kb) = (hunt.longest, hunt.most_memory_kb);
        match &hunt.failure {
            Some(found) => self.explain(found, &trials, &mut judgement, on_verdict)?,
            None => {
                on_verdict(&judgement)?;
                self.note_excused(&hunt, &trials, &mut judgement)?;
            }
        }
        if impatient && judgement.verdict == Verdict::TimeLimit && judgement.cases_run == 1 {
            let seconds = FIRST_CASE_TIME.as_secs();
            judgement.notes.push(tr!(
                "The smallest case was stopped after {seconds} s. --time-limit sets a limit that is waited out in full.",
                "가장 작은 케이스가 {seconds}초 안에 끝나지 않아 멈췄습니다. --time-limit을 주면 그 시간까지 기다립니다."
            ));
        }
        judgement.notes.extend(self.subject.notes());
        Ok(judgement)
    }

    /// On a learner's own input, even the right answer may pass the output limit.
    fn refuse_if_no_answer_fits(&self, found: &Found) -> Result<()> {
        if !matches!(self.cases, Cases::Own(_))
            || found.trial.verdict != Verdict::OutputLimit
            || found.case.input.answer(self.machine)?.len() as u64 <= OUTPUT_LIMIT
        {
            return Ok(());
        }
        let most = OUTPUT_LIMIT >> 20;
        Err(Error::Message(tr!(
            "the answer to this input is over {most} MB, the most that the judge reads; save your program's output and use `puri check`",
            "이 입력의 정답은 채점기가 읽는 한도인 {most} MB를 넘습니다. 프로그램의 출력을 파일로 저장한 뒤 `puri check`로 확인하세요"
        )))
    }

    fn explain(
        &self,
        found: &Found,
        trials: &Trials<'_>,
        judgement: &mut Judgement,
        on_verdict: impl Fn(&Judgement) -> Result<()>,
    ) -> Result<()> {
        self.refuse_if_no_answer_fits(found)?;
        let Shrunk { input, trial, repeatable } = shrink::shrink(trials, found)?;
        judgement.verdict = trial.verdict;
        judgement.cases_run = found.place + 1;
        judgement.beyond_site = found.case.tier != Tier::Site;
        (judgement.time, judgement.memory_kb) = (trial.run.time, trial.run.memory_kb);
        judgement.point_at(trial.run.source_line, self.subject.source());
        judgement.counterexample = Some(Counterexample {
            case: found.case.name.clone(),
            input: input.clone(),
            expected: input.answer(self.machine)?,
            run: trial.run.clone(),
            difference: trial.difference.clone(),
        });
        on_verdict(judgement)?;

        let failure = Failure { case: found.case.clone(), input, run: trial.run.clone() };
        let (diagnosis, finding) = std::thread::scope(|scope| {
            let sanitizer = scope.spawn(|| match failure.run.end {
                End::Finished | End::Crashed => {
                    self.subject.sanitize(&failure.input.clean_text(), self.limits)
                }
                _ => Ok(None),
            });
            // An output that changes from run to run fits no rule, except by chance.
            let diagnosis = repeatable.then(|| diagnose::diagnose(self.problem, &failure, trials));
            (diagnosis, sanitizer.join().expect("the sanitizer's thread does not panic"))
        });
        judgement.diagnosis = diagnosis.transpose()?.unwrap_or_default();

        if let Some(finding) = finding? {
            judgement.point_at(finding.line, self.subject.source());
            let message = harmless(&finding.message);
            judgement.notes.push(match judgement.place() {
                Some(place) => tr!(
                    "The sanitizer, at {place}: {message}",
                    "새니타이저 검사 ({place}): {message}"
                ),
                None => tr!("The sanitizer: {message}", "새니타이저 검사: {message}"),
            });
        }
        if !repeatable {
            judgement.notes.push(tr!(
                "The program is not deterministic: it passed this input when run again. \
                 Look for an uninitialised variable, randomness, or the order of a set.",
                "실행할 때마다 결과가 달라집니다. 같은 입력으로 다시 실행하니 통과했습니다. \
                 초기화하지 않은 변수, 난수, 집합의 순서를 확인해 보세요."
            ));
        }
        if judgement.beyond_site {
            judgement.notes.push(beyond_site(found.case.tier));
        }
        if trial.verdict == Verdict::TimeLimit {
            judgement.notes.extend(self.subject.timeout_hint());
        }
        Ok(())
    }

    fn note_excused(
        &self,
        hunt: &Hunt,
        trials: &Trials<'_>,
        judgement: &mut Judgement,
    ) -> Result<()> {
        for Found { case, trial, .. } in &hunt.excused {
            let (name, verdict) = (&case.name, trial.verdict.words());
            if case.tier == Tier::Extreme {
                judgement.notes.push(tr!(
                    "Too slow on the extreme case {name}, which the site seems not to test. \
                     --strict makes this a failure.",
                    "극단적인 케이스({name})에서 시간 초과입니다. 사이트에는 이런 입력이 없는 것으로 보입니다. \
                     --strict를 쓰면 실패로 봅니다."
                ));
                let (input, run) = (case.input.clone(), trial.run.clone());
                let failure = Failure { case: case.clone(), input, run };
                judgement.diagnosis.mistakes =
                    diagnose::diagnose(self.problem, &failure, trials)?.mistakes;
            } else {
                let input = excerpt(case.input.clean_text().trim_end(), 40);
                let why =
                    trial.difference.as_ref().map_or(String::new(), |d| format!(" {}", d.sentence));
                judgement.notes.push(tr!(
                    "{verdict} on the input {input}, which the site never gives.{why} \
                     --strict makes this a failure.",
                    "사이트에 없는 입력({input})의 결과: {verdict}.{why} --strict를 쓰면 실패로 봅니다."
                ));
            }
        }
        Ok(())
    }
}

fn beyond_site(tier: Tier) -> String {
    match tier {
        Tier::OffSite => {
            tr!("The site never gives this input.", "사이트에서는 주어지지 않는 입력입니다.")
        }
        _ => tr!(
            "This input is legal, but the site may not test this case, so the program may still pass there.",
            "조건에 맞는 입력이지만 사이트의 테스트에는 없을 수 있어, 제출하면 통과할 수도 있습니다."
        ),
    }
}
