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

#[cfg(test)]
mod tests {
    use puri::Machine;

    use super::super::about::ABOUT;
    use super::super::mistakes::{CATALOGUE, Kind, variant_name};
    use super::super::output::modelled;
    use super::*;
    use crate::picture::Scene;

    fn line_under(scene: &Scene) -> String {
        let output = scene.facts.last().unwrap().facts.iter().map(|fact| fact.value.as_str());
        output.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn every_mistake_is_replayed_with_the_lines_that_it_prints() {
        let no_route = "2 1\n0 0 1 1\n0 1\n0 1\n1 0\n";
        let next_door = "2 1\n0 0 0 1\n1 1\n0 0\n0 0\n";
        let detour = "4 3\n0 0 2 0\n3 3 3 3 0 1\n0 0 0 0\n1 1 0 0\n0 0 0 0\n0 0 0 0\n";
        let mut compared = 0;
        for text in [ABOUT.example, no_route, next_door, detour] {
            let board = Board::parse(text).unwrap().value;
            for &slip in CATALOGUE.iter() {
                let variant = variant_name(slip);
                let mistake = Some((Kind::of(slip).id(), variant.as_deref()));
                let view = View { turn: Some(1), mistake, ..View::new(Machine::default()) };
                let picture = board.picture(&view, Medium::Page).unwrap();
                compared += usize::from(picture.frames[0].scenes.len() == 2);

                let turns = picture.frames.iter().filter(|frame| frame.phase == Some(0));
                let rules = Rules::from_iter([slip]);
                for (frame, line) in turns.zip(modelled(&board, &rules)) {
                    assert_eq!(
                        line_under(frame.scenes.last().unwrap()),
                        line.to_string(),
                        "{slip:?}"
                    );
                }
            }
        }
        assert!(compared > 50, "{compared}");
    }
}
