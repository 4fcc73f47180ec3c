//! A program in a pseudo-terminal, and the screen that it draws. The benchmarks use it too.

use std::os::fd::{BorrowedFd, OwnedFd};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// Only a failing test waits this long.
const DEADLINE: Duration = Duration::from_secs(30);

/// More than any menu or form has.
const MOST_ENTRIES: usize = 60;

pub const DOWN: &str = "\x1b[B";
pub const ENTER: &str = "\r";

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

    /// Reads until the screen shows `text`.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.read_until(text, |terminal| terminal.contents().contains(text))
    }

    #[track_caller]
    pub fn read_until(&mut self, what: &str, mut holds: impl FnMut(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(
                start.elapsed() < DEADLINE,
                "waited in vain for {what:?} at\n{}",
                self.contents()
            );
            self.read(Duration::from_millis(50));
        }
        self
    }

    /// The characters on the screen.
    pub fn contents(&self) -> String {
        self.parser.screen().contents()
    }

    /// Moves the cursor of a menu or a form to the entry with this label.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        self.press_until_selected(DOWN, label);
        self
    }

    /// As `select`, with any key. Returns how many presses it took.
    #[track_caller]
    pub fn press_until_selected(&mut self, key: &str, label: &str) -> usize {
        self.expect(label);
        self.read_until("a cursor", |terminal| terminal.selected().is_some());
        for presses in 0..MOST_ENTRIES {
            let before = self.selected();
            if before.as_ref().is_some_and(|entry| entry.contains(label)) {
                return presses;
            }
            self.send(key).read_until("the cursor to move", |terminal| {
                let now = terminal.selected();
                now.is_some() && now != before
            });
        }
        panic!("the cursor never reaches {label:?} in\n{}", self.contents())
    }

    /// The label that follows the cursor, which is a `▶` at the left edge of a panel.
    fn selected(&self) -> Option<String> {
        let contents = self.contents();
        let entry = contents
            .split(['\n', '│'])
            .find_map(|part| part.trim_start().strip_prefix('▶'))?;
        let label = entry.trim_start().split("  ").next()?;
        Some(label.to_owned())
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
