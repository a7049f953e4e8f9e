//! How lines and stars are drawn.

use puri_picture::{Form, Glyph, Ink, Look};
use puri_text::Text;

macro_rules! star {
    ($attributes:literal) => {
        concat!(
            "<path ",
            $attributes,
            r#" d="M0-40 11-14 39-12 18 7 24 34 0 20-24 34-18 7-39-12-11-14Z"/>"#
        )
    };
}

const STAR_LABEL: Text = Text { en: "star", ko: "별" };
const MISSING_LABEL: Text = Text { en: "missing star", ko: "빠진 별" };
const EXTRA_LABEL: Text = Text { en: "star that should not be there", ko: "없어야 할 별" };

/// A kind of star, as an icon and as one of a crowd of dots.
pub(super) struct Kind {
    pub(super) icon: Look,
    pub(super) dots: Look,
}

const fn kind(
    names: [&'static str; 2],
    label: Text,
    ink: Ink,
    body: &'static str,
    stamp: &'static str,
) -> Kind {
    let glyph = Glyph::Stamp(stamp);
    Kind {
        icon: Look { name: names[0], label, ink, form: Form::Icon { body, emblem: "" }, glyph },
        dots: Look { name: names[1], label, ink, form: Form::Dot { width: 30.0 }, glyph },
    }
}

pub(super) static STAR: Kind = kind(
    ["star", "star-dots"],
    STAR_LABEL,
    Ink::Amber,
    concat!(
        star!(r#"class="rim" stroke-width="14""#),
        star!(r#"stroke="currentColor" stroke-width="5""#)
    ),
    " * ",
);

pub(super) static MISSING: Kind = kind(
    ["missing", "missing-dots"],
    MISSING_LABEL,
    Ink::Blue,
    star!(r#"class="cut" stroke="currentColor" stroke-width="6""#),
    " ? ",
);

pub(super) static EXTRA: Kind = kind(
    ["extra", "extra-dots"],
    EXTRA_LABEL,
    Ink::Red,
    concat!(
        star!(r#"stroke="currentColor" stroke-width="8""#),
        r#"<path class="rim" stroke-width="6" d="M-9-8 9 10M9-8-9 10"/>"#
    ),
    " X ",
);

pub(super) const NEAR_MISS: Look = Look {
    name: "near-miss",
    label: Text { en: "crossing off the lattice", ko: "정수가 아닌 교점" },
    ink: Ink::Grey,
    form: Form::Icon {
        body: r#"<circle class="cut" r="11" stroke="currentColor" stroke-width="4" opacity=".85"/>"#,
        emblem: "",
    },
    glyph: Glyph::Hidden,
};

pub(super) const LINE: Look = Look {
    name: "line",
    label: Text { en: "line", ko: "직선" },
    ink: Ink::Blue,
    form: Form::Line { width: 4.5, dashes: None, opacity: 0.9 },
    glyph: Glyph::Slope,
};

/// For when there are so many that they would hide everything else.
pub(super) const FINE_LINE: Look = Look {
    form: Form::Line { width: 2.5, dashes: None, opacity: 0.3 },
    glyph: Glyph::Hidden,
    ..LINE
};

pub(super) const AXIS: Look = Look {
    name: "axis",
    label: Text { en: "axis", ko: "좌표축" },
    ink: Ink::Grey,
    form: Form::Line { width: 3.0, dashes: None, opacity: 0.8 },
    glyph: Glyph::Stamp(" : "),
};

pub(super) const BOX: Look = Look {
    name: "box",
    label: Text { en: "the answer's rectangle", ko: "출력하는 영역" },
    ink: Ink::Green,
    form: Form::Frame,
    glyph: Glyph::Stamp(" . "),
};
