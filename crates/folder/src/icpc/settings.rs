//! The YAML files of a package, in the legacy version of the format and in that of 2025.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use puri_stress::{Comparison, Spacing};
use puri_text::error::Result;
use puri_text::tr;

use crate::files::{bad_setting, small_file};

/// What the format gives as a typical judge's default.
const USUAL_MEMORY_MB: u64 = 2048;

/// `problem.yaml`.
#[derive(Default, serde::Deserialize)]
#[serde(default, expecting = "lines of `key: value`")]
pub(super) struct Problem {
    #[serde(rename = "type")]
    pub(super) kinds: Words,
    pub(super) validation: Option<Words>,
    pub(super) validator_flags: Words,
    limits: Option<StatedLimits>,
}

#[derive(Default, serde::Deserialize)]
#[serde(expecting = "lines of `key: value`")]
struct StatedLimits {
    time_limit: Option<f64>,
    memory: Option<u32>,
}

/// `testdata.yaml`, `test_group.yaml`, or the file beside one test. What it leaves out is inherited.
#[derive(Clone, Default, serde::Deserialize)]
#[serde(expecting = "lines of `key: value`")]
pub(super) struct Group {
    #[serde(alias = "input_validator_flags")]
    pub(super) input_validator_args: Option<Words>,
    #[serde(alias = "output_validator_flags")]
    pub(super) output_validator_args: Option<Words>,
    /// Arguments for the solution itself.
    pub(super) args: Option<Words>,
}

/// Arguments, in each way that a package may write them.
#[derive(Clone, Default, serde::Deserialize)]
#[serde(untagged)]
pub(super) enum Words {
    #[default]
    None,
    Spaced(String),
    Number(f64),
    Listed(Vec<Words>),
    ForOne {
        name: String,
        flags: String,
    },
    ByName(BTreeMap<String, Words>),
}

impl Words {
    /// Those for the program of this `name`.
    pub(super) fn given_to(&self, name: &str) -> Vec<String> {
        let is_meant = |meant: &str| {
            [Some(name.as_ref()), Path::new(name).file_stem()].contains(&Some(meant.as_ref()))
        };
        match self {
            Self::None => Vec::new(),
            Self::Spaced(words) => words.split_whitespace().map(String::from).collect(),
            Self::Number(number) => vec![number.to_string()],
            Self::Listed(words) => words.iter().flat_map(|word| word.given_to(name)).collect(),
            Self::ForOne { name: meant, flags } => flags
                .split_whitespace()
                .filter(|_| name.is_empty() || is_meant(meant))
                .map(String::from)
                .collect(),
            Self::ByName(all) => all
                .iter()
                .filter(|one| is_meant(one.0))
                .flat_map(|one| one.1.given_to(name))
                .collect(),
        }
    }
}

impl Group {
    pub(super) fn within(self, outer: &Self) -> Self {
        let outer = outer.clone();
        Self {
            input_validator_args: self.input_validator_args.or(outer.input_validator_args),
            output_validator_args: self.output_validator_args.or(outer.output_validator_args),
            args: self.args.or(outer.args),
        }
    }
}

impl Problem {
    pub(super) fn memory_limit_mb(&self) -> u64 {
        self.limits.as_ref().and_then(|limits| limits.memory).map_or(USUAL_MEMORY_MB, u64::from)
    }

    /// A legacy package has no time limit of its own. Tools and DOMjudge keep it in files beside it.
    pub(super) fn time_limit(&self, folder: &Path) -> Result<Option<Duration>> {
        let mut stated = self
            .limits
            .as_ref()
            .and_then(|limits| limits.time_limit)
            .map(|time| (folder.join("problem.yaml"), time.to_string()));
        for (name, key) in [(".timelimit", ""), ("domjudge-problem.ini", "timelimit")] {
            let path = folder.join(name);
            if stated.is_none() && path.is_file() {
                let file = small_file(&path)?;
                let value = file.text().lines().find_map(|line| line.trim().strip_prefix(key));
                stated =
                    value.map(|value| (path, value.trim_matches([' ', '=', '\'', '"']).to_owned()));
            }
        }
        let time = stated.map(|(path, seconds)| {
            let seconds =
                seconds.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
            let message = tr!(
                "the time limit must be from 0.001 to 86400 seconds",
                "시간 제한은 0.001초 이상 86400초 이하여야 합니다"
            );
            seconds.map(Duration::from_secs_f64).ok_or_else(|| bad_setting(&path, &message))
        });
        time.transpose()
    }
}

/// The default output validator with these arguments. `place` is where they are set.
pub(super) fn comparison(arguments: &[String], place: &Path) -> Result<Comparison> {
    let mut comparison =
        Comparison { ignores_case: true, spacing: Spacing::Any, ..Comparison::default() };
    let mut rest = arguments.iter();
    while let Some(argument) = rest.next() {
        let refusal = || {
            let message = tr!(
                "`{argument}` is unknown to the default output validator, or lacks its number",
                "`{argument}`: 기본 출력 검증기가 모르는 인자이거나 뒤에 수가 없습니다"
            );
            bad_setting(place, &message)
        };
        let mut tolerance =
            || rest.next().and_then(|number| number.parse().ok()).map(Some).ok_or_else(refusal);
        match argument.as_str() {
            "case_sensitive" => comparison.ignores_case = false,
            "space_change_sensitive" => comparison.spacing = Spacing::Exact,
            "float_absolute_tolerance" => comparison.absolute_tolerance = tolerance()?,
            "float_relative_tolerance" => comparison.relative_tolerance = tolerance()?,
            "float_tolerance" => {
                [comparison.absolute_tolerance, comparison.relative_tolerance] = [tolerance()?; 2]
            }
            _ => return Err(refusal()),
        }
    }
    Ok(comparison)
}
