//! Breaking words into lines, in whatever unit a medium measures.

/// Packs `items` into as few rows as fit `width`, in order, with `gap` between neighbours.
pub(super) fn rows<T>(
    items: impl IntoIterator<Item = T>,
    width: f64,
    gap: f64,
    measure: impl Fn(&T) -> f64,
) -> Vec<Vec<T>> {
    let mut rows: Vec<Vec<T>> = Vec::new();
    let mut used = 0.0;
    for item in items {
        let size = measure(&item);
        match rows.last_mut() {
            Some(row) if used + gap + size <= width => {
                used += gap + size;
                row.push(item);
            }
            _ => {
                used = size;
                rows.push(vec![item]);
            }
        }
    }
    rows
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
