//! Reads the terminal until it is gone.

use std::io;

use super::message::Message;

/// crossterm's own reader leaves part of a flood unread, takes an ESC that ends a read for the
/// key, and spins once the terminal is gone.
#[cfg(unix)]
pub(super) fn read_events(mut deliver: impl FnMut(Message)) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::io::{Errno, read, retry_on_intr};

    let stdin = rustix::stdio::stdin();
    let mut decoder = super::decoder::Decoder::new(crate::text::Encoding::of_locale());
    let mut buffer = [0; 4096];
    loop {
        let patience = decoder.patience();
        let timeout = patience.and_then(|time| Timespec::try_from(time).ok());
        let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
        // Only a poll that found nothing is a silence: a clock would count our own delays too.
        let events = if retry_on_intr(|| poll(&mut watched, timeout.as_ref()))? == 0 {
            decoder.wait(patience.unwrap_or_default())
        } else {
            let is_there =
                || watched[0].revents() == PollFlags::IN && rustix::termios::isatty(stdin);
            match read(stdin, &mut buffer) {
                // Ctrl-D reads as nothing while a shell's modes are in force, just after a stop.
                Ok(0) | Err(Errno::AGAIN | Errno::INTR) if is_there() => continue,
                Ok(0) => return Ok(()),
                length => decoder.feed(&buffer[..length?]),
            }
        };
        (0..decoder.take_status_reports()).for_each(|_| deliver(Message::Answered));
        events
            .into_iter()
            .map(Message::Input)
            .for_each(&mut deliver);
    }
}

/// A console reports a new size only while it follows the mouse, and then only that of its buffer.
#[cfg(not(unix))]
pub(super) fn read_events(mut deliver: impl FnMut(Message)) -> io::Result<()> {
    use crossterm::event::{self, Event};
    use crossterm::terminal;
    const SIZE_INTERVAL: std::time::Duration = std::time::Duration::from_millis(250);

    let mut keys = super::held_keys::HeldKeys::default();
    let mut size = terminal::size().ok();
    loop {
        if event::poll(SIZE_INTERVAL)? {
            deliver(Message::Input(match event::read()? {
                Event::Key(key) => Event::Key(keys.read(key)),
                other => other,
            }));
        } else if std::mem::replace(&mut size, terminal::size().ok()) != size {
            deliver(Message::Resized);
        }
    }
}
