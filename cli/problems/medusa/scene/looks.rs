//! How the pieces and the ground are drawn.

use crate::picture::{Form, Glyph, Ink, Look};
use crate::text::Text;

pub(super) const MEDUSA: Look = Look {
    name: "medusa",
    label: Text { en: "Medusa", ko: "메두사" },
    ink: Ink::Violet,
    form: Form::Icon {
        body: r#"<circle class="rim" r="44" stroke-width="4"/>"#,
        emblem: concat!(
            r#"<g id="snakes" class="cut"><path class="rim" style="fill:none" stroke-width="5" d="M4-5C-1-14 14-17 8-25S8-35 13-33M11-1C14-12 24-6 23-16S28-24 30-21M15 7C22-1 24 10 30 4S35-2 35-2M15 17C22 12 20 24 27 21"/>"#,
            r#"<circle cx="13" cy="-33" r="4"/><circle cx="30" cy="-21" r="4"/><circle cx="35" cy="-2" r="4"/><circle cx="28" cy="21" r="4"/></g>"#,
            r##"<use href="#snakes" transform="scale(-1 1)"/><path class="cut" d="M-16 10a16 16 0 0 1 32 0c0 13-9 24-16 24s-16-11-16-24"/>"##,
            r#"<path d="M-13 8l11 5q-9 6-11-5M13 8l-11 5q9 6 11-5M-4 24q4-2 8 0-4 4-8 0"/>"#
        ),
    },
    glyph: Glyph::Stamp(" M "),
};

/// On a large board she is too small to find without it.
pub(super) const HALO: Look = Look {
    name: "halo",
    label: Text { en: "", ko: "" },
    form: Form::Icon {
        body: r#"<circle r="135" fill-opacity=".14" stroke="currentColor" stroke-width="14"/>"#,
        emblem: "",
    },
    glyph: Glyph::Hidden,
    ..MEDUSA
};

macro_rules! shield {
    ($attributes:literal) => {
        concat!(
            "<path ",
            $attributes,
            r#" d="M0-37Q14-28 31-27V1Q31 26 0 39-31 26-31 1V-27Q-14-28 0-37Z"/>"#
        )
    };
}

