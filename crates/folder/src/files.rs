//! Listing a problem's folders, and reading its tests and settings.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use puri_stress::{Rules, Test, Text};
use puri_system::files::{cannot_read, shown};
use puri_system::saved_file::SavedFile;
use puri_text::error::{Error, Result};
use puri_text::source::Source;
use puri_text::terminal::harmless;
use serde::de::DeserializeOwned;

const LARGEST_TEST: usize = 256 << 20;
/// The YAML parser takes seconds over a longer file of nothing but brackets.
const LARGEST_SETTINGS: usize = 32 << 10;
/// For a format or a sample.
const LARGEST_SMALL_FILE: usize = 1 << 20;
/// A longer test is tried late.
const LARGEST_SMALL_TEST: u64 = 16 << 10;

/// In order, and without hidden files.
pub(crate) fn names_in(folder: &Path) -> Result<Vec<String>> {
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
    let entries = entries.map_err(|cause| cannot_read(folder, &cause))?;
    let mut names: Vec<String> =
        entries.iter().map(|entry| entry.file_name().to_string_lossy().into()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

/// What is in `folder`, or nothing if there is no such folder.
pub(crate) fn paths_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let names = if folder.is_dir() { names_in(folder)? } else { Vec::new() };
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

pub(crate) fn has_ending(path: &Path, endings: &[&str]) -> bool {
    endings
        .iter()
        .any(|ending| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)))
}

/// The answer that lies beside `NAME.in`.
pub(crate) fn answer_beside(input: &Path) -> Option<PathBuf> {
    let answers = ["out", "ans", "OUT"].map(|ending| input.with_extension(ending));
    answers.into_iter().find(|answer| has_ending(input, &["in"]) && answer.is_file())
}

pub(crate) fn small_file(path: &Path) -> Result<Source> {
    SavedFile::open(Some(path))?.into_source(LARGEST_SMALL_FILE)
}

/// The settings in a YAML file. A missing or an empty file has none.
pub(crate) fn settings<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    if !path.is_file() {
        return Ok(T::default());
    }
    let settings = serde_norway::from_str::<Option<T>>(
        SavedFile::open(Some(path))?.into_source(LARGEST_SETTINGS)?.text(),
    );
    settings.map(Option::unwrap_or_default).map_err(|cause| bad_setting(path, &cause.to_string()))
}

pub(crate) fn bad_setting(path: &Path, cause: &str) -> Error {
    Error::Message(format!("{}: {}", shown(path), harmless(cause)))
}

/// Undoes what saving did to a test, which is its encoding and its line endings.
pub(crate) fn text_of(path: &Path) -> Text {
    let path = path.to_owned();
    Text::Read(Box::new(move || {
        let source = SavedFile::open(Some(&path))?.into_source(LARGEST_TEST)?;
        Ok(source.with_line_feeds().text().replace("\r\n", "\n"))
    }))
}

/// Tests that are being gathered from a problem's `folder`.
pub(crate) struct Tests<'a> {
    folder: &'a Path,
    with_sizes: Vec<(u64, Test)>,
}

impl<'a> Tests<'a> {
    pub(crate) fn new(folder: &'a Path) -> Self {
        Self { folder, with_sizes: Vec::new() }
    }

    pub(crate) fn add(&mut self, input: &Path, answer: Option<&Path>, rules: &Arc<Rules>) {
        let size = input.metadata().map_or(0, |found| found.len());
        let name = shown(input.strip_prefix(self.folder).unwrap_or(input));
        let (input, answer, is_large) =
            (text_of(input), answer.map(text_of), size > LARGEST_SMALL_TEST);
        self.with_sizes.push((size, Test { name, input, answer, rules: rules.clone(), is_large }));
    }

    /// The samples and then the rest, each from the shortest, so that the first failure is small.
    pub(crate) fn in_order(mut self) -> Vec<Test> {
        self.with_sizes.sort_by_key(|(size, test)| (!test.name.contains("sample"), *size));
        self.with_sizes.into_iter().map(|one| one.1).collect()
    }
}
