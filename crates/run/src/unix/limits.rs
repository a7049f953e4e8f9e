//! The limits that the kernel itself enforces, which a shell shows with `ulimit`.

use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::job::Ceilings;

/// Every thread reserves as much address space as the main thread's stack, and a runtime may start
/// a dozen threads. So where address space is limited, a stack gets only this fraction of it.
const STACKS_IN_ADDRESS_SPACE: u64 = 32;

pub(crate) fn ceilings() -> Ceilings {
    let ceiling = |resource| getrlimit(resource).maximum;
    let lower = |a: Option<u64>, b: Option<u64>| a.into_iter().chain(b).min();
    let address_space = lower(ceiling(Resource::As), ceiling(Resource::Data));
    let share = address_space.map(|bytes| (bytes / STACKS_IN_ADDRESS_SPACE).max(8 << 20));
    Ceilings {
        stack: lower(ceiling(Resource::Stack), share),
        address_space,
        file_size: ceiling(Resource::Fsize),
    }
}

/// Changes the launcher's own settings, which every job inherits.
pub(super) fn set_for_all_jobs() {
    for resource in [Resource::As, Resource::Data, Resource::Cpu, Resource::Fsize] {
        set(resource, None);
    }
    // Linux ignores a limit of 0 when it pipes core dumps to a program, as Ubuntu and WSL have it
    // do. A limit of 1 byte is its sign to skip those too, and is too small for a file.
    set(Resource::Core, Some(u64::from(cfg!(target_os = "linux"))));
    #[cfg(target_os = "linux")]
    fix_addresses();
}

/// Fixed addresses make a stray read repeatable, and older sanitizers need them on newer kernels.
/// Docker's default filter refuses this, and programs then run at random addresses.
#[cfg(target_os = "linux")]
fn fix_addresses() {
    const ONLY_ASK: libc::c_ulong = 0xffff_ffff;
    // SAFETY: both calls take plain numbers, and a refusal changes nothing.
    unsafe {
        let current = libc::personality(ONLY_ASK);
        if current >= 0 {
            libc::personality((current | libc::ADDR_NO_RANDOMIZE) as libc::c_ulong);
        }
    }
}

/// Sets the stack and the largest file of `command`, as far as the system allows.
pub(super) fn confine(command: &mut Command, stack_bytes: u64, file_bytes: u64) {
    let apply = move || {
        set(Resource::Stack, Some(stack_bytes));
        set(Resource::Fsize, Some(file_bytes));
        Ok(())
    };
    // SAFETY: between fork and exec the closure only makes system calls, and allocates nothing.
    unsafe { command.pre_exec(apply) };
}

/// Sets a limit, where `None` is no limit, or else the nearest that the hard limit allows.
fn set(resource: Resource, wanted: Option<u64>) {
    let maximum = getrlimit(resource).maximum;
    let current = wanted.into_iter().chain(maximum).min();
    // A value within the hard limit is always accepted.
    let _ = setrlimit(resource, Rlimit { current, maximum });
}
