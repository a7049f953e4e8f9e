//! What stands round the data: blanks, titles and code fences.

/// Spaces of every width, and the invisible marks that come with pasted text.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// What an empty row of a spreadsheet is made of.
pub(super) fn is_filler(c: char) -> bool {
    is_blank(c) || matches!(c, ',' | ';')
}

/// The first line of `text`, without the filler at its end.
pub(super) fn first_line(text: &str) -> &str {
    let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
    text[..end].trim_end_matches(is_filler)
}

/// A Markdown fence, with or without a language's name.
pub(super) fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    let is_name = |name: &str| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || "+#-".contains(c))
    };
    line.len() - language.len() >= 3 && (language.is_empty() || is_name(language.trim_start()))
}

/// A word of two or more letters, no `[` or `{`, and at most one number. `line = (` opens data.
pub(super) fn is_title(line: &str) -> bool {
    let (mut has_word, mut numbers, mut previous) = (false, 0, ' ');
    for c in line.chars() {
        has_word |= c.is_alphabetic() && previous.is_alphabetic();
        numbers += usize::from(c.is_ascii_digit() && !previous.is_ascii_digit());
        if numbers > 1 || matches!(c, '[' | '{') {
            return false;
        }
        previous = c;
    }
    has_word && !line.ends_with('(')
}

/// The place of each of `columns`, if `line` holds exactly those names, in any order and case.
pub(super) fn column_order<const N: usize>(line: &str, columns: [&str; N]) -> Option<[usize; N]> {
    let fields = line.split(|c| is_filler(c) || c == '"').filter(|field| !field.is_empty());
    let fields: Vec<&str> = fields.take(N + 1).collect();
    let mut order = [0; N];
    for (place, column) in order.iter_mut().zip(columns) {
        *place = fields.iter().position(|field| field.eq_ignore_ascii_case(column))?;
    }
    (N > 0 && fields.len() == N).then_some(order)
}
