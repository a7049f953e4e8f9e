//! What only Unix has, with safe forms of the system calls that the standard library lacks.

use std::io::{self, Read};
use std::os::fd::{AsRawFd, BorrowedFd, IntoRawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;

use super::{Outcome, Stop};
use crate::text::tr;

/// Waits until one of `sources` has data or is closed, and says which. A signal ends the wait too.
pub(super) fn readable<const N: usize>(sources: [BorrowedFd; N], wait: Duration) -> [bool; N] {
    let mut polled =
        sources.map(|fd| libc::pollfd { fd: fd.as_raw_fd(), events: libc::POLLIN, revents: 0 });
    // SAFETY: the pointer and the length describe one live array.
    unsafe { libc::poll(polled.as_mut_ptr(), N as libc::nfds_t, wait.as_millis() as i32) };
    polled.map(|entry| entry.revents != 0)
}

/// Becomes readable whenever a child ends, so that `poll` can wait for that too.
pub(super) struct ChildBell(pub(super) UnixStream);

static BELL_ROPE: AtomicI32 = AtomicI32::new(-1);

extern "C" fn ring(_signal: libc::c_int) {
    // SAFETY: `write` may be called from a signal handler, and the byte outlives the call.
    unsafe { libc::write(BELL_ROPE.load(Ordering::Relaxed), [0u8].as_ptr().cast(), 1) };
}

impl ChildBell {
    pub(super) fn install() -> io::Result<Self> {
        let (bell, rope) = UnixStream::pair()?;
        bell.set_nonblocking(true)?;
        rope.set_nonblocking(true)?;
        BELL_ROPE.store(rope.into_raw_fd(), Ordering::Relaxed);
        // SAFETY: the handler has the right signature, and only writes to a socket that stays open.
        unsafe { libc::signal(libc::SIGCHLD, ring as extern "C" fn(_) as libc::sighandler_t) };
        Ok(Self(bell))
    }

    pub(super) fn silence(&self) {
        // An empty bell is as good as an emptied one.
        let _ = (&self.0).read(&mut [0; 64]);
    }
}

/// Makes orphans this process's children, and gives programs the same addresses on every run.
/// Fixed addresses make a stray read repeatable, and older sanitizers need them on newer kernels.
pub(super) fn become_keeper() {
    #[cfg(target_os = "linux")]
    // SAFETY: both calls take plain numbers, and a refusal changes nothing.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
        let current = libc::personality(0xffff_ffff);
        if current >= 0 {
            libc::personality((current | libc::ADDR_NO_RANDOMIZE) as libc::c_ulong);
        }
    }
}

/// Sets the stack and the largest file of `command`, as far as the system allows, and no core dump.
pub(super) fn confine(command: &mut Command, stack_bytes: u64, file_bytes: u64) {
    let wanted = [
        (libc::RLIMIT_STACK, stack_bytes),
        (libc::RLIMIT_FSIZE, file_bytes),
        (libc::RLIMIT_CORE, 0),
    ];
    let apply = move || {
        for (resource, bytes) in wanted {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: both calls get a pointer to a live `rlimit`.
            unsafe {
                if libc::getrlimit(resource, &mut limit) == 0 {
                    limit.rlim_cur = limit.rlim_max.min(bytes as libc::rlim_t);
                    libc::setrlimit(resource, &limit);
                }
            }
        }
        Ok(())
    };
    // SAFETY: between fork and exec the closure only makes system calls, and allocates nothing.
    unsafe { command.pre_exec(apply) };
}

/// Kills a process, or with a negated id its whole group.
pub(super) fn kill(id: i32) {
    // SAFETY: the call takes plain numbers.
    unsafe { libc::kill(id, libc::SIGKILL) };
}

pub(super) enum Reaped {
    Child(i32, Outcome),
    AllRunning,
    NoChildren,
}

/// Collects one child that has ended, without waiting.
pub(super) fn reap() -> Reaped {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, so zeroes are valid, and both pointers are live.
    let (id, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(-1, &mut status, libc::WNOHANG, &mut usage), usage)
    };
    if id <= 0 {
        return if id == 0 { Reaped::AllRunning } else { Reaped::NoChildren };
    }
    let stop = match libc::WTERMSIG(status) {
        _ if libc::WIFEXITED(status) => Stop::Exited(libc::WEXITSTATUS(status)),
        libc::SIGXFSZ => Stop::Output,
        signal => Stop::Signalled(signal),
    };
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    let units_in_kb = if cfg!(target_os = "macos") { 1024 } else { 1 };
    let time = duration(usage.ru_utime) + duration(usage.ru_stime);
    Reaped::Child(id, Outcome { stop, time, memory_kb: usage.ru_maxrss as u64 / units_in_kb })
}

/// Closes a folder to other users.
pub(crate) fn make_private(folder: &Path) -> io::Result<()> {
    std::fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

pub(crate) fn link(target: impl AsRef<Path>, name: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, name)
}

/// A fatal signal, with what usually causes it.
pub(crate) fn signal_name(signal: i32) -> String {
    match signal {
        libc::SIGSEGV | libc::SIGBUS => tr!(
            "segmentation fault (an index out of range, a bad pointer or endless recursion)",
            "세그멘테이션 오류 (범위를 벗어난 인덱스, 잘못된 포인터 또는 끝없는 재귀)"
        ),
        libc::SIGFPE => tr!("SIGFPE (division by zero)", "SIGFPE (0으로 나누기)"),
        libc::SIGABRT => tr!("aborted (SIGABRT)", "강제 종료 (SIGABRT)"),
        libc::SIGILL | libc::SIGTRAP => tr!(
            "illegal instruction (often a function that ends without its `return`)",
            "잘못된 명령어 (주로 `return` 없이 끝나는 함수)"
        ),
        _ => tr!("ended by signal {signal}", "시그널 {signal}번으로 종료"),
    }
}
