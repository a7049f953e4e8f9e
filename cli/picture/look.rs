//! How a kind of mark appears in each medium. Problems define their own looks as constants.

use crate::text::Text;

/// One kind of mark. Its form and glyph must tell it apart without its ink.
#[derive(Debug)]
pub(crate) struct Look {
    /// Unique within a problem, and usable as an id in SVG.
    pub(crate) name: &'static str,
    /// What the legend calls it; empty for a look that needs no explaining.
    pub(crate) label: Text,
    pub(crate) ink: Ink,
    pub(crate) form: Form,
    pub(crate) glyph: Glyph,
}

impl Look {
    pub(super) fn is_in_legend(&self) -> bool {
        !self.label.en.is_empty()
    }
}

/// A colour, which each theme chooses for itself in `svg/light.css` and `svg/dark.css`.
/// A legend lists its looks in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ink {
    Strong,
    Violet,
    Amber,
    Blue,
    Grey,
    Red,
    Green,
    Faint,
}

/// The drawing in images. Lengths are in hundredths of a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Form {
    /// For an area.
    Solid,
    /// For an area: see-through, with an outline.
    Tint,
    /// For an area.
    Hatch,
    /// For a token: SVG centred on the origin, in `currentColor` and the classes `cut` (fill) and
    /// `rim` (stroke) for the paper's colour. A token's count takes the place of the emblem.
    Icon { body: &'static str, emblem: &'static str },
    /// For a path. `dashes` is a length and a gap.
    Line { width: f64, dashes: Option<(f64, f64)>, opacity: f64 },
    /// For a path of two points: the rectangle with those corners, dashed and faintly filled.
    Frame,
    /// For a path: an arrow for each of its segments.
    Arrows,
    /// For dots.
    Dot { width: f64 },
}

/// The drawing in a terminal. ASCII only: a Korean terminal may draw other symbols two columns wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyph {
    Hidden,
    /// Three characters centred on each cell of the mark; a space leaves what is under it.
    Stamp(&'static str),
    /// One of `^v<>` where each segment starts.
    Heading,
    /// One of `-|/\` all along each segment.
    Slope,
}
