//! The usual kinds of layer. A problem gives each of its looks a name, a label in both languages,
//! and where it matters a colour and the three characters that stand for it in a terminal.

use puri_picture::{Form, Glyph, Ink, Look};
use puri_text::Text;

/// A look's name, unique in its problem, and its label in English and in Korean. A look with empty
/// labels is left out of the legend.
pub type Names = [&'static str; 3];

pub const NUMBER: Look =
    look(["number", "", ""], Ink::Strong, Form::Text { sample: "12" }, Glyph::Text);

/// For [`Sketch::bar`](super::Sketch::bar).
pub const BLOCKED: Look = look(
    ["barrier", "blocked step", "막힌 이동"],
    Ink::Red,
    Form::Line { width: 11.0, dashes: None, opacity: 1.0 },
    Glyph::Hidden,
);

/// Behind a piece that is too small to find on a large board.
pub const HALO: Look = icon(
    ["halo", "", ""],
    Ink::Violet,
    "",
    [r#"<circle r="135" fill-opacity=".14" stroke="currentColor" stroke-width="14"/>"#, ""],
);

/// With [`HIGHLIGHT`], what a tooltip speaks of.
pub const RING: Look = icon(
    ["ring", "", ""],
    Ink::Violet,
    "",
    [r#"<circle r="48" fill="none" stroke="currentColor" stroke-width="10"/>"#, ""],
);
pub const HIGHLIGHT: Look = tint(["highlight", "", ""], Ink::Violet, "");

pub(super) static SHAPES: [Look; 5] = [
    tint(["shape-0", "", ""], Ink::Grey, ""),
    tint(["shape-1", "", ""], Ink::Blue, ""),
    tint(["shape-2", "", ""], Ink::Green, ""),
    tint(["shape-3", "", ""], Ink::Amber, ""),
    tint(["shape-4", "", ""], Ink::Violet, ""),
];

const fn look([name, en, ko]: Names, ink: Ink, form: Form, glyph: Glyph) -> Look {
    Look { name, label: Text { en, ko }, ink, form, glyph }
}

/// An empty stamp is not drawn in a terminal.
const fn stamped(stamp: &'static str) -> Glyph {
    if stamp.is_empty() { Glyph::Hidden } else { Glyph::Stamp(stamp) }
}

/// Cells that cannot be entered.
pub const fn wall(names: Names) -> Look {
    look(names, Ink::Faint, Form::Solid, Glyph::Stamp(" # "))
}

pub const fn tint(names: Names, ink: Ink, stamp: &'static str) -> Look {
    look(names, ink, Form::Tint, stamped(stamp))
}

pub const fn hatch(names: Names, ink: Ink, stamp: &'static str) -> Look {
    look(names, ink, Form::Hatch, stamped(stamp))
}

/// For [`Sketch::block`](super::Sketch::block).
pub const fn frame(names: Names, ink: Ink, stamp: &'static str) -> Look {
    look(names, ink, Form::Frame, stamped(stamp))
}

/// A piece with a drawing of its own: its body and its emblem, as [`Form::Icon`] describes them.
pub const fn icon(names: Names, ink: Ink, stamp: &'static str, svg: [&'static str; 2]) -> Look {
    look(names, ink, Form::Icon { body: svg[0], emblem: svg[1] }, stamped(stamp))
}

/// The body of a round [`icon`].
pub const DISC: &str = r#"<circle class="rim" r="36" stroke-width="4"/>"#;

pub const fn disc(names: Names, ink: Ink, stamp: &'static str) -> Look {
    icon(names, ink, stamp, [DISC, ""])
}

pub const fn crosshair(names: Names, ink: Ink, stamp: &'static str) -> Look {
    let body = r#"<path fill="none" stroke="currentColor" stroke-width="9" d="M0-28a28 28 0 1 0 .1 0M0-42V-12M0 42V12M-42 0H-12M42 0H12"/>"#;
    icon(names, ink, stamp, [body, ""])
}

/// An arrow for each step. In a terminal it is `^v<>`, which only one look of a picture may use.
pub const fn arrows(names: Names, ink: Ink) -> Look {
    look(names, ink, Form::Arrows, Glyph::Heading)
}

/// A route that is planned.
pub const fn dotted(names: Names, ink: Ink, stamp: &'static str) -> Look {
    look(
        names,
        ink,
        Form::Line { width: 8.0, dashes: Some((0.1, 19.9)), opacity: 0.75 },
        stamped(stamp),
    )
}
