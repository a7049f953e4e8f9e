//! `judge --watch`.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::judging;
use crate::support::installed;

/// Only keeps a broken judge from hanging the tests.
const GIVE_UP: Duration = Duration::from_secs(120);

/// A `queens-count` program that runs `fault` before it prints `answer`.
fn program(fault: &str) -> String {
    format!(
        "n = int(input())\n\
         answer = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596][n - 1]\n\
         {fault}\n\
         print(answer)\n"
    )
}

struct Watching {
    judge: Child,
    lines: Receiver<String>,
    file: PathBuf,
}

impl Watching {
    fn start(file: PathBuf, fault: &str) -> Self {
        std::fs::write(&file, program(fault)).unwrap();
        let mut command = judging("queens-count");
        command.args(["--watch", "--time-limit", "1000"]).arg(&file);
        let (reader, writer) = std::io::pipe().unwrap();
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { judge: command.spawn().unwrap(), lines, file }
    }

    /// Everything that is printed until the judge waits again.
    fn round(&self) -> String {
        let lines = std::iter::repeat_with(|| self.lines.recv_timeout(GIVE_UP).unwrap() + "\n");
        lines.take_while(|line| !line.contains("Ctrl-C stops")).collect()
    }

    fn save(&self, fault: &str) -> String {
        std::fs::write(&self.file, program(fault)).unwrap();
        self.round()
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.judge.kill().unwrap();
        self.judge.wait().unwrap();
    }
}

#[track_caller]
fn assert_says(round: &str, wanted: &[&str]) {
    assert!(wanted.iter().all(|words| round.contains(words)), "{wanted:?} in:\n{round}");
}

#[test]
fn the_last_counterexample_is_kept_until_it_passes() {
    if !installed("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let watching = Watching::start(folder.path().join("main.py"), "answer += n == 6");
    assert_says(&watching.round(), &["Wrong answer", "Counterexample\n6\n"]);
    let still_wrong = ["=== Round 2 ===", "still fails", "Counterexample\n6\n"];
    assert_says(&watching.save("answer += n in (2, 6)"), &still_wrong);
    assert_says(&watching.save("answer +="), &["Compile error"]);
    assert_says(&watching.save("answer += n == 2"), &["now passes", "Counterexample\n2\n"]);
    assert_says(&watching.save(""), &["now passes", "Accepted"]);
}

#[test]
fn a_save_during_a_run_starts_again() {
    if !installed("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let started = folder.path().join("started");
    let hang = format!("import os, time; os.makedirs({started:?}, exist_ok=True); time.sleep(900)");
    let watching = Watching::start(folder.path().join("main.py"), &hang);
    let mut polls = 0..GIVE_UP.as_millis() / 20;
    while !started.exists() {
        polls.next().expect("the program starts");
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_says(&watching.save(""), &["Accepted"]);
}
