//! The command line as it was first released. Later releases may only add to it.

use std::fs;
use std::path::Path;

use puri_kit::{Rules, Simulation, Variant};
use puri_problems::Medusa;

use crate::support::{command, finish, puri};

const FLAGS: [(&str, &str); 16] = [
    ("", "-V --version"),
    ("demo", ""),
    ("problems", ""),
    (
        "judge",
        "--command --json --report --save --input --seed --time-limit --memory-limit --runtime --strict --watch",
    ),
    ("solve", ""),
    ("show", "--example -o --output --turn --answer --theme"),
    ("check", ""),
    ("gen", "--seed --size"),
    ("export", "--seed"),
    ("stars points", ""),
    ("queens place", "--prefix --fix --timeout"),
    ("queens list", "--prefix --fix --limit --draw"),
    ("queens count", "--prefix --fix --unique --checkpoint --shard"),
    ("queens merge", ""),
    ("completions", ""),
    ("man", ""),
];

#[test]
fn every_command_keeps_its_flags() {
    for (name, flags) in FLAGS {
        let help =
            puri(&name.split_whitespace().chain(["--help"]).collect::<Vec<_>>(), "").success();
        let words: Vec<&str> = help.split([' ', ',', '\n']).collect();
        for flag in flags
            .split_whitespace()
            .chain("-h --help --lang --threads -q --quiet --color".split(' '))
        {
            assert!(words.contains(&flag), "puri {name} has lost {flag}");
        }
    }
}

#[test]
fn every_problem_keeps_its_names() {
    for (id, names) in [
        ("medusa", &["메두사와 전사들"][..]),
        ("stars", &["87377", "교점에 별 만들기"]),
        ("queens", &["3344"]),
        ("queens-count", &["9663"]),
        ("queens-complete", &["30243"]),
    ] {
        for name in names.iter().chain([&id]) {
            assert!(
                puri(&["problems", name], "").success().starts_with(&format!("{id}: ")),
                "{name}"
            );
        }
    }
}

#[test]
fn the_exit_codes_keep_their_meanings() {
    for (words, input, code) in [
        ("solve queens", "3", 0),
        ("queens place 4 --fix 1,1", "", 1),
        ("solve medusa", "4", 2),
        ("solve no-such-problem", "", 2),
        ("queens place 1000000 --fix 1,1 --timeout 0.001", "", 3),
    ] {
        assert_eq!(puri(&words.split(' ').collect::<Vec<_>>(), input).code, code, "{words}");
    }
}

#[test]
fn a_report_keeps_its_keys_and_their_kinds() {
    if !crate::support::installed("sh") {
        return;
    }
    let program = format!("echo debug; '{}' solve queens-count", env!("CARGO_BIN_EXE_puri"));
    let outcome = puri(&["judge", "queens-count", "--json", "--command", &program], "");
    let report = outcome.json();
    assert_eq!(
        (outcome.code, &report["format"], &report["verdict"]),
        (1, &1.into(), &"wrong-answer".into())
    );
    let keys = |keys: &str, is_of_kind: fn(&serde_json::Value) -> bool| {
        for key in keys.split(' ') {
            assert!(
                report.pointer(&format!("/{key}")).is_some_and(is_of_kind),
                "{key}: {report:#}"
            );
        }
    };
    keys("seed suite_version cases_run time_ms memory_kb", |value| value.is_u64());
    keys("problem first_difference counterexample/input counterexample/expected", |value| {
        value.is_string()
    });
    keys("counterexample/actual counterexample/stderr", |value| value.is_string());
    keys(
        "mistakes/0/id mistakes/0/confidence mistakes/0/explanation mistakes/0/evidence",
        |value| value.is_string(),
    );
    keys("source_line crash compiler_output mistakes/0/variant", |value| value.is_null());
    keys("beyond_site", |value| value.is_boolean());
    keys("notes", |value| value.is_array());
}

#[test]
fn medusa_keeps_its_mistakes_and_their_variants() {
    type Slip = <Medusa as Simulation>::Slip;
    for line in include_str!("../released/medusa-variants.txt").lines() {
        let (id, name) = line.split_once(' ').map_or((line, None), |(id, name)| (id, Some(name)));
        assert!(Rules::<Slip>::named(id, name).is_some(), "{line}");
    }
    for id in ["unreachable-park", "adjacent-park", "no-warriors", "size-limit"] {
        assert!(Slip::MISTAKES.iter().any(|mistake| mistake.id == id), "{id}");
    }
}

#[test]
fn released_shards_merge_with_new_ones() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/checkpoints/format-1-shards");
    for (name, question, total) in
        [("total", "16", "14772512\n"), ("unique", "15 --unique", "285053\n")]
    {
        let folder = tempfile::tempdir().unwrap();
        let queens = |words: &str| {
            finish(command().current_dir(&folder).arg("queens").args(words.split(' ')), "")
                .success()
        };
        for (old, new) in [(1, 2), (3, 4)] {
            fs::copy(samples.join(format!("{name}-{old}")), folder.path().join(old.to_string()))
                .unwrap();
            queens(&format!("count {question} --shard {new}/4 --checkpoint {new}"));
        }
        assert_eq!(queens("merge 1 2 3 4"), total);
    }
}
