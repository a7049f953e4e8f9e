//! Stars at line crossings, for the commands and the judge.

mod about;
mod diagnose;
mod difference;
mod drawing;
mod families;
mod far;
mod geometry;
pub(crate) mod input_errors;
mod model;
mod points;
mod probes;
mod scene;
mod shrink;
mod sketch;
mod suite;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::ops::ControlFlow;
use std::sync::Arc;

use puri::Machine;
use puri::stars::{self, Lines, Picture};

use crate::error::{Error, Result};
use crate::interrupt;
use crate::problem::{
    About, Case, Diagnosis, Difference, Failure, Input, Instance, Lab, Problem, ShrinkPass, Tier,
};
use crate::text::console::{Progress, note};
use crate::text::source::{Source, grouped};
use crate::text::tr;
use geometry::Equation;
pub(crate) use points::write_points;

pub(crate) struct Stars;

impl Problem for Stars {
    fn about(&self) -> &'static About {
        &about::ABOUT
    }

    fn parse(&self, source: &Source, machine: Machine) -> Result<Input> {
        let parsed = Lines::parse_on(source.text(), machine);
        Ok(Arc::new(StarsInput(source.accept_in(&input_errors::TERMS, parsed)?)))
    }

    fn generate(&self, seed: u64, size: Option<u64>) -> Result<Input> {
        families::one(seed, size).map(input)
    }

    fn suite(&self, seed: u64) -> Vec<Case> {
        suite::cases(seed)
    }

    fn diagnose(&self, failure: &Failure, lab: &dyn Lab) -> Result<Diagnosis> {
        diagnose::diagnose(failure, lab)
    }
}

struct StarsInput(Lines);

impl Instance for StarsInput {
    fn clean_text(&self) -> String {
        format!("{}\n", self.0)
    }

    fn solve(&self, machine: Machine, out: &mut dyn Write) -> Result<()> {
        let picture = picture_of(&self.0, machine)?;
        if picture.stars().is_empty() {
            note(&tr!(
                "there is no star: no two lines cross at an integer point",
                "정수 좌표에서 만나는 두 직선이 없어 별이 하나도 없습니다"
            ));
        }
        out.write_all(b"[")?;
        for (index, row) in picture.rows().enumerate() {
            write!(out, "{}\"{row}\"", if index == 0 { "" } else { ", " })?;
        }
        Ok(out.write_all(b"]\n")?)
    }

    fn check(&self, output: &str, machine: Machine) -> Result<Option<Difference>> {
        let sentence = difference::first(&picture_of(&self.0, machine)?, output);
        Ok(sentence.map(|sentence| Difference { sentence, line: 1, turn: None }))
    }

    fn tier(&self) -> Tier {
        geometry::tier(self.0.as_slice())
    }

    fn weight(&self) -> Vec<u128> {
        shrink::weight(self.0.as_slice())
    }

    fn shrink_passes(&self) -> Vec<ShrinkPass<'_>> {
        shrink::passes(self.0.as_slice())
    }
}

fn picture_of(lines: &Lines, machine: Machine) -> Result<Picture> {
    let progress = Progress::new(tr!("Crossing lines", "교점을 찾는 중"));
    Ok(lines.picture(machine, |done| {
        progress.set(done);
        if interrupt::requested() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?)
}

impl From<stars::Error> for Error {
    fn from(cause: stars::Error) -> Self {
        let (stars, cells) = (grouped(Lines::MAX_STARS), grouped(Picture::MAX_CELLS));
        match cause {
            stars::Error::Cancelled => Self::Interrupted,
            stars::Error::PictureTooLarge => Self::Message(tr!(
                "the picture would pass the limit of {cells} cells; `puri stars points` lists the stars however far apart they are",
                "그림이 한도인 {cells}칸을 넘습니다. 멀리 떨어진 별은 `puri stars points`로 좌표를 볼 수 있습니다"
            )),
            _ => Self::Message(tr!(
                "the lines make more stars than the limit of {stars}",
                "별의 개수가 한도인 {stars}개를 넘습니다"
            )),
        }
    }
}

fn input(lines: Vec<Equation>) -> Input {
    Arc::new(StarsInput(Lines::new(lines).expect("only lines that the engine takes are built")))
}

/// The judge hands inputs back with their type erased, so they are read again from their text.
fn lines_of(input: &Input) -> Vec<Equation> {
    serde_json::from_str(&input.clean_text()).expect("the judge hands a problem its own inputs")
}
