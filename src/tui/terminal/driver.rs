//! The loop. It sleeps until something happens.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyCode, MouseButton, MouseEvent, MouseEventKind};

use super::disk::Disk;
use super::feed::{Change, Feed};
use super::inbox::Inbox;
use super::jobs::Jobs;
use super::link::Link;
use super::message::{Ending, Message};
use super::modes;
use super::wire::Wire;
use crate::store::Store;
use crate::tui::app::{App, Event};
use crate::tui::effect::Effect;
use crate::tui::keys::Key;
use crate::tui::motion::earliest;
use crate::tui::paint::Frame;

/// Beyond these the window is left partly empty, so that a false size cannot exhaust memory.
const MOST_COLUMNS: u16 = 1000;
const MOST_ROWS: u16 = 400;
/// While events keep coming, as from a held key, a frame is still drawn this often.
const LONGEST_BURST: Duration = Duration::from_millis(30);
/// On the way out, how long the terminal's answers are waited for after a signal.
const ANSWER_GRACE: Duration = Duration::from_millis(300);

pub(super) struct Driver {
    pub app: App,
    inbox: Inbox,
    pub disk: Disk,
    jobs: Jobs,
    feed: Feed,
    frame: Frame,
    start: Instant,
    effects: Vec<Effect>,
}

impl Driver {
    pub(super) fn new(app: App, store: &Store) -> io::Result<Self> {
        // The handlers come first, so that no signal finds the terminal changed and unguarded.
        let inbox = Inbox::open()?;
        Wire::open(inbox.sender.clone());
        Ok(Self {
            jobs: Jobs::new(store, inbox.sender.clone()),
            disk: Disk::new(store, inbox.sender.clone()),
            app,
            inbox,
            feed: Feed::new(Link::detect(|name| {
                std::env::var_os(name).is_some_and(|value| !value.is_empty())
            })),
            frame: Frame::default(),
            start: Instant::now(),
            effects: Vec::new(),
        })
    }

    pub(super) fn run(&mut self) -> io::Result<Ending> {
        self.measure();
        // The first frame needs no thread, so it waits for none. The loop sees to any failure.
        self.draw().ok();
        self.inbox.listen()?;
        self.disk.start()?;
        loop {
            let Ok(next_try) = self.draw() else {
                return Ok(Ending::TerminalGone);
            };
            if !self.effects.is_empty() {
                match self.carry_out()? {
                    Some(ending) => return Ok(ending),
                    None => continue,
                }
            }
            self.jobs.start_ready(&self.disk)?;
            let message = self.wait_for_message(next_try);
            if let Some(ending) = self.handle_burst(message)? {
                return Ok(ending);
            }
        }
    }

    pub(super) fn wind_up(&mut self, ending: &io::Result<Ending>) {
        // Whatever ended the loop, the last move must reach the disk.
        for effect in self.effects.drain(..) {
            if let Effect::Write(write) = effect {
                self.disk.write(write);
            }
        }
        match ending {
            Ok(Ending::TerminalGone) => {}
            Ok(Ending::Signal) => {
                self.await_answers(ANSWER_GRACE);
                modes::leave_in_haste();
            }
            _ => self.await_answers(Duration::MAX),
        }
    }

    /// An answer that came once the terminal is given back would be typed into the shell.
    fn await_answers(&mut self, patience: Duration) {
        let limit = self.start.elapsed().saturating_add(patience);
        while let Some(due) = self.feed.awaits_answer_until()
            && let Some(left) = due.min(limit).checked_sub(self.start.elapsed())
        {
            match self.inbox.messages.recv_timeout(left) {
                Ok(Message::Answered) => self.feed.note_answer(self.start.elapsed()),
                Ok(end @ Message::End(_)) => return drop(self.inbox.sender.send(end)),
                _ => {}
            }
        }
    }

    /// Sleeps until a message comes, the app wants its next tick, or it is time for `next_try`.
    fn wait_for_message(&self, next_try: Option<Duration>) -> Message {
        let next_tick = self.app.next_tick();
        let due = earliest([next_tick, next_try]);
        let timeout = due.map_or(Duration::MAX, |due| {
            due.saturating_sub(self.start.elapsed())
        });
        let on_timeout = if due == next_tick {
            Message::Wake
        } else {
            Message::Ready
        };
        self.inbox
            .messages
            .recv_timeout(timeout)
            .unwrap_or(on_timeout)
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
        self.feed.note(match event {
            Event::Tick | Event::Disk(_) => Change::Time,
            _ => Change::Input,
        });
        let effects = self.app.update(event, self.start.elapsed());
        self.effects.extend(effects);
    }

    /// Tells the app the size of the window, and has the next frame sent whole.
    fn measure(&mut self) {
        let size = crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
        let (columns, rows) = size
            .or_else(|_| crossterm::terminal::size())
            .unwrap_or_default();
        self.feed.forget();
        self.update(Event::Resize(
            columns.min(MOST_COLUMNS),
            rows.min(MOST_ROWS),
        ));
    }

    /// Never waits. Returns when to try again, if the link is full.
    fn draw(&mut self) -> io::Result<Option<Duration>> {
        modes::follow_mouse(self.app.cx.settings.mouse)?;
        let cx = &self.app.cx;
        self.feed
            .set_encoding(cx.detected_display.overruled_by(&cx.settings).encoding);
        let draw = |frame: &mut Frame| self.app.draw(frame);
        let now = self.start.elapsed();
        self.feed.send(&mut self.frame, draw, &mut Wire, now)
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
            Message::Ready => {}
            Message::Answered => self.feed.note_answer(self.start.elapsed()),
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
                    self.await_answers(Duration::MAX);
                    modes::suspend()?;
                    self.measure();
                    // A job's news may have been passed over in the wait.
                    self.handle(Message::Wake)?;
                }
                Effect::Write(write) => self.disk.write(write),
                Effect::Spawn(job) => self.jobs.add(job),
            }
        }
        Ok(ending)
    }
}
