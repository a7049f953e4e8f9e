//! Measuring processes through macOS's `libproc`.

use std::time::Duration;

use rustix::process::Pid;

unsafe extern "C" {
    /// Fills in the numerator and denominator that turn ticks into nanoseconds.
    fn mach_timebase_info(fraction: *mut [u32; 2]) -> libc::c_int;
}

/// The processes of the program's process group.
pub(in crate::unix) struct Family(Vec<(i32, libc::proc_taskinfo)>);

impl Family {
    pub(in crate::unix) fn of(leader: Pid) -> Self {
        let (group, mut ids) = (leader.as_raw_nonzero().get(), [0i32; 256]);
        // SAFETY: the pointer and the size in bytes describe one live array.
        unsafe {
            libc::proc_listpgrppids(group, ids.as_mut_ptr().cast(), size_of_val(&ids) as i32)
        };
        let members = ids.into_iter().filter(|&id| id > 0);
        Self(members.filter_map(|id| Some((id, task_of(id)?))).collect())
    }

    /// There are no templates on macOS.
    pub(in crate::unix) fn without(self, _template: Option<Pid>) -> Self {
        self
    }

    pub(in crate::unix) fn ids(&self) -> Vec<i32> {
        self.0.iter().map(|(id, _)| *id).collect()
    }

    pub(in crate::unix) fn cpu(&self) -> Duration {
        let mut fraction = [1, 1];
        // SAFETY: the pointer is to two live numbers, as the call expects.
        unsafe { mach_timebase_info(&mut fraction) };
        let ticks = self.0.iter().map(|(_, task)| task.pti_total_user + task.pti_total_system);
        Duration::from_nanos(ticks.sum::<u64>() * u64::from(fraction[0]) / u64::from(fraction[1]))
    }

    /// Whether any thread is running, or is waiting for a processor.
    pub(in crate::unix) fn is_awake(&self) -> bool {
        self.0.iter().any(|(_, task)| task.pti_numrunning > 0)
    }

    /// Each member's resident memory, in which a shared page counts for each that has it.
    pub(in crate::unix) fn resident_kb(&self) -> Vec<u64> {
        self.0.iter().map(|(_, task)| task.pti_resident_size / 1024).collect()
    }

    /// The members' memory together, with each page charged to the one process that owns it.
    pub(in crate::unix) fn unshared_kb(&self) -> u64 {
        self.0.iter().map(|(id, _)| footprint_bytes(*id)).sum::<u64>() / 1024
    }
}

fn task_of(id: i32) -> Option<libc::proc_taskinfo> {
    let size = size_of::<libc::proc_taskinfo>() as i32;
    // SAFETY: the record is plain numbers, so zeroes are valid, and the pointer is live.
    unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        let filled =
            libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        (filled == size).then_some(task)
    }
}

/// Zero if the process has ended.
fn footprint_bytes(id: i32) -> u64 {
    // SAFETY: the record is plain numbers, so zeroes are valid, and is of the version asked for.
    unsafe {
        let mut usage: libc::rusage_info_v2 = std::mem::zeroed();
        libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V2, (&raw mut usage).cast());
        usage.ri_phys_footprint
    }
}
