//! A learner's picture, laid over the right one with their top left corners together.

use puri_engines::stars::Point as Star;

use super::window::Bounds;

/// A picture with more spare stars than this is not worth the memory that drawing it takes.
const MOST_EXTRA: usize = 100_000;

pub(super) struct Answer {
    /// `None` if it has no cells.
    pub(super) bounds: Option<Bounds>,
    pub(super) right: Vec<Star>,
    pub(super) extra: Vec<Star>,
    pub(super) missing: Vec<Star>,
}

impl Answer {
    /// `None` unless `output` is a JSON array of strings, with few enough stars.
    /// `stars` is sorted by x, then y.
    pub(super) fn read(output: &str, corner: Star, stars: &[Star]) -> Option<Self> {
        if output.matches('*').count() > stars.len() + MOST_EXTRA {
            return None;
        }
        let rows: Vec<String> = serde_json::from_str(output).ok()?;
        let at = |row: usize, column: usize| Star {
            x: corner.x.saturating_add(column as i128),
            y: corner.y.saturating_sub(row as i128),
        };
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let bounds = Bounds::around(
            (width > 0).then(|| [corner, at(rows.len() - 1, width - 1)]).into_iter().flatten(),
        );

        let mut found = vec![false; stars.len()];
        let (mut right, mut extra) = (Vec::new(), Vec::new());
        for (row, text) in rows.iter().enumerate() {
            for (column, _) in text.chars().enumerate().filter(|(_, cell)| *cell == '*') {
                let drawn = at(row, column);
                match stars.binary_search_by_key(&(drawn.x, drawn.y), |star| (star.x, star.y)) {
                    Ok(index) => {
                        found[index] = true;
                        right.push(drawn);
                    }
                    Err(_) => extra.push(drawn),
                }
            }
        }
        let missing = stars.iter().zip(found).filter(|(_, found)| !found).map(|(star, _)| *star);
        Some(Self { bounds, right, extra, missing: missing.collect() })
    }
}

/// Rows as people save them (one a line, or a list in either kind of quotes) as the site's JSON.
/// Anything else is left as it is, for the checker to describe.
pub(super) fn as_json(saved: &str) -> String {
    let separates = |c: char| c.is_whitespace() || "[]{}\"',".contains(c);
    let unfenced = saved.lines().filter(|line| !line.trim_start().starts_with("```"));
    let rows: Vec<&str> =
        unfenced.flat_map(|line| line.split(separates)).filter(|row| !row.is_empty()).collect();
    let is_a_picture = rows.iter().all(|row| row.chars().all(|cell| matches!(cell, '*' | '.')));
    if is_a_picture && !rows.is_empty() && serde_json::from_str::<Vec<String>>(saved).is_err() {
        serde_json::Value::from(rows).to_string()
    } else {
        saved.to_owned()
    }
}
