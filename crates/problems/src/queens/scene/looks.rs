//! How queens and their faults are drawn.

use puri_picture::{Form, Glyph, Ink, Look};
use puri_text::Text;

macro_rules! crown {
    ($attributes:literal) => {
        concat!(
            "<g ",
            $attributes,
            r#"><path d="M-23 17-32-17-14-1 0-27 14-1 32-17 23 17Z"/><circle cx="-32" cy="-19" r="6"/><circle cy="-29" r="6"/><circle cx="32" cy="-19" r="6"/><rect x="-25" y="22" width="50" height="10" rx="4"/></g>"#
        )
    };
}

const QUEEN_LABEL: Text = Text { en: "queen", ko: "퀸" };
const FIXED_LABEL: Text = Text { en: "fixed queen", ko: "고정된 퀸" };

pub(super) const QUEEN: Look = Look {
    name: "queen",
    label: QUEEN_LABEL,
    ink: Ink::Strong,
    form: Form::Icon { body: crown!(""), emblem: "" },
    glyph: Glyph::Stamp(" Q "),
};

pub(super) const FIXED: Look = Look {
    name: "fixed",
    label: FIXED_LABEL,
    ink: Ink::Blue,
    form: Form::Icon {
        body: r#"<rect x="-45" y="-45" width="90" height="90" rx="12"/>"#,
        emblem: crown!(r#"class="cut" transform="scale(.85)""#),
    },
    glyph: Glyph::Stamp("[Q]"),
};

pub(super) const CLASHING: Look = Look {
    name: "clashing",
    label: Text { en: "queen under attack", ko: "공격받는 퀸" },
    ink: Ink::Red,
    form: Form::Icon {
        body: r#"<circle class="cut" r="43" stroke="currentColor" stroke-width="7"/>"#,
        emblem: crown!(r#"transform="scale(.72)""#),
    },
    glyph: Glyph::Stamp("(Q)"),
};

pub(super) const ABANDONED: Look = Look {
    name: "abandoned",
    label: Text { en: "fixed queen left out", ko: "빠뜨린 고정 퀸" },
    ink: Ink::Red,
    form: Form::Icon {
        body: r#"<rect x="-42" y="-42" width="84" height="84" rx="12" fill="none" stroke="currentColor" stroke-width="6" stroke-dasharray="12 12"/>"#,
        emblem: crown!(r#"opacity=".4" transform="scale(.75)""#),
    },
    glyph: Glyph::Stamp("[!]"),
};

pub(super) const QUEEN_DOTS: Look = Look {
    name: "queen-dots",
    label: Text { en: "queens, from afar", ko: "퀸 (축소)" },
    ink: Ink::Strong,
    form: Form::Dot { width: 17.0 },
    glyph: Glyph::Stamp(" * "),
};

pub(super) const FIXED_DOTS: Look = Look {
    name: "fixed-dots",
    label: FIXED_LABEL,
    ink: Ink::Blue,
    form: Form::Dot { width: 40.0 },
    glyph: Glyph::Stamp(" F "),
};

pub(super) const CLASH: Look = Look {
    name: "clash",
    label: Text { en: "shared line", ko: "같은 열이나 대각선" },
    ink: Ink::Red,
    form: Form::Line { width: 9.0, dashes: None, opacity: 0.9 },
    glyph: Glyph::Slope,
};

pub(super) const EMPTY_ROW: Look = Look {
    name: "empty-row",
    label: Text { en: "row with no queen on the board", ko: "퀸이 없는 행" },
    ink: Ink::Red,
    form: Form::Hatch,
    glyph: Glyph::Stamp(" ? "),
};
