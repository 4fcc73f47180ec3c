//! On Linux, the descendants of a bot whose parent has died. They become our own children, which
//! lets us find them even if they have left the bot's process group.

use std::fs::{self, DirEntry};

use rustix::process::{self, Pid, Signal, WaitOptions};

/// Bounds the chase after a program that forks as fast as it is killed.
const MOST_GENERATIONS: usize = 100;

/// From now on, orphaned descendants are handed to this program instead of to `init`.
pub(super) fn adopt() {
    process::set_child_subreaper(Some(process::getpid())).ok();
}

pub(super) fn kill_all() {
    // Each generation that dies hands us the next.
    for _ in 0..MOST_GENERATIONS {
        let children = children_in_other_groups();
        if children.is_empty() {
            return;
        }
        for child in children {
            if process::kill_process(child, Signal::KILL).is_ok() {
                process::waitpid(Some(child), WaitOptions::empty()).ok();
            }
        }
    }
}

/// A child in our own group is no bot's: it is the shell's doing, as in `> >(tee log)`.
fn children_in_other_groups() -> Vec<Pid> {
    let Ok(entries) = fs::read_dir("/proc") else {
        return Vec::new();
    };
    entries
        .filter_map(|entry| ProcessIds::read(&entry.ok()?))
        .filter(|ids| ids.parent == process::getpid() && ids.group != process::getpgrp())
        .map(|ids| ids.own)
        .collect()
}

struct ProcessIds {
    own: Pid,
    parent: Pid,
    group: Pid,
}

impl ProcessIds {
    /// `None` if this entry of `/proc` is not a process, or no longer one.
    fn read(entry: &DirEntry) -> Option<Self> {
        let parse_id = |text: &str| Pid::from_raw(text.parse().ok()?);
        let own = parse_id(entry.file_name().to_str()?)?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The line reads `id (name) state parent group ...`, and the name may itself hold a `)`.
        let (_, after_name) = stat.rsplit_once(')')?;
        let mut fields = after_name.split_whitespace();
        let _state = fields.next()?;
        let parent = parse_id(fields.next()?)?;
        let group = parse_id(fields.next()?)?;
        Some(Self { own, parent, group })
    }
}
