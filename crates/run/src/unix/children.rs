//! Collecting and ending the launcher's child processes.

use std::os::fd::OwnedFd;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::IS_MAC;
use super::usage::Family;
use crate::job::{Fault, Stop};

/// Makes a process whose parent has ended a child of this one, so that it can be measured and ended.
pub(super) fn adopt_orphans() {
    // Without this the program's process group is still ended.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// A descriptor that becomes readable when the child ends, where the system has such a thing.
#[cfg(target_os = "linux")]
pub(super) fn exit_notice(child: Pid) -> Option<OwnedFd> {
    rustix::process::pidfd_open(child, rustix::process::PidfdFlags::empty()).ok()
}

#[cfg(not(target_os = "linux"))]
pub(super) fn exit_notice(_child: Pid) -> Option<OwnedFd> {
    None
}

pub(super) struct EndedChild {
    pub(super) id: Pid,
    pub(super) stop: Stop,
    pub(super) cpu: Duration,
    pub(super) peak_kb: u64,
}

pub(super) enum Reaped {
    Child(EndedChild),
    AllRunning,
    NoChildren,
}

/// Collects one child that has ended, without waiting.
pub(super) fn reap() -> Reaped {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, so zeroes are valid, and both pointers are live. No call
    // of `rustix` gives a child's peak memory.
    let (id, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(-1, &mut status, libc::WNOHANG, &mut usage), usage)
    };
    if id < 0 {
        return Reaped::NoChildren;
    }
    let Some(id) = Pid::from_raw(id) else { return Reaped::AllRunning };
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    let units_in_kb = if IS_MAC { 1024 } else { 1 };
    Reaped::Child(EndedChild {
        id,
        stop: stop_of(ExitStatus::from_raw(status)),
        cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
        peak_kb: usage.ru_maxrss as u64 / units_in_kb,
    })
}

pub(super) fn stop_of(status: ExitStatus) -> Stop {
    let Some(number) = status.signal() else { return Stop::Exited(status.code().unwrap_or(1)) };
    match Signal::from_named_raw(number) {
        Some(Signal::XFSZ) => Stop::Output,
        Some(Signal::KILL | Signal::XCPU) => Stop::Killed,
        Some(Signal::SEGV | Signal::BUS) => Stop::Faulted(Fault::BadAddress),
        Some(Signal::FPE) => Stop::Faulted(Fault::Arithmetic),
        Some(Signal::ABORT) => Stop::Faulted(Fault::Abort),
        Some(Signal::ILL | Signal::TRAP) => Stop::Faulted(Fault::IllegalInstruction),
        _ => Stop::Faulted(Fault::Signal(number)),
    }
}

/// Ends everything that the program started, and waits until it is gone.
pub(super) fn end_all(leader: Pid) {
    // A kill only fails when there is nothing left to end.
    let _ = kill_process_group(leader, Signal::KILL);
    let started = Instant::now();
    while started.elapsed() < Duration::from_secs(5) {
        match reap() {
            Reaped::NoChildren => return,
            Reaped::Child(_) => {}
            Reaped::AllRunning => {
                for id in Family::of(leader).ids().into_iter().filter_map(Pid::from_raw) {
                    let _ = kill_process(id, Signal::KILL);
                }
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }
}
