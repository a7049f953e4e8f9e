//! The problem as the judge sees it: its terms, and the order of its cases.

use std::sync::{Arc, OnceLock};

use puri_format::{Caution, Format, Reach, guess};
use puri_judge::problem::{Case, Input, Tier};
use puri_judge::{Entry, Exam, Terms};
use puri_text::error::{Error, Result};
use puri_text::source::Source;
use puri_text::tr;

use crate::Parts;
use crate::candidate::{Candidate, Origin};
use crate::programs::Trust;
use crate::sample::clean;

/// Keeps the seeds of one run apart from those of the next.
const SEEDS_A_RUN: u64 = 1_000_003;
/// A guess is tried on so many inputs, and given up if the reference fails on over half of them.
const TRIAL_INPUTS: u64 = 12;
/// The first drawn inputs grow slowly, so that the first failure is a small one.
const GROWING_CASES: usize = 24;
/// The reaches that follow, in turn.
const REACHES: [i64; 8] = [2, 4, 6, 3, 10, 5, 16, 8];
/// The last few reaches.
const LARGE_REACHES: [Reach; 8] = [
    Reach::Within(30),
    Reach::Within(50),
    Reach::Within(100),
    Reach::Within(100),
    Reach::Within(1000),
    Reach::Largest,
    Reach::Largest,
    Reach::Largest,
];

pub struct OwnProblem(Arc<Shared>);

/// What every input of the problem refers to.
pub(crate) struct Shared {
    pub(crate) parts: Parts,
    /// The user's format, or else the one guessed from the samples.
    pub(crate) format: Option<Arc<Format>>,
    pub(crate) is_format_guessed: bool,
    /// False if the reference fails on most of what the guess draws. The samples are then only varied.
    pub(crate) can_draw: bool,
    /// Some of the problem's own small inputs, found when a failure is first shrunk.
    pub(crate) small_inputs: OnceLock<Vec<Arc<str>>>,
}

impl OwnProblem {
    pub fn new(mut parts: Parts) -> Result<Self> {
        parts.vet()?;
        let samples = parts.samples.iter().map(|sample| clean(sample, parts.format.as_ref()));
        parts.samples = samples.collect::<Result<_>>()?;
        let is_format_guessed = parts.format.is_none() && !parts.samples.is_empty();
        let (format, can_draw) = match parts.format.take() {
            Some(format) => {
                format.draw(0, Reach::Within(1))?;
                (Some(format), true)
            }
            None if is_format_guessed => {
                best_guess(&parts).map(|(format, can_draw)| (Some(format), can_draw))?
            }
            None => (None, false),
        };
        if is_format_guessed && !can_draw {
            parts.notes.push(tr!(
                "Most inputs of the assumed format were refused, so it must lack a promise of the statement. Only small changes to the samples were tried.",
                "추측한 형식으로 만든 입력은 대부분 채점할 수 없었습니다. 문제의 조건이 빠진 것으로 보여, 예제를 조금씩 바꾼 입력만 시험했습니다."
            ));
        }
        let (format, small_inputs) = (format.map(Arc::new), OnceLock::new());
        Ok(Self(Arc::new(Shared { parts, format, is_format_guessed, can_draw, small_inputs })))
    }

    /// The learner's own input.
    pub fn parse(&self, source: &Source) -> Result<Input> {
        let source = clean(source, self.0.format.as_deref().filter(|_| !self.0.is_format_guessed))?;
        let origin = Origin::Given(source.text().into());
        Ok(Arc::new(Candidate::new(&self.0, source.name().to_owned(), origin)))
    }

    /// The `place`th of `count` inputs that the format gives.
    fn drawn(&self, seed: u64, place: usize, count: usize) -> (String, Origin) {
        let Shared { parts, can_draw, .. } = &*self.0;
        let variations = if parts.samples.is_empty() { 0 } else { count / 10 };
        if place < variations || !can_draw {
            return (
                format!("variation-{seed}"),
                Origin::Varied { sample: place % parts.samples.len(), seed },
            );
        }
        let (from_the_end, place) = (count - place, place - variations);
        let reach = match LARGE_REACHES.len().checked_sub(from_the_end) {
            Some(large) if from_the_end <= count / 3 => LARGE_REACHES[large],
            _ if place < GROWING_CASES => Reach::Within(place as i64 / 4),
            _ => Reach::Within(REACHES[place % REACHES.len()]),
        };
        (format!("random-{seed}"), Origin::Drawn { seed, reach })
    }
}

