//! Arranges the scenes of the right run, and of a mistaken one beside it, into frames.

use std::marker::PhantomData;

use super::figures::{self, Output};
use super::recorder::{Recorded, Recording};
use crate::{Input, Printed, Simulation};
use puri_picture::{Bookmark, Facts, Frame, Medium, Picture, Scene};
use puri_text::tr;

/// The most lines of an answer that comes only at the end, for a picture that does not reach the end.
pub(super) const MOST_FINAL_LINES: usize = 12;

pub(super) struct Script<'a, S> {
    input: &'a Input,
    last_turn: usize,
    right: Recording,
    wrong: Option<Mistaken>,
    output: Option<Output>,
    simulation: PhantomData<S>,
}

/// The run under a mistake, and the turn and scene at which it parts from the right one.
struct Mistaken {
    run: Recording,
    turn: usize,
    scene: usize,
}

impl<'a, S: Simulation> Script<'a, S> {
    pub(super) fn new(
        input: &'a Input,
        last_turn: usize,
        right: Recording,
        wrong: Option<Recording>,
        output: Option<&str>,
    ) -> Self {
        let wrong = wrong.and_then(|run| {
            let (turn, scene) = right.parts_from(&run)?;
            Some(Mistaken { run, turn, scene })
        });
        let output = output.map(|output| Output::new(output, &right.printed));
        Self { input, last_turn, right, wrong, output, simulation: PhantomData }
    }

    /// Every turn. If the output first goes wrong on `turn`, it opens at the cause of that.
    pub(super) fn replay(&self, turn: Option<usize>) -> Picture {
        let (mut frames, mut starts) = (Vec::new(), Vec::new());
        for turn in 0..=self.last_turn {
            starts.push(frames.len());
            frames.extend(self.frames(turn));
        }
        let mut picture = self.picture(frames, 0);
        let Some(turn) = turn else { return picture };
        let wrong_line = starts[turn] + self.scene_of_wrong_number(turn);
        picture.opening = wrong_line;

        let cause = self.wrong.as_ref().filter(|wrong| self.is_cause(wrong, turn));
        if let Some(&Mistaken { turn: parting, scene, .. }) = cause {
            picture.opening = starts[parting] + scene;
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
            if cause.is_none() && turn > 1 && self.right.scenes(turn).len() > 1 {
                picture.summary.push(tr!(
                    "The cause may be earlier: a wrong step need not show in the output at once.",
                    "원인은 더 앞 턴에 있을 수도 있습니다. 중간에 틀려도 출력에는 나중에 드러날 수 있습니다."
                ));
            }
        }
        picture
    }

    /// A mistake is the cause only if it prints what the learner printed, up to the wrong line.
    fn is_cause(&self, wrong: &Mistaken, turn: usize) -> bool {
        let parts = self.output.as_ref().map_or(&[][..], |output| &output.parts);
        let mut so_far = parts.iter().take(self.right.prints_of(turn).end).enumerate();
        let words = |at: usize| wrong.run.printed.get(at).map(figures::words).unwrap_or_default();
        wrong.turn <= turn && so_far.all(|(at, own)| own.join(" ") == words(at).join(" "))
    }

    pub(super) fn one_turn(&self, turn: usize, medium: Medium) -> Picture {
        if medium == Medium::Page || self.wrong.is_some() {
            let opening = self.wrong.as_ref().map(|wrong| wrong.scene);
            return self
                .picture(self.frames(turn), opening.unwrap_or(self.scene_of_wrong_number(turn)));
        }
        let recorded = self.right.scenes(turn);
        let scenes = (1..).zip(recorded).map(|(place, one)| {
            let scene = headed::<S>(one, turn);
            let heading = format!("{place}. {}", scene.heading);
            if recorded.len() > 1 { Scene { heading, ..scene } } else { scene }
        });
        let right = self.prints(turn).iter().map(|printed| figures::right(printed, None));
        let facts = right.chain(self.learners_rows(turn)).collect();
        let frame = Frame { scenes: scenes.collect(), facts, ..Frame::default() };
        let mut picture = self.picture(vec![frame], 0);
        picture.title = format!("{}: {}", picture.title, self.chapter(turn));
        picture
    }

