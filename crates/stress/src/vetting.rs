//! Tries a problem's reference and validators on its own tests, before they are trusted with other inputs.

use puri_text::error::{Error, Result};
use puri_text::tr;

use crate::checker::Checked;
use crate::programs::{Trust, with_input};
use crate::sample::with_line_ends;
use crate::{Parts, Test};

const MOST_TESTS: usize = 12;

impl Parts {
    /// A fault is an error, unless every test has its answer. Then nothing is lost but shrinking.
    pub(crate) fn vet(&mut self) -> Result<()> {
        let mut tests = self.tests.iter().filter(|test| !test.is_large).take(MOST_TESTS);
        let is_needed =
            !self.generators.is_empty() || self.tests.iter().any(|test| test.answer.is_none());
        match tests.try_for_each(|test| self.try_on(test)) {
            Err(Error::Message(fault)) if !is_needed => {
                self.give_up_shrinking(&fault);
                Ok(())
            }
            other => other,
        }
    }

    /// For a fault in a program that only shrinking needs.
    pub fn give_up_shrinking(&mut self, fault: &str) {
        let fault = fault.lines().next().unwrap_or_default().trim_end_matches(':');
        self.notes.push(tr!(
            "No failure can be shrunk, since {fault}",
            "반례를 줄일 수 없습니다. {fault}"
        ));
        self.reference = None;
    }

    /// An error if the reference does not give the test's answer, or a validator breaks on it.
    pub(crate) fn try_on(&self, test: &Test) -> Result<()> {
        let (Some(reference), Some(answer), name) = (&self.reference, &test.answer, &test.name)
        else {
            return Ok(());
        };
        let (Ok(input), Ok(answer)) = (test.input.make()?.map(with_line_ends), answer.make()?)
        else {
            return Ok(());
        };
        if let Some(refusal) =
            self.validate(&input, name, &test.rules, &|| false)?.filter(|skip| skip.is_fault)
        {
            return Err(Error::Message(refusal.reason));
        }
        let Ok(output) = self.solve(&input, name, Trust::Full, &|| false)? else { return Ok(()) };
        let is_wrong = match self.checkers.is_empty() {
            true => {
                !test.rules.lacks_checker
                    && test.rules.comparison.difference(&answer, &output).is_some()
            }
            false => self
                .objection(
                    &Checked { input: &input, output: &output, answer: &answer },
                    &test.rules,
                )?
                .is_some(),
        };
        let failure = tr!(
            "the reference {} does not give the answer that the problem has for {name}",
            "정답 코드({})의 출력이 {name}의 정답과 다릅니다",
            reference.name
        );
        if is_wrong { Err(Error::Message(with_input(failure, &input))) } else { Ok(()) }
    }
}
