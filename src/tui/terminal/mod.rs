//! The loop that joins the app to a real terminal. It sleeps until something happens.

mod inbox;
mod message;
mod modes;
mod output;
#[cfg(unix)]
mod signals;

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyCode, MouseButton, MouseEvent, MouseEventKind};

use self::inbox::Inbox;
pub(crate) use self::message::Ending;
use self::message::Message;
pub(super) use self::output::Output;
use super::app::{App, Event};
use super::effect::Effect;
use super::keys::Key;
use super::paint::Frame;
use super::task::JobEnvironment;
use crate::store::Store;

/// Beyond these the window is left partly empty, so that a false size cannot exhaust memory.
const MOST_COLUMNS: u16 = 1000;
const MOST_ROWS: u16 = 400;
/// While events keep coming, as from a held key, a frame is still drawn this often.
const LONGEST_BURST: Duration = Duration::from_millis(30);

pub(super) fn run(app: App, store: &Store) -> io::Result<Ending> {
    // The handlers come first, so that no signal finds the terminal changed and unguarded.
    let inbox = Inbox::open()?;
    let _modes = modes::Guard::enter()?;
    let mut driver = Driver {
        app,
        store,
        inbox,
        output: Output::default(),
        frame: Frame::default(),
        start: Instant::now(),
        effects: Vec::new(),
    };
    let ending = driver.run();
    // Whatever ended the loop, the last move must reach the disk.
    for effect in driver.effects {
        if let Effect::Write(write) = effect {
            write.to(store).ok();
        }
    }
    ending
}

struct Driver<'a> {
    app: App,
    store: &'a Store,
    inbox: Inbox,
    output: Output,
    frame: Frame,
    start: Instant,
    effects: Vec<Effect>,
}

impl Driver<'_> {
    fn run(&mut self) -> io::Result<Ending> {
        self.measure();
        self.inbox.listen_to_keys()?;
        loop {
            // The frame goes out before the disk is waited for.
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
        self.output
            .show(&self.frame.cells, &mut io::stdout().lock())
    }

    fn handle(&mut self, message: Message) -> io::Result<Option<Ending>> {
        match message {
            Message::End(ending) => return Ok(Some(ending)),
            Message::Wake => self.update(Event::Tick),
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
                Effect::Write(write) => write
                    .to(self.store)
                    .unwrap_or_else(|error| self.update(Event::NotSaved(error))),
                Effect::Spawn(job) => {
                    let (store, sender) = (self.store.clone(), self.inbox.sender.clone());
                    let wake = move || drop(sender.send(Message::Wake));
                    let sleep = |time| {
                        std::thread::sleep(time);
                        true
                    };
                    std::thread::Builder::new().spawn(move || {
                        job(&JobEnvironment {
                            store: &store,
                            wake: &wake,
                            sleep: &sleep,
                        })
                    })?;
                }
            }
        }
        Ok(ending)
    }
}
