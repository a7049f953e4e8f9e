//! A picture, or the judge's report, as one HTML file that needs no network.

mod listing;
mod packed;
mod report;

use askama::Template;

pub use report::{Report, ReportedCase, ReportedMistake, ReportedPlace, report};

use super::scene::looks_in;
use super::svg::{marks, style_sheet};
use super::{Picture, Theme};
use packed::PackedPicture;
use puri_text::Text;

/// Each module comes after those that it imports.
const PLAYER_MODULES: [&str; 4] = [
    include_str!("player/data.js"),
    include_str!("player/notes.js"),
    include_str!("player/board.js"),
    include_str!("player/controls.js"),
];

/// The frame of every page.
#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    title: &'a str,
    /// Markup from the other templates.
    body: String,
    theme: Theme,
}

/// A picture with its controls and legend.
#[derive(Template)]
#[template(path = "player.html")]
struct Player<'a> {
    picture: &'a Picture,
    /// Whether the picture is the whole page, and so has its main heading.
    alone: bool,
    packed: PackedPicture,
    definitions: String,
    /// A sample in SVG, and its name.
    legend: Vec<(String, Text)>,
}

pub fn page(picture: &Picture, theme: Theme) -> String {
    render(&Page { title: &picture.title, body: player(picture, true), theme })
}

impl Page<'_> {
    fn style_sheet(&self) -> String {
        format!("{}{}", include_str!("page.css"), style_sheet(self.theme))
    }

    fn colour_scheme(&self) -> &'static str {
        match self.theme {
            Theme::Auto => "light dark",
            Theme::Light => "light",
            Theme::Dark => "dark",
        }
    }
}

fn player(picture: &Picture, alone: bool) -> String {
    let looks = looks_in(&picture.frames);
    let legend = looks
        .iter()
        .filter(|look| look.is_in_legend())
        .map(|look| (marks::sample(look), look.label))
        .collect();
    let (packed, definitions) = (PackedPicture::new(picture), marks::definitions(&looks));
    render(&Player { picture, alone, packed, definitions, legend })
}

/// The player's modules as one. A page is a single file, and has nowhere to import from.
fn player_script() -> String {
    let lines = PLAYER_MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}

fn render(template: &impl Template) -> String {
    template.render().expect("writing to a string cannot fail")
}

/// A template's own words, in the user's language.
fn say(en: &'static str, ko: &'static str) -> &'static str {
    Text { en, ko }.get()
}
