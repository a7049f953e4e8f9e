//! Pictures of a run: a replay, one turn phase by phase, or the first turns at a glance.

mod figures;
pub mod looks;
mod recorder;
mod script;
mod sketch;
mod window;

pub(super) use recorder::Recorder;
use recorder::{Recording, Request};
use script::Script;
pub use sketch::{Piece, Sketch, listed};

use super::{Input, Printed, Rules, Simulation};
use puri_judge::drawable::View;
use puri_picture::{Ground, Medium, Picture};
use puri_text::error::{Error, Result};
use puri_text::{Text, tr};

/// What the kit needs to know to arrange a problem's scenes.
pub struct Drawing {
    /// The names of a turn's phases.
    pub phases: &'static [Text],
    /// The phase whose scene says most about a whole turn.
    pub telling_phase: usize,
    /// A sentence on an input, for under the title.
    pub about: fn(&Input) -> String,
}

/// `answer` is the right output, which may come from a faster engine than the model.
pub(super) fn picture<S: Simulation>(
    input: &Input,
    mut answer: impl Iterator<Item = Printed>,
    view: &View,
    medium: Medium,
) -> Result<Picture> {
    let first: Vec<Printed> = answer.by_ref().take(script::MOST_FINAL_LINES).collect();
    let last_turn = answer.last().as_ref().or(first.last()).map_or(0, |last| last.turn);
    let final_answer = Some(first).filter(|first| first.iter().all(|one| one.turn == last_turn));
    let turn = view.turn.map(|turn| existing(turn, last_turn, view)).transpose()?;
    let wrong = view.mistake.and_then(|(id, variant)| Rules::named(id, variant));
    let script = |turns, only_phase| -> Result<Option<Script<S>>> {
        let request = Request { turns, medium, only_phase };
        let Some(right) = Recording::new::<S>(input, &Rules::RIGHT, &request)? else {
            return Ok(None);
        };
        let wrong = wrong.as_ref().map(|rules| Recording::new::<S>(input, rules, &request));
        Ok(Some(Script::new(input, last_turn, right, wrong.transpose()?.flatten(), view.output)))
    };

    let side = input.board().rows.max(input.board().cols) as usize;
    if medium == Medium::Page
        && side <= medium.room(Ground::Tiles)
        && let Some(script) = script(0..=usize::MAX, None)?
    {
        return Ok(script.replay(turn));
    }
    // A page that was made for a learner's output falls back on one turn: it has nobody to ask for another.
    let picture =
        match turn.or(view.output.filter(|_| medium == Medium::Page).map(|_| last_turn.min(1))) {
            Some(turn) => script(turn..=turn, None)?.map(|script| script.one_turn(turn, medium)),
            None if medium == Medium::Page => None,
            None => script(0..=glances(side), Some(S::DRAWING.telling_phase))?
                .map(|script| script.at_a_glance(final_answer, medium)),
        };
    picture.ok_or_else(|| {
        let side = Medium::Page.room(Ground::Tiles);
        Error::Message(tr!(
            "this run is too large for a useful replay, which holds boards up to {side} x {side} and some thousands of pieces; draw one turn with --turn K",
            "입력이 너무 커서 리플레이를 만들 수 없습니다(한도: {side} x {side}, 말 수천 개). --turn K로 한 턴만 그려 보세요"
        ))
    })
}

/// How many turns are shown at a glance.
fn glances(side: usize) -> usize {
    match side {
        ..=9 => 11,
        10..=16 => 5,
        _ => 1,
    }
}

/// An output that runs on past the end is drawn at the end.
fn existing(turn: usize, last: usize, view: &View) -> Result<usize> {
    if turn <= last.max(1) || view.output.is_some() {
        return Ok(turn.min(last));
    }
    Err(Error::Message(match last {
        0 => tr!(
            "there is no turn {turn}: the run ends before its first turn",
            "{turn}턴은 없습니다. 첫 턴을 시작하기 전에 끝납니다"
        ),
        _ => tr!(
            "there is no turn {turn}: the run ends on turn {last}",
            "{turn}턴은 없습니다. 마지막 턴은 {last}턴입니다"
        ),
    }))
}
