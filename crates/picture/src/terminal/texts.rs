//! Cells that hold a number or a word.
//!
//! Each text is right-aligned, and the stamp of whatever else is in its cell follows it: `5000A`.
//! That order keeps a text apart from a token's count, as in `12W2`.

use std::collections::HashMap;

use unicode_width::UnicodeWidthChar;

use super::canvas::{BLANK, Inked};
use crate::{Glyph, Ink, Mark, Shape};

/// Takes the second column of a wide letter such as Hangul, and is never printed.
pub(super) const SECOND_HALF: char = '\0';

/// The text of each cell that has one, a column at a time.
pub(super) struct Texts(HashMap<(usize, usize), Vec<Inked>>);

impl Texts {
    pub(super) fn of(marks: &[Mark]) -> Self {
        let shown =
            marks.iter().filter(|mark| mark.look.glyph != Glyph::Hidden && !mark.is_empty());
        let texts = shown.filter_map(|mark| match &mark.shape {
            Shape::Text { at, text, .. } => Some((at.cell(), columns(text, mark.look.ink))),
            _ => None,
        });
        Self(texts.collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn width(&self) -> usize {
        self.0.values().map(Vec::len).max().unwrap_or(0)
    }

    /// Widens rows that have three columns for each cell's stamp. Also gives the new cell width.
    pub(super) fn beside_stamps(&self, rows: &[Vec<Inked>]) -> (Vec<Vec<Inked>>, usize) {
        let width = self.width();
        let cell = |place: (usize, usize), stamp: &[Inked]| {
            let text = self.0.get(&place).map_or(&[][..], Vec::as_slice);
            let mut cell = vec![BLANK; 1 + width - text.len().max(1)];
            cell.extend(text.iter().chain(stamp.iter().filter(|slot| slot.0 != ' ')));
            if cell.len() == width {
                cell.push(('.', Ink::Faint));
            }
            cell
        };
        let row = |(y, row): (usize, &Vec<Inked>)| {
            row.chunks(3).enumerate().map(|(x, stamp)| cell((x, y), stamp)).collect()
        };
        let mut rows: Vec<Vec<Vec<Inked>>> = rows.iter().enumerate().map(row).collect();
        let pitch = rows.iter().flatten().map(Vec::len).max().unwrap_or(0).max(3);
        rows.iter_mut().flatten().for_each(|cell| cell.resize(pitch, BLANK));
        (rows.iter().map(|row| row.concat()).collect(), pitch)
    }
}

fn columns(text: &str, ink: Ink) -> Vec<Inked> {
    let halves = text.chars().flat_map(|letter| {
        std::iter::once(letter).chain((letter.width() == Some(2)).then_some(SECOND_HALF))
    });
    halves.map(|half| (half, ink)).collect()
}
