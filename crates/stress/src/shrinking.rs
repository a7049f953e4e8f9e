//! Smaller inputs for a failure: the problem's own small ones, and then steps that keep the structure.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use puri_format::{Caution, Format, guess};
use puri_judge::problem::{Input, ShrinkPass};
use puri_text::source::Source;
use puri_text::tr;

use crate::candidate::{Candidate, Origin};
use crate::problem::Shared;

/// The outputs of generators that are searched for a smaller failure.
const MORE_SEEDS: usize = 32;
/// Far from the seeds that a run starts with, whose outputs have passed.
const FIRST_MORE_SEED: u64 = 900_000_000;
const LARGEST_SMALL_INPUT: usize = 64 << 10;
/// The small inputs that help to guess a failure's structure.
const MOST_WITNESSES: usize = 12;
/// A guess reads the input dozens of times, which past this size takes many seconds.
const LARGEST_GUESSED_INPUT: usize = 4 << 20;

pub(crate) struct Structure {
    pub(crate) format: Arc<Format>,
    pub(crate) is_guessed: bool,
    pub(crate) clutter: [u128; 2],
    /// It takes far more memory than the text, so only an input that is being shrunk keeps it.
    values: OnceLock<Option<puri_format::Input>>,
}

impl Structure {
    fn new(format: &Arc<Format>, is_guessed: bool, values: &puri_format::Input) -> Self {
        Self {
            format: format.clone(),
            is_guessed,
            clutter: values.clutter(),
            values: OnceLock::new(),
        }
    }
}

/// What the generators print for some more seeds, and the small tests, from the shortest.
fn small_inputs(problem: &Arc<Shared>) -> &[Arc<str>] {
    problem.small_inputs.get_or_init(|| {
        let (generators, tests) = (problem.parts.generators.len(), &problem.parts.tests);
        let small_tests =
            (0..tests.len()).filter(|&place| !tests[place].is_large).take(MOST_WITNESSES);
        let origin =
            |place: usize| match place.checked_sub(if generators == 0 { 0 } else { MORE_SEEDS }) {
                None => Some(Origin::Generated {
                    generator: place % generators,
                    seed: FIRST_MORE_SEED + place as u64,
                }),
                Some(test) => small_tests.clone().nth(test).map(Origin::Test),
            };
        let (next, found) = (AtomicUsize::new(0), Mutex::new(Vec::<Arc<str>>::new()));
        puri_host::share(2, || {
            while let Some(origin) = origin(next.fetch_add(1, Relaxed)) {
                // There is a counterexample already, which a generator's failure now does not undo.
                if let Ok(Ok(text)) = Candidate::new(problem, String::new(), origin).make_text()
                    && (1..=LARGEST_SMALL_INPUT).contains(&text.len())
                {
                    found.lock().unwrap_or_else(PoisonError::into_inner).push(text.into());
                }
            }
        });
        let mut found = found.into_inner().unwrap_or_else(PoisonError::into_inner);
        found.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        found.dedup();
        found
    })
}

impl Candidate {
    pub(crate) fn known_structure(&self) -> Option<&Structure> {
        self.structure.get_or_init(|| self.find_structure()).as_ref()
    }

    fn find_structure(&self) -> Option<Structure> {
        let (Shared { parts, format, is_format_guessed, .. }, text) = (&*self.problem, self.text());
        let read = |format: Arc<Format>, is_guessed| {
            Some(Structure::new(&format, is_guessed, &format.accept(&text)?))
        };
        let is_validated = !parts.validators.is_empty();
        // A validator can allow steps that a careful guess would not take.
        let stated = format.clone().filter(|_| !(*is_format_guessed && is_validated));
        stated.and_then(|format| read(format, *is_format_guessed)).or_else(|| {
            let samples = parts.samples.iter().map(Source::text);
            let witnesses = samples.chain(small_inputs(&self.problem).iter().map(|input| &**input));
            let all: Vec<&str> =
                [&*text].into_iter().chain(witnesses.take(MOST_WITNESSES)).collect();
            let caution = if is_validated { Caution::Validated } else { Caution::Shrinking };
            let mut guesses = [&all[..], &all[..1]]
                .into_iter()
                .filter(|_| text.len() <= LARGEST_GUESSED_INPUT)
                .flat_map(|texts| guess(texts, caution));
            read(Arc::new(guesses.next()?), true)
        })
    }

    pub(crate) fn passes(&self) -> Vec<ShrinkPass<'_>> {
        let parts = &self.problem.parts;
        // A reference that fails this very test cannot say what is right for its parts.
        let is_unsolved = matches!(self.origin, Origin::Test(place) if parts.try_on(&parts.tests[place]).is_err());
        if parts.reference.is_none() || is_unsolved {
            return Vec::new();
        }
        let relative = |origin: Origin| {
            let mut candidate =
                Self::new(&self.problem, tr!("a smaller input", "줄인 입력"), origin);
            candidate.rules = self.rules.clone();
            candidate
        };
        let has_others = matches!(self.origin, Origin::Generated { .. } | Origin::Test(_))
            && !self.problem.parts.generators.is_empty();
        let others = has_others.then(|| small_inputs(&self.problem)).into_iter().flatten();
        let others = others.take_while(|other| other.len() < self.text().len());
        let others = others
            .map(move |other| -> Input { Arc::new(relative(Origin::Smaller(other.clone()))) });
        let mut passes: Vec<ShrinkPass<'_>> = vec![Box::new(others)];
        let Some(Structure { format, is_guessed, values, .. }) = self.known_structure() else {
            return passes;
        };
        let values = values.get_or_init(|| format.accept(&self.text()));
        for simpler in values.iter().flat_map(|values| format.simpler(values)) {
            passes.push(Box::new(simpler.map(move |(input, text)| -> Input {
                let candidate = relative(Origin::Shrunk(text.into()));
                candidate
                    .structure
                    .get_or_init(|| Some(Structure::new(format, *is_guessed, &input)));
                Arc::new(candidate)
            })));
        }
        passes
    }
}
