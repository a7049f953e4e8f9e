//! Problem-neutral pictures.
//!
//! A problem describes what to draw as a [`Picture`]: scenes made of marks on a plane of cells.
//! The renderers here know marks and nothing of what they mean.

mod layout;
mod look;
mod page;
mod plane;
mod png;
mod region;
mod scene;
mod svg;
mod terminal;
#[cfg(test)]
mod tests;

use puri::Machine;

pub(crate) use look::{Form, Glyph, Ink, Look};
pub(crate) use page::{Report, ReportedCase, ReportedMistake, page, report};
pub(crate) use plane::{Axis, Ground, Plane, Point};
pub(crate) use png::png;
pub(crate) use region::Region;
pub(crate) use scene::{
    Bookmark, CheckedAnswer, Fact, Facts, Frame, Mark, Note, Picture, Scene, Shape, Tone,
};
pub(crate) use svg::{Theme, svg};
pub(crate) use terminal::{boards_side_by_side, boards_that_fit, styled_text};

use crate::error::{Error, Result};
use crate::text::source::Source;
use crate::text::tr;

/// An input that can be drawn, solved.
pub(crate) trait Drawable {
    /// Only [`Medium::Page`] shows more than the opening frame.
    fn picture(&self, view: &View, medium: Medium) -> Result<Picture>;

    /// The file given to `show --answer`, in the form that a program would print.
    fn read_answer(&self, source: &Source) -> Result<String> {
        Ok(source.text().to_owned())
    }
}

/// What to draw of an input.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(crate) machine: Machine,
    /// The turn to draw or to open at, from 1, for a problem that has turns.
    pub(crate) turn: Option<usize>,
    /// What the learner's program printed, not yet made harmless.
    pub(crate) output: Option<&'a str>,
    /// The id and variant of a mistake whose outcome goes beside the right one.
    pub(crate) mistake: Option<(&'a str, Option<&'a str>)>,
}

impl View<'_> {
    pub(crate) fn new(machine: Machine) -> Self {
        Self { machine, turn: None, output: None, mistake: None }
    }

    /// For a problem that has no turns.
    pub(crate) fn refuse_turn(&self) -> Result<()> {
        if self.turn.is_some() {
            return Err(Error::Message(tr!(
                "this problem has no turns; leave out --turn",
                "이 문제에는 턴이 없습니다. --turn을 빼 주세요"
            )));
        }
        Ok(())
    }
}

/// Where a picture will be shown, which decides how much of a large board it can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Terminal { width: usize },
    Image,
    Page,
}

impl Medium {
    /// The terminal that standard output goes to; else `COLUMNS`, else 80 columns.
    pub(crate) fn terminal() -> Self {
        Self::Terminal { width: terminal::width() }
    }

    /// The most cells that fit along a side of a board.
    pub(crate) fn room(self, ground: Ground) -> usize {
        match self {
            Self::Terminal { width } => terminal::room(width, ground),
            Self::Image | Self::Page => 64,
        }
    }
}

/// Draws for the terminal, with colours that `anstream` can strip.
pub(crate) fn terminal(drawable: &dyn Drawable, view: &View) -> Result<String> {
    Ok(styled_text(&drawable.picture(view, Medium::terminal())?))
}
