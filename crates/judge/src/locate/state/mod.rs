//! Compares a program's own variables with the model's state, to see where they first part.
//!
//! The program is watched on the counterexample and on some other small inputs. Those show which
//! variable follows which of the model's values, and which lines make it.

mod course;
mod matching;
mod place;
mod reading;
mod shown;

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub use course::{Course, Held, Observation, Step};
use matching::Run;
use place::{Comparison, Miss};

use super::evidence::{Clue, Sign};
use super::{Location, MOST_LINES, Method, Parting};
use crate::problem::{Failure, Input, Tier};
use crate::trials::{Trial, Trials};
use crate::{End, Exam, Verdict};
use puri_text::error::Result;
use puri_text::tr;

/// The other inputs are chosen among so many of the suite's first.
const CANDIDATES: usize = 60;
const MOST_PASSING: usize = 8;
const MOST_RUNS: usize = 14;
/// A longer run is slow to watch, and a larger board too large to show.
const MOST_STEPS: usize = 400;
const LONGEST_SIDE: usize = 24;
/// A crash usually comes after its cause.
const LINES_AFTER_CRASH: usize = 4;

/// Where the program first leaves the model on the counterexample, if that can be seen.
pub(crate) fn first_difference(
    problem: &dyn Exam,
    failure: &Failure,
    trials: &Trials<'_>,
) -> Result<Option<(Clue, Option<Parting>)>> {
    let runs = watch(problem, failure, trials)?;
    if runs.is_empty() {
        return Ok(None);
    }
    let matches = matching::matches(&runs);
    let comparison = Comparison { runs: &runs, matches: &matches };
    let found = comparison.first_miss(0).and_then(|miss| parting(&comparison, &miss, failure));
    Ok(found.or_else(|| Some((after_agreement(&comparison, failure)?, None))))
}

fn small_course(input: &Input) -> Option<Course> {
    input.course().filter(|course| {
        course.steps.len() <= MOST_STEPS && course.board.iter().all(|&side| side <= LONGEST_SIDE)
    })
}

/// The counterexample's run first, or nothing if that cannot be watched.
fn watch(problem: &dyn Exam, failure: &Failure, trials: &Trials<'_>) -> Result<Vec<Run>> {
    let observe = |input: &Input, passed: bool| -> Result<Option<Run>> {
        let Some(course) = small_course(input) else { return Ok(None) };
        let seen = trials.subject.observe(&input.clean_text(), course.board, trials.limits)?;
        Ok(seen.map(|seen| Run { course, seen, passed }))
    };
    let Some(first) = observe(&failure.input, false)? else { return Ok(Vec::new()) };

    let ordinary =
        problem.cases(0).into_iter().filter(|case| case.tier == Tier::Site).take(CANDIDATES);
    let mut sized: Vec<(usize, Input)> = ordinary
        .filter_map(|case| Some((small_course(&case.input)?.steps.len(), case.input.clone())))
        .collect();
    // A run of a few turns shows more than one of a single turn, and is as quick to watch.
    sized.sort_by_key(|(steps, _)| steps.abs_diff(MOST_STEPS / 16));
    let inputs: Vec<Input> = sized.into_iter().map(|(_, input)| input).collect();
    let is_runaway = |trial: &Trial| !matches!(trial.run.end, End::Finished | End::Crashed);
    let tried = trials.until(&inputs, trials.short_time(), is_runaway, drop)?;
    let tried = inputs.iter().zip(&tried).filter(|(_, trial)| !is_runaway(trial));
    let (passing, failing): (Vec<_>, Vec<_>) = tried
        .map(|(input, trial)| (input, trial.verdict == Verdict::Accepted))
        .partition(|one| one.1);
    let (early, late) = passing.split_at(passing.len().min(MOST_PASSING));
    let chosen: Vec<_> = early
        .iter()
        .chain(&failing)
        .chain(late)
        .take(MOST_RUNS - 1)
        .map(|one| (one, OnceLock::new()))
        .collect();

    let next = AtomicUsize::new(0);
    puri_host::share(trials.threads, || {
        while let Some(((input, passed), run)) = chosen.get(next.fetch_add(1, Relaxed)) {
            run.get_or_init(|| observe(input, *passed));
        }
    });
    let others = chosen.into_iter().filter_map(|(_, run)| run.into_inner()?.transpose());
    let others = others.filter(|run| run.as_ref().map_or(true, |run| run.seen.is_whole));
    [Ok(first)].into_iter().chain(others).collect()
}

