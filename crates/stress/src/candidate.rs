//! One input of the problem. Its text and its answer are made when the judge gets to it.

use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use puri_engines::Machine;
use puri_format::Reach;
use puri_judge::Cancel;
use puri_judge::drawable::{Drawable, View};
use puri_judge::problem::{Difference, Instance, Legality, ShrinkPass, Skip, Tier};
use puri_picture::{Medium, Picture};
use puri_text::error::{Error, Result};
use puri_text::tr;

use crate::Rules;
use crate::checker::Checked;
use crate::problem::Shared;
use crate::programs::{Trust, Unless, generate, skip, with_input};
use crate::sample::with_line_ends;
use crate::shrinking::Structure;

/// So many bytes of input and answer cost the shrinker as much as one more run.
const BYTES_A_RUN: usize = 32 << 10;

pub(crate) enum Origin {
    /// A sample, or the learner's own input.
    Given(Arc<str>),
    /// A place among the problem's tests.
    Test(usize),
    Generated {
        generator: usize,
        seed: u64,
    },
    Drawn {
        seed: u64,
        reach: Reach,
    },
    Varied {
        sample: usize,
        seed: u64,
    },
    /// Another of the problem's own inputs, offered as a smaller failure.
    Smaller(Arc<str>),
    Shrunk(Arc<str>),
}

pub(crate) struct Candidate {
    pub(crate) problem: Arc<Shared>,
    pub(crate) name: String,
    pub(crate) origin: Origin,
    pub(crate) rules: Arc<Rules>,
    /// How it is shrunk. `None` if it has no structure that is known.
    pub(crate) structure: OnceLock<Option<Structure>>,
    made: Mutex<Made>,
}

#[derive(Default)]
struct Made {
    text: Option<Arc<str>>,
    answer: Option<Arc<str>>,
}

impl Candidate {
    pub(crate) fn new(problem: &Arc<Shared>, name: String, origin: Origin) -> Self {
        let rules = match origin {
            Origin::Test(place) => &problem.parts.tests[place].rules,
            _ => &problem.parts.rules,
        };
        Self {
            problem: problem.clone(),
            name,
            origin,
            rules: rules.clone(),
            structure: OnceLock::new(),
            made: Mutex::default(),
        }
    }

    fn made(&self) -> MutexGuard<'_, Made> {
        self.made.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Empty until it is loaded, if it has to be.
    pub(crate) fn text(&self) -> Arc<str> {
        match &self.origin {
            Origin::Given(text) | Origin::Smaller(text) | Origin::Shrunk(text) => text.clone(),
            _ => self.made().text.clone().unwrap_or_default(),
        }
    }

    pub(crate) fn make_text(&self) -> Unless<String> {
        let Shared { parts, format, .. } = &*self.problem;
        let made = match (&self.origin, format) {
            (Origin::Test(place), _) => parts.tests[*place].input.make()?,
            (Origin::Generated { generator, seed }, _) => {
                generate(&parts.generators[*generator], &[seed.to_string()])?
            }
            (Origin::Drawn { seed, reach }, Some(format)) => match format.draw(*seed, *reach) {
                Ok(input) => Ok(format.print(&input)),
                // Other seeds have given inputs, so the format is only hard to meet at this size.
                Err(Error::Message(reason)) => Err(skip(reason)),
                Err(other) => return Err(other),
            },
            (Origin::Varied { sample, seed }, Some(format)) => {
                let sample = parts.samples[*sample].text();
                let varied = format.accept(sample).and_then(|input| format.vary(&input, *seed));
                Ok(varied.map_or_else(|| sample.to_owned(), |input| format.print(&input)))
            }
            _ => Ok(self.text().to_string()),
        };
        Ok(made.map(with_line_ends))
    }

    fn trust(&self) -> Trust {
        match self.origin {
            Origin::Given(_) | Origin::Test(_) | Origin::Generated { .. } => Trust::Full,
            Origin::Drawn { .. } | Origin::Varied { .. }
                if self.legality() == Legality::Certain =>
            {
                Trust::ByFormat
            }
            _ => Trust::None,
        }
    }

    fn make_answer(&self, cancel: Cancel<'_>) -> Unless<String> {
        let (parts, input, name) = (&self.problem.parts, self.text(), &self.name);
        if let Origin::Test(place) = self.origin {
            if let Some(answer) = &parts.tests[place].answer {
                return answer.make();
            }
        } else if let Some(refusal) = parts.validate(&input, name, &self.rules, cancel)? {
            let is_final = match self.origin {
                Origin::Given(_) => true,
                // A step of shrinking can be so malformed that a sound validator crashes on it.
                Origin::Smaller(_) | Origin::Shrunk(_) => false,
                _ => refusal.is_fault,
            };
            return if is_final { Err(Error::Message(refusal.reason)) } else { Ok(Err(refusal)) };
        }
        let answer = match parts.solve(&input, name, self.trust(), cancel)? {
            Ok(answer) => answer,
            Err(skip) => return Ok(Err(skip)),
        };
        // A checker that rejects everything must not be taken for the learner's mistake.
        let checked = Checked { input: &input, output: &answer, answer: &answer };
        let reason = match parts.objection(&checked, &self.rules) {
            Ok(None) => return Ok(Ok(answer)),
            Ok(Some((checker, said))) => {
                let reference = parts.reference.as_ref().map_or("", |reference| &reference.name);
                let failure = tr!(
                    "the checker {checker} rejects the answer of the reference {reference} to {name}: {said}",
                    "채점기({checker})가 {name}에 대한 정답 코드({reference})의 출력을 오답으로 판정: {said}"
                );
                with_input(failure, &input)
            }
            Err(Error::Message(reason)) => reason,
            Err(other) => return Err(other),
        };
        match self.trust() {
            Trust::Full => Err(Error::Message(reason)),
            trust => Ok(Err(Skip { is_fault: trust == Trust::ByFormat, ..skip(reason) })),
        }
    }

