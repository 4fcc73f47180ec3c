//! The one channel on which the loop sleeps, and the threads that feed it with keys and signals.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, iter, thread};

use crossterm::event::{self, Event};

use super::held_keys::HeldKeys;
use super::modes;
use crate::system::signals::{self, Signals};
use crate::tui::app::Message;
use crate::tui::write::DiskReport;

/// However fast messages come, a frame is drawn after so many.
const LONGEST_BURST: usize = 256;
/// After a signal, how long the program has to end by itself.
const GRACE: Duration = Duration::from_millis(1500);

/// Why the loop stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Quit,
    Signal,
    TerminalGone,
}

pub(super) enum Incoming {
    Message(Message),
    Resized,
    Suspend,
    /// The process runs again after a stop.
    #[cfg_attr(windows, allow(dead_code))]
    Continued,
    End(Exit),
}

impl Incoming {
    fn is_hover(&self) -> bool {
        matches!(self, Self::Message(Message::Terminal(Event::Mouse(mouse))) if mouse.kind.is_moved())
    }
}

pub(super) struct Inbox {
    receiver: Receiver<Incoming>,
    sender: Sender<Incoming>,
}

impl Inbox {
    /// Signals come here from now on.
    pub(super) fn open() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let (signals, to_loop) = (catch_signals()?, sender.clone());
        thread::Builder::new().spawn(move || forward_signals(signals, &to_loop))?;
        Ok(Self { receiver, sender })
    }

    /// So do the window's size, first of all, and then the keys and the mouse.
    pub(super) fn read_the_terminal(&self) -> io::Result<()> {
        // This makes crossterm watch the size, so that no change is missed once it is measured.
        event::poll(Duration::ZERO)?;
        self.send(Incoming::Resized);
        let to_loop = self.sender();
        thread::Builder::new().spawn(move || forward_events(&to_loop))?;
        #[cfg(unix)]
        {
            let to_loop = self.sender();
            thread::Builder::new().spawn(move || forward_hang_up(&to_loop))?;
        }
        Ok(())
    }

    pub(super) fn sender(&self) -> Sender<Incoming> {
        self.sender.clone()
    }

    pub(super) fn send(&self, incoming: Incoming) {
        self.sender.send(incoming).ok();
    }

    /// Sleeps until something comes, or gives a tick at `deadline`. Whatever is already waiting
    /// follows, so that one frame shows a whole burst of keys. Of the mouse's moves in a row, only
    /// the last is kept, since each makes the app lay out its screen.
    pub(super) fn wait(&self, deadline: Option<Instant>) -> impl Iterator<Item = Incoming> + '_ {
        let timeout = deadline.map_or(Duration::MAX, |deadline| {
            deadline.saturating_duration_since(Instant::now())
        });
        let first = self.receiver.recv_timeout(timeout);
        let mut burst = iter::once(first.unwrap_or(Incoming::Message(Message::Tick)))
            .chain(self.receiver.try_iter().take(LONGEST_BURST))
            .peekable();
        iter::from_fn(move || {
            let mut incoming = burst.next()?;
            while incoming.is_hover()
                && let Some(later) = burst.next_if(Incoming::is_hover)
            {
                incoming = later;
            }
            Some(incoming)
        })
    }

    /// What the disk has said that the app has not heard.
    pub(super) fn unread_reports(&self) -> impl Iterator<Item = DiskReport> + '_ {
        self.receiver
            .try_iter()
            .filter_map(|incoming| match incoming {
                Incoming::Message(Message::Disk(report)) => Some(report),
                _ => None,
            })
    }
}

fn forward_events(to_loop: &Sender<Incoming>) {
    let mut held = HeldKeys::default();
    while let Ok(event) = event::read() {
        let incoming = match event {
            Event::Resize(..) => Incoming::Resized,
            Event::Key(key) if cfg!(windows) => {
                Incoming::Message(Event::Key(held.read(key)).into())
            }
            event => Incoming::Message(event.into()),
        };
        to_loop.send(incoming).ok();
    }
    to_loop.send(Incoming::End(Exit::TerminalGone)).ok();
}

/// crossterm spins once the terminal is gone, and only the session's leader is sure of a SIGHUP.
#[cfg(unix)]
fn forward_hang_up(to_loop: &Sender<Incoming>) {
    use rustix::event::{PollFd, PollFlags, poll};

    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
    rustix::io::retry_on_intr(|| poll(&mut watched, None)).ok();
    if watched[0].revents().contains(PollFlags::HUP) {
        to_loop.send(Incoming::End(Exit::TerminalGone)).ok();
    }
}

#[cfg(unix)]
fn catch_signals() -> io::Result<Signals> {
    let signals = signals::catch(&[libc::SIGTSTP, libc::SIGCONT])?;
    // Even if it came in ignored: there is no playing without a terminal.
    signals.add_signal(libc::SIGHUP)?;
    Ok(signals)
}

#[cfg(windows)]
fn catch_signals() -> io::Result<Signals> {
    signals::catch(&[])
}

fn forward_signals(mut signals: Signals, to_loop: &Sender<Incoming>) {
    for signal in &mut signals {
        let incoming = match signal {
            #[cfg(unix)]
            libc::SIGTSTP => Incoming::Suspend,
            #[cfg(unix)]
            libc::SIGCONT => Incoming::Continued,
            _ => Incoming::End(Exit::Signal),
        };
        let is_the_end = matches!(incoming, Incoming::End(_));
        to_loop.send(incoming).ok();
        if is_the_end {
            // The loop may be stuck in a write to a terminal that has stopped reading.
            modes::force_leave(Instant::now() + GRACE);
            crate::arena::bot::kill_all();
            signals::die_of(signal);
        }
    }
}