    /// `final_answer` is the whole output, for a problem that prints only when its run ends.
    pub(super) fn at_a_glance(
        &self,
        final_answer: Option<Vec<Printed>>,
        medium: Medium,
    ) -> Picture {
        let mut scenes: Vec<Scene> = (self.right.turns.iter())
            .filter_map(|(&turn, recorded)| {
                let telling = recorded.iter().find(|one| one.phase == S::DRAWING.telling_phase);
                let scene = headed::<S>(telling.or(recorded.first())?, turn);
                Some(if turn == 0 {
                    scene
                } else {
                    self.glance(scene, turn, final_answer.is_none())
                })
            })
            .collect();
        let opening_words = std::mem::take(&mut scenes[0].caption);
        let is_cut_short = scenes.len() <= self.last_turn;
        let rows = final_answer.iter().flatten().filter(|_| self.last_turn > 0);
        let facts = rows.map(|printed| figures::right(printed, None)).collect();
        let mut picture = self.picture(vec![Frame { scenes, facts, ..Frame::default() }], 0);
        picture.summary.push(opening_words);
        if let (None, Some(first)) = (&final_answer, self.right.printed.first()) {
            let names: Vec<&str> = first.figures.iter().map(|figure| figure.name.get()).collect();
            picture.summary.push(tr!(
                "Over each turn is its output: {}.",
                "판 위의 수는 그 턴의 정답입니다({}).",
                names.join(", ")
            ));
        }
        if self.last_turn > 1 && (is_cut_short || medium != Medium::Image) {
            picture.summary.push(tr!(
                "`puri show` explains any one turn with --turn K, and replays them all with -o replay.html.",
                "`puri show`에 --turn K를 주면 한 턴을 단계별로, -o replay.html을 주면 전체를 리플레이로 보여 줍니다."
            ));
        }
        picture
    }

    fn glance(&self, scene: Scene, turn: usize, with_output: bool) -> Scene {
        let line = self.prints(turn).iter().flat_map(figures::words).collect::<Vec<_>>().join(" ");
        let heading = if with_output && !line.is_empty() {
            tr!("Turn {turn}: {line}", "{turn}턴: {line}")
        } else {
            tr!("Turn {turn}", "{turn}턴")
        };
        Scene { heading, caption: String::new(), facts: Vec::new(), ..scene }
    }

    fn frames(&self, turn: usize) -> Vec<Frame> {
        let right = self.right.scenes(turn);
        let wrong = self.wrong.as_ref().map(|wrong| &wrong.run);
        let count = right.len().max(wrong.map_or(0, |wrong| wrong.scenes(turn).len()));
        let frame = |index: usize| {
            let recorded = &right[index.min(right.len() - 1)];
            let mut scene = headed::<S>(recorded, turn);
            let rows =
                self.prints(turn).iter().map(|one| figures::right(one, Some(recorded.phase)));
            scene.facts.extend(rows);
            let beside = wrong.and_then(|wrong| self.mistaken_scene(wrong, turn, index));
            if beside.is_some() {
                scene.heading = tr!("By the rules", "규칙대로 하면");
            }
            let longer = wrong.and_then(|wrong| wrong.scenes(turn).get(index));
            let phase = right.get(index).or(longer).map(|one| one.phase).filter(|_| turn > 0);
            let scenes = [scene].into_iter().chain(beside).collect();
            Frame { chapter: self.chapter(turn), phase, scenes, facts: self.learners_rows(turn) }
        };
        (0..count).map(frame).collect()
    }

