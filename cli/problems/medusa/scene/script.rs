//! Arranging the scenes of the right run, and of a mistaken one beside it, into frames.

use std::ops::RangeInclusive;

use puri::medusa::Board;

use super::super::about::ABOUT;
use super::super::model::Rules;
use super::phases::{self, PHASES};
use super::stage::Stage;
use super::story::Story;
use super::{figures, words};
use crate::drawable::View;
use crate::error::{Error, Result};
use crate::picture::{Bookmark, Facts, Frame, Medium, Picture, Scene};
use crate::text::tr;
use crate::text::visible::without_final_blanks;

/// How many turns are shown at a glance.
pub(super) fn glances(board: &Board) -> usize {
    match board.size() {
        ..=9 => 11,
        10..=16 => 5,
        _ => 1,
    }
}

pub(super) struct Script<'a> {
    board: &'a Board,
    view: &'a View<'a>,
    medium: Medium,
    right: Story<'a>,
    /// The run under the view's mistake, and the turn on which it parts from the right one.
    wrong: Option<(Story<'a>, usize)>,
    printed: Option<Vec<&'a str>>,
}

impl<'a> Script<'a> {
    /// `None` if those turns hold too much to keep.
    pub(super) fn new(
        board: &'a Board,
        view: &'a View<'a>,
        medium: Medium,
        (right, wrong): (&'a Rules, Option<&'a Rules>),
        turns: RangeInclusive<usize>,
    ) -> Result<Option<Self>> {
        let Some(right) = Story::play(board, right, turns.clone())? else { return Ok(None) };
        let wrong = wrong.map(|rules| Story::play(board, rules, turns)).transpose()?.flatten();
        let wrong = wrong.and_then(|wrong| right.parts_from(&wrong).map(|turn| (wrong, turn)));
        // Past the last turn's line, only the first one that is not blank is needed.
        let printed = view.output.map(|output| {
            let mut lines = output.lines();
            let mut kept: Vec<&str> = lines.by_ref().take(right.last_turn().max(1)).collect();
            kept.extend(lines.find(|line| !without_final_blanks(line).is_empty()));
            kept
        });
        Ok(Some(Self { board, view, medium, right, wrong, printed }))
    }

    pub(super) fn replay(&self) -> Result<Picture> {
        let stages = self.stages(0);
        let (mut frames, mut first_frames) = (Vec::new(), Vec::new());
        for number in 0..=self.right.last_turn() {
            first_frames.push(frames.len());
            frames.extend(self.frames(&stages, number));
        }
        first_frames.push(frames.len());
        let frame_at = |turn: usize, phase: usize| {
            (first_frames[turn] + phase).min(first_frames[turn + 1] - 1)
        };

        let mut picture = self.picture(&stages.0, frames, 0);
        let Some(turn) = self.view.turn.map(|turn| self.existing(turn)).transpose()? else {
            return Ok(picture);
        };
        let wrong_line = frame_at(turn, self.wrong_number_phase(turn));
        picture.opening = wrong_line;
        // A mistake is the cause only if it prints what the learner printed, up to the wrong line.
        let parting = self.wrong.as_ref().filter(|(wrong, parting)| {
            let agrees =
                |number| self.printed_line(number).is_none_or(|own| own == wrong.line(number));
            *parting <= turn && (1..=turn).all(agrees)
        });
        if let Some(&(ref wrong, parting)) = parting {
            picture.opening = frame_at(parting, self.right.parting_phase(wrong, parting));
            let label = tr!("The mistake: turn {parting}", "실수한 곳: {parting}턴");
            picture.bookmarks.push(Bookmark { label, frame: picture.opening });
            if parting < turn {
                picture.summary.push(tr!(
                    "The mistake happens on turn {parting}, but the output shows it only on turn {turn}.",
                    "실수는 {parting}턴에 일어나지만, 출력은 {turn}턴에 가서야 달라집니다."
                ));
            }
        }
        if self.first_wrong_turn() == Some(turn) && turn > 0 {
            let label = tr!("First wrong line: turn {turn}", "처음 틀린 출력: {turn}턴");
            picture.bookmarks.push(Bookmark { label, frame: wrong_line });
            if parting.is_none() && turn > 1 && self.right.turn(turn).is_some() {
                picture.summary.push(tr!(
                    "The cause may be earlier: a warrior on a wrong cell does not change that turn's output.",
                    "원인은 더 앞 턴에 있을 수도 있습니다. 전사가 엉뚱한 칸으로 가도 그 턴의 출력은 같을 수 있습니다."
                ));
            }
        }
        Ok(picture)
    }

