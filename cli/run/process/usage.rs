//! What a running program and its children use right now.

use std::time::Duration;

pub(super) use platform::members;

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub(super) cpu: Duration,
    pub(super) memory_kb: u64,
}

pub(super) fn of_program(leader: i32) -> Usage {
    let each = members(leader).into_iter().filter_map(platform::of_process);
    each.fold(Usage::default(), |sum, one| Usage {
        cpu: sum.cpu + one.cpu,
        memory_kb: sum.memory_kb + one.memory_kb,
    })
}

#[cfg(not(target_os = "macos"))]
mod platform {
    use std::fs::{read_dir, read_to_string};
    use std::path::Path;

    use super::{Duration, Usage};

    /// Every descendant of this process, which includes those that left the leader's group.
    pub(crate) fn members(leader: i32) -> Vec<i32> {
        let own = std::process::id() as i32;
        let lists_children = Path::new(&format!("/proc/{own}/task/{own}/children")).exists();
        // A process is younger than its parent, but ids wrap round, so all must be looked at.
        let parents = if lists_children { Vec::new() } else { parents() };
        let mut found = vec![own];
        let mut next = 0;
        while let Some(&id) = found.get(next) {
            let listed = read_to_string(format!("/proc/{id}/task/{id}/children"));
            let listed = listed.unwrap_or_default();
            found.extend(listed.split_whitespace().filter_map(|child| child.parse::<i32>().ok()));
            found.extend(parents.iter().filter(|pair| pair.1 == id).map(|pair| pair.0));
            next += 1;
        }
        if found.len() == 1 && parents.is_empty() && !lists_children {
            return vec![leader];
        }
        found.split_off(1)
    }

    /// Each process with its parent, for kernels that keep no list of children.
    fn parents() -> Vec<(i32, i32)> {
        let entries = read_dir("/proc").into_iter().flatten().flatten();
        let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        ids.filter_map(|id| Some((id, *status_fields(id)?.get(PARENT)? as i32))).collect()
    }

    // Places in /proc/ID/stat, counted from after the command's name.
    const PARENT: usize = 1;
    const OWN_AND_CHILDRENS_TICKS: std::ops::Range<usize> = 11..15;
    const RESIDENT_PAGES: usize = 21;

    fn status_fields(id: i32) -> Option<Vec<u64>> {
        let status = std::fs::read(format!("/proc/{id}/stat")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let fields = status.rsplit_once(')')?.1.split_whitespace();
        Some(fields.map(|field| field.parse().unwrap_or(0)).collect())
    }

    pub(super) fn of_process(id: i32) -> Option<Usage> {
        let fields = status_fields(id)?;
        // SAFETY: the call takes a plain number.
        let setting = |name| unsafe { libc::sysconf(name) }.max(1) as u64;
        let ticks: u64 = fields.get(OWN_AND_CHILDRENS_TICKS)?.iter().sum();
        Some(Usage {
            cpu: Duration::from_millis(ticks * 1000 / setting(libc::_SC_CLK_TCK)),
            memory_kb: fields.get(RESIDENT_PAGES)? * setting(libc::_SC_PAGESIZE) / 1024,
        })
    }
}

#[cfg(target_os = "macos")]
mod platform {
    use super::{Duration, Usage};

    unsafe extern "C" {
        /// Fills in the numerator and denominator that turn ticks into nanoseconds.
        fn mach_timebase_info(fraction: *mut [u32; 2]) -> libc::c_int;
    }

    /// The processes of the leader's group.
    pub(crate) fn members(leader: i32) -> Vec<i32> {
        let mut ids = [0; 256];
        // SAFETY: the pointer and the size in bytes describe one live array.
        unsafe {
            libc::proc_listpgrppids(leader, ids.as_mut_ptr().cast(), size_of_val(&ids) as i32)
        };
        ids.into_iter().filter(|&id| id > 0).collect()
    }

    pub(super) fn of_process(id: i32) -> Option<Usage> {
        let size = size_of::<libc::proc_taskinfo>() as i32;
        let mut fraction = [1, 1];
        // SAFETY: the record is plain numbers, so zeroes are valid, and both pointers are live.
        let (filled, task) = unsafe {
            let mut task: libc::proc_taskinfo = std::mem::zeroed();
            mach_timebase_info(&mut fraction);
            (libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size), task)
        };
        let ticks = task.pti_total_user + task.pti_total_system;
        (filled == size).then(|| Usage {
            cpu: Duration::from_nanos(ticks * u64::from(fraction[0]) / u64::from(fraction[1])),
            memory_kb: task.pti_resident_size / 1024,
        })
    }
}
