//! Keeps the scenes of some turns of a run, within limits that keep drawing quick.

use std::collections::BTreeMap;
use std::hash::DefaultHasher;
use std::ops::RangeInclusive;

use super::Sketch;
use super::window::{Regions, Window};
use crate::simulation::run;
use crate::{Cell, Input, Printed, Rules, Simulation, Trace};
use puri_picture::{Medium, Scene};
use puri_text::error::{Error, Result};
use puri_text::tr;

/// In the model's own simple steps: a few seconds.
const MOST_WORK: usize = 1_000_000_000;
/// Summed over the kept scenes. A mark costs a replay about 40 bytes.
const MOST_MARKS: usize = 450_000;
const MOST_PIECES: usize = 8_000_000;

/// What to record of a run.
#[derive(Clone)]
pub(super) struct Request {
    /// Turn 0 is the start.
    pub(super) turns: RangeInclusive<usize>,
    pub(super) medium: Medium,
    /// The only phase to keep, if each turn gets a single scene. A turn that lacks it keeps its first.
    pub(super) only_phase: Option<usize>,
}

#[derive(Clone)]
pub(super) struct Recorded {
    pub(super) phase: usize,
    pub(super) scene: Scene,
    /// Of the state, and of the events.
    hashes: [u64; 2],
}

/// The scenes of the kept turns, and all that was printed up to their end.
pub(super) struct Recording {
    pub(super) turns: BTreeMap<usize, Vec<Recorded>>,
    pub(super) printed: Vec<Printed>,
    pub(super) is_cropped: bool,
}

pub(crate) struct Recorder<'a> {
    input: &'a Input,
    request: Request,
    is_right: bool,
    pub(crate) focus: Cell,
    pub(crate) work: usize,
    regions: Regions,
    recording: Recording,
    marks: usize,
    pieces: usize,
}

impl Recorder<'_> {
    /// Whether another turn is wanted after `turn`.
    pub(crate) fn goes_on(&self, turn: usize) -> bool {
        turn < *self.request.turns.end() && !self.is_full() && !self.is_too_slow(turn)
    }

    /// A single turn is kept whatever it holds.
    fn is_full(&self) -> bool {
        self.recording.turns.len() > 1 && (self.marks > MOST_MARKS || self.pieces > MOST_PIECES)
    }

    fn is_too_slow(&self, turn: usize) -> bool {
        turn < *self.request.turns.start() && self.work > MOST_WORK
    }

    pub(crate) fn record(&mut self, turn: usize, phase: usize, draw: impl FnOnce(&mut Sketch)) {
        let Request { turns, medium, only_phase } = &self.request;
        if !turns.contains(&turn) {
            return;
        }
        let format = self.input.format();
        let window = Window::new(self.input.board(), format.first_index(), self.focus, *medium);
        let scenes = self.recording.turns.entry(turn).or_default();
        let mut sketch = Sketch {
            window,
            format,
            medium: *medium,
            is_right: self.is_right,
            stands_alone: only_phase.is_some(),
            regions: &mut self.regions,
            earlier_marks: scenes.last().map_or(&[], |earlier| &earlier.scene.marks),
            scene: Scene::new(String::new(), window.plane, Vec::new()),
            state: DefaultHasher::new(),
            events: DefaultHasher::new(),
            pieces_drawn: 0,
        };
        draw(&mut sketch);
        self.marks += sketch.scene.marks.len();
        self.pieces += sketch.pieces_drawn;
        self.recording.is_cropped |= window.is_cropped();
        let (hashes, focus) = (sketch.hashes(), Some(sketch.window.point(self.focus)));
        let scene = Scene { focus, ..sketch.scene };
        scenes.push(Recorded { phase, scene, hashes });
    }
}

impl Recording {
    /// `None` if those turns hold too much to keep.
    pub(super) fn new<S: Simulation>(
        input: &Input,
        rules: &Rules<S::Slip>,
        request: &Request,
    ) -> Result<Option<Self>> {
        let recorder = Recorder {
            input,
            request: request.clone(),
            is_right: rules.variants().is_empty(),
            focus: Cell::new(0, 0),
            work: 0,
            regions: Regions::default(),
            recording: Self { turns: BTreeMap::new(), printed: Vec::new(), is_cropped: false },
            marks: 0,
            pieces: 0,
        };
        let trace = Trace { recorder: Some(recorder), ..Trace::default() };
        let Trace { recorder, printed, turn, .. } = run::<S>(input, rules, trace);
        let recorder = recorder.expect("a trace keeps its recorder");
        if recorder.is_too_slow(turn) {
            return Err(Error::Message(tr!(
                "with this many pieces, turns after {turn} take too long to draw; choose an earlier one with --turn",
                "입력이 너무 커서 {turn}턴 이후는 그리는 데 너무 오래 걸립니다. --turn으로 더 앞의 턴을 고르세요"
            )));
        }
        Ok((!recorder.is_full()).then_some(Self { printed, ..recorder.recording }))
    }

    pub(super) fn scenes(&self, turn: usize) -> &[Recorded] {
        self.turns.get(&turn).map_or(&[], Vec::as_slice)
    }

    /// The places in `printed` of what `turn` printed.
    pub(super) fn prints_of(&self, turn: usize) -> std::ops::Range<usize> {
        let before = |turn| self.printed.partition_point(|printed| printed.turn < turn);
        before(turn)..before(turn + 1)
    }

    /// The first kept turn after which the two runs print or stand differently, and the first of
    /// its scenes in which they differ. An event that changes nothing does not part them, since it
    /// causes no wrong output.
    pub(super) fn parts_from(&self, other: &Self) -> Option<(usize, usize)> {
        let outcome = |run: &Self, turn| {
            let state = run.scenes(turn).last().map(|last| last.hashes[0]);
            (state, run.printed.get(self.prints_of(turn)).map(<[Printed]>::to_vec))
        };
        let turn = *self.turns.keys().find(|&&turn| outcome(self, turn) != outcome(other, turn))?;
        let prints =
            self.prints_of(turn).filter_map(|at| Some((&self.printed[at], other.printed.get(at)?)));
        let wrong_phase = prints
            .filter_map(|(own, other)| Some(own.figure(own.first_wrong(&other.numbers)?).phase))
            .min();
        let differs = |(index, own): (usize, &Recorded)| {
            wrong_phase == Some(own.phase)
                || other.scenes(turn).get(index).is_none_or(|other| other.hashes != own.hashes)
        };
        Some((turn, self.scenes(turn).iter().enumerate().position(differs).unwrap_or(0)))
    }
}
