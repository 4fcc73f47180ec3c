//! How much a confined program may use. Its time and its output are bounded by whoever runs it.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Resource, Rlimit, getrlimit, getuid, setrlimit};

use super::Purpose;

const MIB: u64 = 1 << 20;
const GIB: u64 = 1 << 30;

/// In bytes, but for `tasks`.
struct Allowance {
    memory: u64,
    /// Far above `memory`, because run-times reserve addresses that they never use.
    addresses: u64,
    file_size: u64,
    /// Processes and their threads.
    tasks: u64,
}

fn allowance(purpose: Purpose) -> Allowance {
    match purpose {
        // Java and NumPy size their heaps and their pools of threads by the machine.
        Purpose::Bot => Allowance {
            memory: 2 * GIB,
            addresses: 64 * GIB,
            file_size: 16 * MIB,
            tasks: 512,
        },
        Purpose::HandIn => Allowance {
            memory: 512 * MIB,
            addresses: 4 * GIB,
            file_size: 16 * MIB,
            tasks: 32,
        },
        Purpose::Compiler => Allowance {
            memory: GIB,
            addresses: 4 * GIB,
            file_size: 64 * MIB,
            tasks: 512,
        },
    }
}

/// `user` is whom the program runs as, if that is someone else.
#[allow(unsafe_code)]
pub(super) fn impose(command: &mut Command, purpose: Purpose, user: Option<u32>) {
    let allowance = allowance(purpose);
    let mut limits = vec![(Resource::Core, 0), (Resource::Fsize, allowance.file_size)];
    // macOS enforces no limit on memory, and has no `/proc` in which to count the user's tasks.
    if cfg!(target_os = "linux") {
        let running = tasks_of(user.unwrap_or(getuid().as_raw()));
        limits.extend([
            (Resource::Data, allowance.memory),
            (Resource::As, allowance.addresses),
            (Resource::Nproc, running + allowance.tasks),
        ]);
    }
    let apply = move || {
        for &(resource, limit) in &limits {
            let maximum = Some(limit.min(getrlimit(resource).maximum.unwrap_or(u64::MAX)));
            let current = maximum;
            setrlimit(resource, Rlimit { current, maximum })?;
        }
        Ok(())
    };
    // SAFETY: between the fork and the exec, `apply` only makes system calls.
    unsafe { command.pre_exec(apply) };
}

/// The system counts them by user, and not by program.
fn tasks_of(user: u32) -> u64 {
    /// The links that a folder has before any of its subfolders.
    const OWN_LINKS: u64 = 2;

    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    processes
        .filter_map(|process| fs::metadata(process.path().join("task")).ok())
        .filter(|tasks| tasks.uid() == user)
        .map(|tasks| tasks.nlink().saturating_sub(OWN_LINKS))
        .sum()
}
