//! Reads a problem from a user's files, and builds its programs: those given to `puri stress`, a
//! folder of tests, an ICPC problem package, or a problem folder of testcase.ac.
//!
//! This crate is internal to `puri`, and may change in any release.

mod building;
mod files;
mod icpc;
mod loose;
mod pairs;
mod testcase_ac;

use std::path::Path;

use puri_stress::Parts;
use puri_text::error::Result;

pub use loose::LooseFiles;
pub use testcase_ac::find_in_library;

/// Reads a problem's folder, of whichever kind it is. `library` is a clone of testcase.ac.
pub fn read(folder: &Path, library: Option<&Path>, threads: usize) -> Result<Parts> {
    let names = files::names_in(folder)?;
    let builder = building::Builder::new(folder, library, threads);
    if icpc::is_package(folder) {
        icpc::read(folder, &builder)
    } else if testcase_ac::is_problem(&names) {
        testcase_ac::read(folder, &names, &builder)
    } else {
        pairs::read(folder)
    }
}
