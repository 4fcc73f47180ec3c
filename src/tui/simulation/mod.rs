//! The whole app with no terminal, on a fake clock: for this project's tests and benchmarks only.

mod keyboard;
mod open_day;
mod random_input;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use super::app::{App, Message};
use super::context::Effect;
use super::display::Display;
use super::launch::{Launch, Opening};

use super::task::{Job, JobEnvironment};
use super::theme::Rgb;
use super::write::DiskReport;
use crate::store::Store;
use crate::text::layout::width;

/// The least time between two ticks, so that the clock always moves on.
const SHORTEST_TICK: Duration = Duration::from_millis(1);

/// The arcade, driven by hand.
pub struct Simulation {
    pub(super) app: App,
    /// The last frame.
    pub(super) buffer: Buffer,
    /// The texts that did not fit in the last frame.
    #[cfg(test)]
    pub(super) shortened: Vec<String>,
    store: Store,
    /// What a terminal would be showing.
    shown: Buffer,
    now: Duration,
    /// While there is a list here, jobs wait in it instead of running at once.
    pub(super) held_jobs: Option<Vec<Job>>,
    /// A job that sleeps more often than this, as a long tournament does, is stopped.
    pub(super) sleeps_per_job: u32,
    pub(super) has_quit: bool,
    screens_seen: BTreeSet<&'static str>,
}

impl Simulation {
    /// The menu, or the demo as a kiosk, with its settings and data in `folder`.
    pub fn open(folder: &Path, is_kiosk: bool, size: (u16, u16)) -> Self {
        let store = Store::locate(Some(folder.join("config.toml")), Some(folder.to_owned()));
        let opening = if is_kiosk {
            Opening::Demo {
                is_kiosk,
                explains: false,
            }
        } else {
            Opening::Menu
        };
        Self::launch(store, opening, size)
    }

    pub(super) fn launch(store: Store, opening: Opening, (columns, rows): (u16, u16)) -> Self {
        let (settings, problems) = store.settings();
        let launch = Launch {
            store: store.clone(),
            settings,
            problems,
            warnings: Vec::new(),
            seed: 1,
            opening,
        };
        let mut simulation = Self {
            app: launch.into_app(Display::default()),
            buffer: Buffer::default(),
            #[cfg(test)]
            shortened: Vec::new(),
            store,
            shown: Buffer::default(),
            now: Duration::ZERO,
            held_jobs: None,
            sleeps_per_job: 40,
            has_quit: false,
            screens_seen: BTreeSet::new(),
        };
        simulation.send(Event::Resize(columns, rows));
        simulation
    }

    pub(super) fn send(&mut self, message: impl Into<Message>) {
        let effects = self.app.update(message.into(), self.now);
        self.note_screen();
        for effect in effects {
            match effect {
                Effect::Quit => self.has_quit = true,
                Effect::Suspend | Effect::Refresh => {}
                Effect::Write(write) => {
                    if let Some(report) = DiskReport::of(write.to(&self.store)) {
                        self.send(Message::Disk(report));
                    }
                }
                Effect::Spawn(job) => match &mut self.held_jobs {
                    Some(held) => held.push(job),
                    None => self.run(job),
                },
            }
        }
    }

    pub(super) fn run(&mut self, job: Job) {
        let sleeps = Cell::new(0);
        let sleep = |_| {
            sleeps.set(sleeps.get() + 1);
            sleeps.get() <= self.sleeps_per_job
        };
        job.run(&JobEnvironment {
            store: &self.store,
            await_writes: &|| {},
            wake: &|| {},
            sleep: &sleep,
        });
        self.send(Message::Tick);
    }

    /// From now on, work for another thread waits instead of running at once.
    pub fn hold_jobs(&mut self) {
        self.held_jobs.get_or_insert_default();
    }

    /// Runs the work that has waited.
    pub fn release_jobs(&mut self) {
        for job in self.held_jobs.take().unwrap_or_default() {
            self.run(job);
        }
    }

    /// Presses keys, given as words: `Enter`, `Down*3`, `Ctrl-c`, or characters to type.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace().flat_map(keyboard::keys_of) {
            self.send(Event::Key(key));
        }
        self
    }

    /// Lets time pass, with every tick that the app asks for. Returns how many there were.
    pub fn wait(&mut self, time: Duration, mut each_tick: impl FnMut(&mut Self)) -> u32 {
        let end = self.now + time;
        let mut ticks = 0;
        while let Some(asked) = self.app.next_tick() {
            let due = asked.max(self.now + SHORTEST_TICK);
            if due > end {
                break;
            }
            self.now = due;
            ticks += 1;
            self.send(Message::Tick);
            each_tick(self);
        }
        self.now = end;
        ticks
    }

    /// Lets time pass with no tick, as when a laptop's lid is closed.
    #[cfg(test)]
    pub(super) fn sleep(&mut self, time: Duration) {
        self.now += time;
    }

    /// The time on the fake clock.
    pub fn elapsed(&self) -> Duration {
        self.now
    }

    fn draw(&mut self) {
        self.buffer.resize(self.app.window());
        self.app.render(self.buffer.area, &mut self.buffer);

        #[cfg(test)]
        {
            self.shortened = super::widgets::CUT.take();
        }
    }

    /// Builds the frame and compares it with the last, as the loop does. Returns the cells that a
    /// terminal would redraw.
    pub fn render(&mut self) -> Vec<(u16, u16)> {
        self.draw();
        self.shown.resize(self.buffer.area);
        let changes = self.shown.diff(&self.buffer);
        let changes = changes.iter().map(|&(x, y, _)| (x, y)).collect();
        std::mem::swap(&mut self.shown, &mut self.buffer);
        changes
    }

    /// The characters on the screen, without those of the scenery.
    pub fn screen(&mut self) -> String {
        self.draw();
        let mut screen = String::new();
        let cells = &self.buffer;
        for row in cells.content.chunks(usize::from(cells.area.width).max(1)) {
            let mut column = 0;
            while let Some(cell) = row.get(column) {
                screen.push_str(if is_faint(cell) { " " } else { cell.symbol() });
                column += width(cell.symbol()).max(1);
            }
            screen.truncate(screen.trim_end_matches(' ').len());
            screen.push('\n');
        }
        screen
    }

    pub(super) fn point(&mut self, x: i32, y: i32, is_click: bool) {
        let kind = if is_click {
            MouseEventKind::Down(MouseButton::Left)
        } else {
            MouseEventKind::Moved
        };
        self.send(Event::Mouse(MouseEvent {
            kind,
            column: x as u16,
            row: y as u16,
            modifiers: KeyModifiers::NONE,
        }));
    }
}

/// Whether a cell holds two pixels of nearly the same colour.
fn is_faint(cell: &ratatui::buffer::Cell) -> bool {
    let (Some(Rgb(r1, g1, b1)), Some(Rgb(r2, g2, b2))) = (Rgb::of(cell.fg), Rgb::of(cell.bg))
    else {
        return false;
    };
    let contrast = r1.abs_diff(r2).max(g1.abs_diff(g2)).max(b1.abs_diff(b2));
    cell.symbol() == "▄" && contrast < 32
}
