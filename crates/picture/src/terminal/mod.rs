//! A picture as text: boards side by side, then their captions and a legend.

mod canvas;
mod texts;

use unicode_width::UnicodeWidthStr;

use super::scene::looks_in;
use super::{Facts, Form, Glyph, Ground, Look, Picture, Plane, Scene, Tone, layout};
use canvas::Canvas;
use puri_text::terminal::{BAD, BOLD, GOOD};

const GAP: usize = 3;
/// Leaves room for a short heading.
const NARROWEST_BOARD: usize = 6;
/// Sentences are hard to read across a very wide window.
const WIDEST_PROSE: usize = 100;

pub(super) fn room(width: usize, ground: Ground) -> usize {
    let longest_label = if ground == Ground::Tiles { 6 } else { 15 };
    (width.saturating_sub(longest_label) / canvas::pitch(ground)).clamp(1, 50)
}

/// The opening frame, with colours that `anstream` can strip.
pub fn styled_text(picture: &Picture, width: usize) -> String {
    let frame = picture.opening_frame();
    let prose_width = width.min(WIDEST_PROSE);
    let title = prose(&picture.title, prose_width).into_iter().map(|line| bold(&line));
    let summary = picture.summary.iter().flat_map(|text| prose(text, prose_width));
    let checked = picture.checked_answer.iter().flat_map(|checked| {
        let style = if checked.right { GOOD } else { BAD };
        let lines = prose(&checked.sentence, prose_width).into_iter();
        lines.map(move |line| format!("{style}{line}{style:#}"))
    });
    let mut blocks: Vec<Vec<String>> = vec![title.chain(summary).collect(), checked.collect()];

    let panel = |scene: &Scene| {
        headed(&scene.heading, Canvas::new(&scene.plane, &scene.marks).labelled_lines(width))
    };
    let panels: Vec<Vec<String>> = frame.scenes.iter().map(panel).collect();
    let each = panels.iter().map(|panel| widest(panel)).max().unwrap_or(0) + GAP;
    let rows = panels.chunks(layout::evenly(panels.len(), (width + GAP) / each));
    blocks.extend(rows.map(|row| beside(row, each)));

    let captions = frame.scenes.iter().flat_map(|scene| caption(scene, prose_width));
    blocks.push(captions.collect());
    blocks.push(frame.facts.iter().flat_map(|facts| figures(facts, prose_width)).collect());
    let legend = looks_in(std::slice::from_ref(frame)).into_iter().filter_map(legend_entry);
    blocks.push(packed(legend, prose_width));

    blocks.retain(|block| !block.is_empty());
    blocks.iter().map(|block| text(block)).collect::<Vec<_>>().join("\n")
}

/// How many boards [`boards_side_by_side`] can take at once.
pub fn boards_that_fit(plane: &Plane, width: usize) -> usize {
    let each = widest(&Canvas::new(plane, &[]).lines()).max(NARROWEST_BOARD);
    ((width + GAP) / (each + GAP)).max(1)
}

/// Boards under their headings, with no coordinates, captions or legend.
pub fn boards_side_by_side(scenes: &[Scene]) -> String {
    let panel = |scene: &Scene| {
        headed(&format!(" {}", scene.heading), Canvas::new(&scene.plane, &scene.marks).lines())
    };
    let panels: Vec<Vec<String>> = scenes.iter().map(panel).collect();
    let each = panels.iter().map(|panel| widest(panel)).max().unwrap_or(0);
    text(&beside(&panels, each.max(NARROWEST_BOARD) + GAP))
}

fn headed(heading: &str, mut board: Vec<String>) -> Vec<String> {
    if !heading.is_empty() {
        board.insert(0, bold(heading));
    }
    board
}

/// Starts a panel every `each` columns.
fn beside(panels: &[Vec<String>], each: usize) -> Vec<String> {
    let mut lines = vec![String::new(); panels.iter().map(Vec::len).max().unwrap_or(0)];
    for (place, panel) in panels.iter().enumerate() {
        for (line, part) in lines.iter_mut().zip(panel) {
            *line += &(" ".repeat(place * each - columns(line)) + part);
        }
    }
    lines
}

/// Under its scene's heading, or beside just the number of a heading such as "2. She gazes".
fn caption(scene: &Scene, width: usize) -> Vec<String> {
    let indent = if scene.heading.is_empty() { "" } else { "   " };
    let facts = scene.facts.iter().flat_map(|facts| figures(facts, width - indent.len()));
    let body = prose(&scene.caption, width - indent.len()).into_iter().chain(facts);
    let mut body: Vec<String> = body.map(|line| format!("{indent}{line}")).collect();
    match (body.first_mut(), scene.heading.as_bytes()) {
        (None, _) => body,
        (Some(first), [b'1'..=b'9', b'.', ..]) => {
            first.replace_range(..2, &bold(&scene.heading[..2]));
            body
        }
        _ => headed(&scene.heading, body),
    }
}

fn figures(facts: &Facts, width: usize) -> Vec<String> {
    let entries = facts.facts.iter().map(|fact| {
        let text = format!("{} {}", fact.name, fact.value);
        let text = text.trim();
        match fact.tone {
            Tone::Plain => text.to_owned(),
            Tone::Marked => bold(&format!("[{text}]")),
            Tone::Wrong => format!("{BAD}>>{text}<<{BAD:#}"),
        }
    });
    packed(std::iter::once(format!("{}:", facts.label)).chain(entries), width)
}

fn legend_entry(look: &Look) -> Option<String> {
    let glyph = match (look.glyph, look.form) {
        _ if !look.is_in_legend() => return None,
        (Glyph::Stamp(stamp), _) => stamp.trim(),
        (Glyph::Heading, _) => "^v<>",
        (Glyph::Slope, _) => "-|/\\",
        (Glyph::Text, Form::Text { sample }) => sample,
        (Glyph::Hidden | Glyph::Text, _) => return None,
    };
    let style = canvas::style(look.ink);
    Some(format!("{style}{glyph}{style:#} {}", look.label))
}

fn packed(entries: impl Iterator<Item = String>, width: usize) -> Vec<String> {
    let rows = layout::rows(entries, width as f64, 2.0, |entry| columns(entry) as f64);
    rows.into_iter().map(|row| row.join("  ")).collect()
}

fn prose(text: &str, width: usize) -> Vec<String> {
    layout::lines(text, width as f64, |word| word.width() as f64)
}

fn bold(text: &str) -> String {
    format!("{BOLD}{text}{BOLD:#}")
}

fn text(lines: &[String]) -> String {
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

fn columns(styled: &str) -> usize {
    anstream::adapter::strip_str(styled).map(UnicodeWidthStr::width).sum()
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| columns(line)).max().unwrap_or(0)
}