    /// A run with a mistake can end before the right one that it stands beside.
    fn mistaken_scene(&self, wrong: &Recording, turn: usize, index: usize) -> Option<Scene> {
        let (&latest, recorded) = wrong.turns.range(..=turn).next_back()?;
        let shown = if latest == turn { index.min(recorded.len() - 1) } else { recorded.len() - 1 };
        let mut scene = recorded[shown].scene.clone();
        scene.heading = tr!("With this mistake", "이 실수를 하면");
        if latest < turn {
            scene.caption = tr!("This run has already ended.", "이미 끝났습니다.");
        }
        scene.facts.extend(self.right.prints_of(turn).map(|at| {
            let words = wrong.printed.get(at).map(figures::words).unwrap_or_default();
            figures::compared(
                tr!("Its output", "이때의 출력"),
                &words,
                Some(&self.right.printed[at]),
            )
        }));
        Some(scene)
    }

    fn prints(&self, turn: usize) -> &[Printed] {
        &self.right.printed[self.right.prints_of(turn)]
    }

    /// Each right print of a turn, with what the learner printed in its place.
    fn compared(&self, turn: usize) -> impl Iterator<Item = (&Printed, &Vec<String>)> {
        let parts =
            self.output.iter().flat_map(move |output| &output.parts[self.right.prints_of(turn)]);
        self.prints(turn).iter().zip(parts)
    }

    /// What the learner printed for a turn, and on the last turn any line that follows it.
    fn learners_rows(&self, turn: usize) -> Vec<Facts> {
        let label = || tr!("Your program printed", "내 출력");
        let rows =
            self.compared(turn).map(|(right, own)| figures::compared(label(), own, Some(right)));
        let extra = self.extra_line().filter(|_| turn == self.last_turn).map(|line| {
            let label = tr!("Printed after the end", "끝난 뒤에 더 출력한 줄");
            figures::compared(label, std::slice::from_ref(line), None)
        });
        rows.chain(extra).collect()
    }

    fn extra_line(&self) -> Option<&String> {
        self.output.as_ref()?.extra.as_ref()
    }

    /// Needs every turn to have been kept. A line too many counts for the last turn.
    fn first_wrong_turn(&self) -> Option<usize> {
        let is_wrong =
            |&turn: &usize| self.compared(turn).any(|(right, own)| *own != figures::words(right));
        (0..=self.last_turn).find(is_wrong).or(self.extra_line().map(|_| self.last_turn))
    }

    /// The scene of the earliest phase that decides a number which the learner got wrong.
    fn scene_of_wrong_number(&self, turn: usize) -> usize {
        let wrong_phases =
            self.compared(turn).filter(|(right, own)| own.len() == right.numbers.len());
        let wrong_phases = wrong_phases.flat_map(|(right, own)| {
            let wrong = (0..own.len()).filter(|&at| own[at] != right.numbers[at].to_string());
            wrong.map(|at| right.figure(at).phase)
        });
        let phase = wrong_phases.min();
        self.right.scenes(turn).iter().position(|one| Some(one.phase) == phase).unwrap_or(0)
    }

    fn chapter(&self, turn: usize) -> String {
        match (turn, self.last_turn) {
            (0, _) => tr!("Start", "시작"),
            (_, last) => tr!("Turn {turn} of {last}", "{turn}턴 (총 {last}턴)"),
        }
    }

    fn picture(&self, frames: Vec<Frame>, opening: usize) -> Picture {
        let (about, first) = ((S::DRAWING.about)(self.input), self.input.format().first_index());
        let mut about = tr!(
            "{about} Cells are (row, column), from {first}.",
            "{about} 좌표는 (행, 열)이고 {first}부터 시작합니다."
        );
        if self.right.is_cropped {
            about += &tr!(" Only a part of the board is drawn.", " 격자의 일부만 그렸습니다.");
        }
        let phases = S::DRAWING.phases.iter().map(ToString::to_string).collect();
        Picture {
            opening,
            phases,
            ..Picture::new(S::STATEMENT.title.to_string(), vec![about], frames)
        }
    }
}

fn headed<S: Simulation>(recorded: &Recorded, turn: usize) -> Scene {
    let heading = match turn {
        0 => tr!("Start", "시작"),
        _ => S::DRAWING.phases[recorded.phase].to_string(),
    };
    Scene { heading, ..recorded.scene.clone() }
}
