//! One program in a race.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use puri::Simd;

pub(crate) const PURI: &str = env!("CARGO_BIN_EXE_puri");

enum Work<'a> {
    Process(Command),
    Function(Box<dyn Fn() -> String + 'a>),
}

pub(crate) struct Entrant<'a> {
    pub(crate) name: String,
    work: Work<'a>,
    input: Option<PathBuf>,
}

impl<'a> Entrant<'a> {
    pub(crate) fn process(name: impl Into<String>, command: Command) -> Self {
        Self { name: name.into(), work: Work::Process(command), input: None }
    }

    /// `puri` with these arguments, on `threads` threads and the widest vectors.
    pub(crate) fn puri(
        name: impl Into<String>,
        threads: usize,
        arguments: &[impl AsRef<OsStr>],
    ) -> Self {
        let mut command = Command::new(PURI);
        command.args(arguments).args(["--quiet", "--threads", &threads.to_string()]);
        command.env_remove("PURI_SIMD");
        Self::process(name, command)
    }

    /// `puri` on one thread, once for each vector level.
    pub(crate) fn each_level(arguments: &[impl AsRef<OsStr>]) -> impl Iterator<Item = Self> {
        Simd::available().map(|simd| {
            let mut entrant = Self::puri(format!("puri, {}", simd.name()), 1, arguments);
            if let Work::Process(command) = &mut entrant.work {
                command.env("PURI_SIMD", simd.name());
            }
            entrant
        })
    }

    pub(crate) fn shell(name: impl Into<String>, script: &str) -> Self {
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        Self::process(name, command)
    }

    /// Code in this process that gives what a program would print.
    pub(crate) fn function(name: impl Into<String>, work: impl Fn() -> String + 'a) -> Self {
        Self { name: name.into(), work: Work::Function(Box::new(work)), input: None }
    }

    /// Gives a process this file as its standard input.
    pub(crate) fn reading(self, input: &Path) -> Self {
        Self { input: Some(input.to_owned()), ..self }
    }

    /// The same work by another build of `puri`, if this entrant is `puri`.
    pub(crate) fn by_build(&self, binary: &Path) -> Option<Self> {
        let Work::Process(ours) = &self.work else { return None };
        if ours.get_program() != PURI {
            return None;
        }
        let mut command = Command::new(binary);
        command.args(ours.get_args());
        for (name, value) in ours.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        let name = format!("{}, by the other build", self.name);
        Some(Self { name, work: Work::Process(command), input: self.input.clone() })
    }

    pub(crate) fn run(&mut self, mut output: File) {
        match &mut self.work {
            Work::Function(work) => output.write_all(work().as_bytes()).expect("the disk has room"),
            Work::Process(command) => {
                let open = |path| File::open(path).expect("the input exists").into();
                let status = command
                    .stdin(self.input.as_ref().map_or(Stdio::null(), open))
                    .stdout(output)
                    .status();
                command.stdout(Stdio::null());
                assert!(status.as_ref().is_ok_and(|s| s.success()), "{command:?}: {status:?}");
            }
        }
    }
}
