//! The languages: how each is recognised, built, and allowed for.

mod headers;
mod java;
mod javascript;
mod native;
mod python;
mod sanitizer;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) use sanitizer::Sanitizer;

use super::process::Captured;
use super::workshop::{Workshop, find_tool};
use super::{Entry, Limits};
use crate::error::{Error, Result};
use crate::text::console::{excerpt, harmless};
use crate::text::files::shown;
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
}

/// What there is to build.
pub(super) struct Order<'a> {
    pub(super) workshop: &'a Workshop,
    /// The interpreter or compiler.
    pub(super) tool: PathBuf,
    pub(super) source: &'a str,
    /// Where the scratch copy of the source belongs.
    pub(super) copy: PathBuf,
    pub(super) original: &'a Path,
    pub(super) entry: Entry,
}

/// How to run what was built.
#[derive(Default)]
pub(super) struct Recipe {
    pub(super) command: Vec<OsString>,
    pub(super) environment: Vec<(String, String)>,
    pub(super) notes: Vec<String>,
    pub(super) timeout_hint: Option<String>,
    pub(super) sanitizer: Option<Sanitizer>,
}

/// A recipe, or the compiler's complaint.
type Compiled = std::result::Result<Recipe, String>;

impl Recipe {
    pub(super) fn new(command: Vec<OsString>) -> Self {
        Self { command, ..Self::default() }
    }

    /// False if the preprocessor took the file's name out, as under `#ifndef ONLINE_JUDGE`.
    pub(super) fn may_open(&self, name: &str) -> bool {
        let mentions = |binary: Vec<u8>| memchr::memmem::find(&binary, name.as_bytes()).is_some();
        self.sanitizer.is_none() || std::fs::read(&self.command[0]).is_ok_and(mentions)
    }
}

impl Language {
    pub(super) fn of(path: &Path, source: &str, entry: Entry) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = shown(path);
        let language = match extension.as_str() {
            "py" => Self::Python,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => {
                return Err(Error::Message(tr!(
                    "cannot tell the language of {name}: the known endings are .py, .c, .cpp, .java, .js and .rs. For another language, use --command 'CMD'.",
                    "{name} 파일의 언어를 알 수 없습니다. 지원하는 확장자는 .py, .c, .cpp, .java, .js, .rs입니다. 다른 언어는 --command '명령'으로 채점하세요."
                )));
            }
        };
        let has_no_driver =
            language == Self::Rust || language == Self::C && !native::has_c_solution(source);
        if entry == Entry::Function && has_no_driver {
            return Err(Error::Message(tr!(
                "this problem calls `solution` in Python, JavaScript, C++ or Java. To judge {name}, make it read standard input and print the answer, and use --command 'CMD'.",
                "이 문제는 Python, JavaScript, C++, Java의 `solution` 함수만 호출할 수 있습니다. {name} 파일은 표준 입력을 읽고 답을 출력하게 만든 뒤 --command '명령'으로 채점하세요."
            )));
        }
        Ok(language)
    }

    /// The interpreter or compiler: `runtime` if one was asked for, or else the usual one.
    pub(super) fn tool(self, runtime: Option<&str>) -> Result<PathBuf> {
        let usual: &[&str] = match self {
            Self::Python => &["python3", "python", "pypy3"],
            Self::C => &["gcc", "cc", "clang"],
            Self::Cpp => &["g++", "c++", "clang++"],
            Self::Java => &["java"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Rust => &["rustc"],
        };
        let names = runtime.as_ref().map_or(usual, std::slice::from_ref);
        find_tool(names).ok_or_else(|| self.missing(names[0]))
    }

    fn missing(self, tool: &str) -> Error {
        let (debian, mac) = match self {
            Self::Python if tool.contains("pypy") => ("pypy3", "brew install pypy3"),
            Self::Python => ("python3", "brew install python"),
            Self::C | Self::Cpp => ("build-essential", "xcode-select --install"),
            Self::Java => ("default-jdk", "brew install --cask temurin"),
            Self::JavaScript => ("nodejs", "brew install node"),
            Self::Rust => ("rustc", "brew install rust"),
        };
        let tool = harmless(tool);
        Error::Message(tr!(
            "{tool} is needed to run this file, and was not found. To install it:\n  Ubuntu, Debian, WSL: sudo apt install {debian}\n  macOS: {mac}",
            "이 파일을 실행하려면 {tool} 명령이 필요한데 찾을 수 없습니다. 설치 방법:\n  Ubuntu, Debian, WSL: sudo apt install {debian}\n  macOS: {mac}"
        ))
    }

    /// For a tool that is there but does not work, such as a shim with no version behind it.
    fn unusable(self, tool: &Path, attempt: &Captured) -> Error {
        let name = tool.file_name().unwrap_or_default().to_string_lossy();
        let Error::Message(advice) = self.missing(&name) else { unreachable!("it is a message") };
        let (tool, said) = (shown(tool), excerpt(attempt.stderr.trim(), 300));
        Error::Message(tr!(
            "{tool} does not work as this file's runtime: {said}\n{advice}",
            "{tool} 명령으로는 이 파일을 실행할 수 없습니다: {said}\n{advice}"
        ))
    }

    pub(super) fn copy_name(self, source: &str) -> String {
        match self {
            Self::Python => "learner.py".into(),
            Self::C => "learner.c".into(),
            Self::Cpp => "learner.cpp".into(),
            Self::Java => java::file_name(source),
            Self::JavaScript => javascript::file_name(source).into(),
            Self::Rust => "learner.rs".into(),
        }
    }

    pub(super) fn build(self, order: &Order) -> Result<Compiled> {
        std::fs::write(&order.copy, order.source)?;
        match self {
            Self::Python => python::build(order),
            Self::C | Self::Cpp => native::build_c(self, order),
            Self::Java => java::build(order),
            Self::JavaScript => javascript::build(order),
            Self::Rust => native::build_rust(order),
        }
    }

    pub(super) fn allowance(self, base: Limits) -> Limits {
        let (factor, extra_seconds, runtime_mb) = match self {
            Self::C | Self::Cpp | Self::Rust => return base,
            Self::Java => (2, 1, 64),
            Self::JavaScript => (3, 2, 64),
            Self::Python => (3, 2, 32),
        };
        Limits {
            time: base.time * factor + Duration::from_secs(extra_seconds),
            memory_mb: base.memory_mb * 2 + runtime_mb,
        }
    }

    /// Tells a runtime with its own heap and stack how much of each it may have.
    pub(super) fn memory_flags(self, memory_mb: u64, entry: Entry) -> Vec<String> {
        let heap_mb = memory_mb.clamp(16, 1 << 16);
        let stack_mb = (heap_mb / 2).min(if cfg!(target_os = "macos") { 56 } else { 256 });
        let node_heap = format!("--max-old-space-size={heap_mb}");
        match (self, entry) {
            (Self::Java, _) => {
                vec![format!("-Xmx{heap_mb}m"), format!("-Xss{}m", (heap_mb / 4).min(256))]
            }
            // The site's own small stack is what makes `Math.min(...points)` fail.
            (Self::JavaScript, Entry::Function) => vec![node_heap],
            (Self::JavaScript, _) => vec![node_heap, format!("--stack-size={}", stack_mb * 1024)],
            _ => Vec::new(),
        }
    }
}

fn no_solution(signature: &str) -> String {
    tr!(
        "the file has no function for the site to call: {signature}",
        "채점 사이트가 호출할 함수가 파일에 없습니다: {signature}"
    )
}
