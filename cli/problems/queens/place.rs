//! The problem `queens`: print any placement.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use puri::Machine;
use puri::queens::{Partial, place};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::answer::{first_flaw, symptom};
use super::{LARGEST_PLACED, diagnose, input, print, words};
use crate::error::Result;
use crate::problem::{
    About, Case, Diagnosis, Difference, Failure, Input, Instance, Lab, Problem, ShrinkPass, Tier,
};
use crate::run::{Entry, Limits};
use crate::text::Text;
use crate::text::source::Source;

pub(super) const SITE_SIZES: [u32; 6] = [8, 26, 213, 2012, 99_991, 99_999];
/// From here on, every size has a placement.
pub(super) const SMALLEST_ORDINARY: u32 = 4;

static ABOUT: About = About {
    id: "queens",
    number: Some("3344"),
    title: Text { en: "N-Queens: place", ko: "N-Queen 배치" },
    origin: Text { en: "acmicpc.net, problem 3344", ko: "acmicpc.net 3344번" },
    rules: Text {
        en: "The input is one integer, N.\n\n\
             Put N queens on a board of N rows and N columns so that no two share a row, a column \
             or a diagonal.\n\n\
             Print N lines: for each row from the top, the column of its queen, counting from 1. \
             Any placement is right. For N = 2 and N = 3 there is none, and the answer is -1.\n\n\
             The site gives only N = 8, 26, 213, 2012, 99991 and 99999.",
        ko: "입력은 정수 N 하나입니다.\n\n\
             N행 N열 체스판에 퀸 N개를 놓되, 어느 두 퀸도 같은 행, 같은 열, 같은 대각선에 있으면 \
             안 됩니다.\n\n\
             맨 위 행부터 차례로, 퀸이 놓인 열 번호(1부터)를 한 줄에 하나씩 N줄 출력합니다. 조건에 \
             맞는 배치는 모두 정답입니다. N이 2나 3이면 배치가 없으므로 -1을 출력합니다.\n\n\
             사이트가 주는 N은 8, 26, 213, 2012, 99991, 99999뿐입니다.",
    },
    example: "8\n",
    many_answers: true,
    limits: Limits { time: Duration::from_secs(1), memory_mb: 128 },
    entry: Entry::Main,
};

pub(crate) struct Place;

pub(crate) struct PlaceInput {
    pub(crate) size: u32,
}

pub(super) fn input(size: u32) -> Input {
    Arc::new(PlaceInput { size })
}

impl Problem for Place {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn parse(&self, source: &Source, _: Machine) -> Result<Input> {
        input::lone_size(source, LARGEST_PLACED).map(input)
    }

    fn generate(&self, seed: u64, size: Option<u64>) -> Result<Input> {
        let size = size.unwrap_or(SITE_SIZES[(seed % 6) as usize].into());
        let sizes = format!("N = {}", words::listed(SITE_SIZES, ", "));
        input::site_size(size, |size| SITE_SIZES.contains(&size), &sizes).map(input)
    }

    fn suite(&self, seed: u64) -> Vec<Case> {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        // Some constructions go by N mod 12, so each such class comes twice.
        let small = (SMALLEST_ORDINARY..SMALLEST_ORDINARY + 24).map(|size| ("small", size));
        let large = (0..6).map(|class| ("large", 6 * random.random_range(400..16_000) + class));
        let others = small.chain(large).filter(|(_, size)| !SITE_SIZES.contains(size));
        let case = |(family, size)| {
            let input = input(size);
            Case { name: format!("{family}-{size}"), tier: input.tier(), input }
        };
        SITE_SIZES.map(|size| ("site", size)).into_iter().chain(others).map(case).collect()
    }

    fn diagnose(&self, failure: &Failure, lab: &dyn Lab) -> Result<Diagnosis> {
        diagnose::placing(failure, lab)
    }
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
