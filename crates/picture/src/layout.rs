//! Fits words, figures and boards into rows, in whatever unit a medium measures.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

/// What `textwrap` needs to know of something that is not a word in a terminal.
#[derive(Debug)]
struct Size {
    width: f64,
    gap: f64,
}

impl Fragment for Size {
    fn width(&self) -> f64 {
        self.width
    }

    fn whitespace_width(&self) -> f64 {
        self.gap
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// Packs `items` into as few rows as fit `width`, in order, with `gap` between neighbours.
pub(super) fn rows<T>(
    items: impl IntoIterator<Item = T>,
    width: f64,
    gap: f64,
    measure: impl Fn(&T) -> f64,
) -> Vec<Vec<T>> {
    let items: Vec<T> = items.into_iter().collect();
    let sizes: Vec<Size> = items.iter().map(|item| Size { width: measure(item), gap }).collect();
    let mut items = items.into_iter();
    let rows = wrap_first_fit(&sizes, &[width]).into_iter().filter(|row| !row.is_empty());
    rows.map(|row| items.by_ref().take(row.len()).collect()).collect()
}

/// How many of `count` equal things go in each row, so that the last row is not left nearly empty.
pub(super) fn evenly(count: usize, fitting: usize) -> usize {
    count.div_ceil(count.div_ceil(fitting.max(1)).max(1)).max(1)
}

/// Breaks at spaces, but never inside a pair of coordinates such as `(3, 4)`.
pub(super) fn lines(text: &str, width: f64, measure: impl Fn(&str) -> f64) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match words.last_mut() {
            Some(last) if opens_a_pair(last) && measure(last) + measure(word) < width => {
                *last = format!("{last} {word}");
            }
            _ => words.push(word.to_owned()),
        }
    }
    let rows = rows(words, width, measure(" "), |word| measure(word));
    rows.into_iter().map(|row| row.join(" ")).collect()
}

fn opens_a_pair(word: &str) -> bool {
    word.starts_with('(') && word.ends_with(',') && !word.contains(')')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coordinates_stay_on_one_line() {
        let lines = lines("she steps to (3, 4), then on", 16.0, |text| text.len() as f64);
        assert_eq!(lines, ["she steps to", "(3, 4), then on"]);
    }
}
