//! The threads that wait for keys, signals and a hang-up, and tell the loop.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::Ending;

#[cfg_attr(not(unix), allow(dead_code))]
pub(super) enum Message {
    Input(crossterm::event::Event),
    Wake,
    Suspend,
    Continued,
    End(Ending),
}

pub(super) struct Inbox {
    pub messages: Receiver<Message>,
    pub sender: Sender<Message>,
}

impl Inbox {
    pub(super) fn open() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        #[cfg(unix)]
        unix::watch(&sender)?;
        Ok(Self { messages, sender })
    }

    pub(super) fn listen_to_keys(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        // This sets up crossterm's watch on the window's size before the first frame is out.
        crossterm::event::poll(std::time::Duration::ZERO)?;
        let listen = move || {
            while let Ok(input) = crossterm::event::read() {
                sender.send(Message::Input(input)).ok();
            }
            sender.send(Message::End(Ending::TerminalGone)).ok();
        };
        thread::Builder::new().spawn(listen).map(drop)
    }
}

#[cfg(unix)]
mod unix {
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    use super::{Ending, Message, Sender, io, thread};

    /// How long the loop is given to leave by itself. It may be stuck writing to a frozen terminal.
    const GRACE: Duration = Duration::from_secs(3);

    pub(super) fn watch(sender: &Sender<Message>) -> io::Result<()> {
        let mut signals = signal_hook::iterator::Signals::new([
            SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT,
        ])?;
        let to_loop = sender.clone();
        thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                match signal {
                    SIGTSTP => drop(to_loop.send(Message::Suspend)),
                    SIGCONT => drop(to_loop.send(Message::Continued)),
                    _ => {
                        to_loop.send(Message::End(Ending::Signal(signal))).ok();
                        thread::sleep(GRACE);
                        crossterm::terminal::disable_raw_mode().ok();
                        crate::arena::bot::kill_all();
                        signal_hook::low_level::exit(128 + signal);
                    }
                }
            }
        })?;
        // crossterm's reader spins for ever on a terminal that has gone, and no SIGHUP may come.
        // A poll for no event returns on a hang-up alone.
        let to_loop = sender.clone();
        let wait_for_hang_up = move || {
            let stdin = rustix::stdio::stdin();
            while poll(&mut [PollFd::new(&stdin, PollFlags::empty())], None).is_err()
                || rustix::termios::isatty(stdin)
            {
                thread::sleep(Duration::from_millis(200));
            }
            to_loop.send(Message::End(Ending::TerminalGone)).ok();
        };
        thread::Builder::new().spawn(wait_for_hang_up).map(drop)
    }
}
