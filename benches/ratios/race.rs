//! Timing programs side by side. They take turns, so a change in the machine's speed hits all alike.

use std::fs::File;
use std::iter::once;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::entrant::Entrant;

/// A race starts no further round after this long, for each round that was asked for.
const PATIENCE_A_ROUND: Duration = Duration::from_millis(1500);

pub(crate) struct Bench {
    rounds: u32,
    uses_cpu_time: bool,
    other_build: Option<PathBuf>,
    folder: TempDir,
}

/// An entrant's median time, and that of the other build on the same work.
struct Timing {
    name: String,
    seconds: f64,
    other_build: Option<f64>,
}

impl Bench {
    pub(crate) fn new(rounds: u32, uses_cpu_time: bool, other_build: Option<PathBuf>) -> Self {
        let clock = if uses_cpu_time { "CPU" } else { "wall" };
        println!("Medians of up to {rounds} interleaved runs, in {clock} time.");
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
        Self { rounds, uses_cpu_time, other_build, folder }
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a scratch file.
    pub(crate) fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder().join(name);
        std::fs::write(&path, contents).expect("the disk has room");
        path
    }

    /// Prints how many times faster than the first each entrant is. All must print the same.
    pub(crate) fn race<'a>(&self, title: &str, entrants: impl IntoIterator<Item = Entrant<'a>>) {
        let times = self.measure(title, entrants, true);
        print_rows(&times, |seconds| format!("{:8.2}x as fast", times[0].seconds / seconds));
    }

    /// Prints how many times as long as the first each entrant takes. Their outputs may differ.
    pub(crate) fn costs<'a>(&self, title: &str, entrants: impl IntoIterator<Item = Entrant<'a>>) {
        let times = self.measure(title, entrants, false);
        print_rows(&times, |seconds| format!("{:8.2}x as long", seconds / times[0].seconds));
    }

    /// Prints only the times.
    pub(crate) fn times<'a>(&self, title: &str, entrants: impl IntoIterator<Item = Entrant<'a>>) {
        print_rows(&self.measure(title, entrants, false), |_| String::new());
    }

    fn measure<'a>(
        &self,
        title: &str,
        entrants: impl IntoIterator<Item = Entrant<'a>>,
        must_agree: bool,
    ) -> Vec<Timing> {
        println!("\n{title}");
        let with_twin = |entrant: Entrant<'a>| {
            let twin = self.other_build.as_ref().and_then(|binary| entrant.by_build(binary));
            once(entrant).chain(twin).map(|entrant| (entrant, Vec::new())).collect()
        };
        let mut runs: Vec<Vec<_>> = entrants.into_iter().map(with_twin).collect();
        let (started, output, mut expected) = (Instant::now(), self.folder().join("output"), None);
        for round in 0..self.rounds {
            for (entrant, seconds) in runs.iter_mut().flatten() {
                let file = File::create(&output).expect("the scratch folder is writable");
                seconds.push(self.seconds(|| entrant.run(file)));
                if must_agree && round == 0 {
                    let printed = std::fs::read(&output).expect("the output exists");
                    let agrees = *expected.get_or_insert_with(|| printed.clone()) == printed;
                    assert!(agrees, "{} printed something else than the first", entrant.name);
                }
                std::fs::remove_file(&output).expect("the output exists");
            }
            if started.elapsed() > PATIENCE_A_ROUND * self.rounds {
                break;
            }
        }
        let timing = |builds: Vec<(Entrant, Vec<f64>)>| Timing {
            name: builds[0].0.name.clone(),
            seconds: median(builds[0].1.clone()),
            other_build: builds.get(1).map(|(_, seconds)| median(seconds.clone())),
        };
        runs.into_iter().map(timing).collect()
    }

    pub(crate) fn seconds(&self, work: impl FnOnce()) -> f64 {
        let (started, cpu_before) = (Instant::now(), self.uses_cpu_time.then(cpu_seconds));
        work();
        cpu_before.map_or_else(|| started.elapsed().as_secs_f64(), |before| cpu_seconds() - before)
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
}

fn print_rows(times: &[Timing], remark: impl Fn(f64) -> String) {
    for Timing { name, seconds, other_build } in times {
        let beside =
            other_build.map(|other| format!("  {:.2}x the other build's time", seconds / other));
        print_row(name, *seconds, &(remark(*seconds) + &beside.unwrap_or_default()));
    }
}

pub(crate) fn print_row(name: &str, seconds: f64, remark: &str) {
    println!("{}", format!("  {name:<58}{:>10.1} ms  {remark}", seconds * 1e3).trim_end());
}

/// Of this process and the children that it has waited for.
#[cfg(unix)]
fn cpu_seconds() -> f64 {
    let used = |who| {
        // SAFETY: `rusage` is plain numbers, for which zeros are valid, and the call only fills it.
        let usage = unsafe {
            let mut usage = std::mem::zeroed::<libc::rusage>();
            libc::getrusage(who, &raw mut usage);
            usage
        };
        [usage.ru_utime, usage.ru_stime].map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6)
    };
    [libc::RUSAGE_SELF, libc::RUSAGE_CHILDREN].into_iter().flat_map(used).sum()
}

#[cfg(not(unix))]
fn cpu_seconds() -> f64 {
    panic!("--cpu needs Linux or macOS")
}
