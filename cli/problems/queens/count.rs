//! The problem `queens-count`: print the number of placements.

use std::io::Write;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use puri::Machine;
use puri::queens::Partial;
use puri::queens::count::MAX_SIZE;

use super::{diagnose, input, words};
use crate::error::Result;
use crate::problem::{
    About, Case, Diagnosis, Difference, Failure, Input, Instance, Lab, Problem, ShrinkPass, Tier,
};
use crate::run::{Entry, Limits};
use crate::text::source::Source;
use crate::text::visible::{quoted, without_final_blanks};
use crate::text::{Text, tr};

const LARGEST_ON_SITE: u32 = 14;

static ABOUT: About = About {
    id: "queens-count",
    number: Some("9663"),
    title: Text { en: "N-Queens: count", ko: "N-Queen 경우의 수" },
    origin: Text { en: "acmicpc.net, problem 9663", ko: "acmicpc.net 9663번" },
    rules: Text {
        en: "The input is one integer, N.\n\n\
             Print the number of ways to put N queens on a board of N rows and N columns so that \
             no two share a row, a column or a diagonal. A turned or mirrored placement counts as \
             another one.\n\n\
             The site gives N from 1 to 14.",
        ko: "입력은 정수 N 하나입니다.\n\n\
             N행 N열 체스판에 퀸 N개를, 어느 두 퀸도 같은 행, 같은 열, 같은 대각선에 있지 않게 놓는 \
             경우의 수를 출력합니다. 돌리거나 뒤집은 배치도 따로 셉니다.\n\n\
             사이트가 주는 N은 1 이상 14 이하입니다.",
    },
    example: "8\n",
    many_answers: false,
    limits: Limits { time: Duration::from_secs(10), memory_mb: 128 },
    entry: Entry::Main,
};

pub(crate) struct Count;

pub(crate) struct CountInput {
    pub(crate) size: u32,
    total: OnceLock<u128>,
}

pub(super) fn input(size: u32) -> Input {
    Arc::new(CountInput { size, total: OnceLock::new() })
}

impl Problem for Count {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn parse(&self, source: &Source, _: Machine) -> Result<Input> {
        input::lone_size(source, MAX_SIZE).map(input)
    }

    fn generate(&self, seed: u64, size: Option<u64>) -> Result<Input> {
        let size = size.unwrap_or(1 + seed % u64::from(LARGEST_ON_SITE));
        let sizes = format!("1 ≤ N ≤ {LARGEST_ON_SITE}");
        input::site_size(size, |size| (1..=LARGEST_ON_SITE).contains(&size), &sizes).map(input)
    }

    /// Every input that the site can give, so no seed is needed.
    fn suite(&self, _: u64) -> Vec<Case> {
        let case =
            |size| Case { name: format!("site-{size}"), tier: Tier::Site, input: input(size) };
        (1..=LARGEST_ON_SITE).map(case).collect()
    }

    fn diagnose(&self, _: &Failure, lab: &dyn Lab) -> Result<Diagnosis> {
        diagnose::counting(lab)
    }
}

impl CountInput {
    pub(crate) fn total(&self, machine: Machine) -> Result<u128> {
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
        if self.size <= LARGEST_ON_SITE { Tier::Site } else { Tier::OffSite }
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
