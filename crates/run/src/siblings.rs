//! A program that fails for want of another file from the learner's folder.

use std::path::Path;

use super::code::pattern;
use puri_system::files::shown;
use puri_text::tr;

/// How Python, Node, `javac` and `rustc` name what they could not find.
const NOT_FOUND: &str = concat!(
    r"No module named '([^'.]+)",
    r"|Cannot find module '(?:\./)?([^']+)'",
    r"|symbol: +(?:class|variable) (\S+)",
    r"|file not found for module `([^`]+)`",
);

/// A note, if `message` complains of something that lies beside `original`.
pub(super) fn note(message: &str, original: &Path) -> Option<String> {
    let ending = original.extension()?;
    let sibling = pattern(NOT_FOUND).captures_iter(message).find_map(|found| {
        let name = original.with_file_name(found.iter().skip(1).flatten().next()?.as_str());
        let mut candidates = [name.with_extension(ending), name].into_iter();
        candidates.find(|path| path != original && path.exists())
    })?;
    let name = shown(Path::new(sibling.file_name()?));
    Some(tr!(
        "The sites take one file, so {name} is not there, and puri leaves it out too. Copy what you need from it into this file.",
        "채점 사이트에는 파일 하나만 제출하므로 {name} 파일은 그곳에 없고, puri도 함께 넣지 않습니다. 필요한 코드를 이 파일로 옮겨 오세요."
    ))
}
