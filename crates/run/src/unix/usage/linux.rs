//! Measuring processes through `/proc`.

use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use procfs::process::{Process, Stat, all_processes};
use rustix::process::Pid;

/// Every descendant of the launcher, which includes those that left the program's process group.
pub(in crate::unix) struct Family(Vec<Member>);

struct Member {
    process: Process,
    stat: Stat,
}

impl Family {
    pub(in crate::unix) fn of(_leader: Pid) -> Self {
        let tree = Tree::read();
        let mut members = Vec::new();
        let mut unvisited = Process::myself().map(|own| tree.children(&own)).unwrap_or_default();
        while let Some(id) = unvisited.pop() {
            // Any process may end while it is being read.
            let Ok(process) = Process::new(id) else { continue };
            let Ok(stat) = process.stat() else { continue };
            unvisited.extend(tree.children(&process));
            members.push(Member { process, stat });
        }
        Self(members)
    }

    /// A template's time and memory are no part of a run.
    pub(in crate::unix) fn without(mut self, template: Option<Pid>) -> Self {
        self.0.retain(|member| Pid::from_raw(member.stat.pid) != template);
        self
    }

    pub(in crate::unix) fn ids(&self) -> Vec<i32> {
        self.0.iter().map(|member| member.stat.pid).collect()
    }

    /// The processor time of the members, and of the children that they have collected.
    pub(in crate::unix) fn cpu(&self) -> Duration {
        let ticks = |Member { stat, .. }: &Member| {
            stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs()
        };
        let total: u64 = self.0.iter().map(ticks).sum();
        Duration::from_millis(total * 1000 / procfs::ticks_per_second())
    }

    /// Whether any thread is running, or is waiting for a processor or the disk.
    pub(in crate::unix) fn is_awake(&self) -> bool {
        let is_awake = |stat: &Stat| matches!(stat.state, 'R' | 'D');
        self.0.iter().any(|Member { process, stat }| {
            let threads = process.tasks().into_iter().flatten().flatten();
            is_awake(stat) || threads.flat_map(|thread| thread.stat()).any(|stat| is_awake(&stat))
        })
    }

    /// Each member's resident memory, in which a shared page counts for each that has it.
    pub(in crate::unix) fn resident_kb(&self) -> Vec<u64> {
        self.0.iter().map(|member| member.stat.rss * procfs::page_size() / 1024).collect()
    }

    /// The members' memory together, with each shared page counted once.
    pub(in crate::unix) fn unshared_kb(&self) -> u64 {
        let owners = self.0.iter().filter(|member| !self.borrows_parents_memory(member));
        owners.map(Member::proportional_bytes).sum::<u64>() / 1024
    }

    /// From `vfork` until `exec` a child runs in its parent's memory, and reports all of it.
    fn borrows_parents_memory(&self, Member { stat: child, .. }: &Member) -> bool {
        self.0.iter().any(|Member { stat: parent, .. }| {
            parent.pid == child.ppid && (parent.vsize, parent.rss) == (child.vsize, child.rss)
        })
    }
}

impl Member {
    /// Its resident memory, with each shared page divided among the processes that have it.
    fn proportional_bytes(&self) -> u64 {
        let maps = self.process.smaps_rollup().map(|rollup| rollup.memory_map_rollup);
        let maps = maps.or_else(|_| self.process.smaps());
        maps.iter().flatten().filter_map(|map| map.extension.map.get("Pss")).sum()
    }
}

/// Which processes are whose children.
enum Tree {
    /// The kernel lists the children of each thread.
    Listed,
    /// It does not, so here is every process of the machine.
    Scanned(Vec<Stat>),
}

impl Tree {
    fn read() -> Self {
        static IS_LISTED: LazyLock<bool> =
            LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
        if *IS_LISTED {
            return Self::Listed;
        }
        let processes = all_processes().into_iter().flatten().flatten();
        Self::Scanned(processes.flat_map(|process| process.stat()).collect())
    }

    fn children(&self, parent: &Process) -> Vec<i32> {
        match self {
            Self::Listed => {
                let threads = parent.tasks().into_iter().flatten().flatten();
                let lists = threads.flat_map(|thread| thread.children());
                lists.flatten().map(u32::cast_signed).collect()
            }
            Self::Scanned(all) => {
                all.iter().filter(|stat| stat.ppid == parent.pid).map(|stat| stat.pid).collect()
            }
        }
    }
}
