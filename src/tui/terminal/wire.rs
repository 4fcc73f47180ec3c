//! The one way out to the terminal, which keeps bytes in order and never blocks the writer.
//!
//! What the terminal takes at once is written on the spot. The rest goes to a thread, which is
//! only started if that ever happens.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::sync::mpsc::Sender;
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;

use super::feed::Line;
use super::message::{Ending, Message};

static STATE: LazyLock<Mutex<State>> = LazyLock::new(Mutex::default);
static CHANGED: Condvar = Condvar::new();

#[derive(Default)]
struct State {
    /// The terminal, in a form that never blocks. Without it, the thread writes everything.
    direct: Option<File>,
    waiting: Vec<u8>,
    has_thread: bool,
    /// Whether the thread has the terminal, which it keeps until nothing is waiting.
    is_writing: bool,
    is_broken: bool,
    only_writer: Option<ThreadId>,
    to_loop: Option<Sender<Message>>,
}

impl State {
    fn is_clear(&self) -> bool {
        self.is_broken || (self.waiting.is_empty() && !self.is_writing)
    }

    fn write_what_fits(&mut self) {
        while !self.is_writing
            && !self.waiting.is_empty()
            && let Some(terminal) = &mut self.direct
            && let Ok(length @ 1..) = terminal.write(&self.waiting)
        {
            self.waiting.drain(..length);
        }
    }
}

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writing gathers bytes, and flushing sends them on their way.
pub(super) struct Wire;

impl Wire {
    /// The loop is told whenever bytes that had to wait have gone.
    pub(super) fn open(to_loop: Sender<Message>) {
        let mut state = state();
        state.direct = reopen_terminal();
        state.to_loop = Some(to_loop);
    }

    /// From now on, what other threads write is dropped: no frame follows this one's last words.
    pub(super) fn reserve() {
        state().only_writer = Some(thread::current().id());
    }

    /// Waits until the system has taken everything. Returns whether it did in time.
    pub(super) fn drain(patience: Duration) -> bool {
        let waited = CHANGED.wait_timeout_while(state(), patience, |state| !state.is_clear());
        waited.is_ok_and(|(state, _)| state.is_clear())
    }

    /// Makes room by dropping what the terminal has yet to read, even in the middle of a code.
    pub(super) fn discard() {
        state().waiting.clear();
        #[cfg(unix)]
        {
            use rustix::termios::{OptionalActions, QueueSelector, tcflush, tcgetattr, tcsetattr};

            tcflush(io::stdout(), QueueSelector::OFlush).ok();
            // Linux wakes a write that was waiting for this room only when the modes are set.
            tcgetattr(io::stdout())
                .and_then(|modes| tcsetattr(io::stdout(), OptionalActions::Now, &modes))
                .ok();
        }
    }
}

impl Line for Wire {
    fn is_clear(&self) -> bool {
        state().is_clear()
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut state = state();
        if state.is_broken {
            return Err(ErrorKind::BrokenPipe.into());
        }
        let is_this_thread = |writer| writer == thread::current().id();
        if state.only_writer.is_none_or(is_this_thread) {
            state.waiting.extend(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut state = state();
        state.write_what_fits();
        if state.waiting.is_empty() {
            return Ok(());
        }
        if !std::mem::replace(&mut state.has_thread, true) {
            let started = thread::Builder::new().spawn(write_the_rest);
            started.inspect_err(|_| state.is_broken = true)?;
        }
        state.is_writing = true;
        CHANGED.notify_all();
        Ok(())
    }
}

fn write_the_rest() {
    loop {
        let mut held = CHANGED
            .wait_while(state(), |state| !state.is_writing)
            .unwrap_or_else(PoisonError::into_inner);
        let bytes = std::mem::take(&mut held.waiting);
        drop(held);

        let written = io::stdout().write_all(&bytes);
        let is_broken = written.and_then(|()| io::stdout().flush()).is_err();

        let mut held = state();
        held.is_writing = !held.waiting.is_empty();
        held.is_broken |= is_broken;
        CHANGED.notify_all();
        if let Some(to_loop) = &held.to_loop {
            let gone = is_broken.then_some(Message::End(Ending::TerminalGone));
            to_loop.send(gone.unwrap_or(Message::Ready)).ok();
        }
    }
}

/// Opened afresh, since the flags of stdout are shared with the shell and must stay as they are.
#[cfg(unix)]
fn reopen_terminal() -> Option<File> {
    use rustix::fs::{Mode, OFlags, open};
    use rustix::termios::{tcgetsid, ttyname};

    // After `su` the device belongs to someone else, but the controlling terminal still opens.
    let path = match tcgetsid(io::stdout()) {
        Ok(_) => c"/dev/tty".to_owned(),
        Err(_) => ttyname(io::stdout(), Vec::new()).ok()?,
    };
    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    open(path, flags, Mode::empty()).ok().map(File::from)
}

#[cfg(not(unix))]
fn reopen_terminal() -> Option<File> {
    None
}
