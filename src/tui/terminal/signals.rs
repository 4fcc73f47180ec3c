//! The thread that waits for a signal, and tells the loop.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};

use super::message::{Ending, Message};
use super::modes;
use super::wire::Wire;
use crate::system::signals::{Signals, catch, die_of};

/// How long the loop is given to leave by itself. It may be waiting for a frozen terminal to take
/// its last words, on the way to an exit or a stop.
const GRACE: Duration = Duration::from_millis(1500);

/// Signals are kept from now on, until they are watched.
pub(super) fn hold() -> io::Result<Signals> {
    #[cfg(unix)]
    let besides_the_endings = [SIGTSTP, SIGCONT, SIGWINCH];
    #[cfg(windows)]
    let besides_the_endings = [];
    catch(&besides_the_endings)
}

pub(super) fn watch(signals: Signals, sender: &Sender<Message>) -> io::Result<()> {
    let to_loop = sender.clone();
    thread::Builder::new().spawn(move || forward_signals(signals, &to_loop))?;
    Ok(())
}

#[cfg(windows)]
fn forward_signals(mut signals: Signals, to_loop: &Sender<Message>) {
    if let Some(signal) = signals.next() {
        end_by(signal, to_loop);
    }
}

#[cfg(unix)]
fn forward_signals(mut signals: Signals, to_loop: &Sender<Message>) {
    for signal in &mut signals {
        let message = match signal {
            SIGTSTP => Message::Suspend,
            SIGCONT => Message::Continued,
            SIGWINCH => Message::Resized,
            _ => end_by(signal, to_loop),
        };
        to_loop.send(message).ok();
    }
}

/// Asks the loop to end, and ends the process if it does not.
fn end_by(signal: i32, to_loop: &Sender<Message>) -> ! {
    to_loop.send(Message::End(Ending::Signal)).ok();
    thread::sleep(GRACE);
    Wire::reserve();
    modes::leave_in_haste();
    crate::arena::bot::kill_all();
    die_of(signal)
}