fn parting(
    comparison: &Comparison<'_>,
    miss: &Miss<'_>,
    failure: &Failure,
) -> Option<(Clue, Option<Parting>)> {
    let (Run { course, seen, .. }, reading) = (&comparison.runs[0], &miss.by.reading);
    // A program that stopped before the value was due has not got it wrong.
    if miss.moments.end >= seen.moments.len()
        && (failure.run.end != End::Finished || !seen.is_whole)
    {
        return None;
    }
    let step = &course.steps[miss.step];
    let history = reading.history(seen, course, reading.expected(&step.held, course).len());
    let own = history.iter().rfind(|(moment, _)| *moment < miss.moments.end);
    let (variable, when, name) = (shown::variable(reading), shown::when(step), step.name);
    let parting = own.map(|(_, own)| Parting {
        sentence: tr!(
            "{variable} seems to hold {name}. It first differs {when}:",
            "{variable}: {name}에 해당하는 변수로 보입니다. {when}에 처음 달라집니다."
        ),
        tables: shown::tables(reading, course, step, own),
    });
    let detail = tr!(
        "{variable} first differs from {name} {when}. These lines ran just before, so the fault is probably in them or in what they call.",
        "{when}에 {variable}의 값({name})이 처음 달라집니다. 그 직전에 실행된 줄이므로, 이 줄이나 여기서 부르는 함수에 실수가 있을 가능성이 높습니다."
    );
    let lines = place::heaviest_lines(&comparison.suspects(miss), &seen.functions)?;
    let location = Location { method: Method::State, lines, detail, mended: None };
    Some((Clue { location, sign: Sign::Parting }, parting))
}

/// For a program whose variables agree with the model for as long as it runs.
fn after_agreement(comparison: &Comparison<'_>, failure: &Failure) -> Option<Clue> {
    let (first, seen) = (comparison.matches.first()?, &comparison.runs[0].seen);
    let last =
        comparison.last_agreement(0, comparison.first_miss(0).map_or(usize::MAX, |miss| miss.step));
    let ran = comparison.lines_run(0, last + 1..seen.moments.len());
    let variable = shown::variable(&first.reading);
    let (weights, detail): (BTreeMap<usize, f64>, String) = match (
        failure.run.end,
        failure.run.source_line,
    ) {
        (End::Crashed, Some(line)) => {
            let line = line as usize;
            let near = (line + LINES_AFTER_CRASH + 1).saturating_sub(MOST_LINES)
                ..=line + LINES_AFTER_CRASH;
            let detail = tr!(
                "{variable} is right for as long as the program runs. These lines lead up to the crash.",
                "프로그램이 멈출 때까지 {variable}의 값은 맞습니다. 런타임 에러 직전에 실행된 줄입니다."
            );
            (ran.range(near).chain([&line]).map(|&line| (line, 1.0)).collect(), detail)
        }
        (End::Finished | End::TimeLimit | End::MemoryLimit, _) => {
            let detail = tr!(
                "{variable} is right for as long as the program runs. These lines ran after the last value that could be compared.",
                "프로그램이 실행되는 동안 {variable}의 값은 맞습니다. 마지막으로 값을 비교한 뒤에 실행된 줄입니다."
            );
            (ran.iter().map(|&line| (line, 1.0)).collect(), detail)
        }
        _ => return None,
    };
    let lines = place::heaviest_lines(&weights, &seen.functions)?;
    let sign = if failure.run.end == End::Crashed { Sign::Crash } else { Sign::Agreement };
    Some(Clue { location: Location { method: Method::State, lines, detail, mended: None }, sign })
}
