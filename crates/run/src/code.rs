//! Just enough lexing to tell code from comments and strings.

use regex_lite::Regex;

/// Compiles a pattern that is written in this program.
pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

pub(super) struct Code {
    /// The source at its own byte offsets, with comments and the insides of strings blanked.
    pub(super) bare: String,
    /// The inside of each string, after its line.
    pub(super) strings: Vec<(usize, String)>,
}

impl Code {
    pub(super) fn scan(source: &str, is_python: bool) -> Self {
        let comment = if is_python { r"#.*" } else { r"//.*|(?s:/\*.*?\*/)" };
        let long_string = r#"(?s:""".*?"""|'''.*?''')"#;
        let string = r#""((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'|`((?:\\.|[^`\\])*)`"#;
        let mut bare = source.as_bytes().to_vec();
        let mut strings = Vec::new();
        let (mut line, mut counted) = (1, 0);
        for found in pattern(&format!("{comment}|{long_string}|{string}")).captures_iter(source) {
            let mut groups = found.iter().flatten().map(|group| group.range());
            let (whole, inside) = (groups.next().unwrap_or_default(), groups.next());
            line += source[counted..whole.start].matches('\n').count();
            counted = whole.start;
            strings.extend(inside.clone().map(|inside| (line, source[inside].to_owned())));
            blank(&mut bare[inside.unwrap_or(whole)]);
        }
        Self { bare: String::from_utf8(bare).expect("whole characters were blanked"), strings }
    }

    pub(super) fn line_at(&self, offset: usize) -> usize {
        self.bare[..offset].matches('\n').count() + 1
    }

    /// How many brackets of any kind are open at `offset`.
    pub(super) fn depth_at(&self, offset: usize) -> i32 {
        self.bare[..offset].bytes().map(nesting).sum()
    }

    /// The offset just past the bracket that closes the one at `opening`.
    pub(super) fn past_closing(&self, opening: usize) -> Option<usize> {
        let mut depth = 0;
        let closes = |byte| {
            depth += nesting(byte);
            depth == 0
        };
        self.bare[opening..].bytes().position(closes).map(|length| opening + length + 1)
    }
}

fn nesting(byte: u8) -> i32 {
    i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte))
}

/// Turns text into spaces, keeping its lines.
pub(super) fn blank(text: &mut [u8]) {
    text.iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_do_not_open_each_other() {
        let source = "a(\"//{\"); // it's\n/* \"가\n */ b('\\'')";
        let code = Code::scan(source, false);
        assert_eq!(code.bare, "a(\"   \");        \n       \n    b('  ')");
        assert_eq!(code.strings, [(1, "//{".to_owned()), (3, "\\'".to_owned())]);
        assert_eq!((code.depth_at(7), code.past_closing(1)), (1, Some(8)));
    }

    #[test]
    fn python_divides_with_two_slashes() {
        assert_eq!(Code::scan("a // b # c", true).bare, "a // b    ");
    }
}
