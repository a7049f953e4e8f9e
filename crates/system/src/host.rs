//! The host that a terminal and an operating system make.

use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use puri_host::{Bar, Host, Work};
use puri_text::terminal::rough_duration;
use puri_text::tr;

use crate::{console, interrupt};

pub struct System;

impl Host for System {
    fn note(&self, message: &str) {
        console::note(message);
    }

    fn warning(&self, message: &str) {
        console::warning(message);
    }

    fn bar(&self, work: Work) -> Option<Box<dyn Bar>> {
        let would_tear = work.prints && io::stdout().is_terminal();
        let is_wanted = !console::is_quiet() && io::stderr().is_terminal() && !would_tear;
        is_wanted.then(|| Box::new(TerminalBar::new(work)) as Box<dyn Bar>)
    }

    fn is_interrupted(&self) -> bool {
        interrupt::requested()
    }

    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn share(&self, workers: usize, work: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| {
            for _ in 1..workers {
                // If the system refuses a thread, the others take its jobs.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    }
}

/// A bar with the time left. It appears after a second, and clears when it is dropped.
struct TerminalBar {
    bar: ProgressBar,
    started: Instant,
    already_done: f64,
}

impl TerminalBar {
    const STEPS: u64 = 1000;

    fn new(Work { label, already_done, .. }: Work) -> Self {
        let style = ProgressStyle::with_template("{prefix} [{bar:24}] {percent:>3}% {msg}")
            .expect("the template is valid")
            .progress_chars("=> ");
        let bar = ProgressBar::with_draw_target(Some(Self::STEPS), ProgressDrawTarget::hidden());
        Self {
            bar: bar.with_style(style).with_prefix(label),
            started: Instant::now(),
            already_done,
        }
    }
}

impl Bar for TerminalBar {
    fn set(&self, done: f64) {
        let elapsed = self.started.elapsed();
        if elapsed < Duration::from_secs(1) {
            return;
        }
        if self.bar.is_hidden() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_position((done * Self::STEPS as f64) as u64);
        if done > self.already_done {
            let pace = elapsed.as_secs_f64() / (done - self.already_done);
            let left = rough_duration(pace * (1.0 - done).max(0.0));
            self.bar.set_message(tr!("about {left} left", "약 {left} 남음"));
        }
    }
}

impl Drop for TerminalBar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
