//! The loop that joins the app to a real terminal. It sleeps until something happens.

#[cfg(unix)]
mod decoder;
mod disk;
mod inbox;
mod message;
mod modes;
mod output;
mod reader;
#[cfg(unix)]
mod signals;

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyCode, MouseButton, MouseEvent, MouseEventKind};

use self::disk::Disk;
use self::inbox::Inbox;
pub(crate) use self::message::Ending;
use self::message::Message;
pub(super) use self::output::Output;
use super::app::{App, Event};
use super::effect::Effect;
use super::keys::Key;
use super::paint::Frame;
use super::task::{Job, JobEnvironment};
use crate::store::Store;

/// Beyond these the window is left partly empty, so that a false size cannot exhaust memory.
const MOST_COLUMNS: u16 = 1000;
const MOST_ROWS: u16 = 400;
/// While events keep coming, as from a held key, a frame is still drawn this often.
const LONGEST_BURST: Duration = Duration::from_millis(30);
/// After a signal, how long the disk is waited for.
const DISK_GRACE: Duration = Duration::from_millis(1200);

/// How the arcade ended, and what it had yet to say about the disk.
pub(crate) struct Farewell {
    pub ending: io::Result<Ending>,
    pub warnings: Vec<String>,
}

pub(super) fn run(app: App, store: &Store) -> Farewell {
    let mut driver = match Driver::new(app, store) {
        Ok(driver) => driver,
        Err(error) => {
            return Farewell {
                ending: Err(error),
                warnings: Vec::new(),
            };
        }
    };
    // The terminal is given back before the disk is waited for.
    let ending = modes::Guard::enter().and_then(|_modes| driver.run());
    // Whatever ended the loop, the last move must reach the disk.
    for effect in driver.effects {
        if let Effect::Write(write) = effect {
            driver.disk.write(write);
        }
    }
    let limit = matches!(ending, Ok(Ending::Signal)).then_some(DISK_GRACE);
    let reports = driver.disk.finish(limit);
    let mut warnings: Vec<String> = reports
        .iter()
        .map(|report| report.in_words(&driver.app.cx.text))
        .collect();
    warnings.dedup();
    Farewell { ending, warnings }
}

struct Driver<'a> {
    app: App,
    store: &'a Store,
    inbox: Inbox,
    disk: Disk,
    output: Output,
    frame: Frame,
    start: Instant,
    effects: Vec<Effect>,
}

impl<'a> Driver<'a> {
    fn new(app: App, store: &'a Store) -> io::Result<Self> {
        // The handlers come first, so that no signal finds the terminal changed and unguarded.
        let inbox = Inbox::open()?;
        Ok(Self {
            disk: Disk::start(store, inbox.sender.clone())?,
            app,
            store,
            inbox,
            output: Output::default(),
            frame: Frame::default(),
            start: Instant::now(),
            effects: Vec::new(),
        })
    }

    fn run(&mut self) -> io::Result<Ending> {
        self.measure();
        self.inbox.listen_to_keys()?;
        loop {
            if self.draw().is_err() {
                return Ok(Ending::TerminalGone);
            }
            if !self.effects.is_empty() {
                match self.carry_out()? {
                    Some(ending) => return Ok(ending),
                    None => continue,
                }
            }
            let message = self.wait_for_message();
            if let Some(ending) = self.handle_burst(message)? {
                return Ok(ending);
            }
        }
    }

    /// Sleeps until a message comes, or until the app wants its next tick.
    fn wait_for_message(&self) -> Message {
        let messages = &self.inbox.messages;
        let message = match self.app.next_tick() {
            Some(due) => messages
                .recv_timeout(due.saturating_sub(self.start.elapsed()))
                .ok(),
            None => messages.recv().ok(),
        };
        message.unwrap_or(Message::Wake)
    }

    /// Handles a message and those already waiting behind it, so that one frame shows them all.
    fn handle_burst(&mut self, mut message: Message) -> io::Result<Option<Ending>> {
        let began = Instant::now();
        loop {
            if let Some(ending) = self.handle(message)? {
                return Ok(Some(ending));
            }
            if !self.effects.is_empty() || began.elapsed() >= LONGEST_BURST {
                return Ok(None);
            }
            match self.inbox.messages.try_recv() {
                Ok(next) => message = next,
                Err(_) => return Ok(None),
            }
        }
    }

