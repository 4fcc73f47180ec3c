//! Starts programs, and makes sure that none of them, and no child of one, outlives jeux.
//!
//! On Unix each leads a process group, which is killed whole. On Linux, a descendant that leaves
//! its group is adopted when its parent dies, and killed at the end. On Windows the group is a job
//! object, which nothing leaves.

use std::io::{self, ErrorKind};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A start is tried again after a pause that doubles each time: about two seconds in all.
const RETRIES: u32 = 11;
const FIRST_PAUSE: Duration = Duration::from_millis(1);

/// `None` once killed, since its id may then be given to another process.
type Leader = Mutex<Option<Box<dyn ChildWrapper>>>;

/// Where the thread that handles signals can reach them. `None` after [`kill_all`].
static RUNNING: Mutex<Option<Vec<Arc<Leader>>>> = Mutex::new(Some(Vec::new()));

/// A program and all that it starts. Dropping it kills them.
#[derive(Debug)]
pub(crate) struct Group {
    leader: Arc<Leader>,
    pub id: u32,
}

impl Group {
    pub(crate) fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        {
            make_room(command.command_mut());
            command.wrap(process_wrap::std::ProcessGroup::leader());
        }
        #[cfg(windows)]
        {
            use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
            use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

            turn_dialogs_off();
            // Its console is a hidden one of its own, which neither Ctrl-C nor Ctrl-Break reaches.
            command.wrap(CreationFlags(CREATE_NO_WINDOW));
            command.wrap(KillOnDrop).wrap(JobObject);
        }
        persist(|| {
            let mut running = lock(&RUNNING);
            let running = running.as_mut().ok_or(ErrorKind::Interrupted)?;
            #[cfg(target_os = "linux")]
            super::orphans::adopt();
            let child = command.spawn()?;
            let (id, leader) = (child.id(), Arc::new(Mutex::new(Some(child))));
            running.retain(|leader| Arc::strong_count(leader) > 1);
            running.push(Arc::clone(&leader));
            Ok(Self { leader, id })
        })
    }

    pub(super) fn take_pipes(&self) -> io::Result<(ChildStdin, ChildStdout, ChildStderr)> {
        let take = |it: &mut Box<dyn ChildWrapper>| {
            Some((it.stdin().take()?, it.stdout().take()?, it.stderr().take()?))
        };
        let pipes = lock(&self.leader).as_mut().and_then(take);
        pipes.ok_or(ErrorKind::BrokenPipe.into())
    }

    /// How the program itself has ended, if it has, whatever its children are doing.
    pub(crate) fn try_wait(&self) -> io::Result<Option<ExitStatus>> {
        let mut leader = lock(&self.leader);
        let leader = leader.as_mut().ok_or(ErrorKind::Interrupted)?;
        leader.inner_mut().try_wait()
    }

    pub(crate) fn kill(&self) {
        kill(&self.leader);
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill(leader: &Leader) {
    let mut leader = lock(leader);
    if let Some(mut leader) = leader.take() {
        leader.start_kill().ok();
        // It may have left its own group.
        if let Ok(None) = leader.inner_mut().try_wait() {
            leader.inner_mut().start_kill().ok();
        }
        leader.wait().ok();
    }
}

/// Whether [`kill_all`] has been called, after which no bot is to blame for having ended.
pub(super) fn is_closed() -> bool {
    lock(&RUNNING).is_none()
}

/// For the program's last moments: nothing can be started afterwards.
pub(super) fn kill_all() {
    let mut running = lock(&RUNNING);
    // The last to have been started is always there.
    let Some(leaders) = running.take().filter(|leaders| !leaders.is_empty()) else {
        return;
    };
    leaders.iter().for_each(|leader| kill(leader));
    #[cfg(target_os = "linux")]
    super::orphans::kill_all();
}

/// Whether a start failed for a reason that says nothing about the program.
pub(super) fn is_our_trouble(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(libc::EMFILE | libc::ENFILE | libc::EIO | libc::ESTALE) = error.raw_os_error() {
        return true;
    }
    let is_lasting = matches!(
        error.kind(),
        ErrorKind::Interrupted | ErrorKind::StorageFull | ErrorKind::Other
    );
    is_lasting || may_pass(error)
}

/// Other processes end, and whoever is writing the program's file closes it.
fn may_pass(error: &io::Error) -> bool {
    #[cfg(windows)]
    {
        // Too many open files, a file in use, no system resources, and a full paging file.
        const CODES: [i32; 4] = [4, 32, 1450, 1455];
        if error
            .raw_os_error()
            .is_some_and(|code| CODES.contains(&code))
        {
            return true;
        }
    }
    matches!(
        error.kind(),
        ErrorKind::WouldBlock | ErrorKind::OutOfMemory | ErrorKind::ExecutableFileBusy
    )
}

/// Tries again while the system's refusal may pass.
fn persist<T>(mut start: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for retry in 0..RETRIES {
        match start() {
            Err(error) if may_pass(&error) => thread::sleep(FIRST_PAUSE * 2_u32.pow(retry)),
            started => return started,
        }
    }
    start()
}

/// Each bot takes three of our descriptors, so we allow ourselves all that the system does. The
/// program keeps the user's limit: `select` and closing every descriptor rely on a low one.
#[cfg(unix)]
#[allow(unsafe_code)]
fn make_room(command: &mut Command) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    /// macOS refuses more, whatever its hard limit says.
    const ALWAYS_ACCEPTED: u64 = 10_240;
    static ORIGINAL: std::sync::LazyLock<Rlimit> = std::sync::LazyLock::new(|| {
        let original = getrlimit(Resource::Nofile);
        let raise_to = |current| {
            setrlimit(
                Resource::Nofile,
                Rlimit {
                    current,
                    ..original
                },
            )
        };
        let is_low = original.current.is_some_and(|soft| soft < ALWAYS_ACCEPTED);
        if raise_to(original.maximum).is_err() && is_low {
            raise_to(Some(ALWAYS_ACCEPTED)).ok();
        }
        original
    });
    let original = *ORIGINAL;
    let restore = move || {
        setrlimit(Resource::Nofile, original).ok();
        Ok(())
    };
    // SAFETY: between the fork and the exec, `restore` makes one system call and nothing else.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, restore) };
}

/// Children inherit a mode in which a crash or a missing DLL ends them, with no dialog to wait on.
#[cfg(windows)]
#[allow(unsafe_code)]
fn turn_dialogs_off() {
    use windows_sys::Win32::System::Diagnostics::Debug::{
        GetErrorMode, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
    };

    // SAFETY: neither call takes a pointer.
    unsafe { SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}
