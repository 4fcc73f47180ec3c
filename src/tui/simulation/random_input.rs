//! Random events, for finding what no scripted test thought of.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use super::Simulation;
use super::keyboard::NAMED_KEYS;
use crate::games::{Random, Stream};
use crate::tui::app::Message;

const ARROW_KEYS: usize = 4;
/// Shortcuts, digits, signs and wide letters. The likelier ones come twice.
const CHARACTERS: &str = "ixxuurvvntzsffbm?0011259<=>,é明-";
const PASTES: [&str; 6] = [
    "0 0 1 1 1",
    "Léa\u{1b}[2J\nx",
    "明明明明明明明明明明明明明明明明",
    "30x30,1x1",
    "-5",
    "e\u{301}\u{200d}",
];
/// The least and the most columns, then the same for rows.
const WINDOW_SIZES: [([u32; 2], [u32; 2]); 4] = [
    ([0, 80], [0, 24]),
    ([78, 82], [23, 26]),
    ([78, 110], [23, 34]),
    ([78, 220], [23, 60]),
];
const LONGEST_WAIT_MS: u32 = 900;

impl Simulation {
    /// Does so many things that a careless person might: keys, clicks, pastes, waits and, if
    /// allowed, resizes.
    pub fn use_at_random(&mut self, seed: u64, events: u32, resizes: bool) {
        let random = &mut Random::new(seed, Stream::Decoration, 0);
        let characters: Vec<char> = CHARACTERS.chars().collect();
        for _ in 0..events {
            // The width of a range is its chance, in per cent.
            match random.below(100) {
                0..18 => self.press_code(KeyCode::Enter),
                18..50 => self.press_any_of(&NAMED_KEYS[..ARROW_KEYS], random),
                50..66 => self.press_any_of(&NAMED_KEYS, random),
                66..83 => self.press_code(KeyCode::Char(any_of(&characters, random))),
                83..89 => self.point_anywhere(random),
                89..91 => self.send(Event::Paste(any_of(&PASTES, random).to_owned())),
                91..93 if resizes => self.resize_at_random(random),
                _ => self.wait_at_random(random),
            }
        }
    }

    fn press_code(&mut self, code: KeyCode) {
        self.send(Event::Key(code.into()));
    }

    fn press_any_of(&mut self, keys: &[(&str, KeyCode)], random: &mut Random) {
        let (_, code) = any_of(keys, random);
        self.press_code(code);
    }

    fn point_anywhere(&mut self, random: &mut Random) {
        let window = self.buffer.area;
        let x = random.below(window.width.into()) as i32;
        let y = random.below(window.height.into()) as i32;
        let is_click = random.percent(50);
        self.point(x, y, is_click);
    }

    fn resize_at_random(&mut self, random: &mut Random) {
        let (columns, rows) = any_of(&WINDOW_SIZES, random);
        let [columns, rows] = [columns, rows].map(|[least, most]| random.between(least, most));
        self.send(Event::Resize(columns as u16, rows as u16));
        self.draw();
    }

    fn wait_at_random(&mut self, random: &mut Random) {
        self.now += Duration::from_millis(random.below(LONGEST_WAIT_MS).into());
        self.send(Message::Tick);
        self.draw();
    }
}

fn any_of<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len() as u32) as usize]
}
