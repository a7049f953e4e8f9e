//! A legal input.

use std::fmt;
use std::ops::ControlFlow;

use super::distinct::Distinct;
use super::line::Line;
use super::search::Search;
use super::square::Square;
use super::threads::Threads;
use super::{Error, Picture, Point, limits, parse};
use crate::Machine;
use crate::input::{ErrorKind, ParseError, Parsed};

/// Less text does not pay for starting a thread.
const BYTES_A_THREAD: usize = 1 << 16;

/// Lines `Ax + By + C = 0`. They display as `[[A, B, C], ...]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines {
    given: Vec<[i64; 3]>,
    /// The different lines that hold lattice points, with parallel ones side by side.
    pub(super) useful: Vec<Line>,
}

impl Lines {
    /// The most lines.
    pub const MAX_LINES: usize = limits::MAX_LINES;
    /// The most stars that a search will collect.
    pub const MAX_STARS: usize = 10_000_000;

    /// Takes each line as `[A, B, C]`. A repeated line counts once.
    ///
    /// # Errors
    /// If there are too many, `A = B = 0`, or a coefficient is `i64::MIN`.
    pub fn new(lines: Vec<[i64; 3]>) -> Result<Self, ErrorKind> {
        for (index, &line) in lines.iter().enumerate() {
            limits::check_line(index, line)?;
        }
        Ok(Self { useful: Distinct::among(&lines, Threads::ALONE).useful, given: lines })
    }

    /// Reads `[[A, B, C], ...]` with any kind of brackets, or `A B C` rows after an optional
    /// count, in any of the forms that [`input`](crate::input) lists.
    ///
    /// # Errors
    /// If the text is ambiguous, or holds lines that [`Lines::new`] would refuse.
    pub fn parse(text: &str) -> Result<Parsed<Self>, ParseError> {
        Self::parse_with(text, Threads::ALONE)
    }

    /// As [`Lines::parse`], with a long text shared between the threads of `machine`.
    ///
    /// # Errors
    /// The same as those of [`Lines::parse`].
    pub fn parse_on(text: &str, machine: Machine) -> Result<Parsed<Self>, ParseError> {
        Threads::run(machine.threads_for(text.len() / BYTES_A_THREAD), |threads| {
            Self::parse_with(text, threads)
        })
    }

    pub(super) fn parse_with(text: &str, threads: Threads) -> Result<Parsed<Self>, ParseError> {
        let Parsed { value: (given, useful), notices } = parse::lines(text, threads)?;
        Ok(Parsed { value: Self { given, useful }, notices })
    }

    /// The lines as they were given, repeats included.
    pub fn as_slice(&self) -> &[[i64; 3]] {
        &self.given
    }

    /// Every star once, in order. It takes O(n²) at worst, and memory for the lines and the stars.
    ///
    /// `progress` is called on this thread with the fraction done, and may cancel the search.
    ///
    /// # Errors
    /// [`Error::TooManyStars`] as soon as that is so, or [`Error::Cancelled`].
    pub fn stars(
        &self,
        machine: Machine,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Vec<Point>, Error> {
        self.search(None).run(&self.useful, machine, &mut progress)
    }

    /// The smallest rectangle that holds every star.
    ///
    /// # Errors
    /// Those of [`Lines::stars`], and [`Error::PictureTooLarge`] as soon as that is so. Where both
    /// limits are passed, the error is for whichever is met first.
    pub fn picture(
        &self,
        machine: Machine,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Picture, Error> {
        let search = self.search(Some(Picture::MAX_CELLS));
        search.run(&self.useful, machine, &mut progress).map(Picture::new)
    }

    fn search(&self, most_cells: Option<usize>) -> Search {
        Search { square: Square::choose(&self.useful), most_stars: Self::MAX_STARS, most_cells }
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("[")?;
        for (index, [a, b, c]) in self.given.iter().enumerate() {
            write!(out, "{}[{a}, {b}, {c}]", if index == 0 { "" } else { ", " })?;
        }
        out.write_str("]")
    }
}
