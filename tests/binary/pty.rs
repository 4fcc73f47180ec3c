//! A program in a pseudo-terminal, and the screen that it draws. The benchmarks use it too.

use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags, open};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Action, LocalModes, tcflow, tcgetattr};

pub const TAB: &str = "\t";
pub const RIGHT: &str = "\x1b[C";
pub const ENTER: &str = "\r";

/// Only a failing test waits this long.
const DEADLINE: Duration = Duration::from_secs(30);

/// More than any menu or form has.
const MOST_ENTRIES: usize = 60;

const READ_BUFFER_SIZE: usize = 16 * 1024;

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < DEADLINE, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Dropping it kills the program.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    /// `None` once the terminal has been closed.
    line: Option<Line>,
    pub parser: vt100::Parser,
    /// Everything that the program has written.
    pub written: Vec<u8>,
}

/// Our end of the pseudo-terminal.
struct Line {
    master: Box<dyn MasterPty + Send>,
    descriptor: OwnedFd,
}

fn size((cols, rows): (u16, u16)) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

impl Terminal {
    /// A command that runs in `home`, with no other variables than these and `HOME`.
    pub fn command(words: &[&str], home: &Path, environment: &[(&str, &str)]) -> CommandBuilder {
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.env_clear();
        command.cwd(home);
        command.env("HOME", home);
        for (name, value) in environment {
            command.env(name, value);
        }
        command
    }

    pub fn spawn(command: CommandBuilder, (columns, rows): (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(size((columns, rows))).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let master = pair.master;
        // SAFETY: the master is open for as long as this borrow lasts.
        let borrowed = unsafe { BorrowedFd::borrow_raw(master.as_raw_fd().unwrap()) };
        let descriptor = borrowed.try_clone_to_owned().unwrap();
        Self {
            child,
            line: Some(Line { master, descriptor }),
            parser: vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0),
            written: Vec::new(),
        }
    }

    fn line(&self) -> &Line {
        self.line.as_ref().expect("the terminal is closed")
    }

    /// As when a window is closed or a connection drops.
    pub fn close(&mut self) {
        self.line = None;
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.line().master.resize(size((columns, rows))).unwrap();
        self
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let pid = Pid::from_raw(self.process_id().try_into().unwrap()).unwrap();
        kill_process(pid, signal).unwrap();
        self
    }

    /// Waits for the program to end, reads all that it wrote, and gives what a shell would report.
    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        eventually("the program ends", || {
            let is_silent = !self.read(Duration::from_millis(10));
            is_silent && self.child.try_wait().unwrap().is_some()
        });
        while self.read(Duration::ZERO) {}
        let child: &mut dyn Child = &mut *self.child;
        let status = child
            .downcast_mut::<process::Child>()
            .unwrap()
            .wait()
            .unwrap();
        let killed = status.signal().map(|signal| 128 + signal);
        killed.or(status.code()).unwrap() as u32
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// How many bytes are ready to be read.
    pub fn unread(&self) -> u64 {
        rustix::io::ioctl_fionread(&self.line().descriptor).unwrap()
    }

    /// As Ctrl-S does: a write blocks, however short it is.
    pub fn stop_output(&mut self) -> &mut Self {
        let path = self.line().master.tty_name().unwrap();
        let device = open(path, OFlags::WRONLY | OFlags::NOCTTY, Mode::empty()).unwrap();
        tcflow(device, Action::OOff).unwrap();
        self
    }

    pub fn is_raw(&self) -> bool {
        let modes = tcgetattr(&self.line().descriptor).unwrap().local_modes;
        !modes.contains(LocalModes::ECHO | LocalModes::ICANON)
    }

    /// Whether the terminal is as a shell expects it.
    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        !self.is_raw()
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.send_bytes(keys.as_bytes())
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        rustix::io::write(&self.line().descriptor, bytes).unwrap();
        self
    }

    /// What the program writes next, if it does within `patience`. The screen is not updated.
    pub fn receive(&mut self, patience: Duration) -> Option<Vec<u8>> {
        self.receive_at_most(READ_BUFFER_SIZE, patience)
    }

    pub fn receive_at_most(&mut self, bytes: usize, patience: Duration) -> Option<Vec<u8>> {
        let descriptor = &self.line.as_ref()?.descriptor;
        let timeout = Timespec::try_from(patience).unwrap();
        if poll(
            &mut [PollFd::new(descriptor, PollFlags::IN)],
            Some(&timeout),
        ) != Ok(1)
        {
            return None;
        }
        let mut buffer = [0; READ_BUFFER_SIZE];
        let length =
            rustix::io::read(descriptor, &mut buffer[..bytes.min(READ_BUFFER_SIZE)]).ok()?;
        self.written.extend(&buffer[..length]);
        (length > 0).then(|| buffer[..length].to_vec())
    }

    /// As `receive`, onto the screen. Returns whether anything came.
    pub fn read(&mut self, patience: Duration) -> bool {
        let Some(bytes) = self.receive(patience) else {
            return false;
        };
        self.parser.process(&bytes);
        true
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
        self.press_until_selected(TAB, label);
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
            .find_map(|part| part.trim_start().strip_prefix('▶'))
            .or_else(|| contents.split_once('▶')?.1.lines().next())?;
        let label = entry.trim_start().split("  ").next()?;
        Some(label.to_owned())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let is_running = matches!(self.child.try_wait(), Ok(None));
        if is_running {
            self.signal(Signal::KILL);
            self.child.wait().ok();
        }
    }
}
