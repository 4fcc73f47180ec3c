//! How much a confined program may use. Its time and its output are bounded by whoever runs it.

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

const MIB: u64 = 1024 * 1024;

/// In bytes, but for `processes`.
struct Allowance {
    memory: u64,
    /// Far above `memory`, because run-times reserve addresses that they never use.
    addresses: u64,
    file_size: u64,
    /// Threads included.
    processes: u64,
}

const PROGRAM: Allowance = Allowance {
    memory: 512 * MIB,
    addresses: 4096 * MIB,
    file_size: 16 * MIB,
    processes: 32,
};

const COMPILER: Allowance = Allowance {
    memory: 1024 * MIB,
    addresses: 4096 * MIB,
    file_size: 64 * MIB,
    processes: 512,
};

pub(super) struct Limits(Vec<(Resource, u64)>);

impl Limits {
    /// The system counts processes by user, so they are limited only where `tasks_running` is known.
    pub(super) fn new(is_compiler: bool, tasks_running: Option<u64>) -> Self {
        let allowance = if is_compiler { COMPILER } else { PROGRAM };
        let mut limits = vec![
            (Resource::Core, 0),
            (Resource::Data, allowance.memory),
            (Resource::As, allowance.addresses),
            (Resource::Fsize, allowance.file_size),
        ];
        limits
            .extend(tasks_running.map(|running| (Resource::Nproc, running + allowance.processes)));
        Self(limits)
    }

    /// To this process. It is safe between a fork and an exec.
    pub(super) fn apply(&self) {
        for &(resource, limit) in &self.0 {
            let limit = Some(limit.min(getrlimit(resource).maximum.unwrap_or(u64::MAX)));
            let both = Rlimit {
                current: limit,
                maximum: limit,
            };
            // Some systems know no limit on memory.
            setrlimit(resource, both).ok();
        }
    }
}
