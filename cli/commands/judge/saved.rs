//! `judge --save`.

use std::path::{Path, PathBuf};

use puri_judge::Judgement;
use puri_system::console;
use puri_system::files::{create_folder, shown, write_whole};
use puri_text::error::Result;
use puri_text::tr;

/// Where the input, the right answer and the program's output go.
pub(crate) fn saved_paths(folder: &Path) -> [PathBuf; 3] {
    ["in", "out", "actual"].map(|ending| folder.join("counterexample").with_extension(ending))
}

pub(crate) fn save(judgement: &Judgement, folder: &Path) -> Result<()> {
    // The user may have corrected the file of an earlier run, so it is never replaced.
    let format_file = folder.join("assumed.format");
    if let Some(format) = judgement.assumed_format().filter(|_| !format_file.exists()) {
        create_folder(folder)?;
        write_whole(&format_file, format.as_bytes())?;
    }
    let Some(example) = &judgement.counterexample else { return Ok(()) };
    create_folder(folder)?;
    let texts = [&example.input.clean_text(), &example.expected, &example.run.output];
    for (path, text) in saved_paths(folder).iter().zip(texts) {
        write_whole(path, text.as_bytes())?;
    }
    let folder = shown(folder);
    console::note(&tr!("saved the counterexample in {folder}", "{folder}에 반례를 저장했습니다"));
    Ok(())
}
