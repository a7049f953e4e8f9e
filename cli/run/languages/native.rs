//! C, C++ and Rust, which compile to one executable.

use std::ffi::OsString;

use super::{Compiled, Language, Order, Recipe, Sanitizer, headers, no_solution};
use crate::error::Result;
use crate::run::Entry;
use crate::run::code::{Code, pattern};
use crate::run::process::ANSWER_FILE;
use crate::run::workshop::words;

/// macOS lets no limit raise the stack past 64 MB, but an executable may ask for more.
const MAC_STACK: Option<&str> =
    if cfg!(target_os = "macos") { Some("-Wl,-stack_size,0x10000000") } else { None };

pub(super) fn build_c(language: Language, order: &Order) -> Result<Compiled> {
    let Order { workshop, source, entry, .. } = order;
    let bare = Code::scan(source, false).bare;
    if *entry == Entry::Function && !pattern(r"\bsolution\s*\(").is_match(&bare) {
        return Ok(Err(no_solution("vector<string> solution(vector<vector<int>> line)")));
    }
    let executable = workshop.root().join("program");
    let mut command = compiler_command(language, order)?;
    let mut mender = headers::Mender::new(language, &bare);
    let mut mend = None;
    let mut complaint = String::new();
    loop {
        let extra = mend.as_ref().map_or(&[][..], |mend: &headers::Mend| &mend.flags);
        let attempt = [command.clone(), extra.to_vec(), words!["-O2", "-o", executable]].concat();
        let compiled = workshop.compile(attempt)?;
        if compiled.succeeded() {
            command.extend_from_slice(extra);
            break;
        }
        if mend.is_none_or(|mend| mend.is_precise) {
            complaint.clone_from(&compiled.stderr);
        }
        mend = mender.next(&compiled.stderr);
        if mend.is_none() {
            return Ok(Err(complaint));
        }
    }
    let mut start = words![executable];
    start.extend((*entry == Entry::Function).then(|| ANSWER_FILE.into()));
    Ok(Ok(Recipe {
        notes: mend.into_iter().map(|mend| mend.note).collect(),
        sanitizer: Some(Sanitizer::new(command)),
        ..Recipe::new(start)
    }))
}

/// Whether the file has the site's C form of the function, which also turns up in `.cpp` files.
pub(super) fn has_c_solution(source: &str) -> bool {
    pattern(r"char\s*\*\s*\*\s*solution\s*\(").is_match(&Code::scan(source, false).bare)
}

/// Everything but the optimisation level and the output.
fn compiler_command(language: Language, order: &Order) -> Result<Vec<OsString>> {
    let Order { workshop, tool, source, copy, original, entry } = order;
    workshop.write("include/bits/stdc++.h", include_str!("../drivers/everything.h"))?;
    let unit = match entry {
        Entry::Main => copy.clone(),
        Entry::Function if has_c_solution(source) => {
            let name = if language == Language::C { "driver.c" } else { "driver.cpp" };
            workshop.write(name, include_str!("../drivers/driver.c"))?
        }
        Entry::Function => workshop.write("driver.cpp", include_str!("../drivers/driver.cpp"))?,
    };
    let standard = if language == Language::C { "-std=gnu11" } else { "-std=gnu++17" };
    let beside_original = std::path::absolute(original)?.with_file_name("");
    let mut command = words![tool, standard, "-DONLINE_JUDGE", "-w", "-pipe", unit, "-lm"];
    command.extend(words!["-idirafter", workshop.root().join("include")]);
    command.extend(words!["-iquote", beside_original]);
    command.extend(MAC_STACK.map(Into::into));
    Ok(command)
}

pub(super) fn build_rust(Order { workshop, tool, copy, .. }: &Order) -> Result<Compiled> {
    let asked = workshop.inquire(words![tool, "--print", "sysroot"])?;
    if !asked.succeeded() {
        return Err(Language::Rust.unusable(tool, &asked));
    }
    let real = std::path::Path::new(asked.stdout.trim_end()).join("bin/rustc");
    let rustc = if real.is_file() { &real } else { tool };
    let executable = workshop.root().join("program");
    let mut command = words![rustc, "--edition=2021", "-O", "-Awarnings", copy, "-o", executable];
    command.extend(MAC_STACK.map(|flag| format!("-Clink-arg={flag}").into()));
    let compiled = workshop.compile(command)?;
    Ok(if compiled.succeeded() {
        Ok(Recipe::new(words![executable]))
    } else {
        Err(compiled.stderr)
    })
}