pub(super) const WARRIOR: Look = Look {
    name: "warrior",
    label: Text { en: "warrior, or a stack", ko: "전사 (숫자는 인원)" },
    ink: Ink::Blue,
    form: Form::Icon {
        body: shield!(r#"class="rim" stroke-width="4""#),
        emblem: r#"<path class="cut" d="M0-25l5 8V6h8v6H3v12H-3V12H-13V6h8V-17Z"/>"#,
    },
    glyph: Glyph::Stamp(" W "),
};

pub(super) const STONE: Look = Look {
    name: "stone",
    label: Text { en: "turned to stone", ko: "돌이 된 전사" },
    ink: Ink::Grey,
    form: Form::Icon {
        body: r#"<path class="rim" stroke-width="4" d="M-15-35 17-32 35-8 38 22 26 34H-27L-38 18-33-14Z"/>"#,
        emblem: r#"<path class="rim" fill="none" stroke-width="4" d="M3-32-5-13 8 0 1 18M8 0 22 5M-5-13-18-8"/>"#,
    },
    glyph: Glyph::Stamp(" S "),
};

pub(super) const FORMER_PLACE: Look = Look {
    name: "former-place",
    label: Text { en: "where it stood", ko: "이동 전 위치" },
    ink: Ink::Blue,
    form: Form::Icon {
        body: shield!(
            r#"class="cut" stroke="currentColor" stroke-width="9" transform="scale(.42)""#
        ),
        emblem: "",
    },
    glyph: Glyph::Hidden,
};

pub(super) const ARRIVED: Look = Look {
    name: "arrived",
    label: Text { en: "reached her cell", ko: "메두사 칸에 온 전사" },
    ink: Ink::Blue,
    form: Form::Icon { body: r#"<circle class="rim" r="26" stroke-width="4"/>"#, emblem: "" },
    glyph: Glyph::Hidden,
};

pub(super) const TRAMPLED: Look = Look {
    name: "trampled",
    label: Text { en: "stepped on", ko: "메두사에게 밟힌 전사" },
    ink: Ink::Blue,
    form: Form::Icon {
        body: r#"<circle class="cut" r="23" stroke="currentColor" stroke-width="5"/><path stroke="currentColor" stroke-width="7" d="M-9-9 9 9M9-9-9 9"/>"#,
        emblem: "",
    },
    glyph: Glyph::Stamp("x  "),
};

pub(super) const ATTACK: Look = Look {
    name: "attack",
    label: Text { en: "attack", ko: "공격" },
    ink: Ink::Red,
    form: Form::Icon {
        body: r#"<path d="M0-58 12-40 33-53 31-29 56-26 41-6 60 10 37 18 42 44 18 37 8 60-6 41-28 54-29 30-55 29-41 8-60-9-37-18-42-44-17-38Z"/>"#,
        emblem: "",
    },
    glyph: Glyph::Stamp("!  "),
};

pub(super) const HOUSE: Look = Look {
    name: "house",
    label: Text { en: "house", ko: "집" },
    ink: Ink::Green,
    form: Form::Icon {
        body: r#"<path d="M0-30 32-1H23V27H-23V-1H-32Z"/>"#,
        emblem: r#"<path class="cut" d="M-7 8H7V27H-7Z"/>"#,
    },
    glyph: Glyph::Stamp(" H "),
};

pub(super) const PARK: Look = Look {
    name: "park",
    label: Text { en: "park", ko: "공원" },
    ink: Ink::Green,
    form: Form::Icon {
        body: r#"<circle cy="-18" r="17"/><circle cx="-15" cy="1" r="16"/><circle cx="15" cy="1" r="16"/><path d="M-5 0H5V32H-5Z"/>"#,
        emblem: "",
    },
    glyph: Glyph::Stamp(" P "),
};

pub(super) const WALL: Look = Look {
    name: "wall",
    label: Text { en: "not a road", ko: "도로가 아닌 칸" },
    ink: Ink::Faint,
    form: Form::Solid,
    glyph: Glyph::Stamp(" # "),
};

pub(super) const SIGHT: Look = Look {
    name: "sight",
    label: Text { en: "her sight", ko: "메두사의 시야" },
    ink: Ink::Amber,
    form: Form::Tint,
    glyph: Glyph::Stamp(" + "),
};

pub(super) const SHADOW: Look = Look {
    name: "shadow",
    label: Text { en: "shadow", ko: "가려진 칸" },
    ink: Ink::Grey,
    form: Form::Hatch,
    glyph: Glyph::Stamp(" ~ "),
};

/// The shadow that hides the warrior who is pointed at.
pub(super) const ONE_SHADOW: Look = Look {
    name: "one-shadow",
    label: Text { en: "", ko: "" },
    ink: Ink::Violet,
    form: Form::Tint,
    glyph: Glyph::Hidden,
};

/// A ring around the warrior that casts that shadow.
pub(super) const CASTER: Look = Look {
    name: "caster",
    form: Form::Icon {
        body: r#"<circle r="48" fill="none" stroke="currentColor" stroke-width="10"/>"#,
        emblem: "",
    },
    ..ONE_SHADOW
};

pub(super) const ROUTE: Look = Look {
    name: "route",
    label: Text { en: "her route", ko: "메두사의 경로" },
    ink: Ink::Green,
    form: Form::Line { width: 8.0, dashes: Some((0.1, 19.9)), opacity: 0.75 },
    glyph: Glyph::Stamp(" o "),
};

pub(super) const HER_STEP: Look = Look {
    name: "her-step",
    label: Text { en: "her last cell", ko: "메두사의 직전 위치" },
    ink: Ink::Violet,
    form: Form::Arrows,
    glyph: Glyph::Stamp(" m "),
};

pub(super) const STEP: Look = Look {
    name: "step",
    label: Text { en: "a warrior's step", ko: "전사의 이동" },
    ink: Ink::Blue,
    form: Form::Arrows,
    glyph: Glyph::Heading,
};

pub(super) const BARRIER: Look = Look {
    name: "barrier",
    label: Text { en: "blocked step", ko: "막힌 이동" },
    ink: Ink::Red,
    form: Form::Line { width: 11.0, dashes: None, opacity: 1.0 },
    glyph: Glyph::Hidden,
};
