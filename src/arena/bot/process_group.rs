//! Makes sure that no bot, and no child of one, outlives the program.
//!
//! On Unix each bot leads a process group, which is killed whole. On Linux, a descendant that
//! leaves its group is adopted when its parent dies, and killed at the end. On Windows the
//! group is a job object, which nothing leaves.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

#[cfg(windows)]
use super::job::Job as Group;
use super::resources;

/// The bots of the whole program, kept where the thread that handles signals can reach them.
struct Registry {
    /// Each bot's process id, and its group.
    running: Vec<(u32, Group)>,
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
    let (child, group) = Group::spawn(command)?;
    registry.running.push((child.id(), group));
    registry.has_spawned = true;
    Ok(child)
}

/// Ends a program and the rest of its group.
pub(crate) fn kill(child: &mut Child) {
    if let Some((_, group)) = registry().running.iter().find(|(id, _)| *id == child.id()) {
        group.kill();
    }
    child.kill().ok();
    child.wait().ok();
    #[cfg(target_os = "linux")]
    super::orphans::reap_group(child.id());
    registry().running.retain(|&(id, _)| id != child.id());
}

/// Whether [`kill_all`] has been called, after which no bot is to blame for having ended.
pub(super) fn is_closed() -> bool {
    registry().closed
}

/// For the program's last moments: no bot can be started afterwards.
pub(crate) fn kill_all() {
    let mut registry = registry();
    registry.closed = true;
    for (_, group) in registry.running.drain(..) {
        group.kill();
    }
    if registry.has_spawned {
        kill_orphans();
    }
}

/// A process group has the id of its leader.
#[cfg(unix)]
struct Group(rustix::process::Pid);

#[cfg(unix)]
impl Group {
    fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = std::os::unix::process::CommandExt::process_group(command, 0).spawn()?;
        let group = Self(rustix::process::Pid::from_child(&child));
        Ok((child, group))
    }

    fn kill(&self) {
        rustix::process::kill_process_group(self.0, rustix::process::Signal::KILL).ok();
    }
}

fn kill_orphans() {
    #[cfg(target_os = "linux")]
    super::orphans::kill_all();
}
