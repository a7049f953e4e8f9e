//! A second build of a C or C++ program, which stops at the first overflow or stray access.

use std::ffi::OsString;
use std::sync::OnceLock;

use crate::error::Result;
use crate::run::Finding;
use crate::run::code::pattern;
use crate::run::crash::Names;
use crate::run::process::Job;
use crate::run::workshop::{Workshop, words};
use crate::text::Text;
use crate::text::console::excerpt;

const FLAGS: [&str; 6] = [
    "-O0",
    "-g1",
    "-fsanitize=address,undefined,float-cast-overflow",
    "-fno-sanitize-recover=all",
    // These check `vector[i]` against the size, even where the capacity would hide the fault.
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

const SETTINGS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:abort_on_error=0:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

/// What a report may say, and what that means. The first match counts.
const FAULTS: [(&str, Text); 10] = [
    (
        "integer overflow|negation of|outside the range of representable|shift exponent",
        Text {
            en: "a number overflows its type", ko: "자료형의 범위를 넘는 오버플로가 납니다"
        },
    ),
    ("division by zero|FPE", Text { en: "division by zero", ko: "0으로 나눕니다" }),
    (
        "stack-overflow",
        Text {
            en: "the recursion overflows the stack", ko: "재귀가 너무 깊어 스택이 넘칩니다"
        },
    ),
    (
        "out of bounds|buffer-(over|under)flow|size\\(\\)' failed|out_of_range|insufficient space",
        Text {
            en: "an index is out of bounds", ko: "인덱스가 배열의 범위를 벗어납니다"
        },
    ),
    (
        "empty\\(\\)' failed",
        Text {
            en: "an empty container is read", ko: "비어 있는 컨테이너에서 값을 꺼냅니다"
        },
    ),
    (
        "without returning a value",
        Text {
            en: "a function ends without `return`", ko: "함수가 `return` 없이 끝납니다"
        },
    ),
    (
        "use-after|double-free",
        Text {
            en: "memory is used after its release", ko: "이미 해제된 메모리를 사용합니다"
        },
    ),
    (
        "allocation-size-too-big|out-of-memory|out of memory|bad_alloc|length_error|bad_array_new",
        Text {
            en: "far too much memory is asked for", ko: "지나치게 큰 메모리를 요청합니다"
        },
    ),
    (
        "SEGV|null pointer",
        Text {
            en: "an invalid address is used", ko: "잘못된 메모리 주소에 접근합니다"
        },
    ),
    (
        "runtime error: |ERROR: AddressSanitizer",
        Text { en: "the program is stopped", ko: "프로그램이 중단됩니다" },
    ),
];

pub(crate) struct Sanitizer {
    compiler: Vec<OsString>,
    /// Whether the second build worked. It is tried when first needed.
    built: OnceLock<bool>,
}

impl Sanitizer {
    pub(super) fn new(compiler: Vec<OsString>) -> Self {
        Self { compiler, built: OnceLock::new() }
    }

    /// What the checked build writes to standard error, if `job` fails with it.
    pub(crate) fn report(
        &self,
        workshop: &Workshop,
        mut job: Job,
        input: &str,
    ) -> Result<Option<String>> {
        let executable = workshop.root().join("checked");
        let built = self.built.get_or_init(|| {
            let flags = FLAGS.map(OsString::from).into();
            let command = [self.compiler.clone(), flags, words!["-o", executable]].concat();
            workshop.compile(command).is_ok_and(|compiled| compiled.succeeded())
        });
        crate::interrupt::check()?;
        if !built {
            return Ok(None);
        }
        job.command[0] = executable.into();
        job.environment.extend(SETTINGS.map(|(name, value)| (name.into(), value.into())));
        let captured = workshop.with_slot(|slot| {
            let captured = slot.run(&job, input, &|| false);
            // The next run must not find this one's return value.
            slot.take_answer();
            captured
        })?;
        Ok((!captured.succeeded()).then_some(captured.stderr))
    }

    pub(crate) fn finding(report: &str, names: &Names) -> Option<Finding> {
        let headline = pattern(
            r"runtime error: (.+)|(Assertion .+)|instance of '(.+)'|ERROR: AddressSanitizer: (\S+)",
        );
        let found = headline.captures(report)?;
        let detail = found.iter().skip(1).flatten().next()?.as_str();
        let headlines: String = report.lines().filter(|line| headline.is_match(line)).collect();
        let (_, meaning) = FAULTS.iter().find(|(sign, _)| pattern(sign).is_match(&headlines))?;
        let detail = excerpt(detail, 160);
        Some(Finding {
            line: names.lines_in(report).first().copied(),
            message: format!("{meaning} ({detail})"),
        })
    }
}
