//! What the judge adds to a program's own time, and how long a learner waits for "accepted".

use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;

use puri::Machine;
use puri::queens::{Partial, count};

use crate::entrant::{Entrant, PURI};
use crate::race::Bench;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/medusa");

/// Runs the program `$1` on each case in the folder `$2`, and checks nothing.
const BARE_LOOP: &str = r#"for case in "$2"/*.in; do "$1" < "$case"; done"#;

pub(crate) fn run(bench: &Bench) {
    if !cfg!(unix) {
        return;
    }
    let has = |tool: &str| {
        which::which(tool).inspect_err(|_| println!("\njudge: {tool} is not installed")).is_ok()
    };
    if has("cc") {
        trivial_c(bench);
    }
    let programs = [("python3", "right.py"), ("c++", "right.cpp"), ("javac", "Right.java")];
    let judged = |(_, name): (&str, &str)| {
        Entrant::puri(name, 2, &["judge", "medusa", &format!("{PROGRAMS}/{name}")])
    };
    let entrants: Vec<_> = programs.into_iter().filter(|(tool, _)| has(tool)).map(judged).collect();
    bench.times("judge: accepting a right medusa program on two threads", entrants);
}

/// A C program that looks its answer up, so that nearly all of a run is starting it.
fn trivial_c(bench: &Bench) {
    let total = |size| {
        let board = Partial::new(size, []).expect("the size is legal");
        let total = count::total(&board, Machine::default(), |_| ControlFlow::Continue(()));
        total.expect("nothing cancels it").to_string()
    };
    let totals = (1..=15).map(total).collect::<Vec<_>>().join(", ");
    let code = format!(
        "#include <stdio.h>\nint totals[] = {{{totals}}}, n;\n\
         int main(void) {{ return scanf(\"%d\", &n) != 1 || printf(\"%d\\n\", totals[n - 1]) < 0; }}\n"
    );
    let (source, cases) = (bench.file("trivial.c", code), bench.folder().join("cases"));
    let exported =
        Command::new(PURI).args(["export", "queens-count", "--quiet"]).arg(&cases).output();
    assert!(exported.is_ok_and(|output| output.status.success()));

    let mut bare = Command::new("sh");
    bare.args(["-c", &format!(r#"cc -O2 "$3" -o "$1" && {BARE_LOOP}"#), "sh"]);
    bare.args([&bench.folder().join("trivial"), &cases, &source]);
    let judge =
        Entrant::puri("puri judge", 1, &[Path::new("judge"), Path::new("queens-count"), &source]);
    let title = "judge: a trivial C program, compiled and run on the queens-count suite";
    bench.costs(title, [Entrant::process("a bare shell loop", bare), judge]);
}
