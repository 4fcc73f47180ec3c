//! The loop that joins the app to a real terminal. It sleeps until something happens.

mod inbox;
mod modes;
mod output;

use std::io;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyCode, MouseButton, MouseEventKind};

use self::inbox::{Inbox, Message};
pub(super) use self::output::Output;
use super::app::{App, Event};
use super::effect::Effect;
use super::keys::Key;
use super::paint::Frame;
use super::task::Workshop;
use crate::store::Store;

/// Beyond this the window is left partly empty, so that a false size cannot exhaust memory.
const LARGEST: (u16, u16) = (1000, 400);
/// While events keep coming, as from a held key, a frame is still drawn this often.
const LONGEST_BURST: Duration = Duration::from_millis(30);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Ending {
    Quit,
    Signal(i32),
    TerminalGone,
}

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
            let mut message = match self.app.next_tick() {
                Some(due) => self
                    .inbox
                    .messages
                    .recv_timeout(due.saturating_sub(self.start.elapsed())),
                None => self.inbox.messages.recv().map_err(RecvTimeoutError::from),
            }
            .unwrap_or(Message::Wake);
            let burst = Instant::now();
            loop {
                if let Some(ending) = self.handle(message)? {
                    return Ok(ending);
                }
                let goes_on = self.effects.is_empty() && burst.elapsed() < LONGEST_BURST;
                let Some(next) = goes_on
                    .then(|| self.inbox.messages.try_recv().ok())
                    .flatten()
                else {
                    break;
                };
                message = next;
            }
        }
    }

    fn update(&mut self, event: Event) {
        let effects = self.app.update(event, self.start.elapsed());
        self.effects.extend(effects);
    }

    fn measure(&mut self) {
        let size = crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
        let (columns, rows) = size
            .or_else(|_| crossterm::terminal::size())
            .unwrap_or_default();
        self.output.forget();
        self.update(Event::Resize(columns.min(LARGEST.0), rows.min(LARGEST.1)));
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
            Message::Input(Input::Resize(..)) => self.measure(),
            Message::Input(Input::Key(key)) => Key::of(key)
                .into_iter()
                .for_each(|key| self.update(Event::Key(key))),
            Message::Input(Input::Paste(text)) => self.update(Event::Paste(text)),
            Message::Input(Input::Mouse(mouse)) => match mouse.kind {
                MouseEventKind::ScrollUp => self.update(Event::Key(Key::Plain(KeyCode::Up))),
                MouseEventKind::ScrollDown => self.update(Event::Key(Key::Plain(KeyCode::Down))),
                MouseEventKind::Moved | MouseEventKind::Down(MouseButton::Left) => {
                    let is_click = mouse.kind != MouseEventKind::Moved;
                    if is_click {
                        // Earlier events of this burst may have moved things.
                        self.app.draw(&mut self.frame);
                    }
                    let actions =
                        self.frame
                            .actions_at(mouse.column.into(), mouse.row.into(), is_click);
                    self.update(Event::Mouse { actions, is_click });
                }
                _ => {}
            },
            Message::Input(Input::FocusGained | Input::FocusLost) => {}
        }
        Ok(None)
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
                Effect::Think(job) => {
                    let (store, sender) = (self.store.clone(), self.inbox.sender.clone());
                    let wake = move || drop(sender.send(Message::Wake));
                    let rest = |time| {
                        std::thread::sleep(time);
                        true
                    };
                    std::thread::Builder::new().spawn(move || {
                        job(&Workshop {
                            store: &store,
                            wake: &wake,
                            rest: &rest,
                        })
                    })?;
                }
            }
        }
        Ok(ending)
    }
}
