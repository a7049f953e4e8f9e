//! JavaScript, on Node.

use super::{Compiled, Language, Order, Recipe, no_solution};
use crate::error::Result;
use crate::run::Entry;
use crate::run::code::{Code, blank, pattern};
use crate::run::process::ANSWER_FILE;
use crate::run::workshop::words;

/// The ending tells Node which kind of module this is, whatever `package.json` lies above.
pub(super) fn file_name(source: &str) -> &'static str {
    let module_syntax = pattern(r#"(?m)^\s*(import\s*[{*"']|import\s+\w|export\s)"#);
    let is_module = module_syntax.is_match(&Code::scan(source, false).bare);
    if is_module { "learner.mjs" } else { "learner.cjs" }
}

pub(super) fn build(order: &Order) -> Result<Compiled> {
    let Order { workshop, tool, source, copy, entry, .. } = order;
    let asked = workshop.inquire(words![tool, "-p", "process.execPath"])?;
    let node = asked.stdout.trim_end();
    if !asked.succeeded() || node.is_empty() {
        return Err(Language::JavaScript.unusable(tool, &asked));
    }
    let checked = workshop.compile(words![node, "--check", copy])?;
    if !checked.succeeded() {
        let before_nodes_own_trace = checked.stderr.split("\n    at ").next();
        return Ok(Err(before_nodes_own_trace.unwrap_or_default().to_owned()));
    }
    if *entry == Entry::Main {
        return Ok(Ok(Recipe::new(words![node, copy])));
    }
    let code = Code::scan(source, false);
    if !pattern(r"function\s+solution\b|\bsolution\s*=").is_match(&code.bare) {
        return Ok(Err(no_solution("function solution(line)")));
    }
    let driver = workshop.write("driver.cjs", include_str!("../drivers/driver.cjs"))?;
    // The driver loads first, and the learner's file ends by handing it the function.
    let hand_over = "\n;globalThis.puriCall(typeof solution === 'function' ? solution \
                     : module.exports.solution);\n";
    std::fs::write(copy, without_own_calls(source, &code) + hand_over)?;
    Ok(Ok(Recipe::new(words![node, "--require", driver, copy, ANSWER_FILE])))
}

/// Blanks the learner's own trials, such as `console.log(solution(...))`, which could crash or
/// leave something in a global before the real call.
fn without_own_calls(source: &str, code: &Code) -> String {
    let mut kept = source.as_bytes().to_vec();
    for call in pattern(r"(?m)^(console\.\w+|solution|test|describe)\s*\(").find_iter(&code.bare) {
        let Some(end) = code.past_closing(call.end() - 1) else { continue };
        let (before, after) = (code.bare[..call.start()].trim_end(), code.bare[end..].trim_start());
        let is_whole_statement = code.depth_at(call.start()) == 0
            && !before.ends_with(['=', '>', ',', '?', ':', '&', '|', '+'])
            && !before.ends_with("function")
            && !after.starts_with(['.', '[', '{', '=', ',']);
        if is_whole_statement && code.bare[call.range().start..end].contains("solution") {
            blank(&mut kept[call.start()..end]);
            kept[call.start()] = b';';
        }
    }
    String::from_utf8(kept).expect("whole characters were blanked")
}
