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
            r#"<path class="rim" fill="none" stroke-width="5" d="M0-8c-7-9 7-13 0-23M-10-4c-11-4-2-14-11-20M10-4c11-4 2-14 11-20M-15 4c-11 3-7-10-17-10M15 4c11 3 7-10 17-10M-15 14c-8-3-8 6-15 3M15 14c8-3 8 6 15 3"/>"#,
            r#"<g class="cut"><circle cy="-32" r="4.5"/><circle cx="-21" cy="-25" r="4.5"/><circle cx="21" cy="-25" r="4.5"/><circle cx="-33" cy="-7" r="4.5"/><circle cx="33" cy="-7" r="4.5"/><path d="M-18 7a18 17 0 0 1 36 0c0 15-10 26-18 26s-18-11-18-26"/></g>"#,
            r#"<path d="M-14 5l11 5q-9 7-11-5M14 5l-11 5q9 7 11-5M-5 22q5-2 10 0-5 5-10 0"/>"#
        ),
    },
    glyph: Glyph::Stamp(" M "),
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
    label: Text { en: "warrior (number: how many)", ko: "전사 (숫자는 인원)" },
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
    label: Text { en: "where it stood", ko: "원래 자리" },
    ink: Ink::Blue,
    form: Form::Icon {
        body: shield!(
            r#"class="cut" stroke="currentColor" stroke-width="9" transform="scale(.42)""#
        ),
        emblem: "",
    },
    glyph: Glyph::Hidden,
};

/// Drawn at the corner of her cell, with a count.
const fn badge(name: &'static str, label: Text, ink: Ink, body: &'static str) -> Look {
    Look { name, label, ink, form: Form::Icon { body, emblem: "" }, glyph: Glyph::Hidden }
}

pub(super) const ARRIVED: Look = badge(
    "arrived",
    Text { en: "on her cell", ko: "메두사에게 닿은 전사" },
    Ink::Blue,
    r#"<circle class="rim" r="27" stroke-width="4"/>"#,
);

pub(super) const TRAMPLED: Look = Look {
    name: "trampled",
    label: Text { en: "stepped on", ko: "밟힌 전사" },
    ink: Ink::Blue,
    form: Form::Icon {
        body: r#"<path fill="none" stroke="currentColor" stroke-width="10" d="M-42-42 42 42M42-42-42 42"/>"#,
        emblem: "",
    },
    glyph: Glyph::Stamp("x x"),
};

pub(super) const ATTACK: Look = Look {
    name: "attack",
    label: Text { en: "attack", ko: "공격" },
    ink: Ink::Red,
    form: Form::Icon {
        body: r#"<path d="M0-58 12-40 33-53 31-29 56-26 41-6 60 10 37 18 42 44 18 37 8 60-6 41-28 54-29 30-55 29-41 8-60-9-37-18-42-44-17-38Z"/>"#,
        emblem: "",
    },
    glyph: Glyph::Stamp("! !"),
};

pub(super) const HOUSE: Look = Look {
    name: "house",
    label: Text { en: "house", ko: "집" },
    ink: Ink::Green,
    form: Form::Icon { body: r#"<path d="M0-30 32-1H23V27H7V8H-7V27H-23V-1H-32Z"/>"#, emblem: "" },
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

pub(super) const ROUTE: Look = Look {
    name: "route",
    label: Text { en: "her route", ko: "메두사의 경로" },
    ink: Ink::Green,
    form: Form::Line { width: 8.0, dashes: Some((0.1, 19.9)), opacity: 0.75 },
    glyph: Glyph::Stamp(" o "),
};

pub(super) const HER_STEP: Look = Look {
    name: "her-step",
    label: Text { en: "her step", ko: "메두사의 이동" },
    ink: Ink::Violet,
    form: Form::Arrows,
    glyph: Glyph::Heading,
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
    label: Text { en: "step blocked by her sight", ko: "시야에 막힌 이동" },
    ink: Ink::Red,
    form: Form::Line { width: 11.0, dashes: None, opacity: 1.0 },
    glyph: Glyph::Hidden,
};