    pub(super) fn one_turn(&self, number: usize) -> Result<Picture> {
        let number = self.existing(number)?;
        let stages = self.stages(number);
        if self.medium == Medium::Page || self.wrong.is_some() {
            let frames = self.frames(&stages, number);
            let phase = match &self.wrong {
                Some((wrong, _)) => self.right.parting_phase(wrong, number),
                None => self.wrong_number_phase(number),
            };
            let opening = phase.min(frames.len() - 1);
            return Ok(self.picture(&stages.0, frames, opening));
        }
        let mut scenes = phases::of_turn(&stages.0, &self.right, number);
        if scenes.len() > 1 {
            for (place, scene) in (1..).zip(&mut scenes) {
                scene.heading = format!("{place}. {}", scene.heading);
            }
        }
        let mut facts = vec![figures::output(&self.right.line(number), None)];
        facts.extend(self.printed(number));
        let mut picture =
            self.picture(&stages.0, vec![Frame { scenes, facts, ..Frame::default() }], 0);
        picture.title = format!("{}: {}", picture.title, self.chapter(number));
        Ok(picture)
    }

    pub(super) fn at_a_glance(&self) -> Picture {
        let (stage, last) = (self.stages(0).0, self.right.last_turn());
        let shown = last.min(glances(self.board));
        let mut scenes = vec![phases::start(&stage, &self.right)];
        scenes.extend((1..=shown).map(|number| {
            let line = self.right.line(number).join(" ");
            let heading = tr!("Turn {number}: {line}", "{number}턴: {line}");
            let scene = phases::at_a_glance(&self.stages(number).0, &self.right, number);
            Scene { heading, caption: String::new(), facts: Vec::new(), ..scene }
        }));
        let opening_words = std::mem::take(&mut scenes[0].caption);
        let mut picture = self.picture(&stage, vec![Frame { scenes, ..Frame::default() }], 0);
        picture.summary.push(opening_words);
        if last > 1 {
            picture.summary.push(tr!(
                "Over each turn is its output: steps, stones, attackers.",
                "판 위의 세 수는 그 턴의 정답입니다(이동 거리, 돌이 된 전사, 공격한 전사)."
            ));
        }
        if last > 1 && (shown < last || self.medium != Medium::Image) {
            picture.summary.push(tr!(
                "`puri show` explains any one turn with --turn K, and replays them all with -o replay.html.",
                "`puri show`에 --turn K를 주면 한 턴을 단계별로, -o replay.html을 주면 전체를 리플레이로 보여 줍니다."
            ));
        }
        picture
    }

    /// Output that runs on past the end is drawn at the end.
    fn existing(&self, number: usize) -> Result<usize> {
        let last = self.right.last_turn();
        if number <= last.max(1) || self.view.output.is_some() {
            return Ok(number.min(last));
        }
        Err(Error::Message(match last {
            0 => tr!(
                "there is no turn {number}: no road joins the house and the park",
                "{number}턴은 없습니다. 집에서 공원까지 가는 길이 없습니다"
            ),
            _ => tr!(
                "there is no turn {number}: the run ends on turn {last}",
                "{number}턴은 없습니다. 마지막 턴은 {last}턴입니다"
            ),
        }))
    }

    /// The right run's stage and the mistaken one's, each around Medusa on turn `number`.
    fn stages(&self, number: usize) -> (Stage<'a>, Option<Stage<'a>>) {
        let stage = |story: &Story| {
            let centre = story.route.get(number.min(story.last_turn())).copied();
            let centre = centre.unwrap_or(self.board.house().into());
            Stage::new(self.board, &story.route, centre, self.medium)
        };
        (stage(&self.right), self.wrong.as_ref().map(|(wrong, _)| stage(wrong)))
    }

