//! Java: the entry point is found in the compiled classes, so their names and package do not matter.

use std::path::{Path, PathBuf};

use super::{Compiled, Language, Order, Recipe, no_solution};
use crate::error::Result;
use crate::run::Entry;
use crate::run::code::{Code, pattern};
use crate::run::process::ANSWER_FILE;
use crate::run::workshop::{find_tool, utf8_locale, words};

/// The cheapest start that leaves the optimising compiler on. The last flag keeps /tmp clean.
const QUICK_START: [&str; 3] = ["-XX:+UseSerialGC", "-Xshare:auto", "-XX:-UsePerfData"];

/// `javac` wants a file to be named after its public class.
pub(super) fn file_name(source: &str) -> String {
    let code = Code::scan(source, false);
    let public = pattern(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([^\s{<(/]+)");
    let outermost = public.captures_iter(&code.bare).filter_map(|found| found.get(1));
    let name = outermost.into_iter().find(|name| code.depth_at(name.start()) == 0);
    format!("{}.java", name.map_or("Main", |name| name.as_str()))
}

pub(super) fn build(order: &Order) -> Result<Compiled> {
    let Order { workshop, copy, entry, .. } = order;
    let (java, javac) = find_kit(order)?;
    let driver = workshop.write("puri/Driver.java", include_str!("../drivers/Driver.java"))?;
    let classes = workshop.root().join("classes");
    std::fs::create_dir(&classes)?;

    let mut command = words![javac, "-J-XX:TieredStopAtLevel=1"];
    command.extend(QUICK_START.map(|flag| format!("-J{flag}").into()));
    command.extend(words!["-encoding", "UTF-8", "-nowarn", "-proc:none"]);
    // Joining strings the old way saves each run from building method handles.
    command.extend(words!["-XDstringConcat=inline", "-cp", classes, "-d", classes, copy, driver]);
    let compiled = workshop.compile(command)?;
    if !compiled.succeeded() {
        return Ok(Err(compiled.stderr));
    }

    let (method, signature) = match entry {
        Entry::Main => ("main", "public static void main(String[] args)"),
        Entry::Function => ("solution", "public String[] solution(int[][] line)"),
    };
    let mut candidates = classes_mentioning(method, &classes, "")?;
    if candidates.is_empty() {
        return Ok(Err(no_solution(signature)));
    }
    let is_usual = |name: &str| matches!(name.rsplit(['.', '$']).next(), Some("Main" | "Solution"));
    candidates.sort_by_key(|name| (!is_usual(name), name.len(), name.clone()));

    let mut command = words![java];
    command.extend(QUICK_START.map(Into::into));
    command.extend(words!["-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-cp", classes]);
    command.extend(words!["puri.Driver", method, ANSWER_FILE]);
    command.extend(candidates.into_iter().map(Into::into));
    Ok(Ok(Recipe { environment: vec![utf8_locale()], ..Recipe::new(command) }))
}

/// The real `java` behind any shim, and the `javac` of the same version.
fn find_kit(Order { workshop, tool, .. }: &Order) -> Result<(PathBuf, PathBuf)> {
    let settings = words![tool, "-XX:-UsePerfData", "-XshowSettings:properties", "-version"];
    let asked = workshop.inquire(settings)?;
    let home = asked.stderr.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let home = Path::new(home.ok_or_else(|| Language::Java.unusable(tool, &asked))?);
    let javac = find_tool(&[home.join("bin/javac"), home.join("../bin/javac"), "javac".into()]);
    Ok((home.join("bin/java"), javac.ok_or_else(|| Language::Java.missing("javac"))?))
}

/// The learner's classes under `folder` that have `method` among their constants.
fn classes_mentioning(method: &str, folder: &Path, package: &str) -> Result<Vec<String>> {
    let constant = [&[1, 0, method.len() as u8], method.as_bytes()].concat();
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            found.extend(classes_mentioning(method, &path, &format!("{name}."))?);
        } else if name != "puri.Driver"
            && memchr::memmem::find(&std::fs::read(path)?, &constant).is_some()
        {
            found.push(name);
        }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_outermost_public_class_names_the_file() {
        let source = "// public class Old {\nclass A { public static class B {} }\n";
        assert_eq!(file_name(source), "Main.java");
        assert_eq!(
            file_name(&format!("{source}public final class 별_만들기{{}}")),
            "별_만들기.java"
        );
    }
}
