//! What the judge and the problems ask of the place that they run in.
//!
//! They run in a terminal and in a browser, where reading the clock or starting a thread is a trap.
//! So they do neither, and call the functions here. Until a program calls [`install`], the host is
//! silent, has one thread and a stopped clock, and is never interrupted.
//!
//! This crate is internal to `puri`, and may change in any release.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// A terminal or a browser. The defaults are those of a place that has nothing to offer.
pub trait Host: Sync {
    /// Tells the user something that is not a result.
    fn note(&self, _message: &str) {}

    /// The same, for something that must not be hidden.
    fn warning(&self, _message: &str) {}

    /// Starts to show how far some work has come, until the bar is dropped.
    fn bar(&self, _work: Work) -> Option<Box<dyn Bar>> {
        None
    }

    /// Whether the user wants the work in hand to stop.
    fn is_interrupted(&self) -> bool {
        false
    }

    /// The time since some fixed moment.
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    /// Calls `work` on up to `workers` threads at once, and returns when all have ended. Each call
    /// must take jobs until none is left, since one call may be all there is.
    fn share(&self, _workers: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}

/// Work whose progress is shown.
pub struct Work {
    pub label: String,
    /// The fraction that an earlier run did.
    pub already_done: f64,
    /// Whether it prints its result as it goes, which a bar on the same screen would tear.
    pub prints: bool,
}

pub trait Bar: Send + Sync {
    fn set(&self, done: f64);
}

struct Silent;

impl Host for Silent {}

static HOST: OnceLock<&'static dyn Host> = OnceLock::new();

/// Only the first call counts.
pub fn install(host: &'static dyn Host) {
    HOST.get_or_init(|| host);
}

fn host() -> &'static dyn Host {
    HOST.get().copied().unwrap_or(&Silent)
}

pub fn note(message: &str) {
    host().note(message);
}

pub fn warning(message: &str) {
    host().warning(message);
}

pub fn is_interrupted() -> bool {
    host().is_interrupted()
}

/// See [`Host::share`].
pub fn share(workers: usize, work: impl Fn() + Sync) {
    host().share(workers, &work);
}

/// Does two jobs, at once if the host can.
pub fn both<A: Send + Sync, B: Send + Sync>(
    one: impl Fn() -> A + Sync,
    other: impl Fn() -> B + Sync,
) -> (A, B) {
    let (first, second, taken) = (OnceLock::new(), OnceLock::new(), AtomicUsize::new(0));
    share(2, || {
        loop {
            match taken.fetch_add(1, Ordering::Relaxed) {
                0 => _ = first.get_or_init(&one),
                1 => _ = second.get_or_init(&other),
                _ => return,
            }
        }
    });
    first.into_inner().zip(second.into_inner()).expect("a host calls the work at least once")
}

pub struct Stopwatch(Duration);

impl Stopwatch {
    pub fn start() -> Self {
        Self(host().now())
    }

    pub fn elapsed(&self) -> Duration {
        host().now().saturating_sub(self.0)
    }
}

/// Shows how far some work has come, until it is dropped.
pub struct Progress(Option<Box<dyn Bar>>);

impl Progress {
    pub fn new(label: String) -> Self {
        Self::resumed(label, 0.0)
    }

    /// For work of which an earlier run did the fraction `already_done`.
    pub fn resumed(label: String, already_done: f64) -> Self {
        Self(host().bar(Work { label, already_done, prints: false }))
    }

    /// For work that prints its result as it goes.
    pub fn beside_output(label: String) -> Self {
        Self(host().bar(Work { label, already_done: 0.0, prints: true }))
    }

    /// Reports the fraction of the work that is done, from 0 to 1.
    pub fn set(&self, done: f64) {
        if let Some(bar) = &self.0 {
            bar.set(done);
        }
    }
}
