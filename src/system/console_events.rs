//! What Windows has in place of signals: Ctrl-C, Ctrl-Break and the closing of the console. Each is
//! given the number of its like on Unix, so that scripts see the same exit status everywhere.

use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc::{self, IntoIter, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{io, process, thread};

use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};

const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;
/// Shells report a death by signal as this plus the signal's number.
const KILLED_STATUS: i32 = 128;
/// What Windows allows a program whose console is closed.
const CLOSING_TIME: Duration = Duration::from_secs(5);

/// The last that came, or 0.
static CAUGHT: AtomicI32 = AtomicI32::new(0);
static LISTENERS: Mutex<Vec<Sender<i32>>> = Mutex::new(Vec::new());

pub(crate) type Signals = IntoIter<i32>;

/// Catches the events that ask a program to end. Windows has no others.
#[allow(unsafe_code)]
pub(crate) fn catch(_others: &[i32]) -> io::Result<Signals> {
    let mut listeners = LISTENERS.lock().unwrap_or_else(PoisonError::into_inner);
    // SAFETY: the handler lasts as long as the program, and is run on an ordinary new thread.
    if listeners.is_empty() && unsafe { SetConsoleCtrlHandler(Some(handle), true.into()) } == 0 {
        return Err(io::Error::last_os_error());
    }
    let (sender, receiver) = mpsc::channel();
    listeners.push(sender);
    Ok(receiver.into_iter())
}

extern "system" fn handle(event: u32) -> i32 {
    let is_a_key = matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT);
    let signal = if is_a_key { SIGINT } else { SIGHUP };
    CAUGHT.store(signal, Ordering::SeqCst);
    for listener in &*LISTENERS.lock().unwrap_or_else(PoisonError::into_inner) {
        listener.send(signal).ok();
    }
    // The process would be ended as soon as this returned, before it had tidied up.
    if !is_a_key {
        thread::sleep(CLOSING_TIME);
    }
    true.into()
}

/// The signal that has asked the program to end, if one has.
pub(crate) fn caught() -> Option<i32> {
    Some(CAUGHT.load(Ordering::SeqCst)).filter(|&signal| signal != 0)
}

pub(crate) fn die_of(signal: i32) -> ! {
    process::exit(KILLED_STATUS + signal)
}
