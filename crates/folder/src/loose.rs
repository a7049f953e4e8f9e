//! A problem made of the files that `puri stress` is given.

use std::path::{Path, PathBuf};

use puri_format::Format;
use puri_stress::Parts;
use puri_text::error::Result;

use crate::building::{Builder, Role, Wanted};
use crate::files::small_file;

pub struct LooseFiles<'a> {
    pub reference: &'a Path,
    pub generators: &'a [PathBuf],
    pub format: Option<&'a Path>,
    pub samples: &'a [PathBuf],
    pub validator: Option<&'a Path>,
    pub checker: Option<&'a Path>,
}

impl LooseFiles<'_> {
    /// `library` is a clone of testcase.ac, which has `testlib.h`.
    pub fn read(&self, library: Option<&Path>, threads: usize) -> Result<Parts> {
        // A mistake in these is found before the wait for a compiler.
        let format = self.format.map(|path| Format::parse(&small_file(path)?)).transpose()?;
        let samples = self.samples.iter().map(|path| small_file(path)).collect::<Result<_>>()?;

        let mut wanted = vec![Wanted::file(Role::Reference, self.reference)];
        wanted.extend(self.generators.iter().map(|path| Wanted::file(Role::Generator, path)));
        wanted.extend(self.validator.map(|path| Wanted::file(Role::Validator, path)));
        wanted.extend(self.checker.map(|path| Wanted::file(Role::Checker, path)));
        let mut programs = Builder::new(Path::new(""), library, threads).build(&wanted)?;
        Ok(Parts {
            id: "stress".into(),
            generators: programs.take(Role::Generator),
            validators: programs.take(Role::Validator),
            checkers: programs.take(Role::Checker),
            reference: programs.reference,
            format,
            samples,
            ..Parts::default()
        })
    }

    /// Every file that is read.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let lists = self.generators.iter().chain(self.samples).map(PathBuf::as_path);
        [Some(self.reference), self.format, self.validator, self.checker]
            .into_iter()
            .flatten()
            .chain(lists)
    }
}
