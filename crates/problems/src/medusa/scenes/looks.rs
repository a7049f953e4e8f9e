//! How the pieces and the ground are drawn.

use puri_kit::looks::{arrows, dotted, hatch, icon, tint, wall};
use puri_picture::{Glyph, Ink, Look};

pub(super) const WALL: Look = wall(["wall", "not a road", "도로가 아닌 칸"]);
pub(super) const SIGHT: Look = tint(["sight", "her sight", "메두사의 시야"], Ink::Amber, " + ");
pub(super) const SHADOW: Look = hatch(["shadow", "shadow", "가려진 칸"], Ink::Grey, " ~ ");
pub(super) const ROUTE: Look = dotted(["route", "her route", "메두사의 경로"], Ink::Green, " o ");
pub(super) const STEP: Look = arrows(["step", "a warrior's step", "전사의 이동"], Ink::Blue);
pub(super) const HER_STEP: Look = Look {
    glyph: Glyph::Stamp(" m "),
    ..arrows(["her-step", "her last cell", "메두사의 직전 위치"], Ink::Violet)
};

pub(super) const MEDUSA: Look =
    icon(["medusa", "Medusa", "메두사"], Ink::Violet, " M ", [DISC, FACE]);
pub(super) const WARRIOR: Look = icon(
    ["warrior", "warrior, or a stack", "전사 (숫자는 인원)"],
    Ink::Blue,
    " W ",
    [SHIELD, SWORD],
);
pub(super) const STONE: Look =
    icon(["stone", "turned to stone", "돌이 된 전사"], Ink::Grey, " S ", [ROCK, CRACK]);
pub(super) const FORMER_PLACE: Look =
    icon(["former-place", "where it stood", "이동 전 위치"], Ink::Blue, "", [SMALL_SHIELD, ""]);
pub(super) const ARRIVED: Look =
    icon(["arrived", "reached her cell", "메두사 칸에 온 전사"], Ink::Blue, "", [SMALL_DISC, ""]);
pub(super) const TRAMPLED: Look =
    icon(["trampled", "stepped on", "메두사에게 밟힌 전사"], Ink::Blue, "x  ", [CROSS, ""]);
pub(super) const ATTACK: Look = icon(["attack", "attack", "공격"], Ink::Red, "!  ", [BURST, ""]);
pub(super) const HOUSE: Look = icon(["house", "house", "집"], Ink::Green, " H ", [HUT, DOOR]);
pub(super) const PARK: Look = icon(["park", "park", "공원"], Ink::Green, " P ", [TREE, ""]);

const DISC: &str = r#"<circle class="rim" r="44" stroke-width="4"/>"#;
const SMALL_DISC: &str = r#"<circle class="rim" r="26" stroke-width="4"/>"#;
const FACE: &str = concat!(
    r#"<g id="snakes" class="cut"><path class="rim" style="fill:none" stroke-width="5" d="M4-5C-1-14 14-17 8-25S8-35 13-33M11-1C14-12 24-6 23-16S28-24 30-21M15 7C22-1 24 10 30 4S35-2 35-2M15 17C22 12 20 24 27 21"/>"#,
    r#"<circle cx="13" cy="-33" r="4"/><circle cx="30" cy="-21" r="4"/><circle cx="35" cy="-2" r="4"/><circle cx="28" cy="21" r="4"/></g>"#,
    r##"<use href="#snakes" transform="scale(-1 1)"/><path class="cut" d="M-16 10a16 16 0 0 1 32 0c0 13-9 24-16 24s-16-11-16-24"/>"##,
    r#"<path d="M-13 8l11 5q-9 6-11-5M13 8l-11 5q9 6 11-5M-4 24q4-2 8 0-4 4-8 0"/>"#
);
const SHIELD: &str = r#"<path class="rim" stroke-width="4" d="M0-37Q14-28 31-27V1Q31 26 0 39-31 26-31 1V-27Q-14-28 0-37Z"/>"#;
const SMALL_SHIELD: &str = r#"<path class="cut" stroke="currentColor" stroke-width="9" transform="scale(.42)" d="M0-37Q14-28 31-27V1Q31 26 0 39-31 26-31 1V-27Q-14-28 0-37Z"/>"#;
const SWORD: &str = r#"<path class="cut" d="M0-25l5 8V6h8v6H3v12H-3V12H-13V6h8V-17Z"/>"#;
const ROCK: &str =
    r#"<path class="rim" stroke-width="4" d="M-15-35 17-32 35-8 38 22 26 34H-27L-38 18-33-14Z"/>"#;
const CRACK: &str = r#"<path class="rim" fill="none" stroke-width="4" d="M3-32-5-13 8 0 1 18M8 0 22 5M-5-13-18-8"/>"#;
const CROSS: &str = r#"<circle class="cut" r="23" stroke="currentColor" stroke-width="5"/><path stroke="currentColor" stroke-width="7" d="M-9-9 9 9M9-9-9 9"/>"#;
const BURST: &str = r#"<path d="M0-58 12-40 33-53 31-29 56-26 41-6 60 10 37 18 42 44 18 37 8 60-6 41-28 54-29 30-55 29-41 8-60-9-37-18-42-44-17-38Z"/>"#;
const HUT: &str = r#"<path d="M0-30 32-1H23V27H-23V-1H-32Z"/>"#;
const DOOR: &str = r#"<path class="cut" d="M-7 8H7V27H-7Z"/>"#;
const TREE: &str = r#"<circle cy="-18" r="17"/><circle cx="-15" cy="1" r="16"/><circle cx="15" cy="1" r="16"/><path d="M-5 0H5V32H-5Z"/>"#;
