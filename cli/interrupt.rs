//! Ctrl-C for commands that have something to save or clean up. Others just die of it.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::{Error, Result};

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on SIGINT, SIGTERM and SIGHUP only set a flag, which the caller must poll.
pub(crate) fn catch() {
    static INSTALL: Once = Once::new();
    // Without a handler the signal ends the process, which is the next best thing.
    INSTALL.call_once(|| drop(ctrlc::set_handler(|| REQUESTED.store(true, Ordering::Relaxed))));
}

pub(crate) fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

pub(crate) fn check() -> Result<()> {
    if requested() { Err(Error::Interrupted) } else { Ok(()) }
}
