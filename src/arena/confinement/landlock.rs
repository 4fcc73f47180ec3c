//! What a confined program may reach, enforced by the kernel.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

/// The first version that covers files, TCP and signals alike: Linux 6.12.
const NEEDED: ABI = ABI::V6;
/// What a later kernel can forbid as well, such as connecting to a socket file, is forbidden.
const LATEST: ABI = ABI::V9;

/// Not all of `/etc`, which also holds passwords.
const SYSTEM: [&str; 16] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/passwd",
    "/etc/python3",
    "/etc/ssl/openssl.cnf",
    "/etc/clang",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];

pub(super) struct Rules(OwnedFd);

pub(super) fn is_complete() -> bool {
    forbidding_all(NEEDED, CompatLevel::HardRequirement).is_ok()
}

impl Rules {
    /// As much as this kernel can enforce. `None` if that is nothing.
    pub(super) fn new(folder: &Path, readable: &[PathBuf]) -> io::Result<Option<Self>> {
        let reading = AccessFs::from_read(LATEST);
        // A device file made in its folder would open a way to the disk.
        let working = AccessFs::from_all(LATEST) & !(AccessFs::MakeChar | AccessFs::MakeBlock);
        let readable = SYSTEM
            .iter()
            .map(Path::new)
            .chain(readable.iter().map(PathBuf::as_path));
        let build = || {
            forbidding_all(LATEST, CompatLevel::BestEffort)?
                .add_rules(path_beneath_rules(readable, reading))?
                .add_rules(path_beneath_rules(
                    [folder, Path::new("/dev/null")],
                    working,
                ))
        };
        let descriptor: Option<OwnedFd> = build().map_err(io::Error::other)?.into();
        Ok(descriptor.map(Self))
    }

    /// For this process and all that it starts. It is safe between a fork and an exec.
    #[allow(unsafe_code)]
    pub(super) fn enforce(&self) -> io::Result<()> {
        rustix::thread::set_no_new_privs(true)?;
        // SAFETY: the call takes an open descriptor and flags, and touches no memory of ours.
        match unsafe { libc::syscall(libc::SYS_landlock_restrict_self, self.0.as_raw_fd(), 0) } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    }
}

fn forbidding_all(version: ABI, level: CompatLevel) -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(level)
        .handle_access(AccessFs::from_all(version))?
        .handle_access(AccessNet::from_all(version))?
        .scope(Scope::from_all(version))?
        .create()
}
