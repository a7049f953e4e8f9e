//! An input of `queens-count`, which asks for the number of placements.

use std::io::Write;
use std::sync::{Arc, OnceLock};

use puri_engines::Machine;
use puri_engines::queens::Partial;

use super::words;
use puri_judge::problem::{Difference, Input, Instance, ShrinkPass, Tier};
use puri_text::error::Result;
use puri_text::tr;
use puri_text::visible::{quoted, without_final_blanks};

pub(super) const LARGEST_COUNTED_ON_SITE: u32 = 14;

pub struct CountInput {
    pub size: u32,
    total: OnceLock<u128>,
}

pub(super) fn input(size: u32) -> Input {
    Arc::new(CountInput { size, total: OnceLock::new() })
}

impl CountInput {
    pub fn total(&self, machine: Machine) -> Result<u128> {
        if let Some(&total) = self.total.get() {
            return Ok(total);
        }
        let board = Partial::new(self.size, []).expect("the size is at least 1");
        let total = super::counting::total(&board, machine)?;
        Ok(*self.total.get_or_init(|| total))
    }
}

impl Instance for CountInput {
    fn clean_text(&self) -> String {
        format!("{}\n", self.size)
    }

    fn solve(&self, machine: Machine, out: &mut dyn Write) -> Result<()> {
        Ok(writeln!(out, "{}", self.total(machine)?)?)
    }

    fn check(&self, output: &str, machine: Machine) -> Result<Option<Difference>> {
        Ok(first_difference(self.size, self.total(machine)?, output))
    }

    fn tier(&self) -> Tier {
        if self.size <= LARGEST_COUNTED_ON_SITE { Tier::Site } else { Tier::OffSite }
    }

    fn weight(&self) -> Vec<u128> {
        vec![self.size.into()]
    }

    fn shrink_passes(&self) -> Vec<ShrinkPass<'_>> {
        vec![Box::new((1..self.size).map(input))]
    }
}

/// Compares as the site does, ignoring trailing spaces and final blank lines.
fn first_difference(size: u32, total: u128, output: &str) -> Option<Difference> {
    let mut lines = (1..).zip(without_final_blanks(output).lines().map(without_final_blanks));
    let (line, sentence) = match lines.next() {
        None => (1, words::nothing_printed()),
        Some((line, "")) => {
            let sentence = tr!(
                "The output should be just {total}, but your program starts with an empty line.",
                "{total} 한 줄만 출력해야 하는데, 내 출력은 빈 줄로 시작합니다."
            );
            (line, sentence)
        }
        Some((_, printed)) if printed == total.to_string() => {
            let (line, extra) = lines.find(|(_, text)| !text.is_empty())?;
            let extra = quoted(extra);
            let sentence = tr!(
                "The output should end at {total}, but your program goes on with {extra}.",
                "{total} 다음에는 아무것도 출력하지 않아야 하는데, {extra} 줄이 더 있습니다."
            );
            (line, sentence)
        }
        Some((line, printed)) => {
            let printed = quoted(printed);
            let sentence = tr!(
                "For N = {size} the number of placements is {total}, your program says {printed}.",
                "N = {size}일 때 배치는 {total}가지인데, 내 출력은 {printed}입니다."
            );
            (line, sentence)
        }
    };
    Some(Difference { sentence, line, turn: None })
}
