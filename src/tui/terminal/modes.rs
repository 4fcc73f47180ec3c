//! The terminal's modes: set on the way in, and put back on every way out.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue, terminal};

use super::wire::Wire;

/// After this long without the terminal taking our last words, Ctrl-C is a signal again.
const RAW_PATIENCE: Duration = Duration::from_secs(1);
/// In a hurry, how long the terminal is given to take them, before and after room is made.
const HASTY_PATIENCE: Duration = Duration::from_millis(100);

/// What an earlier program may have left on: application arrows and keypad, the mouse, focus
/// reports, and mouse reports in UTF-8 or in pixels. kitty's and xterm's forms of keys are decoded
/// instead, since other terminals misread the sequences that end them.
#[cfg(unix)]
const RESET_INPUT_MODES: &str = concat!(
    "\x1b[?1l\x1b>",
    "\x1b[?9l\x1b[?1000l\x1b[?1002l\x1b[?1003l",
    "\x1b[?1004l\x1b[?1005l\x1b[?1016l",
);

static IS_ENTERED: AtomicBool = AtomicBool::new(false);
static FOLLOWS_MOUSE: AtomicBool = AtomicBool::new(false);
/// Set once the terminal has been given up on.
static IS_FROZEN: AtomicBool = AtomicBool::new(false);

/// Puts the modes back when it is dropped, or when any thread panics.
pub(super) struct Guard;

impl Guard {
    pub(super) fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        // A panic on a worker would leave a screen waiting for ever, so any panic ends the program.
        std::panic::set_hook(Box::new(move |panic| {
            Wire::reserve();
            leave();
            report(panic);
            crate::arena::bot::kill_all();
            std::process::exit(1);
        }));
        let guard = Self;
        enter()?;
        #[cfg(feature = "measure")]
        panic_on_request();
        Ok(guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        leave();
    }
}

/// Lets a test see a panic on another thread. No released binary has it.
#[cfg(feature = "measure")]
fn panic_on_request() {
    if let Some(trigger) = std::env::var_os("JEUX_PANIC_WHEN_EXISTS") {
        std::thread::spawn(move || {
            while !std::path::Path::new(&trigger).exists() {
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            panic!("a test asked for this panic");
        });
    }
}

/// Safe to repeat: after a stop by SIGSTOP, the shell has changed the modes behind our back.
pub(super) fn enter() -> io::Result<()> {
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    if !IS_ENTERED.swap(true, Ordering::SeqCst) {
        queue!(Wire, EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
    }
    #[cfg(unix)]
    {
        queue!(Wire, crossterm::style::Print(RESET_INPUT_MODES))?;
        FOLLOWS_MOUSE.store(false, Ordering::SeqCst);
    }
    // On Windows a paste comes as keys, and so might the marks around it.
    if cfg!(unix) {
        queue!(Wire, EnableBracketedPaste).ok();
    }
    Wire.flush()
}

pub(super) fn follow_mouse(is_wanted: bool) -> io::Result<()> {
    match (FOLLOWS_MOUSE.swap(is_wanted, Ordering::SeqCst), is_wanted) {
        (false, true) => execute!(Wire, EnableMouseCapture),
        (true, false) => execute!(Wire, DisableMouseCapture),
        _ => Ok(()),
    }
}

/// Waits for the terminal as long as it takes, as any program that prints does.
fn leave() {
    if IS_FROZEN.load(Ordering::SeqCst) {
        return;
    }
    ask_to_leave();
    Wire::drain(RAW_PATIENCE);
    terminal::disable_raw_mode().ok();
    Wire::drain(Duration::MAX);
}

/// On a terminal that is not reading, the codes take the place of the frames that it has yet to
/// read, and are obeyed if it ever reads again.
pub(super) fn leave_in_haste() {
    ask_to_leave();
    let is_stuck = !Wire::drain(HASTY_PATIENCE);
    if is_stuck {
        Wire::discard();
        execute!(Wire, DisableMouseCapture).ok();
        undo_screen_modes();
    }
    terminal::disable_raw_mode().ok();
    IS_FROZEN.store(is_stuck && !Wire::drain(HASTY_PATIENCE), Ordering::SeqCst);
}

/// Each step is tried whatever became of the others: the terminal may be gone.
fn ask_to_leave() {
    follow_mouse(false).ok();
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        // A console with no second screen keeps what was drawn, so that is cleared first.
        let clear = terminal::Clear(terminal::ClearType::All);
        execute!(
            Wire,
            SetAttribute(Attribute::Reset),
            clear,
            cursor::MoveTo(0, 0)
        )
        .ok();
        undo_screen_modes();
    }
}

fn undo_screen_modes() {
    execute!(Wire, DisableBracketedPaste).ok();
    let reset = SetAttribute(Attribute::Reset);
    execute!(
        Wire,
        reset,
        EnableLineWrap,
        LeaveAlternateScreen,
        cursor::Show
    )
    .ok();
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
