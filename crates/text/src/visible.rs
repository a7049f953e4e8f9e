//! Shows a program's output so that two outputs which differ never look the same.
//!
//! Whatever a screen would hide or obey is replaced by a mark, such as `<NUL>`, and a legend says
//! what each mark means. The result is plain text that is safe in a terminal. A page must still
//! escape it as it escapes any text.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthChar;

use super::tr;

const SPACE_MARK: char = '␣';
/// How much of a line a sentence quotes.
const QUOTED_CHARS: usize = 40;

/// An output with a mark in place of each hidden thing.
#[derive(Debug, Default)]
pub struct Visible {
    /// Line K here is line K of the output. There is no final newline.
    pub text: String,
    hidden: BTreeSet<Hidden>,
}

/// The kinds of character that cannot be told apart by eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Hidden {
    Escape,
    Nul,
    CarriageReturn,
    Tab,
    /// At the start of a line, or next to another space.
    ExtraSpace,
    InvalidBytes,
    Control(char),
    UnusualSpace(char),
    ZeroWidth(char),
    LookAlike(char),
}

/// Marks everything hidden, except what the sites ignore: blanks at the end of a line or of the output.
pub fn visible(output: &str) -> Visible {
    visible_lines(without_final_blanks(output).lines())
}

/// The same for some of an output's lines.
pub fn visible_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Visible {
    let mut shown = Visible::default();
    for (index, line) in lines.enumerate() {
        if index > 0 {
            shown.text.push('\n');
        }
        match without_final_blanks(line) {
            "" => shown.text += &tr!("<empty line>", "<빈 줄>"),
            line => shown.push(line),
        }
    }
    shown
}

/// The start of one line or word for use in a sentence: in backticks, with its marks explained.
pub fn quoted(line: &str) -> String {
    let start: String = line.chars().take(QUOTED_CHARS).collect();
    let ellipsis = if start.len() < line.len() { "..." } else { "" };
    let mut shown = Visible::default();
    shown.push(&start);
    match shown.legend() {
        Some(legend) => format!("`{}{ellipsis}` ({legend})", shown.text),
        None => format!("`{}{ellipsis}`", shown.text),
    }
}

pub fn without_final_blanks(text: &str) -> &str {
    text.trim_end_matches([' ', '\t', '\r', '\n'])
}

impl Visible {
    /// What the marks in the text mean, if it has any: "<NUL> is a null character".
    pub fn legend(&self) -> Option<String> {
        // Binary junk holds dozens of kinds, and the first few are enough to show that it is junk.
        const MOST_KINDS: usize = 3;
        let entry = |hidden: &Hidden| tr!("{} is {}", "{}: {}", hidden.mark(), hidden.name());
        let entries: Vec<String> = self.hidden.iter().take(MOST_KINDS).map(entry).collect();
        (!entries.is_empty()).then(|| entries.join(", "))
    }

    fn push(&mut self, line: &str) {
        let mut letters = line.chars().peekable();
        let mut previous = None;
        while let Some(letter) = letters.next() {
            let is_between_words = previous.is_some_and(|before| before != ' ')
                && letters.peek().is_some_and(|&after| after != ' ');
            match Hidden::of(letter).filter(|_| letter != ' ' || !is_between_words) {
                Some(hidden) => {
                    self.text += &hidden.mark();
                    self.hidden.insert(hidden);
                }
                None => self.text.push(letter),
            }
            previous = Some(letter);
        }
    }
}

impl Hidden {
    fn of(letter: char) -> Option<Self> {
        Some(match letter {
            '!'..='~' => return None,
            ' ' => Self::ExtraSpace,
            '\x1b' => Self::Escape,
            '\0' => Self::Nul,
            '\r' => Self::CarriageReturn,
            '\t' => Self::Tab,
            // Reading an output turns bytes that are not UTF-8 into this character.
            char::REPLACEMENT_CHARACTER => Self::InvalidBytes,
            _ if letter.is_control() => Self::Control(letter),
            // Unicode does not count the Hangul fillers and the blank Braille cell as spaces.
            '\u{115f}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}' => Self::UnusualSpace(letter),
            _ if letter.is_whitespace() => Self::UnusualSpace(letter),
            '\u{fff9}'..='\u{fffc}' => Self::ZeroWidth(letter),
            _ if letter.width() == Some(0) => Self::ZeroWidth(letter),
            // Dashes, the minus sign, dots, asterisks and the full-width forms of ASCII.
            '\u{2010}'..='\u{2015}'
            | '\u{2212}'
            | '\u{2024}'
            | '\u{2217}'
            | '\u{fe50}'..='\u{fe6b}' => Self::LookAlike(letter),
            '\u{ff01}'..='\u{ff5e}' => Self::LookAlike(letter),
            _ if letter.is_numeric() => Self::LookAlike(letter),
            _ => return None,
        })
    }

