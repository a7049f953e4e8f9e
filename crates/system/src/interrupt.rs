//! Ctrl-C for commands that have something to save or clean up. Others just die of it.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use puri_text::error::{Error, Result};

static REQUESTED: AtomicBool = AtomicBool::new(false);
static ABANDONED: AtomicBool = AtomicBool::new(false);

/// From now on SIGINT, SIGTERM and SIGHUP only set a flag, which the caller must poll.
pub fn catch() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let under_nohup = ignore_hang_up();
        // Without a handler the signal ends the process, which is the next best thing.
        drop(ctrlc::set_handler(|| REQUESTED.store(true, Ordering::Relaxed)));
        if under_nohup {
            ignore_hang_up();
        }
    });
}

/// Ignores SIGHUP, and says whether it was ignored already.
#[cfg(unix)]
fn ignore_hang_up() -> bool {
    // SAFETY: ignoring a signal installs no code, and touches no memory of ours.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

#[cfg(not(unix))]
fn ignore_hang_up() -> bool {
    false
}

pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed) || ABANDONED.load(Ordering::Relaxed)
}

/// Stops the work in hand as Ctrl-C would, until the guard is dropped. New work can start then.
pub fn abandon_work() -> AbandonGuard {
    ABANDONED.store(true, Ordering::Relaxed);
    AbandonGuard
}

pub struct AbandonGuard;

impl Drop for AbandonGuard {
    fn drop(&mut self) {
        ABANDONED.store(false, Ordering::Relaxed);
    }
}

pub fn check() -> Result<()> {
    if requested() { Err(Error::Interrupted) } else { Ok(()) }
}
