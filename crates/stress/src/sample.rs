//! An input as people paste it from a statement or a blog.

use puri_text::source::Source;
use puri_text::tr;

/// What sites put above a sample, in lower case and without spaces or its number.
const TITLES: [&str; 9] = [
    "예제입력",
    "입력예제",
    "입력예시",
    "입력",
    "예제",
    "sampleinput",
    "exampleinput",
    "input",
    "example",
];
/// The label of the button beside that title.
const BUTTONS: [&str; 2] = ["복사", "copy"];

/// Without a code fence, a title, unusual spaces, or blanks round the text and after its lines.
pub(crate) fn cleaned(source: &Source) -> Source {
    let plain = source
        .text()
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{200b}', '\u{2060}', '\u{feff}'], "");
    let plain =
        plain.replace(|one: char| one.is_whitespace() && one != '\n', " ").replace('−', "-");
    let mut lines: Vec<&str> =
        plain.lines().map(str::trim_end).filter(|line| !line.starts_with("```")).collect();
    if let Some(first) = lines.iter().position(|line| !line.is_empty())
        && is_title(lines[first])
        && lines[first + 1..].iter().any(|line| !line.is_empty())
    {
        let (name, title) = (source.name(), lines.remove(first));
        puri_host::note(&tr!(
            "{name}: skipped the title `{title}`",
            "{name}: 제목으로 보고 건너뛰었습니다: `{title}`"
        ));
    }
    Source::from_text(source.name(), lines.join("\n").trim_matches('\n').to_owned() + "\n")
}

fn is_title(line: &str) -> bool {
    let letters: String = line.to_lowercase().chars().filter(|one| one.is_alphabetic()).collect();
    let title = BUTTONS.iter().find_map(|button| letters.strip_suffix(button)).unwrap_or(&letters);
    TITLES.contains(&title)
        && line.chars().all(|one| one.is_alphanumeric() || " :#[]<>".contains(one))
}

/// Programs read lines, so the last one must be ended too.
pub(crate) fn with_line_ends(text: String) -> String {
    let text = if text.contains('\r') { text.replace("\r\n", "\n") } else { text };
    if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
}
