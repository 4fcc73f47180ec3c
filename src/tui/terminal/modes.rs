//! The terminal's modes: set on the way in, and put back on every way out.

use std::io::{self, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};

/// An earlier program may have left the keypad in its application mode, whose codes crossterm
/// drops, or the mouse reporting in UTF-8 or in pixels.
const USUAL_INPUT_MODES: &str = "\x1b[?1l\x1b>\x1b[?1005l\x1b[?1016l";
/// After a signal, a terminal that has not been given back in this time has stopped reading.
const STUCK_AFTER: Duration = Duration::from_millis(300);
const DISCARD_INTERVAL: Duration = Duration::from_millis(20);
#[cfg(unix)]
const SIGNAL_DELAY: Duration = Duration::from_millis(300);

static IS_ENTERED: AtomicBool = AtomicBool::new(false);
static FOLLOWS_MOUSE: AtomicBool = AtomicBool::new(false);

/// Safe to repeat: during a stop by SIGSTOP, the shell has changed the modes behind our back.
pub(super) fn enter() -> io::Result<()> {
    // From the background, as after `kill %1`, taking the terminal would stop us again. The signal
    // may have gone to another thread, which needs a moment to note it.
    #[cfg(unix)]
    if rustix::termios::tcgetpgrp(stdout()).is_ok_and(|owner| owner != rustix::process::getpgrp()) {
        thread::sleep(SIGNAL_DELAY);
    }
    if crate::system::signals::caught().is_some() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    // The display has dealt with NO_COLOR. crossterm's own way would drop bold and reverse too.
    crossterm::style::force_color_output(true);
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    let mut out = stdout();
    if !IS_ENTERED.swap(true, Ordering::SeqCst) {
        queue!(out, EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
    }
    // On Windows a paste comes as keys, and so might the marks around it.
    if cfg!(unix) {
        FOLLOWS_MOUSE.store(false, Ordering::SeqCst);
        queue!(out, DisableMouseCapture, Print(USUAL_INPUT_MODES))?;
        queue!(out, EnableBracketedPaste)?;
    }
    out.flush()
}

pub(super) fn follow_mouse(is_wanted: bool) -> io::Result<()> {
    match (FOLLOWS_MOUSE.swap(is_wanted, Ordering::SeqCst), is_wanted) {
        (false, true) => execute!(stdout(), EnableMouseCapture),
        (true, false) => execute!(stdout(), DisableMouseCapture),
        _ => Ok(()),
    }
}

/// Each step is tried whatever became of the others: the terminal may be gone.
pub(super) fn leave() {
    let mut out = stdout().lock();
    if IS_ENTERED.load(Ordering::SeqCst) {
        follow_mouse(false).ok();
        // A console with no second screen keeps what was drawn, so that is cleared first.
        let reset = SetAttribute(Attribute::Reset);
        queue!(out, reset, Clear(ClearType::All), cursor::MoveTo(0, 0)).ok();
        queue!(out, DisableBracketedPaste).ok();
        execute!(out, EnableLineWrap, LeaveAlternateScreen, cursor::Show).ok();
        IS_ENTERED.store(false, Ordering::SeqCst);
    }
    terminal::disable_raw_mode().ok();
}

/// A panic on a worker would leave a screen waiting for ever, so any panic ends the program.
pub(super) fn leave_on_panic() {
    crate::arena::bot::end_on_panic();
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let _no_frame_may_follow = stdout().lock();
        leave();
        report(panic);
    }));
}

/// From another thread, helps the loop to [`leave`] a terminal that does not read: dropping the
/// unread frames makes room for the codes, which are obeyed if it ever reads again. Returns at
/// `deadline`, with raw mode off in any case.
pub(super) fn force_leave(deadline: Instant) {
    thread::sleep(STUCK_AFTER);
    while Instant::now() < deadline {
        #[cfg(unix)]
        if IS_ENTERED.load(Ordering::SeqCst) {
            discard_unread_output().ok();
        }
        thread::sleep(DISCARD_INTERVAL);
    }
    terminal::disable_raw_mode().ok();
}

#[cfg(unix)]
fn discard_unread_output() -> rustix::io::Result<()> {
    use rustix::termios::{OptionalActions, QueueSelector, tcflush, tcgetattr, tcsetattr};

    let out = rustix::stdio::stdout();
    let modes = tcgetattr(out)?;
    tcflush(out, QueueSelector::OFlush)?;
    // Linux wakes a write that was waiting for this room only when the modes are set.
    tcsetattr(out, OptionalActions::Now, &modes)
}

/// Stops the whole job as Ctrl-Z would, and returns when it is continued.
#[cfg(unix)]
#[allow(unsafe_code)]
pub(super) fn suspend() -> io::Result<()> {
    if crate::system::signals::is_ignored(libc::SIGTSTP) {
        return Ok(());
    }
    leave();
    // The default action, unlike SIGSTOP, does nothing where there is no shell to come back to.
    // SAFETY: an all-zero `sigaction` is valid and means the default action, the pointers are to
    // live values, and the handler that is put back is the very one that was taken out.
    unsafe {
        let (default, mut ours): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
        libc::sigaction(libc::SIGTSTP, &raw const default, &raw mut ours);
        libc::kill(0, libc::SIGTSTP);
        libc::sigaction(libc::SIGTSTP, &raw const ours, std::ptr::null_mut());
    }
    enter()
}

#[cfg(not(unix))]
pub(super) fn suspend() -> io::Result<()> {
    Ok(())
}
