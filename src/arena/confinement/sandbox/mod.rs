//! Linux's part. Landlock decides which files a program may open, seccomp refuses the calls that
//! Landlock does not look at, and under root the program runs as someone else.
#![allow(unsafe_code)]

mod calls;
mod files;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::ops::Range;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathFd, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Gid, Uid, geteuid};
use rustix::thread::{self, CapabilitiesSecureBits, CapabilitySet, CapabilitySets};

use self::calls::Filters;
use self::files::Readable;
use super::Purpose;

/// An older kernel enforces the part that it knows.
const LATEST: ABI = ABI::V9;
/// Distributions give these to no account, and containers still have them.
const SPARE_USERS: Range<u32> = 61_184..65_520;

/// Whether the kernel has Landlock at all.
pub(super) fn is_available() -> bool {
    strict().handle_access(AccessFs::from_all(ABI::V1)).is_ok()
}

/// It fails on anything that this kernel lacks.
fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

/// Has the command's process shut itself in, with all that it starts, as far as the kernel can.
/// Gives the user that it will run as, if that is someone else.
pub(super) fn enclose(
    command: &mut Command,
    purpose: Purpose,
    scratch: &Path,
    programs: &[PathBuf],
) -> io::Result<Option<u32>> {
    let readable = Readable::by(command, purpose, programs);
    // On WSL's view of Windows drives, a rule lasts only while its folder is held open.
    let held: Vec<PathFd> = readable.own.iter().flat_map(PathFd::new).collect();
    let rules = rules(&readable, scratch).map_err(io::Error::other)?;
    let has_scoped_signals = strict().scope(Scope::Signal).is_ok();
    let mut filters = Filters::new(purpose, has_scoped_signals).map_err(io::Error::other)?;
    let user = (geteuid().is_root() && rules.is_some()).then(|| spare_user(scratch));
    let enter = move || {
        // A descriptor that jeux inherited would be a way out. Any kernel with Landlock can do this.
        // SAFETY: the call takes numbers alone.
        unsafe {
            libc::syscall(
                libc::SYS_close_range,
                3,
                u32::MAX,
                libc::CLOSE_RANGE_CLOEXEC,
            )
        };
        for folder in &held {
            fcntl_setfd(folder, FdFlags::empty())?;
        }
        if user.is_some_and(|id| become_user(id).is_err()) {
            // A container may allow no other user. Root without its powers is the next best.
            keep_only(CapabilitySet::empty())?;
        }
        let Some(rules) = &rules else {
            // The user has been told that this system cannot confine.
            return filters.enforce().or(Ok(()));
        };
        thread::set_no_new_privs(true)?;
        // SAFETY: the call takes an open descriptor and flags, and touches no memory of ours.
        if unsafe { libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0) } != 0 {
            return Err(io::Error::last_os_error());
        }
        filters.enforce()
    };
    // SAFETY: between the fork and the exec, `enter` only makes system calls, on values that were
    // worked out before. It takes no lock and allocates nothing.
    unsafe { command.pre_exec(enter) };
    Ok(user)
}

/// `None` without Landlock.
fn rules(readable: &Readable, scratch: &Path) -> Result<Option<OwnedFd>, RulesetError> {
    // A device file made in its folder would open a way to the disk.
    let working = AccessFs::from_all(LATEST) & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    let writable = [scratch, Path::new("/dev/null")];
    let rules = Ruleset::default()
        .handle_access(AccessFs::from_all(LATEST))?
        .scope(Scope::from_all(LATEST))?
        .create()?
        .add_rules(path_beneath_rules(
            &readable.whole,
            AccessFs::from_read(LATEST),
        ))?
        .add_rules(path_beneath_rules(&readable.own, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(writable, working))?;
    Ok(rules.into())
}

/// No limit on processes holds root, and Landlock leaves it most of its powers.
fn spare_user(scratch: &Path) -> u32 {
    let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(scratch);
    SPARE_USERS.start + (digest % SPARE_USERS.len() as u64) as u32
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