    /// A frame for each phase of a turn. Turn 0 is the start.
    fn frames(&self, stages: &(Stage, Option<Stage>), number: usize) -> Vec<Frame> {
        let has_output = number > 0 || self.right.last_turn() == 0;
        let scenes = |stage: &Stage, story: &Story| {
            let mut scenes = match number {
                0 => vec![phases::start(stage, story)],
                _ => phases::of_turn(stage, story, number),
            };
            let (line, right) = (story.line(number), self.right.line(number));
            for (phase, scene) in scenes.iter_mut().enumerate().filter(|_| has_output) {
                scene.facts.push(if story.is_right() {
                    figures::output(&line, Some(phase))
                } else {
                    figures::compared(tr!("Its output", "이때의 출력"), &line, &right)
                });
            }
            scenes
        };
        let mut sides = vec![scenes(&stages.0, &self.right)];
        if let (Some(stage), Some((wrong, _))) = (&stages.1, &self.wrong) {
            sides.push(scenes(stage, wrong));
            let headings =
                [tr!("By the rules", "규칙대로 하면"), tr!("With this mistake", "이 실수를 하면")];
            for (side, heading) in sides.iter_mut().zip(headings) {
                side.iter_mut().for_each(|scene| scene.heading.clone_from(&heading));
            }
        }
        let frame = |phase: usize| Frame {
            chapter: self.chapter(number),
            phase: (number > 0).then_some(phase),
            scenes: sides.iter().map(|side| side[phase.min(side.len() - 1)].clone()).collect(),
            facts: if has_output { self.printed(number) } else { Vec::new() },
        };
        (0..sides.iter().map(Vec::len).max().unwrap_or(0)).map(frame).collect()
    }

    fn printed_line(&self, number: usize) -> Option<Vec<String>> {
        let line = self.printed.as_ref()?.get(number.saturating_sub(1));
        Some(figures::words_of(line.unwrap_or(&"")))
    }

    /// The learner's line for a turn, and on the last turn any line that follows it.
    fn printed(&self, number: usize) -> Vec<Facts> {
        let line = self.printed_line(number).map(|line| {
            figures::compared(
                tr!("Your program printed", "내 출력"),
                &line,
                &self.right.line(number),
            )
        });
        line.into_iter()
            .chain(self.extra_line().filter(|_| number == self.right.last_turn()))
            .collect()
    }

    fn extra_line(&self) -> Option<Facts> {
        Some(figures::extra_line(self.printed.as_ref()?.get(self.right.last_turn().max(1))?))
    }

    /// Needs every turn to have been kept. A line too many counts for the last turn.
    fn first_wrong_turn(&self) -> Option<usize> {
        let last = self.right.last_turn();
        let is_wrong = |&turn: &usize| {
            self.printed_line(turn).is_some_and(|line| line != self.right.line(turn))
        };
        (1..=last).find(is_wrong).or(self.extra_line().map(|_| last))
    }

    /// The earliest phase that decides a number which the learner got wrong.
    fn wrong_number_phase(&self, number: usize) -> usize {
        let (printed, right) = (self.printed_line(number), self.right.line(number));
        printed.and_then(|line| figures::first_wrong_phase(&line, &right)).unwrap_or(0)
    }

    fn chapter(&self, number: usize) -> String {
        match (number, self.right.last_turn()) {
            (0, _) => tr!("Start", "시작"),
            (_, last) => tr!("Turn {number} of {last}", "{number}턴 (총 {last}턴)"),
        }
    }

    fn picture(&self, stage: &Stage, frames: Vec<Frame>, opening: usize) -> Picture {
        let (size, warriors) = (self.board.size(), words::warriors(self.board.warriors().len()));
        let mut about = tr!(
            "A {size} x {size} board with {warriors}. Cells are (row, column), from 0.",
            "{size} x {size} 마을, {warriors}. 좌표는 (행, 열)이고 0부터 시작합니다."
        );
        if stage.is_cropped() {
            about += &tr!(" Only the cells around Medusa are drawn.", " 메두사 주변만 그렸습니다.");
        }
        let title = ABOUT.title.to_string();
        let phases = PHASES.map(|phase| phase.to_string()).into();
        Picture { opening, phases, ..Picture::new(title, vec![about], frames) }
    }
}
