//! Catching signals as a shell expects: an ignored one stays ignored, and a caught one is what the
//! process dies of once it has tidied up.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use rustix::process::{Resource, Rlimit, setrlimit};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
pub(crate) use signal_hook::iterator::Signals;

const ENDING_SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
/// Shells report a death by signal as this plus the signal's number.
const KILLED_STATUS: i32 = 128;

/// The last of `ENDING_SIGNALS` that came, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Catches the signals that ask a program to end, and `others`. One that is ignored, as under
/// `nohup`, is left so, and bots inherit it as jeux did.
pub(crate) fn catch(others: &[i32]) -> io::Result<Signals> {
    let mut wanted = [&ENDING_SIGNALS, others].concat();
    // These two only bring news, and the screen would be wrong without it.
    wanted.retain(|&signal| matches!(signal, SIGCONT | SIGWINCH) || !is_ignored(signal));
    for &signal in ENDING_SIGNALS.iter().filter(|s| wanted.contains(s)) {
        signal_hook::flag::register_usize(signal, CAUGHT.clone(), signal as usize)?;
    }
    Signals::new(wanted)
}

/// The signal that has asked the program to end, if one has.
pub(crate) fn caught() -> Option<i32> {
    Some(CAUGHT.load(Ordering::SeqCst) as i32).filter(|&signal| signal != 0)
}

#[allow(unsafe_code)]
pub(crate) fn is_ignored(signal: i32) -> bool {
    // SAFETY: an all-zero `sigaction` is valid, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// A shell stops its loop only if the program died of the signal: no exit status will do.
#[allow(unsafe_code)]
pub(crate) fn die_of(signal: i32) -> ! {
    // SIGQUIT would dump the core of a program that has already tidied up.
    let no_core = Rlimit {
        current: Some(0),
        maximum: Some(0),
    };
    setrlimit(Resource::Core, no_core).ok();
    // SAFETY: neither call takes a pointer, and the default action runs none of our code.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
    // The first process of a container survives its own signals.
    signal_hook::low_level::exit(KILLED_STATUS + signal)
}
