//! What starting a program takes from the system, and what is done when that runs short.

use std::io::{self, ErrorKind};
use std::process::Command;
use std::thread;
use std::time::Duration;

/// A start is tried again after a pause that doubles each time: about two seconds in all.
const RETRIES: u32 = 11;
const FIRST_PAUSE: Duration = Duration::from_millis(1);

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
pub(super) fn persist<T>(mut start: impl FnMut() -> io::Result<T>) -> io::Result<T> {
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
pub(super) fn make_room(command: &mut Command) {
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

#[cfg(not(unix))]
pub(super) fn make_room(_: &mut Command) {}