/// The likeliest format on whose inputs the reference works, and whether there was one.
fn best_guess(parts: &Parts) -> Result<(Format, bool)> {
    for sample in &parts.samples {
        if sample.text().trim().is_empty() {
            return Err(Error::Message(tr!(
                "the sample {} is empty",
                "예제 파일({})이 비어 있습니다",
                sample.name()
            )));
        }
        _ = parts.solve(sample.text(), sample.name(), Trust::Full, &|| false)?;
    }
    let texts: Vec<&str> = parts.samples.iter().map(Source::text).collect();
    let mut guesses = guess(&texts, Caution::Drawing);
    for place in 0..guesses.len() {
        if works(parts, &guesses[place])? {
            return Ok((guesses.swap_remove(place), true));
        }
    }
    guesses.into_iter().next().map(|format| (format, false)).ok_or_else(|| {
        let names = parts.samples.iter().map(Source::name).collect::<Vec<_>>().join(", ");
        Error::Message(tr!(
            "no structure was found that fits {names}. A sample must hold one input and nothing else. If it does, describe the input in a file for --format",
            "{names}에 맞는 입력 구조를 찾지 못했습니다. 예제 파일에는 입력 하나만 들어 있어야 합니다. 그래도 안 되면 입력 형식을 파일로 적어 --format으로 넘기세요"
        ))
    })
}

fn works(parts: &Parts, format: &Format) -> Result<bool> {
    let (mut passes, mut failures) = (0, 0);
    while passes.max(failures) <= TRIAL_INPUTS / 2 {
        let seed = passes + failures;
        let text = match format.draw(seed, Reach::Within(REACHES[seed as usize % 4])) {
            Ok(input) => format.print(&input),
            Err(Error::Message(_)) => return Ok(false),
            Err(other) => return Err(other),
        };
        // What a validator refuses is left out later, and says nothing against the rest.
        let is_refused = parts.validate(&text, "", &parts.rules, &|| false)?.is_some();
        let is_failure = !is_refused && parts.solve(&text, "", Trust::None, &|| false)?.is_err();
        *(if is_failure { &mut failures } else { &mut passes }) += 1;
    }
    Ok(passes > failures)
}

impl Exam for OwnProblem {
    fn terms(&self) -> Terms {
        let Shared { parts, format, is_format_guessed, .. } = &*self.0;
        Terms {
            id: parts.id.clone(),
            entry: Entry::Main,
            limits: parts.limits(),
            are_limits_known: parts.time_limit.is_some(),
            stop_time: None,
            extreme_time: None,
            site_limits: None,
            many_answers: !parts.checkers.is_empty(),
            knows_mistakes: false,
            assumed_format: format
                .as_ref()
                .filter(|_| *is_format_guessed)
                .map(|format| format.text().to_owned()),
            notes: parts.notes.clone(),
        }
    }

    /// Samples and small tests, then the generators and the format in turn, then the large tests.
    fn cases(&self, seed: u64) -> Vec<Case> {
        let Shared { parts, format, .. } = &*self.0;
        let samples = parts
            .samples
            .iter()
            .map(|sample| (sample.name().to_owned(), Origin::Given(sample.text().into())));
        let tests = |is_large: bool| {
            let wanted =
                parts.tests.iter().enumerate().filter(move |(_, test)| test.is_large == is_large);
            wanted.map(|(place, test)| (test.name.clone(), Origin::Test(place)))
        };
        let sources = parts.generators.len() + usize::from(format.is_some());
        let made = (0..if sources == 0 { 0 } else { parts.cases }).map(|place| {
            // It fits a C `int`, which is how most generators read it.
            let seed = seed.wrapping_mul(SEEDS_A_RUN).wrapping_add(place as u64 + 1) % (1 << 31);
            match parts.generators.get(place % sources) {
                Some(generator) => (
                    format!("{} {seed}", generator.name),
                    Origin::Generated { generator: place % sources, seed },
                ),
                None => self.drawn(seed, place / sources, parts.cases / sources),
            }
        });
        let all = samples.chain(tests(false)).chain(made).chain(tests(true));
        let case = |(name, origin): (String, Origin)| Case {
            input: Arc::new(Candidate::new(&self.0, name.clone(), origin)),
            name,
            tier: Tier::Site,
        };
        all.map(case).collect()
    }
}
