//! The whole app with no terminal, on a fake clock: for this project's tests and benchmarks only.

use std::cell::Cell;
use std::path::Path;
use std::time::Duration;

use crossterm::event::KeyCode;

use super::app::{App, Event};
use super::display::Display;
use super::effect::Effect;
use super::keys::Key;
use super::paint::Frame;
use super::task::{Job, Workshop};
use super::terminal::Output;
use super::{Launch, Opening};
use crate::games::{Random, Stream};
use crate::store::Store;
use crate::text::layout::width;

/// The arcade, driven by hand.
pub struct Simulation {
    pub(super) app: App,
    pub(super) frame: Frame,
    store: Store,
    output: Output,
    now: Duration,
    /// While there is a list here, jobs wait in it instead of running at once.
    pub(super) held_jobs: Option<Vec<Job>>,
    /// How many waves of a tournament are played before it is stopped.
    pub(super) patience: u32,
    pub(super) has_quit: bool,
}

impl Simulation {
    /// The menu, or the demo as a kiosk, with its settings and data in `folder`.
    pub fn open(folder: &Path, is_kiosk: bool, size: (u16, u16)) -> Self {
        let store = Store {
            config_file: Some(folder.join("config.toml")),
            data_folder: Some(folder.to_owned()),
        };
        Self::of(
            store,
            if is_kiosk {
                Opening::Demo { is_kiosk }
            } else {
                Opening::Menu
            },
            size,
            1,
        )
    }

    pub(super) fn of(
        store: Store,
        opening: Opening,
        (columns, rows): (u16, u16),
        seed: u64,
    ) -> Self {
        let (settings, problems) = store.settings();
        let app = super::app(
            Launch {
                store: store.clone(),
                settings,
                problems,
                seed,
                opening,
            },
            Display::default(),
        );
        let (frame, output, now) = Default::default();
        let mut simulation = Self {
            app,
            frame,
            store,
            output,
            now,
            held_jobs: None,
            patience: 40,
            has_quit: false,
        };
        simulation.send(Event::Resize(columns, rows));
        simulation
    }

    pub(super) fn send(&mut self, event: Event) {
        for effect in self.app.update(event, self.now) {
            match (effect, &mut self.held_jobs) {
                (Effect::Quit, _) => self.has_quit = true,
                (Effect::Suspend | Effect::Refresh, _) => {}
                (Effect::Write(write), _) => write
                    .to(&self.store)
                    .unwrap_or_else(|error| self.send(Event::NotSaved(error))),
                (Effect::Think(job), Some(held)) => held.push(job),
                (Effect::Think(job), None) => self.run(job),
            }
        }
    }

    pub(super) fn run(&mut self, job: Job) {
        let rests = Cell::new(self.patience);
        job(&Workshop {
            store: &self.store,
            wake: &|| {},
            rest: &|_| rests.replace(rests.get().saturating_sub(1)) > 0,
        });
        self.send(Event::Tick);
    }

