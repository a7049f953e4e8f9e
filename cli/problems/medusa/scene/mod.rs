//! Pictures of a run: a replay, one turn's four phases, or the first turns at a glance.

mod figures;
mod looks;
mod phases;
mod pieces;
mod script;
mod stage;
mod story;
mod words;

use puri::medusa::Board;

use super::model::Rules;
use crate::error::{Error, Result};
use crate::picture::{Drawable, Ground, Medium, Picture, View};
use crate::text::tr;
use script::Script;

impl Drawable for Board {
    fn picture(&self, view: &View, medium: Medium) -> Result<Picture> {
        let right = Rules::default();
        let wrong = view.mistake.and_then(|(id, variant)| super::mistakes::rules_for(id, variant));
        let script = |turns| Script::new(self, view, medium, (&right, wrong.as_ref()), turns);

        let fits = self.size() <= medium.room(Ground::Tiles);
        if medium == Medium::Page
            && fits
            && let Some(script) = script(1..=usize::MAX)?
        {
            return script.replay();
        }
        // A page made for a learner's output falls back on one turn: it has nobody to ask for another.
        let turn = view.turn.or(view.output.filter(|_| medium == Medium::Page).map(|_| 1));
        let picture = match turn {
            Some(turn) => script(turn..=turn)?.map(|script| script.one_turn(turn)).transpose()?,
            None if medium == Medium::Page => None,
            None => script(1..=script::glances(self))?.map(|script| script.at_a_glance()),
        };
        picture.ok_or_else(|| {
            let side = Medium::Page.room(Ground::Tiles);
            Error::Message(tr!(
                "this run is too large for a useful replay, which holds boards up to {side} x {side} and some thousands of warriors; draw one turn with --turn K",
                "리플레이로 보기에는 너무 큽니다({side} x {side} 이하, 전사 수천 명까지). --turn K로 한 턴만 그려 보세요"
            ))
        })
    }
}
