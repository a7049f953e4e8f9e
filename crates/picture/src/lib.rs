//! Problem-neutral pictures.
//!
//! A problem describes what to draw as a [`Picture`]: scenes made of marks on a plane of cells.
//! The renderers here know marks and nothing of what they mean. Only `png`, which reads the
//! system's fonts, needs an operating system.
//!
//! This crate is internal to `puri`, and may change in any release.

mod layout;
mod look;
mod page;
mod plane;
#[cfg(feature = "png")]
mod png;
mod region;
mod scene;
mod svg;
mod table;
mod terminal;
#[cfg(test)]
mod tests;

pub use look::{Form, Glyph, Ink, Look};
pub use page::{Report, ReportedCase, ReportedMistake, ReportedPlace, page, report};
pub use plane::{Axis, Ground, Plane, Point};
#[cfg(feature = "png")]
pub use png::png;
pub use region::Region;
pub use scene::{
    Bookmark, CheckedAnswer, Fact, Facts, Frame, Mark, Note, Picture, Scene, Shape, Tone,
};
pub use svg::{Theme, svg};
pub use table::{Table, TableCell};
pub use terminal::{boards_side_by_side, boards_that_fit, styled_text};

/// Where a picture will be shown, which decides how much of a large board it can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Terminal { width: usize },
    Image,
    Page,
}

impl Medium {
    /// The most cells that fit along a side of a board.
    pub fn room(self, ground: Ground) -> usize {
        match self {
            Self::Terminal { width } => terminal::room(width, ground),
            Self::Image | Self::Page => 64,
        }
    }
}
