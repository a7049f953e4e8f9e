//! Programs that read their input from a file, or write their output to one, as learners do at home.
//!
//! Whatever the file is called and wherever it lay on the learner's machine, the name in the scratch
//! copy is changed to one that leads to the standard stream.

use super::code::{Code, pattern};
use super::process::{INPUT_LINK, OUTPUT_LINK};
use crate::text::console::excerpt;
use crate::text::tr;

pub(super) struct Redirect {
    /// The name as the learner wrote it.
    name: String,
    /// The name in the scratch copy.
    pub(super) link: &'static str,
    line: usize,
}

impl Redirect {
    pub(super) fn note(&self) -> String {
        let (name, line) = (excerpt(&self.name, 60), self.line);
        if self.link == INPUT_LINK {
            tr!(
                "Line {line} reads the input from {name}, which puri supplied. The site has no such file: remove that line before you submit.",
                "{line}번째 줄에서 입력을 {name} 파일로 읽기 때문에 puri가 그 파일을 대신 넣어 주었습니다. 채점 사이트에는 이 파일이 없으니 제출하기 전에 그 줄을 지우세요."
            )
        } else {
            tr!(
                "Line {line} writes the output to {name}, which puri read. The site reads only standard output: remove that line before you submit.",
                "{line}번째 줄에서 출력을 {name} 파일에 쓰기 때문에 puri가 그 파일을 대신 읽었습니다. 채점 사이트는 표준 출력만 읽으니 제출하기 전에 그 줄을 지우세요."
            )
        }
    }
}

/// The source with its data files renamed, and those redirects that the site would trip over.
pub(super) fn redirect(source: &str, is_python: bool) -> (String, Vec<Redirect>) {
    let code = Code::scan(source, is_python);
    let data_name = pattern(r"(?i)^[^%]*\.(txt|in|inp|input|dat|out|output|ans)$");
    let opens = pattern(r"(open|File\w*|fstream\s+\w+|readFileSync)\s*\(\s*r?.$");
    let writes =
        pattern(r#"["'][wa][bt+]*["']|stdout|setOut|ofstream|Writer|Output|writeFile|create"#);
    let is_the_output = pattern(r"stdout|setOut|(?i:out(put)?\w*\.\w+|\.out)\W");
    // Such a program turns to the file only at home.
    let is_guarded = code.strings.iter().any(|inside| &source[inside.clone()] == "/dev/stdin")
        || pattern(r"\b(exists|existsSync|isfile|is_file)\s*\(").is_match(&code.bare);
    let names_the_output = pattern(r"(?i)(^|[^a-z])out(put)?\w*\.(txt|dat)$|\.(out|output)$");

    let (mut renamed, mut copied) = (String::new(), 0);
    let mut redirects: Vec<Redirect> = Vec::new();
    for inside in code.strings {
        let name = &source[inside.clone()];
        let line_start = source[..inside.start].rfind('\n').map_or(0, |at| at + 1);
        let before = code.bare[line_start..inside.start].rsplit(';').next().unwrap_or_default();
        let is_stream = name.starts_with("/dev/") || name.starts_with("/proc/") || name.is_empty();
        if is_stream || !(data_name.is_match(name) || opens.is_match(before)) {
            continue;
        }
        let after = source[inside.end..].split([')', ';', '\n']).next().unwrap_or_default();
        let is_folder = name.ends_with(['/', '\\'])
            && after.trim_start_matches(['"', '\'', '`', ' ']).starts_with('+');
        if is_folder {
            renamed += &source[copied..inside.start];
            copied = inside.end;
            continue;
        }
        let link = if !writes.is_match(before) && !writes.is_match(after) {
            // Kept in a variable, a name alone says which way its file is used.
            if !opens.is_match(before) && names_the_output.is_match(name) {
                OUTPUT_LINK
            } else {
                INPUT_LINK
            }
        } else if is_the_output.is_match(&[before, name, after].concat()) {
            OUTPUT_LINK
        } else {
            continue;
        };
        let follows_folder = before.trim_end_matches(['"', '\'', '`', ' ']).ends_with('+');
        let slash = if follows_folder && name.starts_with(['/', '\\']) { "/" } else { "" };
        renamed.extend([&source[copied..inside.start], slash, link]);
        copied = inside.end;
        if !is_guarded && redirects.iter().all(|earlier| earlier.link != link) {
            let line = source[..inside.start].matches('\n').count() + 1;
            redirects.push(Redirect { name: name.to_owned(), link, line });
        }
    }
    (renamed + &source[copied..], redirects)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_files_lead_to_the_standard_streams() {
        for (written, name, link) in [
            (r#"freopen("@", "r", stdin);"#, r"C:\\Users\\me\\sample_input.txt", INPUT_LINK),
            (r#"freopen("@", "w", stdout);"#, "/Users/me/result.txt", OUTPUT_LINK),
            (r#"sys.stdin = open('@')"#, "../예제", INPUT_LINK),
            (r#"System.setIn(new FileInputStream("@"));"#, "res/output_1.in", INPUT_LINK),
            (r#"fs.readFileSync(__dirname + "@")"#, "/in/1.txt", "/input.txt"),
            (r#"ofstream fout("@");"#, "output.txt", OUTPUT_LINK),
            (r#"OUT = "@""#, "res/output.txt", OUTPUT_LINK),
            (r#"warrior_exists = 1; open("@") // not /dev/stdin"#, "a.txt", INPUT_LINK),
        ] {
            let (renamed, redirects) = redirect(&written.replace('@', name), false);
            assert_eq!((renamed, redirects.len()), (written.replace('@', link), 1));
        }
    }

    #[test]
    fn a_folder_joined_to_the_name_is_dropped() {
        assert_eq!(redirect(r#"open("data/" + "a.txt")"#, true).0, r#"open("" + "input.txt")"#);
    }

    #[test]
    fn two_redirects_may_share_a_line() {
        let both = |a, b| format!(r#"freopen("{a}", "r", stdin); freopen("{b}", "w", stdout);"#);
        assert_eq!(redirect(&both("a.txt", "b.txt"), false).0, both(INPUT_LINK, OUTPUT_LINK));
    }

    #[test]
    fn logs_streams_and_comments_are_left_alone() {
        for source in ["log = open('debug.txt', 'w')", "open('/dev/stdin')", "# open('a.txt')"] {
            let (renamed, redirects) = redirect(source, true);
            assert_eq!((renamed.as_str(), redirects.len()), (source, 0));
        }
    }
}
