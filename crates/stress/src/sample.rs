//! An input as people paste it from a statement or a blog.

use puri_format::Format;
use puri_text::error::Result;
use puri_text::source::Source;
use puri_text::tr;

/// What sites put above a sample, in lower case and without spaces or its number.
const INPUT_TITLES: [&str; 9] = [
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
const OUTPUT_TITLES: [&str; 5] =
    ["예제출력", "출력예제", "출력예시", "sampleoutput", "exampleoutput"];
/// The label of the button beside a title.
const BUTTONS: [&str; 2] = ["복사", "copy"];

/// Without a code fence, a title, the sample's output, unusual spaces, or blanks round the text and
/// after its lines. It must fit `format`, if there is one.
pub(crate) fn clean(source: &Source, format: Option<&Format>) -> Result<Source> {
    let plain = source
        .text()
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{200b}', '\u{2060}', '\u{feff}'], "");
    let plain =
        plain.replace(|one: char| one.is_whitespace() && one != '\n', " ").replace('−', "-");
    // Lines are emptied rather than removed, so that an error has the file's own line number.
    let mut lines: Vec<&str> = plain
        .lines()
        .map(|line| if line.starts_with("```") { "" } else { line.trim_end() })
        .collect();
    let (name, first) =
        (source.name(), lines.iter().position(|line| !line.is_empty()).unwrap_or(0));
    if let Some(end) =
        lines.iter().position(|line| is_title(line, &OUTPUT_TITLES)).filter(|&end| end > first)
    {
        let title = lines.split_off(end)[0];
        puri_host::note(&tr!(
            "{name}: skipped everything from `{title}` on",
            "{name}: `{title}`부터는 건너뛰었습니다"
        ));
    }
    if lines.iter().skip(first + 1).any(|line| !line.is_empty())
        && is_title(lines[first], &INPUT_TITLES)
    {
        let title = std::mem::take(&mut lines[first]);
        puri_host::note(&tr!(
            "{name}: skipped the title `{title}`",
            "{name}: 제목으로 보고 건너뛰었습니다: `{title}`"
        ));
    }
    let text = lines.join("\n");
    format.map(|format| format.read(&Source::from_text(name, &text))).transpose()?;
    Ok(Source::from_text(name, text.trim_matches('\n').to_owned() + "\n"))
}

fn is_title(line: &str, titles: &[&str]) -> bool {
    let letters: String = line.to_lowercase().chars().filter(|one| one.is_alphabetic()).collect();
    let title = BUTTONS.iter().find_map(|button| letters.strip_suffix(button)).unwrap_or(&letters);
    titles.contains(&title)
        && line.chars().all(|one| one.is_alphanumeric() || " :#[]<>".contains(one))
}

/// Programs read lines, so the last one must be ended too.
pub(crate) fn with_line_ends(text: String) -> String {
    let text = if text.contains('\r') { text.replace("\r\n", "\n") } else { text };
    if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
}
