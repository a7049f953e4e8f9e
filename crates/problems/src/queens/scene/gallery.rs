//! Placements side by side in the terminal, written as they are found.

use std::io::{self, Write};

use puri_engines::queens::Partial;

use super::chessboard::Chessboard;
use puri_picture::{self as picture, Scene};

pub struct Gallery<'a> {
    board: Chessboard<'a>,
    per_row: usize,
    waiting: Vec<Scene>,
    pushed: u64,
}

impl<'a> Gallery<'a> {
    /// `width` is the terminal's, in columns.
    pub fn new(partial: &'a Partial, width: usize) -> Self {
        let board = Chessboard::new(partial.size(), partial.fixed(), partial.size() as usize);
        let per_row = picture::boards_that_fit(&board.plane, width);
        Self { board, per_row, waiting: Vec::new(), pushed: 0 }
    }

    /// `columns` count from 0.
    pub fn push(&mut self, columns: &[u32], out: &mut impl Write) -> io::Result<()> {
        self.pushed += 1;
        let queens = (0..).zip(columns.iter().copied());
        self.waiting.push(self.board.scene(format!("#{}", self.pushed), queens));
        if self.waiting.len() == self.per_row { self.finish(out) } else { Ok(()) }
    }

    /// Writes the boards that do not fill a row.
    pub fn finish(&mut self, out: &mut impl Write) -> io::Result<()> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        let gap = if self.pushed > self.per_row as u64 { "\n" } else { "" };
        write!(out, "{gap}{}", picture::boards_side_by_side(&std::mem::take(&mut self.waiting)))
    }
}
