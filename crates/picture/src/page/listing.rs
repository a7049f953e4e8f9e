//! An output as numbered lines, with nothing hidden and its first wrong line marked.

use puri_text::tr;
use puri_text::visible::{visible, without_final_blanks};

/// A program may print a flood, so only this much around the wrong line is shown.
const MOST_LINES: usize = 2000;
const MOST_BYTES: usize = 50_000;
const LONGEST_LINE: usize = 10_000;
const LINES_BEFORE_THE_WRONG_ONE: usize = 3;

pub(super) struct Listing {
    pub(super) lines: Vec<NumberedLine>,
    /// The number of the first wrong line, if the output stops before it.
    pub(super) missing_line: Option<usize>,
    /// What the marks for hidden characters mean, and which lines are left out.
    pub(super) remarks: Vec<String>,
    /// Rows of a picture must not be wrapped.
    pub(super) is_picture: bool,
}

pub(super) struct NumberedLine {
    pub(super) number: usize,
    pub(super) text: String,
    pub(super) is_marked: bool,
}

/// The listings of the right output and of the learner's. `wrong_line` counts from 1.
pub(super) fn pair(
    expected: &str,
    actual: &str,
    wrong_line: Option<usize>,
    many_answers: bool,
) -> [Listing; 2] {
    let Some(right_rows) = rows(expected) else {
        // Where many outputs are right, a wrong line has no one line to be compared with.
        let counterpart = wrong_line.filter(|_| !many_answers);
        return [Listing::new(expected, counterpart), Listing::new(actual, wrong_line)];
    };
    let picture = |rows: &[String], marked| Listing {
        is_picture: true,
        ..Listing::new(&rows.join("\n"), marked)
    };
    let Some(own_rows) = rows(actual) else {
        return [picture(&right_rows, None), Listing::new(actual, wrong_line)];
    };
    let equal_rows = right_rows.iter().zip(&own_rows).take_while(|(right, own)| right == own);
    let wrong_row = wrong_line.map(|_| equal_rows.count() + 1);
    [picture(&right_rows, wrong_row), picture(&own_rows, wrong_row)]
}

/// The strings of a JSON array, which is how a function returns a picture. They keep their quotes,
/// so that an empty row or a space at the end of one can be seen.
fn rows(output: &str) -> Option<Vec<String>> {
    let rows: Vec<String> = serde_json::from_str(output).ok()?;
    let quoted = |row: String| serde_json::Value::from(row).to_string();
    (!rows.is_empty()).then(|| rows.into_iter().map(quoted).collect())
}

impl Listing {
    /// Whether it needs more than half of a narrow column.
    pub(super) fn is_wide(&self) -> bool {
        self.lines.iter().any(|line| line.text.chars().count() > 14)
    }

    fn new(output: &str, marked: Option<usize>) -> Self {
        let all = without_final_blanks(output).lines();
        let total = all.clone().count();
        let before_mark = marked.map_or(0, |number| number.saturating_sub(1)).min(total);
        let bytes_before: usize = all.clone().take(before_mark).map(str::len).sum();
        let is_near_the_top = before_mark < MOST_LINES / 2 && bytes_before < MOST_BYTES / 2;
        let skipped = if is_near_the_top {
            0
        } else {
            before_mark.saturating_sub(LINES_BEFORE_THE_WRONG_ONE)
        };

        let (mut lines, mut raw) = (Vec::new(), String::new());
        for (number, line) in (1..).zip(all).skip(skipped).take(MOST_LINES) {
            if raw.len() > MOST_BYTES && Some(number) > marked {
                break;
            }
            let start: String = line.chars().take(LONGEST_LINE).collect();
            let mut text = visible(&start).text;
            if text.is_empty() {
                text = tr!("<empty line>", "<빈 줄>");
            } else if start.len() < line.len() {
                let left = line.len() - start.len();
                text += &tr!(" ... and {left} more bytes", " ... 이하 {left}바이트 생략");
            }
            raw += &(start + "\n");
            lines.push(NumberedLine { number, text, is_marked: Some(number) == marked });
        }

        let (first, last) = (skipped + 1, skipped + lines.len());
        let extent = (lines.len() < total).then(|| {
            tr!(
                "Lines {first} to {last} of {total} are shown.",
                "전체 {total}줄 중 {first}~{last}번째 줄입니다."
            )
        });
        let remarks = visible(&raw).legend().into_iter().chain(extent).collect();
        let missing_line = marked.filter(|&number| number > total);
        Self { lines, missing_line, remarks, is_picture: false }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(listing: &Listing) -> Vec<(usize, &str)> {
        let lines = listing.lines.iter().filter(|line| line.is_marked);
        lines.map(|line| (line.number, line.text.as_str())).collect()
    }

    #[test]
    fn a_wrong_line_deep_in_a_flood_is_shown() {
        let right = "0 0 0\n".repeat(90_000);
        let wrong = format!("{}0  0 0\n{right}", &right[..6 * 80_000]);
        let [expected, actual] = pair(&right, &wrong, Some(80_001), false);
        assert_eq!(marked(&expected), [(80_001, "0 0 0")]);
        assert_eq!(marked(&actual), [(80_001, "0␣␣0 0")]);
        assert_eq!(actual.remarks, ["␣ is a space", "Lines 79998 to 81997 of 170001 are shown."]);
    }

    #[test]
    fn a_missing_or_extra_line_is_marked_on_both_sides() {
        let [expected, actual] = pair("1\n0\n", "1\n0\n0\n", Some(3), false);
        assert_eq!((expected.missing_line, marked(&actual)), (Some(3), vec![(3, "0")]));
        let [expected, actual] = pair("1\n0\n", "1\n", Some(2), false);
        assert_eq!((marked(&expected), actual.missing_line), (vec![(2, "0")], Some(2)));
    }

    #[test]
    fn a_picture_is_listed_a_row_a_line() {
        let [expected, actual] = pair(r#"["*.", ".*"]"#, r#"["*.",".* "]"#, Some(1), false);
        assert_eq!(marked(&expected), [(2, r#"".*""#)]);
        assert_eq!(marked(&actual), [(2, r#"".* ""#)]);
    }
}
