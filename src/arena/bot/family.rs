//! Makes sure that no bot, and no child of one, outlives the program.
//!
//! On Unix each bot leads a process group, which is killed whole. On Linux, a descendant that leaves
//! its group is adopted when its parent dies, and killed at the end.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

struct Registry {
    running: Vec<u32>,
    has_spawned: bool,
    closed: bool,
}

fn registry() -> MutexGuard<'static, Registry> {
    static REGISTRY: Mutex<Registry> = Mutex::new(Registry {
        running: Vec::new(),
        has_spawned: false,
        closed: false,
    });
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
    let mut registry = registry();
    if registry.closed {
        return Err(io::ErrorKind::Interrupted.into());
    }
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid())).ok();
    let child = command.spawn()?;
    registry.running.push(child.id());
    registry.has_spawned = true;
    Ok(child)
}

pub(super) fn kill(child: &mut Child) {
    kill_group(child.id());
    child.kill().ok();
    child.wait().ok();
    // Its children were adopted as it died, and would pile up as zombies.
    #[cfg(target_os = "linux")]
    if let Some(group) = rustix::process::Pid::from_raw(child.id() as i32) {
        while let Ok(Some(_)) =
            rustix::process::waitpgid(group, rustix::process::WaitOptions::empty())
        {}
    }
    registry().running.retain(|&id| id != child.id());
}

/// For the program's last moments: no bot can be started afterwards.
pub(crate) fn kill_all() {
    let mut registry = registry();
    registry.closed = true;
    registry.running.drain(..).for_each(kill_group);
    if registry.has_spawned {
        kill_adopted();
    }
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    if let Some(group) = rustix::process::Pid::from_raw(leader as i32) {
        rustix::process::kill_process_group(group, rustix::process::Signal::KILL).ok();
    }
}

#[cfg(not(unix))]
fn kill_group(_leader: u32) {}

#[cfg(target_os = "linux")]
fn kill_adopted() {
    use rustix::process::{Pid, Signal, WaitOptions, getpgrp, getpid, kill_process, waitpid};

    let adopted = |entry: io::Result<std::fs::DirEntry>| {
        let entry = entry.ok()?;
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let mut fields = stat
            .rsplit_once(')')?
            .1
            .split_whitespace()
            .skip(1)
            .map(|id| Pid::from_raw(id.parse().ok()?));
        let (parent, group) = (fields.next()??, fields.next()??);
        // A child in our own group is the shell's doing, as in `> >(tee log)`.
        (parent == getpid() && group != getpgrp()).then_some(pid)
    };
    // Each generation that dies hands us the next.
    for _generation in 0..100 {
        let children: Vec<Pid> = std::fs::read_dir("/proc")
            .into_iter()
            .flatten()
            .filter_map(adopted)
            .collect();
        if children.is_empty() {
            return;
        }
        for child in children {
            if kill_process(child, Signal::KILL).is_ok() {
                waitpid(Some(child), WaitOptions::empty()).ok();
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn kill_adopted() {}