    /// Presses keys, given as words: `Enter`, `Down*3`, `Ctrl-c`, or characters to type.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let (word, times) = word
                .split_once('*')
                .and_then(|(word, n)| Some((word, n.parse().ok()?)))
                .unwrap_or((word, 1));
            let keys: Vec<Key> = match (
                NAMED_KEYS.iter().find(|(name, _)| *name == word),
                word.strip_prefix("Ctrl-"),
            ) {
                (Some(&(_, code)), _) => vec![Key::Plain(code)],
                (None, Some(letter)) => letter.chars().map(Key::Ctrl).collect(),
                (None, None) => word.chars().map(|c| Key::Plain(KeyCode::Char(c))).collect(),
            };
            keys.repeat(times)
                .into_iter()
                .for_each(|key| self.send(Event::Key(key)));
        }
        self
    }

    /// Lets time pass, with every tick that the app asks for. Returns how many there were.
    pub fn wait(&mut self, time: Duration, mut each_tick: impl FnMut(&mut Self)) -> u32 {
        let (end, mut ticks) = (self.now + time, 0);
        while let Some(due) = self
            .app
            .next_tick()
            .map(|due| due.max(self.now + Duration::from_millis(1)))
            .filter(|&due| due <= end)
        {
            (self.now, ticks) = (due, ticks + 1);
            self.send(Event::Tick);
            each_tick(self);
        }
        self.now = end;
        ticks
    }

    /// The time on the fake clock.
    pub fn elapsed(&self) -> Duration {
        self.now
    }

    /// Builds the frame and compares it with the last. Returns the bytes that a terminal would get.
    pub fn render(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.app.draw(&mut self.frame);
        self.output.show(&self.frame.cells, &mut bytes).ok();
        bytes
    }

    /// The characters on the screen.
    pub fn screen(&mut self) -> String {
        self.app.draw(&mut self.frame);
        let mut screen = String::new();
        for row in self
            .frame
            .cells
            .content
            .chunks(usize::from(self.frame.cells.area.width).max(1))
        {
            let mut column = 0;
            while let Some(cell) = row.get(column) {
                screen.push_str(cell.symbol());
                column += width(cell.symbol()).max(1);
            }
            screen.truncate(screen.trim_end_matches(' ').len());
            screen.push('\n');
        }
        screen
    }

    pub(super) fn point(&mut self, x: i32, y: i32, is_click: bool) {
        self.app.draw(&mut self.frame);
        self.send(Event::Mouse {
            actions: self.frame.actions_at(x, y, is_click),
            is_click,
        });
    }

    /// Does so many things that a careless person might: keys, clicks, pastes, waits and, if allowed, resizes.
    pub fn meddle(&mut self, seed: u64, events: u32, resizes: bool) {
        const PASTES: [&str; 6] = [
            "0 0 1 1 1",
            "Léa\u{1b}[2J\nx",
            "明明明明明明明明明明明明明明明明",
            "30x30,1x1",
            "-5",
            "e\u{301}\u{200d}",
        ];
        let random = &mut Random::new(seed, Stream::Decoration, 0);
        for _ in 0..events {
            let (columns, rows) = (self.frame.cells.area.width, self.frame.cells.area.height);
            match random.below(100) {
                0..18 => self.send(Event::Key(Key::Plain(KeyCode::Enter))),
                18..50 => self.send(Event::Key(Key::Plain(
                    NAMED_KEYS[random.below(4) as usize].1,
                ))),
                50..66 => self.send(Event::Key(Key::Plain(
                    NAMED_KEYS[random.below(NAMED_KEYS.len() as u32) as usize].1,
                ))),
                66..83 => {
                    let typed: Vec<char> = "ixxuurvntzs?0011259<=>,é明-".chars().collect();
                    self.send(Event::Key(Key::Plain(KeyCode::Char(
                        *random.pick(&typed).unwrap_or(&' '),
                    ))));
                }
                83..89 => self.point(
                    random.below(columns.into()) as i32,
                    random.below(rows.into()) as i32,
                    random.percent(50),
                ),
                89..91 => self.send(Event::Paste(
                    (*random.pick(&PASTES).unwrap_or(&"")).to_owned(),
                )),
                91..93 if resizes => {
                    let (least, most) = *random
                        .pick(&[
                            ((0, 0), (80, 24)),
                            ((78, 23), (82, 26)),
                            ((78, 23), (110, 34)),
                            ((78, 23), (220, 60)),
                        ])
                        .unwrap_or(&((0, 0), (0, 0)));
                    self.send(Event::Resize(
                        random.between(least.0, most.0) as u16,
                        random.between(least.1, most.1) as u16,
                    ));
                    self.app.draw(&mut self.frame);
                }
                _ => {
                    self.now += Duration::from_millis(random.below(900).into());
                    self.send(Event::Tick);
                    self.app.draw(&mut self.frame);
                }
            }
        }
    }
}

/// The arrows come first.
const NAMED_KEYS: [(&str, KeyCode); 15] = [
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Space", KeyCode::Char(' ')),
    ("Tab", KeyCode::Tab),
    ("BackTab", KeyCode::BackTab),
    ("Backspace", KeyCode::Backspace),
    ("Delete", KeyCode::Delete),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
];
