//! Makes sure that no bot, and no child of one, outlives the program.
//!
//! On Unix each bot leads a process group, which is killed whole. On Linux, a descendant that
//! leaves its group is adopted when its parent dies, and killed at the end.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::resources;

/// The bots of the whole program, kept where the thread that handles signals can reach them.
struct Registry {
    /// The process id of each bot, which is also that of its group.
    running: Vec<u32>,
    has_spawned: bool,
    /// Set by [`kill_all`].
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

/// Starts a program as the leader of a new group.
pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    resources::make_room(command);
    resources::persist(|| spawn_and_register(command))
}

fn spawn_and_register(command: &mut Command) -> io::Result<Child> {
    let mut registry = registry();
    if registry.closed {
        return Err(io::ErrorKind::Interrupted.into());
    }
    #[cfg(target_os = "linux")]
    super::orphans::adopt();
    let child = command.spawn()?;
    registry.running.push(child.id());
    registry.has_spawned = true;
    Ok(child)
}

/// Ends a program and the rest of its group.
pub(crate) fn kill(child: &mut Child) {
    kill_group(child.id());
    child.kill().ok();
    child.wait().ok();
    #[cfg(target_os = "linux")]
    super::orphans::reap_group(child.id());
    registry().running.retain(|&id| id != child.id());
}

/// For the program's last moments: no bot can be started afterwards.
pub(crate) fn kill_all() {
    let mut registry = registry();
    registry.closed = true;
    for leader in registry.running.drain(..) {
        kill_group(leader);
    }
    if registry.has_spawned {
        kill_orphans();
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

fn kill_orphans() {
    #[cfg(target_os = "linux")]
    super::orphans::kill_all();
}