    fn right_answer(&self) -> Result<Arc<str>> {
        match self.vouch(&|| false)? {
            Some(skip) => Err(Error::Message(skip.reason)),
            None => Ok(self.made().answer.clone().unwrap_or_default()),
        }
    }
}

impl Instance for Candidate {
    fn clean_text(&self) -> String {
        self.text().to_string()
    }

    fn load(&self) -> Result<Option<Skip>> {
        if self.made().text.is_some() {
            return Ok(None);
        }
        Ok(self.make_text()?.map(|text| self.made().text = Some(text.into())).err())
    }

    fn unload(&self) {
        *self.made() = Made::default();
    }

    fn vouch(&self, cancel: Cancel<'_>) -> Result<Option<Skip>> {
        if self.made().answer.is_some() {
            return Ok(None);
        }
        Ok(self.make_answer(cancel)?.map(|answer| self.made().answer = Some(answer.into())).err())
    }

    fn solve(&self, _: Machine, out: &mut dyn Write) -> Result<()> {
        Ok(out.write_all(self.right_answer()?.as_bytes())?)
    }

    fn check(&self, output: &str, _: Machine) -> Result<Option<Difference>> {
        let (parts, input, answer) = (&self.problem.parts, self.text(), self.right_answer()?);
        let difference = self.rules.comparison.difference(&answer, output);
        if difference.is_some() && self.rules.lacks_checker {
            // While a crash is shrunk, an output that may be right is only no crash.
            if matches!(self.origin, Origin::Smaller(_) | Origin::Shrunk(_)) {
                return Ok(None);
            }
            let failure = tr!(
                "no verdict: your output to {} differs from the answer, but this problem allows several, and has no checker. If they differ only by rounding, give --tolerance",
                "판정할 수 없습니다. {}의 출력이 정답과 다르지만, 정답이 여러 개일 수 있는 문제인데 채점기가 없습니다. 오차 때문이라면 --tolerance를 지정하세요",
                self.name
            );
            return Err(Error::Message(with_input(failure, &input)));
        }
        if parts.checkers.is_empty() {
            return Ok(difference);
        }
        let objection =
            parts.objection(&Checked { input: &input, output, answer: &answer }, &self.rules)?;
        Ok(objection.map(|(checker, said)| {
            let sentence = match said.is_empty() {
                true => tr!(
                    "The checker {checker} rejects the output.",
                    "채점기({checker})가 오답으로 판정했습니다."
                ),
                false => {
                    tr!("The checker {checker} says: {said}", "채점기({checker})의 판정: {said}")
                }
            };
            Difference {
                sentence,
                line: difference.map_or(1, |difference| difference.line),
                turn: None,
            }
        }))
    }

    fn layout_note(&self, output: &str) -> Option<String> {
        let answer =
            self.made().answer.clone().filter(|_| self.problem.parts.checkers.is_empty())?;
        self.rules.comparison.layout_note(&answer, output)
    }

    fn tier(&self) -> Tier {
        Tier::Site
    }

    /// Fewer words are lighter; then fewer letters; then simpler values.
    fn weight(&self) -> Vec<u128> {
        let text = self.text();
        let sizes = [text.split_whitespace().count(), text.len()].map(|size| size as u128);
        [sizes, self.known_structure().map_or([0; 2], |structure| structure.clutter)].concat()
    }

    fn shrink_passes(&self) -> Vec<ShrinkPass<'_>> {
        self.passes()
    }

    fn cost(&self) -> usize {
        let answer = self.made().answer.as_ref().map_or(0, |answer| answer.len());
        1 + (self.text().len() + answer) / BYTES_A_RUN
    }

    fn legality(&self) -> Legality {
        let parts = &self.problem.parts;
        let is_guessed = match self.origin {
            Origin::Test(_) | Origin::Generated { .. } | Origin::Smaller(_) => false,
            Origin::Given(_) => self.problem.format.is_none() || self.problem.is_format_guessed,
            Origin::Drawn { .. } | Origin::Varied { .. } => self.problem.is_format_guessed,
            Origin::Shrunk(_) => {
                self.known_structure().is_none_or(|structure| structure.is_guessed)
            }
        };
        match self.origin {
            _ if !is_guessed || !parts.validators.is_empty() && !parts.lacks_validators => {
                Legality::Certain
            }
            Origin::Given(_) => Legality::Given,
            _ => Legality::Unchecked,
        }
    }

    fn assumed_format(&self) -> Option<String> {
        let structure =
            (self.legality() == Legality::Unchecked).then(|| self.known_structure())??;
        Some(structure.format.text().to_owned())
    }
}

impl Drawable for Candidate {
    fn picture(&self, _: &View<'_>, _: Medium) -> Result<Picture> {
        Err(Error::Message(tr!(
            "only the built-in problems have pictures",
            "그림은 내장된 문제에만 있습니다"
        )))
    }
}
