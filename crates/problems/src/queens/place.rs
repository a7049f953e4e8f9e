//! An input of `queens`, which asks for any placement.

use std::io::Write;
use std::sync::Arc;

use puri_engines::Machine;
use puri_engines::queens::{Partial, place};

use super::answer::{first_flaw, symptom};
use super::print;
use puri_judge::problem::{Difference, Input, Instance, ShrinkPass, Tier};
use puri_text::error::Result;
use puri_text::tr;

pub(super) const SITE_SIZES: [u32; 6] = [8, 26, 213, 2012, 99_991, 99_999];
/// From here on, every size has a placement.
pub(super) const SMALLEST_ORDINARY: u32 = 4;

pub struct PlaceInput {
    pub size: u32,
}

pub(super) fn input(size: u32) -> Input {
    Arc::new(PlaceInput { size })
}

impl PlaceInput {
    pub(super) fn board(&self) -> Partial {
        Partial::new(self.size, []).expect("the size is at least 1")
    }
}

impl Instance for PlaceInput {
    fn clean_text(&self) -> String {
        format!("{}\n", self.size)
    }

    fn solve(&self, _: Machine, out: &mut dyn Write) -> Result<()> {
        let columns = place(self.size).map(|placement| placement.columns());
        Ok(print::column_a_line(self.size, columns, out)?)
    }

    fn check(&self, output: &str, _: Machine) -> Result<Option<Difference>> {
        let flaw = first_flaw(&self.board(), output, || Ok(place(self.size).is_some()))?;
        Ok(flaw.map(|flaw| flaw.difference(self.size, output)))
    }

    fn layout_note(&self, output: &str) -> Option<String> {
        let shares_a_line = output.lines().any(|line| line.split_whitespace().count() > 1);
        shares_a_line.then(|| {
            tr!(
                "The problem asks for N lines with one number on each, but your program puts several \
                 on one line. The site may not forgive that.",
                "문제는 한 줄에 하나씩 N줄을 출력하라고 하는데, 내 출력은 한 줄에 수가 여러 개입니다. \
                 사이트에서는 오답으로 처리될 수 있습니다."
            )
        })
    }

    fn symptom(&self, output: &str) -> u8 {
        symptom(&self.board(), output)
    }

    fn tier(&self) -> Tier {
        if SITE_SIZES.contains(&self.size) { Tier::Site } else { Tier::OffSite }
    }

    fn weight(&self) -> Vec<u128> {
        vec![self.size.into()]
    }

    /// A program need only handle the classes of N mod 6 that the site gives, so a failure stays in
    /// its class.
    fn shrink_passes(&self) -> Vec<ShrinkPass<'_>> {
        let alike = |size: &u32| size % 6 == self.size % 6;
        let drawable = (SMALLEST_ORDINARY..self.size.min(64)).filter(alike);
        let given = SITE_SIZES.into_iter().filter(alike);
        let steps = std::iter::successors(Some(self.size / 12), |steps| Some(steps / 2));
        let nearer = steps.take_while(|&steps| steps > 0).map(|steps| self.size - 6 * steps);
        let sizes = drawable.chain(given).chain(nearer).filter(|&size| size < self.size);
        vec![Box::new(sizes.map(input))]
    }
}
