//! Cases a second of `puri stress`, beside `oj generate-input --hack` on the same three programs.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::entrant::PURI;
use crate::race::Bench;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/stress");
const CASES: usize = 2000;

pub(crate) fn run(bench: &Bench, rounds: usize) {
    if ["oj", "g++"].iter().any(|tool| which::which(tool).is_err()) {
        return println!("\nstress: g++ and oj (online-judge-tools) are needed");
    }
    for name in ["gen", "right"] {
        let mut compile = Command::new("g++");
        compile
            .args(["-O2", &format!("{PROGRAMS}/{name}.cpp"), "-o"])
            .arg(bench.folder().join(name));
        assert!(compile.status().is_ok_and(|status| status.success()));
    }
    println!("\nstress: cases a second, over {CASES} cases, without start-up and compiling");
    for jobs in ["1", "2"] {
        let pairs: Vec<[f64; 2]> = (0..rounds)
            .map(|_| {
                [puri_seconds(jobs, CASES + 1) - puri_seconds(jobs, 1), oj_seconds(bench, jobs)]
            })
            .collect();
        let [puri, oj] = [0, 1].map(|side| {
            let mut seconds: Vec<f64> = pairs.iter().map(|pair| pair[side]).collect();
            seconds.sort_by(f64::total_cmp);
            CASES as f64 / seconds[seconds.len() / 2]
        });
        println!("  {jobs} at a time: puri {puri:.0}, oj {oj:.0}, {:.2} times as many", puri / oj);
    }
}

fn puri_seconds(threads: &str, cases: usize) -> f64 {
    let mut stress = Command::new(PURI);
    stress.current_dir(PROGRAMS).args([
        "stress",
        "right.cpp",
        "--against",
        "right.cpp",
        "--gen",
        "gen.cpp",
    ]);
    let started = Instant::now();
    let output = stress.args(["--threads", threads, "--cases", &cases.to_string()]).output();
    assert!(output.is_ok_and(|output| output.status.success()));
    started.elapsed().as_secs_f64()
}

/// It runs until a case fails, so it is stopped once its log shows enough of them.
fn oj_seconds(bench: &Bench, jobs: &str) -> f64 {
    let mut hack = Command::new("oj");
    hack.current_dir(bench.folder()).args([
        "generate-input",
        "--hack",
        "./right",
        "--hack-expected",
        "./right",
        "./gen",
    ]);
    if jobs != "1" {
        hack.args(["--jobs", jobs]);
    }
    let mut hack = hack.stdout(Stdio::piped()).spawn().expect("oj starts");
    let log =
        BufReader::new(hack.stdout.take().expect("it was piped")).lines().map_while(Result::ok);
    let mut cases = log.filter(|line| line.ends_with("hack..."));
    cases.next().expect("oj tries a case");
    let started = Instant::now();
    assert_eq!(cases.by_ref().take(CASES).count(), CASES);
    let seconds = started.elapsed().as_secs_f64();
    hack.kill().and_then(|()| hack.wait()).expect("oj can be ended");
    seconds
}
