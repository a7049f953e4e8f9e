//! Pictures of a run: a replay, one turn's four phases, or the first turns at a glance.

mod figures;
mod looks;
mod phases;
mod pieces;
mod script;
mod sight;
mod stage;
mod story;
mod words;

use puri::medusa::Board;

use super::model::Rules;
use crate::drawable::{Drawable, View};
use crate::error::{Error, Result};
use crate::picture::{Ground, Medium, Picture};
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
                "입력이 너무 커서 리플레이를 만들 수 없습니다(한도: {side} x {side}, 전사 수천 명). --turn K로 한 턴만 그려 보세요"
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use puri::Machine;

    use super::super::about::ABOUT;
    use super::super::mistakes::{CATALOGUE, Kind, variant_name};
    use super::super::model::Direction;
    use super::super::model::rules::Slip;
    use super::super::output::modelled;
    use super::*;
    use crate::picture::Scene;

    fn line_under(scene: &Scene) -> String {
        let output = scene.facts.last().unwrap().facts.iter().map(|fact| fact.value.as_str());
        output.collect::<Vec<_>>().join(" ")
    }

    fn replay(board: &Board, slip: Slip, turn: usize, output: Option<&str>) -> Picture {
        let variant = variant_name(slip);
        let mistake = Some((Kind::of(slip).id(), variant.as_deref()));
        let view = View { turn: Some(turn), output, mistake, ..View::new(Machine::default()) };
        board.picture(&view, Medium::Page).unwrap()
    }

    /// The number that a phase's caption ends up giving for the output.
    fn number_told(caption: &str, phase: usize) -> usize {
        let caption = caption.replace("One warrior", "1 warrior");
        let words: Vec<&str> = caption.split([' ', '.', ',']).collect();
        let mut told = words.windows(4).filter_map(|window| match (phase, window) {
            (1, ["turns", number, _, "to"] | ["counts", number, "as", "stone"])
            | (2, ["take" | "takes", number, ..] | ["the", "steps", "as", number])
            | (3, [number, _, "attack" | "attacks", _] | ["keeps", number, ..])
            | (3, ["counts", number, "as", "attacking"]) => number.parse().ok(),
            _ => None,
        });
        told.next_back().unwrap_or(0)
    }

    #[test]
    fn the_sentences_of_every_mistaken_run_agree_with_its_numbers() {
        let crowd = "6 14\n0 2 5 3\n1 2 1 2 3 2 3 2 3 3 4 1 5 0 5 0 2 5 0 0 0 5 4 4 5 5 2 0\n";
        let crowd = format!("{crowd}{}", "0 0 0 0 0 0\n".repeat(6));
        for text in [ABOUT.example, &crowd] {
            let board = Board::parse(text).unwrap().value;
            for &slip in CATALOGUE.iter() {
                for frame in replay(&board, slip, 1, None).frames {
                    let (Some(phase), [_, scene]) = (frame.phase, &frame.scenes[..]) else {
                        continue;
                    };
                    let (caption, line) = (&scene.caption, line_under(scene));
                    assert!(slip != Slip::TrampledAttack || !caption.contains("not count"));
                    assert!(slip != Slip::AttackersSurvive || !caption.contains("vanish"));
                    assert_eq!(caption.contains("The output is 0"), line == "0", "{slip:?}");
                    if let (1.., [steps, stones, attackers]) =
                        (phase, &line.split(' ').collect::<Vec<_>>()[..])
                    {
                        let printed = [stones, steps, attackers][phase - 1];
                        let told = number_told(&format!("{caption}   "), phase);
                        assert_eq!(told.to_string(), *printed, "{slip:?}: {caption}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_replay_opens_at_a_wrong_step_that_only_the_next_turn_prints() {
        let text = "4 2\n1 3 3 2\n0 3 3 1\n0 0 0 0\n0 0 0 0\n0 0 0 1\n0 0 0 0\n";
        let slip = Slip::SecondStepOrder(Direction::VERTICAL_FIRST);
        let opening = |output| {
            let picture = replay(&Board::parse(text).unwrap().value, slip, 2, Some(output));
            let frame = &picture.frames[picture.opening];
            format!("{}, phase {:?}", frame.chapter, frame.phase)
        };
        assert_eq!(opening("2 1 0\n0 2 0\n0\n"), "Turn 1 of 3, phase Some(2)");
        // The mistake would not print this, so it is not offered as the cause.
        assert_eq!(opening("2 1 0\n0 1 7\n0\n"), "Turn 2 of 3, phase Some(3)");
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
                let picture = replay(&board, slip, 1, None);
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
