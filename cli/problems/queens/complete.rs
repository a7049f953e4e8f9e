//! The problem `queens-complete`: fill a board that already has some queens.

use std::io::Write;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use puri::Machine;
use puri::queens::{Completion, Partial, complete};

use super::answer::{first_flaw, symptom};
use super::{boards, diagnose, input, print, words};
use crate::error::Result;
use crate::interrupt;
use crate::problem::{
    About, Case, Diagnosis, Difference, Failure, Input, Instance, Lab, Problem, ShrinkPass, Tier,
};
use crate::run::{Entry, Limits};
use crate::text::console::note;
use crate::text::source::Source;
use crate::text::{Text, tr};

pub(super) const LARGEST_ON_SITE: u32 = 30;
const SILENT_FOR: Duration = Duration::from_secs(3);

static ABOUT: About = About {
    id: "queens-complete",
    number: Some("30243"),
    title: Text { en: "N-Queens: complete", ko: "N-Queen 완성" },
    origin: Text { en: "acmicpc.net, problem 30243", ko: "acmicpc.net 30243번" },
    rules: Text {
        en: "The first line holds N. The second holds N numbers, one for each row from the top: \
             the column of the queen already in that row, counting from 1, or 0 if the row is \
             empty. The given queens do not attack each other.\n\n\
             Put a queen in each empty row so that no two of the N queens share a row, a column or \
             a diagonal. The given queens stay where they are.\n\n\
             Print all N columns on one line, or -1 if it cannot be done. Any such placement is \
             right.\n\n\
             The site gives N up to 30, with at least one empty row.",
        ko: "첫째 줄에 N이 주어집니다. 둘째 줄에는 맨 위 행부터 차례로 수 N개가 주어집니다. 그 행에 \
             이미 놓인 퀸의 열 번호(1부터)이며, 빈 행이면 0입니다. 주어진 퀸끼리는 서로 공격하지 \
             않습니다.\n\n\
             빈 행마다 퀸을 하나씩 놓되, 어느 두 퀸도 같은 행, 같은 열, 같은 대각선에 있으면 안 \
             됩니다. 주어진 퀸은 옮길 수 없습니다.\n\n\
             열 번호 N개를 한 줄에 출력하고, 불가능하면 -1을 출력합니다. 조건에 맞는 배치는 모두 \
             정답입니다.\n\n\
             사이트가 주는 N은 30 이하이며, 빈 행이 적어도 하나 있습니다.",
    },
    example: "8\n0 0 5 0 0 0 0 3\n",
    many_answers: true,
    limits: Limits { time: Duration::from_secs(5), memory_mb: 512 },
    entry: Entry::Main,
};

pub(crate) struct Complete;

pub(crate) struct CompleteInput {
    pub(crate) board: Partial,
    completion: OnceLock<Option<Vec<u32>>>,
}

pub(super) fn input(board: Partial) -> Input {
    Arc::new(CompleteInput { board, completion: OnceLock::new() })
}

/// Undecided only after `timeout`. There is no telling how much is left, so it shows no bar.
pub(crate) fn search(board: &Partial, timeout: Option<Duration>) -> Result<Completion> {
    let (started, mut has_spoken) = (Instant::now(), false);
    let completion = complete(board, || {
        let elapsed = started.elapsed();
        if elapsed > SILENT_FOR && !std::mem::replace(&mut has_spoken, true) {
            note(&tr!(
                "still searching: this board is a hard one, and may take very long (Ctrl-C stops)",
                "아직 찾는 중입니다. 어려운 배치라 아주 오래 걸릴 수 있습니다 (Ctrl-C로 중단)"
            ));
        }
        let must_stop = interrupt::requested() || timeout.is_some_and(|limit| elapsed >= limit);
        if must_stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    interrupt::check()?;
    Ok(completion)
}

impl Problem for Complete {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn parse(&self, source: &Source, _: Machine) -> Result<Input> {
        input::partial(source).map(input)
    }

    fn generate(&self, seed: u64, size: Option<u64>) -> Result<Input> {
        let sizes = format!("1 ≤ N ≤ {LARGEST_ON_SITE}");
        let is_given = |size| (1..=LARGEST_ON_SITE).contains(&size);
        let size = size.map(|size| input::site_size(size, is_given, &sizes)).transpose()?;
        Ok(input(boards::any(seed, size)))
    }

    fn suite(&self, seed: u64) -> Vec<Case> {
        boards::suite(seed)
    }

    fn diagnose(&self, failure: &Failure, lab: &dyn Lab) -> Result<Diagnosis> {
        diagnose::completing(failure, lab)
    }
}

impl CompleteInput {
    /// `None` is proved: with no timeout, only an interrupt leaves a board undecided.
    pub(crate) fn completion(&self) -> Result<Option<&[u32]>> {
        if let Some(known) = self.completion.get() {
            return Ok(known.as_deref());
        }
        let found = match search(&self.board, None)? {
            Completion::Found(columns) => Some(columns),
            _ => None,
        };
        Ok(self.completion.get_or_init(|| found).as_deref())
    }
}

impl Instance for CompleteInput {
    fn clean_text(&self) -> String {
        let mut columns = vec![0; self.board.size() as usize];
        for &(row, column) in self.board.fixed() {
            columns[row as usize] = column + 1;
        }
        format!("{}\n{}\n", self.board.size(), words::listed(columns, " "))
    }

    fn solve(&self, _: Machine, mut out: &mut dyn Write) -> Result<()> {
        match self.completion()? {
            Some(columns) => Ok(print::one_line(columns, &mut out)?),
            None => Ok(out.write_all(b"-1\n")?),
        }
    }

    fn check(&self, output: &str, _: Machine) -> Result<Option<Difference>> {
        let flaw = first_flaw(&self.board, output, || Ok(self.completion()?.is_some()))?;
        Ok(flaw.map(|flaw| flaw.difference(self.board.size(), output)))
    }

    fn symptom(&self, output: &str) -> u8 {
        symptom(&self.board, output)
    }

    fn tier(&self) -> Tier {
        let is_given = self.board.size() <= LARGEST_ON_SITE && boards::has_empty_row(&self.board);
        if is_given { Tier::Site } else { Tier::OffSite }
    }

    fn weight(&self) -> Vec<u128> {
        vec![self.board.size().into(), self.board.fixed().len() as u128]
    }

    fn shrink_passes(&self) -> Vec<ShrinkPass<'_>> {
        boards::shrink_passes(&self.board)
    }
}
