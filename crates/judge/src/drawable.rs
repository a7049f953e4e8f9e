//! What a problem implements so that its inputs can be drawn.

use puri_engines::Machine;

use puri_picture::{self as picture, Medium, Picture};
use puri_text::error::{Error, Result};
use puri_text::source::Source;
use puri_text::tr;

/// An input that can be drawn, solved.
pub trait Drawable {
    /// Only [`Medium::Page`] shows more than the opening frame.
    fn picture(&self, view: &View, medium: Medium) -> Result<Picture>;

    /// The file given to `show --answer`, in the form that a program would print.
    fn read_answer(&self, source: &Source) -> Result<String> {
        Ok(source.text().to_owned())
    }
}

/// What to draw of an input.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub machine: Machine,
    /// The turn to draw or to open at, from 1, for a problem that has turns.
    pub turn: Option<usize>,
    /// What the learner's program printed, not yet made harmless.
    pub output: Option<&'a str>,
    /// The id and variant of a mistake whose outcome goes beside the right one.
    pub mistake: Option<(&'a str, Option<&'a str>)>,
}

impl View<'_> {
    pub fn new(machine: Machine) -> Self {
        Self { machine, turn: None, output: None, mistake: None }
    }

    /// For a problem that has no turns.
    pub fn refuse_turn(&self) -> Result<()> {
        if self.turn.is_some() {
            return Err(Error::Message(tr!(
                "this problem has no turns; leave out --turn",
                "이 문제에는 턴이 없습니다. --turn을 빼 주세요"
            )));
        }
        Ok(())
    }
}

/// Draws for a terminal of `width` columns, with colours that `anstream` can strip.
pub fn styled_text(drawable: &dyn Drawable, view: &View, width: usize) -> Result<String> {
    Ok(picture::styled_text(&drawable.picture(view, Medium::Terminal { width })?, width))
}
