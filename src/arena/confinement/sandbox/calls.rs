//! The system calls that reach past Landlock: to the network, to other processes, and to what a
//! file has besides its contents. seccomp refuses them, but cannot see which file a call is about.

use std::collections::BTreeMap;
use std::io;

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, Gt, Lt, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

use super::Purpose;

// Recent calls, which have the same number on every processor.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
/// `file_setattr`. From here on are calls that nobody has vetted, and x32's twins of all the others.
const FIRST_UNKNOWN: u32 = 469;
const F_SETOWN_EX: c_int = 15;

/// Stands for the program's process id, which is only known after the fork.
const ITSELF: c_int = 0x5e1f_5e1f;

const REFUSED: &[c_long] = &[
    // The network, and the sockets of local services. io_uring would make any call unseen.
    SYS_socket,
    SYS_bind,
    SYS_connect,
    SYS_io_uring_setup,
    // Other processes.
    SYS_ptrace,
    SYS_process_vm_readv,
    SYS_process_vm_writev,
    SYS_pidfd_getfd,
    SYS_perf_event_open,
    SYS_ioprio_set,
    // What processes share outside files.
    SYS_shmget,
    SYS_shmat,
    SYS_shmctl,
    SYS_semget,
    SYS_semop,
    SYS_semtimedop,
    SYS_semctl,
    SYS_msgget,
    SYS_msgsnd,
    SYS_msgrcv,
    SYS_msgctl,
    SYS_mq_open,
    SYS_mq_unlink,
    SYS_add_key,
    SYS_request_key,
    SYS_keyctl,
    // Leaving the group that is killed with it.
    SYS_setsid,
    SYS_setpgid,
    // Landlock only sees truncation from Linux 6.2, and seccomp never sees the flags of `openat2`.
    SYS_truncate,
    SYS_openat2,
];

/// Their first argument is a process, or 0 for the caller.
const ON_ITSELF_ONLY: [c_long; 7] = [
    SYS_prlimit64,
    SYS_sched_setaffinity,
    SYS_sched_setattr,
    SYS_sched_setparam,
    SYS_sched_setscheduler,
    SYS_migrate_pages,
    SYS_move_pages,
];

/// Their first argument is the process or the thread that gets a signal.
const SIGNALLING: [c_long; 4] = [
    SYS_tkill,
    SYS_tgkill,
    SYS_rt_sigqueueinfo,
    SYS_rt_tgsigqueueinfo,
];

/// These change the permissions, owner, dates or attributes of a file. They succeed and do
/// nothing, so that `touch` and `cp` still work in the scratch folder.
const IGNORED: &[c_long] = &[
    SYS_fchmod,
    SYS_fchmodat,
    FCHMODAT2,
    SYS_fchown,
    SYS_fchownat,
    SYS_utimensat,
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_fsetxattr,
    SETXATTRAT,
    SYS_removexattr,
    SYS_lremovexattr,
    SYS_fremovexattr,
    REMOVEXATTRAT,
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    SYS_chown,
    #[cfg(target_arch = "x86_64")]
    SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    SYS_utime,
    #[cfg(target_arch = "x86_64")]
    SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    SYS_futimesat,
];

/// Each call that opens a file, and which of its arguments has the flags.
const OPENING: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];

pub(super) struct Filters(Vec<BpfProgram>);

impl Filters {
    /// From Linux 6.12, Landlock keeps signals within the program and its children. Before, they
    /// can only go to its first process or to all of them.
    pub(super) fn new(purpose: Purpose, has_scoped_signals: bool) -> Result<Self, BackendError> {
        let mut refused = refused()?;
        if !has_scoped_signals {
            for call in SIGNALLING {
                refused.when(call, [(0, Ne, ITSELF)])?;
            }
            refused.when(SYS_kill, [(0, Ne, ITSELF), (0, Ne, 0)])?;
            refused.0.insert(SYS_pidfd_send_signal, Vec::new());
        }
        let mut filters = vec![unknown_calls(), refused.answering(EPERM)?];
        // A linker must make its output executable, and runs none of the student's code.
        if purpose != Purpose::Compiler {
            filters.push(Calls::all(IGNORED).answering(0)?);
        }
        Ok(Self(filters))
    }

    /// On this process and all that it starts. It is safe between a fork and an exec.
    pub(super) fn enforce(&mut self) -> io::Result<()> {
        for filter in &mut self.0 {
            for instruction in filter.iter_mut().filter(|it| it.k == ITSELF as u32) {
                instruction.k = std::process::id();
            }
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    }
}

fn refused() -> Result<Calls, BackendError> {
    let mut calls = Calls::all(REFUSED);
    for call in ON_ITSELF_ONLY {
        calls.when(call, [(0, Ne, 0), (0, Ne, ITSELF)])?;
    }
    calls.when(SYS_setpriority, [(0, Ne, PRIO_PROCESS as c_int)])?;
    calls.when(SYS_setpriority, [(1, Ne, 0), (1, Ne, ITSELF)])?;
    // A connected pair is only a pipe. One for datagrams could send to any address.
    calls.when(SYS_socketpair, [(0, Ne, AF_UNIX)])?;
    for kind in [SOCK_DGRAM, SOCK_RAW] {
        calls.when(SYS_socketpair, [(1, MaskedEq(0xf), kind)])?;
    }
    // The kernel signals the owner of a descriptor, and makes others wait for a lease.
    for command in [F_SETOWN, F_SETOWN_EX, F_SETLEASE] {
        calls.when(SYS_fcntl, [(1, Eq, command)])?;
    }
    // This range is for pipes and terminals. Others change a file that is only open for reading.
    calls.when(SYS_ioctl, [(1, Lt, 0x5400)])?;
    calls.when(SYS_ioctl, [(1, Gt, 0x54ff)])?;
    // These empty a file without asking to write to it.
    for &(call, flags) in OPENING {
        for mode in [O_RDONLY, O_WRONLY | O_RDWR] {
            let mask = MaskedEq((O_TRUNC | O_WRONLY | O_RDWR) as u64);
            calls.when(call, [(flags, mask, O_TRUNC | mode)])?;
        }
    }
    Ok(calls)
}

/// A call that has no rule always matches.
struct Calls(BTreeMap<c_long, Vec<SeccompRule>>);

impl Calls {
    fn all(calls: &[c_long]) -> Self {
        Self(calls.iter().map(|&call| (call, Vec::new())).collect())
    }

    /// Adds a case, in which each of these arguments compares so with its value.
    fn when<const N: usize>(
        &mut self,
        call: c_long,
        tests: [(u8, SeccompCmpOp, c_int); N],
    ) -> Result<(), BackendError> {
        let conditions = tests.into_iter().map(|(argument, comparison, value)| {
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value as u64)
        });
        let rule = SeccompRule::new(conditions.collect::<Result<_, _>>()?)?;
        self.0.entry(call).or_default().push(rule);
        Ok(())
    }

    fn answering(self, error: c_int) -> Result<BpfProgram, BackendError> {
        let answer = SeccompAction::Errno(error as u32);
        let processor = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(self.0, SeccompAction::Allow, answer, processor)?.try_into()
    }
}

/// Answers as an older kernel would. seccompiler has no way to name a range of calls.
fn unknown_calls() -> BpfProgram {
    let instruction = |code: u32, k, jf| sock_filter {
        code: code as u16,
        jt: 0,
        jf,
        k,
    };
    vec![
        instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        instruction(BPF_JMP | BPF_JGE | BPF_K, FIRST_UNKNOWN, 1),
        instruction(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS as u32, 0),
        instruction(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0),
    ]
}
