//! JavaScript, on Node.

use std::path::Path;

use super::{Allowance, Build, Compiled, Language, Recipe, no_solution};
use crate::Entry;
use crate::code::{Code, blank, pattern};
use crate::job::{ANSWER_FILE, words};
use puri_text::error::Result;

/// The ending tells Node which kind of module this is, whatever `package.json` lies above.
pub(super) fn file_name(original: &Path, source: &str) -> &'static str {
    let bare = Code::scan(source, false).bare;
    let module_syntax = pattern(r#"(?m)(^|;)\s*(import\s*[{*"']|import\s+\w|export\s)"#);
    // A module need not import anything, but it cannot call `require`.
    let is_named_module = original.extension().is_some_and(|ending| ending == "mjs");
    let is_module = module_syntax.is_match(&bare) || (is_named_module && !bare.contains("require"));
    if is_module { "learner.mjs" } else { "learner.cjs" }
}

pub(super) fn build(build: &Build) -> Result<Compiled> {
    let Build { scratch, tool, source, copy, entry, .. } = build;
    let asked = scratch.inquire(tool.command(words!["-p", "process.execPath"]))?;
    let node = asked.stdout.trim_end();
    if !asked.succeeded() || node.is_empty() {
        return Err(Language::JavaScript.unusable(tool, &asked));
    }
    let node = [words![node], tool.options()].concat();
    let check = || scratch.compile([node.clone(), words!["--check", copy]].concat());
    let checked = check()?;
    if !checked.succeeded() {
        let before_nodes_own_trace = checked.stderr.split("\n    at ").next();
        return Ok(Err(before_nodes_own_trace.unwrap_or_default().to_owned()));
    }
    let hook = scratch.write("hook.cjs", include_str!("../drivers/hook.cjs"))?;
    let name = copy.file_name().unwrap_or_default();
    let recipe = |rest| {
        let command = [node.clone(), words!["--require", hook], rest].concat();
        Ok(Ok(Recipe {
            allowance: Some(Allowance::NODE),
            script: Some(copy.clone()),
            ..Recipe::new(command)
        }))
    };
    if *entry == Entry::Main {
        return recipe(words![name]);
    }
    let code = Code::scan(source, false);
    if !pattern(r"\bsolution\b").is_match(&code.bare) {
        return Ok(Err(no_solution("function solution(line)")));
    }
    let driver = scratch.write("driver.cjs", include_str!("../drivers/driver.cjs"))?;
    // The driver loads first, and the learner's file ends by handing it the function.
    let hand_over = "\n;globalThis.puriCall(typeof solution === 'function' ? solution \
                     : module.exports.solution || module.exports);\n";
    let trimmed = without_own_calls(source, &code);
    scratch.write(copy, &format!("{trimmed}{hand_over}"))?;
    // Only Node can really parse the file. If the blanking broke it, the calls were misread.
    if trimmed != *source && !check()?.succeeded() {
        scratch.write(copy, &format!("{source}{hand_over}"))?;
    }
    recipe(words!["--require", driver, name, ANSWER_FILE])
}

/// Blanks the learner's own trials, such as `console.log(solution(...))`, which could crash or
/// leave something in a global before the real call.
fn without_own_calls(source: &str, code: &Code) -> String {
    let calls_solution = pattern(r"\bsolution\b");
    let mut kept = source.as_bytes().to_vec();
    for call in pattern(r"(?m)^(console\.\w+|solution|test|describe)\s*\(").find_iter(&code.bare) {
        let Some(end) = code.past_closing(call.end() - 1) else { continue };
        let (before, after) = (code.bare[..call.start()].trim_end(), code.bare[end..].trim_start());
        let is_whole_statement = code.depth_at(call.start()) == 0
            && !before.ends_with(['=', '>', ',', '?', ':', '&', '|', '+'])
            && !before.ends_with("function")
            && !after.starts_with(['.', '[', '{', '=', ',']);
        if is_whole_statement && calls_solution.is_match(&code.bare[call.start()..end]) {
            blank(&mut kept[call.start()..end]);
            kept[call.start()] = b';';
        }
    }
    String::from_utf8(kept).expect("whole characters were blanked")
}
