//! Whom a confined program runs as. No limit on processes holds root, and Landlock leaves it most
//! of its powers, so under root each program gets a user of its own.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use rustix::process::{Gid, Uid, geteuid, getuid};
use rustix::thread::{self, CapabilitiesSecureBits, CapabilitySet, CapabilitySets};

/// Distributions give these to no account, and containers still have them.
const SPARE_IDS: Range<u32> = 61_184..65_520;
/// The links that a folder has before any of its subfolders.
const OWN_LINKS: u64 = 2;

#[derive(Clone, Copy)]
pub(super) enum User {
    Same,
    Spare(u32),
}

impl User {
    pub(super) fn for_folder(folder: &Path, has_landlock: bool) -> Self {
        if !geteuid().is_root() || !has_landlock {
            return Self::Same;
        }
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(folder);
        Self::Spare(SPARE_IDS.start + (digest % SPARE_IDS.len() as u64) as u32)
    }

    /// Its processes and their threads.
    pub(super) fn tasks_running(self) -> u64 {
        let id = match self {
            Self::Same => getuid().as_raw(),
            Self::Spare(id) => id,
        };
        let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
        let tasks = processes.filter_map(|process| fs::metadata(process.path().join("task")).ok());
        let own = tasks.filter(|tasks| tasks.uid() == id);
        own.map(|tasks| tasks.nlink().saturating_sub(OWN_LINKS))
            .sum()
    }

    /// It is safe between a fork and an exec.
    pub(super) fn assume(self) {
        if let Self::Spare(id) = self
            && become_user(id).is_err()
        {
            // A container may allow no other user. Root without its powers is the next best.
            keep_only(CapabilitySet::empty()).ok();
        }
    }
}

/// It keeps the one power of opening root's files, which Landlock then narrows to those it needs.
fn become_user(id: u32) -> rustix::io::Result<()> {
    let (user, group) = (Uid::from_raw(id), Gid::from_raw(id));
    thread::set_capabilities_secure_bits(CapabilitiesSecureBits::NO_SETUID_FIXUP)?;
    thread::set_thread_groups(&[])?;
    thread::set_thread_res_gid(group, group, group)?;
    thread::set_thread_res_uid(user, user, user)?;
    keep_only(CapabilitySet::DAC_OVERRIDE)?;
    thread::configure_capability_in_ambient_set(CapabilitySet::DAC_OVERRIDE, true)
}

fn keep_only(powers: CapabilitySet) -> rustix::io::Result<()> {
    let sets = CapabilitySets {
        effective: powers,
        permitted: powers,
        inheritable: powers,
    };
    thread::set_capabilities(None, sets)
}
