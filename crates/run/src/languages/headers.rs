//! Forgiving a standard header that was left out.
//!
//! Which headers bring others along differs between library versions, so a file that compiled on
//! the site may not compile here. Including everything at once can clash with the learner's own
//! names (`y1`, `count`), so the headers that the errors point to are tried first.

use std::ffi::OsString;

use super::Language;
use crate::code::pattern;
use crate::job::words;
use puri_text::tr;

const C_HEADERS: [(&str, &str); 8] = [
    ("stdio.h", "printf scanf puts getchar putchar freopen stdin stdout stderr"),
    ("stdlib.h", "abs llabs malloc calloc realloc free qsort exit"),
    ("string.h", "memset memcpy memmove memcmp strlen strcmp strcpy"),
    ("limits.h", "INT_MAX INT_MIN LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN UINT_MAX ULLONG_MAX"),
    ("math.h", "sqrt pow floor ceil round fabs fmod"),
    ("stdint.h", "int8_t int32_t int64_t uint8_t uint32_t uint64_t INT32_MAX INT64_MAX INT64_MIN"),
    ("stdbool.h", "bool"),
    ("assert.h", "assert"),
];

const CPP_HEADERS: [(&str, &str); 19] = [
    ("algorithm", "sort stable_sort reverse find find_if fill unique max_element min_element"),
    ("algorithm", "max min count remove_if lower_bound upper_bound next_permutation"),
    ("array", "array"),
    ("bitset", "bitset"),
    ("deque", "deque"),
    ("functional", "function greater"),
    ("iostream", "cin cout cerr endl"),
    ("limits", "numeric_limits"),
    ("map", "map multimap"),
    ("numeric", "accumulate iota gcd"),
    ("queue", "queue priority_queue"),
    ("set", "set multiset"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("stack", "stack"),
    ("string", "string to_string"),
    ("tuple", "tuple tie make_tuple"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set"),
    ("vector", "vector"),
];

/// Another way to compile the file, and what to tell the learner if it works.
pub(super) struct Retry {
    pub(super) flags: Vec<OsString>,
    pub(super) note: String,
    /// Whether the errors that remain are the learner's own, and not caused by the added headers.
    pub(super) is_precise: bool,
}

pub(super) struct MissingHeaders {
    language: Language,
    /// The headers that the file lacks although it uses one of their names, with those names.
    suspects: Vec<(&'static str, &'static str)>,
    added: Vec<&'static str>,
    tried_everything: bool,
}

impl MissingHeaders {
    pub(super) fn new(language: Language, bare_source: &str) -> Self {
        let cpp_headers = if language == Language::Cpp { &CPP_HEADERS[..] } else { &[] };
        let is_included = |header: &str| {
            let cpp_name = format!("<c{}>", header.trim_end_matches(".h"));
            [&format!("<{header}>"), &cpp_name, "<bits/stdc++.h>"]
                .iter()
                .any(|name| bare_source.contains(name))
        };
        let known = C_HEADERS.iter().chain(cpp_headers).copied();
        let suspects = known
            .filter(|&(header, _)| header != "stdbool.h" || language == Language::C)
            .filter(|&(header, names)| !is_included(header) && mentions(bare_source, names))
            .collect();
        let tried_everything = language == Language::C || bare_source.contains("<bits/stdc++.h>");
        Self { language, suspects, added: Vec::new(), tried_everything }
    }

    /// What to try after the compiler said `complaint`, if anything.
    pub(super) fn next(&mut self, complaint: &str) -> Option<Retry> {
        let errors: String =
            complaint.lines().filter_map(|line| Some(line.split_once("error")?.1)).collect();
        let known_before = self.added.len();
        for &(header, names) in &self.suspects {
            if mentions(&errors, names) && !self.added.contains(&header) {
                self.added.push(header);
            }
        }
        if self.added.len() > known_before {
            return Some(self.with_added_headers());
        }
        let lacks_a_name = "not declared|undeclared|not a member|no member named|incomplete type|\
                            does not name a|no template named|undefined template";
        if self.tried_everything || !pattern(lacks_a_name).is_match(&errors) {
            return None;
        }
        self.tried_everything = true;
        let note = tr!(
            "The file compiled only with every standard header included, so an #include is missing. The site's compiler may forgive that too, or may not.",
            "표준 헤더를 모두 넣어야 컴파일되었으므로 빠진 #include가 있습니다. 채점 사이트의 컴파일러는 넘어갈 수도 있고 아닐 수도 있습니다."
        );
        Some(Retry { flags: words!["-include", "bits/stdc++.h"], note, is_precise: false })
    }

    fn with_added_headers(&self) -> Retry {
        let as_learners_write_it = |header: &&str| match header.strip_suffix(".h") {
            Some(stem) if self.language == Language::Cpp => format!("<c{stem}>"),
            _ => format!("<{header}>"),
        };
        let names = self.added.iter().map(as_learners_write_it).collect::<Vec<_>>().join(", ");
        Retry {
            flags: self.added.iter().flat_map(|header| words!["-include", header]).collect(),
            note: tr!(
                "The file lacks an #include for {names}, which puri added. The site's compiler may forgive that too, but add it to be safe.",
                "{names} 헤더의 #include가 빠져 있어 puri가 넣고 컴파일했습니다. 채점 사이트의 컴파일러도 넘어갈 수 있지만 직접 넣어 두는 편이 안전합니다."
            ),
            is_precise: true,
        }
    }
}

fn mentions(text: &str, names: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words.any(|word| names.split(' ').any(|name| name == word))
}
