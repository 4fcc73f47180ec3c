//! A program in a pseudo-terminal, and the screen that it draws. The benchmarks use it too.

use std::os::fd::{BorrowedFd, OwnedFd};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// Only a failing test waits this long.
const DEADLINE: Duration = Duration::from_secs(30);

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < DEADLINE, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    /// `None` once the terminal has been closed.
    pub master: Option<(Box<dyn MasterPty + Send>, OwnedFd)>,
    pub parser: vt100::Parser,
    /// Everything that the program has written.
    pub written: Vec<u8>,
}

impl Terminal {
    pub fn spawn(command: CommandBuilder, (cols, rows): (u16, u16)) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        // SAFETY: the master is open for as long as this borrow lasts.
        let line = unsafe { BorrowedFd::borrow_raw(pair.master.as_raw_fd().unwrap()) }
            .try_clone_to_owned()
            .unwrap();
        Self {
            child,
            master: Some((pair.master, line)),
            parser: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            written: Vec::new(),
        }
    }

    pub fn send(&mut self, bytes: &str) -> &mut Self {
        rustix::io::write(&self.master.as_ref().unwrap().1, bytes.as_bytes()).unwrap();
        self
    }

    /// What the program writes next, if it does within `patience`. The screen is not updated.
    pub fn receive(&mut self, patience: Duration) -> Option<Vec<u8>> {
        let (line, mut buffer) = (&self.master.as_ref()?.1, [0; 1 << 14]);
        let is_ready = poll(
            &mut [PollFd::new(line, PollFlags::IN)],
            Timespec::try_from(patience).ok().as_ref(),
        ) == Ok(1);
        let length = if is_ready {
            rustix::io::read(line, &mut buffer).unwrap_or(0)
        } else {
            0
        };
        self.written.extend(&buffer[..length]);
        (length > 0).then(|| buffer[..length].to_vec())
    }

    /// As `receive`, onto the screen. Returns whether anything came.
    pub fn read(&mut self, patience: Duration) -> bool {
        self.receive(patience)
            .map(|bytes| self.parser.process(&bytes))
            .is_some()
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        let start = Instant::now();
        while !self.parser.screen().contents().contains(text) {
            assert!(
                start.elapsed() < DEADLINE,
                "no {text:?} in\n{}",
                self.parser.screen().contents()
            );
            self.read(Duration::from_millis(50));
        }
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let (Ok(None), Some(pid)) = (
            self.child.try_wait(),
            self.child
                .process_id()
                .and_then(|id| rustix::process::Pid::from_raw(id as i32)),
        ) {
            rustix::process::kill_process(pid, rustix::process::Signal::KILL).ok();
            self.child.wait().ok();
        }
    }
}