    fn update(&mut self, event: Event) {
        let effects = self.app.update(event, self.start.elapsed());
        self.effects.extend(effects);
    }

    /// Tells the app the size of the window, and has the next frame sent whole.
    fn measure(&mut self) {
        let size = crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
        let (columns, rows) = size
            .or_else(|_| crossterm::terminal::size())
            .unwrap_or_default();
        self.output.forget();
        self.update(Event::Resize(
            columns.min(MOST_COLUMNS),
            rows.min(MOST_ROWS),
        ));
    }

    fn draw(&mut self) -> io::Result<()> {
        modes::follow_mouse(self.app.cx.settings.mouse)?;
        self.app.draw(&mut self.frame);
        let cx = &self.app.cx;
        self.output.encoding = cx.detected_display.overruled_by(&cx.settings).encoding;
        self.output
            .show(&self.frame.cells, &mut io::stdout().lock())
    }

    fn handle(&mut self, message: Message) -> io::Result<Option<Ending>> {
        match message {
            Message::End(ending) => return Ok(Some(ending)),
            Message::Wake => {
                for report in self.disk.take_reports() {
                    self.update(Event::Disk(report));
                }
                self.update(Event::Tick);
            }
            Message::Resized => self.measure(),
            Message::Suspend => self.effects.push(Effect::Suspend),
            Message::Continued => {
                modes::enter()?;
                self.measure();
            }
            Message::Input(input) => self.handle_input(input),
        }
        Ok(None)
    }

    fn handle_input(&mut self, input: Input) {
        match input {
            Input::Resize(..) => self.measure(),
            Input::Key(key) => {
                if let Some(key) = Key::of(key) {
                    self.update(Event::Key(key));
                }
            }
            Input::Paste(text) => self.update(Event::Paste(text)),
            Input::Mouse(mouse) => self.handle_mouse(mouse),
            Input::FocusGained | Input::FocusLost => {}
        }
    }

    fn handle_mouse(&mut self, mouse: MouseEvent) {
        match mouse.kind {
            MouseEventKind::ScrollUp => self.update(Event::Key(Key::Plain(KeyCode::Up))),
            MouseEventKind::ScrollDown => self.update(Event::Key(Key::Plain(KeyCode::Down))),
            MouseEventKind::Moved | MouseEventKind::Down(MouseButton::Left) => {
                let is_click = mouse.kind != MouseEventKind::Moved;
                if is_click {
                    // Earlier events of this burst may have moved things.
                    self.app.draw(&mut self.frame);
                }
                let (x, y) = (mouse.column.into(), mouse.row.into());
                let actions = self.frame.actions_at(x, y, is_click);
                self.update(Event::Mouse { actions, is_click });
            }
            _ => {}
        }
    }

    fn carry_out(&mut self) -> io::Result<Option<Ending>> {
        let mut ending = None;
        for effect in std::mem::take(&mut self.effects) {
            match effect {
                Effect::Quit => ending = Some(Ending::Quit),
                Effect::Refresh => self.measure(),
                Effect::Suspend => {
                    modes::suspend()?;
                    self.measure();
                }
                Effect::Write(write) => self.disk.write(write),
                Effect::Spawn(job) => self.spawn(job)?,
            }
        }
        Ok(ending)
    }

    fn spawn(&self, job: Job) -> io::Result<()> {
        let (store, sender) = (self.store.clone(), self.inbox.sender.clone());
        let earlier_writes = self.disk.fence();
        let run = move || {
            job(&JobEnvironment {
                store: &store,
                await_writes: &|| earlier_writes.recv().unwrap_or_default(),
                wake: &|| drop(sender.send(Message::Wake)),
                sleep: &|time| {
                    std::thread::sleep(time);
                    true
                },
            });
        };
        std::thread::Builder::new().spawn(run).map(drop)
    }
}
