//! A picture as one SVG sheet: the title, the scenes in a grid, then a legend.

pub(super) mod board;
mod column;
pub(super) mod marks;

use askama::filters::{Html, escape};

use super::scene::looks_in;
use super::{Picture, Scene, layout};
use board::Board;
use column::{ASIDE, BODY, Column, HEADING, RIGHT, TITLE, WRONG};
use puri_text::Language;

const MARGIN: f64 = 28.0;
const GUTTER: f64 = 28.0;
const WIDEST: f64 = 1300.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

/// The rules for every class that boards and marks use.
pub(super) fn style_sheet(theme: Theme) -> String {
    let (light, dark) = (include_str!("light.css"), include_str!("dark.css"));
    let colours = match theme {
        Theme::Auto => &format!("{light}@media (prefers-color-scheme:dark){{\n{dark}}}\n"),
        Theme::Light => light,
        Theme::Dark => dark,
    };
    format!("{}{colours}", include_str!("marks.css"))
}

fn font_families() -> String {
    let latin = "'Helvetica Neue',Arial,'Liberation Sans'";
    let korean =
        "'Apple SD Gothic Neo','Malgun Gothic','Noto Sans CJK KR','Noto Sans KR',NanumGothic";
    match Language::current() {
        Language::En => format!("{latin},sans-serif"),
        Language::Ko => format!("{korean},{latin},sans-serif"),
    }
}

pub fn svg(picture: &Picture, theme: Theme) -> String {
    let frame = picture.opening_frame();
    let count = frame.scenes.len();
    let boards: Vec<Board> = frame.scenes.iter().map(|scene| board(scene, count)).collect();
    let panel_width = boards.iter().map(|board| board.width).fold(0.0, f64::max);
    let per_row = layout::evenly(count, ((WIDEST + GUTTER) / (panel_width + GUTTER)) as usize);
    let width = ((panel_width + GUTTER) * per_row as f64 - GUTTER).max(480.0);
    let panel_width = if per_row == 1 { width } else { panel_width };

    let mut sheet = Column::new(width);
    sheet.paragraph(&picture.title, TITLE);
    picture.summary.iter().for_each(|text| sheet.paragraph(text, ASIDE));
    if let Some(checked) = &picture.checked_answer {
        sheet.skip(6.0);
        sheet.paragraph(&checked.sentence, if checked.right { RIGHT } else { WRONG });
    }
    for (scenes, boards) in frame.scenes.chunks(per_row).zip(boards.chunks(per_row)) {
        sheet.skip(18.0);
        let mut tallest: f64 = 0.0;
        for (index, (scene, board)) in scenes.iter().zip(boards).enumerate() {
            let panel = panel(scene, board, panel_width);
            sheet.place(index as f64 * (panel_width + GUTTER), &panel.markup);
            tallest = tallest.max(panel.height);
        }
        sheet.skip(tallest);
    }
    frame.facts.iter().for_each(|facts| sheet.figures(facts));
    let looks = looks_in(std::slice::from_ref(frame));
    sheet.skip(14.0);
    sheet.legend(&looks);

    let (width, height) = ((width + 2.0 * MARGIN).ceil(), (sheet.height + 1.6 * MARGIN).ceil());
    let Ok(title) = escape(&picture.title, Html);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{}">
<title>{title}</title>
<style>
{}</style>
{}
<rect class="paper" width="{width}" height="{height}"/>
<g transform="translate({MARGIN} {MARGIN})">{}</g>
</svg>
"#,
        font_families(),
        style_sheet(theme),
        marks::definitions(&looks),
        sheet.markup
    )
}

/// Boards get smaller as they get more numerous, but keep cells that can be read.
fn board(scene: &Scene, among: usize) -> Board {
    let cells = scene.plane.longer_side() as f64;
    let side = match among {
        1 => (cells * 56.0).clamp(360.0, 760.0),
        2 => (cells * 44.0).clamp(300.0, 560.0),
        _ if cells <= 9.0 => 268.0,
        _ if cells <= 16.0 && among != 4 => 380.0,
        _ => 560.0,
    };
    let side_for_texts = cells * 8.0 * scene.text_width() as f64;
    Board::new(&scene.plane, side_for_texts.max(side))
}

fn panel(scene: &Scene, board: &Board, width: f64) -> Column {
    let mut panel = Column::new(width);
    panel.paragraph(&scene.heading, HEADING);
    let marks = marks::elements(scene).concat();
    let Board { width, height, view_box, ground } = board;
    panel.place(
        0.0,
        &format!(
            r#"<svg width="{width:.0}" height="{height:.0}" viewBox="{view_box}">{ground}{marks}</svg>"#
        ),
    );
    panel.skip(height + 6.0);
    panel.paragraph(&scene.caption, BODY);
    scene.facts.iter().for_each(|facts| panel.figures(facts));
    panel
}