    fn mark(self) -> String {
        match self {
            Self::Escape => "<ESC>".into(),
            Self::Nul => "<NUL>".into(),
            Self::CarriageReturn => "<CR>".into(),
            Self::Tab => "<TAB>".into(),
            Self::ExtraSpace => SPACE_MARK.into(),
            Self::InvalidBytes => "<\u{fffd}>".into(),
            Self::Control(letter)
            | Self::UnusualSpace(letter)
            | Self::ZeroWidth(letter)
            | Self::LookAlike(letter) => format!("<U+{:04X}>", u32::from(letter)),
        }
    }

    fn name(self) -> String {
        match self {
            Self::Escape => {
                tr!(
                    "the escape that starts a colour code",
                    "색상 코드 등을 시작하는 이스케이프 문자"
                )
            }
            Self::Nul => tr!("a null character", "널 문자"),
            Self::CarriageReturn => tr!("a carriage return", "캐리지 리턴"),
            Self::Tab => tr!("a tab", "탭"),
            Self::ExtraSpace => tr!("a space", "공백"),
            Self::InvalidBytes => tr!("a byte that is not UTF-8", "UTF-8이 아닌 바이트"),
            Self::Control(_) => tr!("a control character", "제어 문자"),
            Self::UnusualSpace('\u{a0}' | '\u{202f}') => {
                tr!("a no-break space", "줄 바꿈 없는 공백")
            }
            Self::UnusualSpace(_) => tr!("an unusual space", "특수 공백"),
            Self::ZeroWidth('\u{feff}') => tr!("a byte order mark", "BOM 문자"),
            Self::ZeroWidth(_) => tr!("a zero-width character", "폭이 없는 문자"),
            Self::LookAlike(letter) => {
                tr!("{letter}, which is not ASCII", "ASCII가 아닌 문자 {letter}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_hidden_thing_is_marked_and_named() {
        for (output, text, name) in [
            ("\x1b[32m1\x1b[0m", "<ESC>[32m1<ESC>[0m", "colour code"),
            ("1\0\n", "1<NUL>", "null character"),
            ("1\r2", "1<CR>2", "carriage return"),
            ("1\t2", "1<TAB>2", "a tab"),
            (" 1  2 3", "␣1␣␣2 3", "a space"),
            ("1\u{a0}2", "1<U+00A0>2", "no-break space"),
            ("1\u{3164}", "1<U+3164>", "unusual space"),
            ("1\u{200b}", "1<U+200B>", "zero-width"),
            ("\u{202e}12", "<U+202E>12", "zero-width"),
            ("\u{feff}1", "<U+FEFF>1", "byte order mark"),
            ("1\u{fffd}", "1<\u{fffd}>", "not UTF-8"),
            ("1\u{8}\u{9b}", "1<U+0008><U+009B>", "control character"),
            ("\u{2212}1", "<U+2212>1", "not ASCII"),
        ] {
            let shown = visible(output);
            assert_eq!(shown.text, text);
            assert!(shown.legend().unwrap().contains(name), "{:?}", shown.legend());
        }
    }

    #[test]
    fn what_the_sites_ignore_is_not_marked() {
        let shown = visible("0 1 0 \r\n\n디버그\t\n\n \n");
        assert_eq!((shown.legend(), &*shown.text), (None, "0 1 0\n<empty line>\n디버그"));
    }

    #[test]
    fn a_quotation_is_cut_and_explains_its_marks() {
        assert_eq!(quoted("1\0"), "`1<NUL>` (<NUL> is a null character)");
        assert_eq!(quoted(&"7".repeat(41)), format!("`{}...`", "7".repeat(40)));
    }
}
