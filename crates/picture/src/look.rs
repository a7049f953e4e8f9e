//! How a kind of mark appears in each medium. Problems define their own looks as constants.

use puri_text::Text;

/// One kind of mark. Its form and glyph must tell it apart without its ink: a debug build refuses
/// to draw a picture in which two looks share a glyph.
#[derive(Debug)]
pub struct Look {
    /// Unique within a problem, and usable as an id in SVG.
    pub name: &'static str,
    /// What the legend calls it; empty for a look that needs no explaining.
    pub label: Text,
    pub ink: Ink,
    pub form: Form,
    pub glyph: Glyph,
}

impl Look {
    pub(super) fn is_in_legend(&self) -> bool {
        !self.label.en.is_empty()
    }
}

/// A colour, which each theme chooses for itself in `svg/light.css` and `svg/dark.css`.
/// A legend lists its looks in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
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
pub enum Form {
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
    /// For a text in a cell. `sample` stands for it in a legend.
    Text { sample: &'static str },
}

/// The drawing in a terminal. ASCII only: a Korean terminal may draw other symbols two columns wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Hidden,
    /// Three characters centred on each cell of the mark; a space leaves what is under it.
    Stamp(&'static str),
    /// One of `^v<>` where each segment starts.
    Heading,
    /// One of `-|/\` all along each segment.
    Slope,
    /// The mark's own text. The cells widen to hold it.
    Text,
}

impl Glyph {
    /// Every sign that this glyph can put in a cell, apart from a text.
    fn signs(self) -> Vec<&'static str> {
        match self {
            Self::Hidden | Self::Text => Vec::new(),
            Self::Stamp(stamp) => vec![stamp.trim()],
            Self::Heading => vec!["^", "v", "<", ">"],
            Self::Slope => vec!["-", "|", "/", "\\"],
        }
    }
}

/// The names of two looks that mean different things, but that a terminal would draw alike.
pub(super) fn sharing_a_glyph(looks: &[&Look]) -> Option<[&'static str; 2]> {
    looks.iter().enumerate().find_map(|(index, one)| {
        let signs = one.glyph.signs();
        let alike = |other: &Look| other.glyph.signs().iter().any(|sign| signs.contains(sign));
        let other = looks[..index].iter().find(|other| other.label != one.label && alike(other))?;
        Some([other.name, one.name])
    })
}
