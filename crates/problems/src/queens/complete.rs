//! An input of `queens-complete`, which asks to fill a board that already has some queens.

use std::io::Write;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use puri_host::Stopwatch;

use puri_engines::Machine;
use puri_engines::queens::{Completion, Partial, complete};

use super::answer::{first_flaw, symptom};
use super::boards::{self, LARGEST_ON_SITE};
use super::{print, words};
use puri_host::note;
use puri_judge::problem::{Difference, Input, Instance, ShrinkPass, Tier};
use puri_text::error::{Result, unless_interrupted};
use puri_text::tr;

const SILENT_FOR: Duration = Duration::from_secs(3);

pub struct CompleteInput {
    pub board: Partial,
    completion: OnceLock<Option<Vec<u32>>>,
}

pub(super) fn input(board: Partial) -> Input {
    Arc::new(CompleteInput { board, completion: OnceLock::new() })
}

/// Searches until the board is filled, is proved impossible, or `timeout` passes. It shows no
/// progress bar, because nobody can tell how much of the search is left.
pub fn search(board: &Partial, timeout: Option<Duration>) -> Result<Completion> {
    let (started, mut has_spoken) = (Stopwatch::start(), false);
    let completion = complete(board, || {
        let elapsed = started.elapsed();
        if elapsed > SILENT_FOR && !std::mem::replace(&mut has_spoken, true) {
            note(&tr!(
                "still searching: this board is a hard one, and may take very long (Ctrl-C stops)",
                "아직 찾는 중입니다. 어려운 배치라 아주 오래 걸릴 수 있습니다 (Ctrl-C로 중단)"
            ));
        }
        let must_stop =
            puri_host::is_interrupted() || timeout.is_some_and(|limit| elapsed >= limit);
        if must_stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    unless_interrupted()?;
    Ok(completion)
}

impl CompleteInput {
    /// `None` means that the board cannot be filled: with no timeout, the search always decides.
    pub fn completion(&self) -> Result<Option<&[u32]>> {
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

    fn layout_note(&self, output: &str) -> Option<String> {
        (output.trim().lines().count() > 1).then(|| {
            tr!(
                "The problem asks for all N numbers on one line, but your program prints several \
                 lines. The site may not forgive that.",
                "문제는 수 N개를 한 줄에 출력하라고 하는데, 내 출력은 여러 줄입니다. \
                 사이트에서는 오답으로 처리될 수 있습니다."
            )
        })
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
        let passes = boards::simpler(&self.board).into_iter();
        passes.map(|boards| Box::new(boards.map(input)) as ShrinkPass<'_>).collect()
    }
}
