//! Visitors to a kiosk. Random keys never finish a path, so some follow a script.

use std::time::Duration;

use jiff::Timestamp;

use super::Simulation;
use crate::games::{GameKind, Random, Stream};
use crate::session::{Name, QuestStep, STEPS_PER_PATH};
use crate::store::{Roster, RosterChange};
use crate::tui::screen::LONG_PATIENCE;

/// A page of the show rather than a screen.
const HALL: &str = "Hall";
/// What a day at the stand must have been through, by the name of each screen's type.
const EXPECTED: [&str; 11] = [
    "Demo",
    HALL,
    "Play",
    "Menu",
    "GameSetup",
    "QuestMap",
    "StepScreen",
    "Reward",
    "Challenge",
    "Signing",
    "HallOfFame",
];
/// Has every star from an earlier day.
const EXPERT: &str = "Expert";
const BETWEEN_KEYS: Duration = Duration::from_secs(1);
/// Longer than the stand waits for a visitor.
const ABSENCE: Duration = LONG_PATIENCE.saturating_add(Duration::from_secs(1));
const MOST_TRIES_FOR_A_STAR: u32 = 2000;

impl Simulation {
    /// Stores the visitor who knows every secret. The show finds them when it ends a game.
    pub fn expect_an_expert(&mut self) {
        let name: Name = EXPERT.parse().expect("a plain name");
        let mut gains = Roster::default();
        for &game in GameKind::TAUGHT {
            for index in 0..STEPS_PER_PATH {
                gains.apply(&RosterChange::Star(name.clone(), QuestStep { game, index }));
            }
        }
        let time = Timestamp::UNIX_EPOCH;
        let change = RosterChange::Visited { name, time, gains };
        self.store
            .change_roster(&change)
            .expect("a folder that can be written");
    }

    /// A whole visit, from the show back to the show. In turn: someone careless, a newcomer who
    /// earns a star and signs, and the expert. Each ends with so many random `events`.
    pub fn host_visitor(&mut self, number: u32, events: u32) {
        assert_eq!(self.front_screen(), "Demo");
        self.press_slowly("Space Esc End Enter Home");
        match number % 3 {
            0 => self.press_slowly("Enter Right"),
            1 => self.earn_a_star_and_sign(number),
            _ => self.open_a_secret(),
        }
        self.use_at_random(number.into(), events, false);
        self.wait(ABSENCE, |app| drop(app.render()));
        let cx = &self.app.cx;
        let stars: usize = GameKind::TAUGHT
            .iter()
            .map(|&game| cx.stars(game).count())
            .sum();
        assert!(
            cx.is_unsigned_visitor() && stars == 0,
            "visitor {number} left something behind"
        );
        assert_eq!(self.front_screen(), "Demo");
    }

    /// The screens that a day at the stand should have reached, and has not.
    pub fn screens_missed(&self) -> Vec<&'static str> {
        let is_missed = |screen: &&str| !self.screens_seen.contains(screen);
        EXPECTED.into_iter().filter(is_missed).collect()
    }

    pub(super) fn note_screen(&mut self) {
        self.screens_seen.insert(self.front_screen());
        let cx = &self.app.cx;
        if self.front_screen() == "Demo"
            && let Some(heading) = self.app.screen().and_then(|screen| screen.heading(cx))
            && *cx.text.fame_title() == *heading.title
        {
            self.screens_seen.insert(HALL);
        }
    }

    fn front_screen(&self) -> &'static str {
        let path = self.app.screen().map_or("", |screen| screen.type_name());
        path.rsplit("::").next().unwrap_or(path)
    }

    fn earn_a_star_and_sign(&mut self, number: u32) {
        self.open_quest();
        self.press_slowly(&format!(
            "Down*{} Enter",
            number as usize % GameKind::TAUGHT.len()
        ));
        let mut random = Random::new(number.into(), Stream::Decoration, 1);
        for _ in 0..MOST_TRIES_FOR_A_STAR {
            if self.front_screen() != "StepScreen" {
                break;
            }
            let arrow = ["Left", "Right", "Up", "Down"][random.below(4) as usize];
            self.press(&format!("{arrow}*{}", random.below(4)));
            self.press_slowly("Enter");
        }
        assert_eq!(self.front_screen(), "Reward");
        self.press_slowly(&format!("Right Enter Child{number} Enter"));
        assert_eq!(self.front_screen(), "HallOfFame");
    }

    fn open_a_secret(&mut self) {
        self.press_slowly(&format!("End Left Enter {EXPERT} Enter Home"));
        self.open_quest();
        self.press_slowly("Enter");
        assert_eq!(self.front_screen(), "Reward");
        self.press_slowly("Esc Right Enter");
    }

    /// From a card of the menu, under which it is the first button.
    fn open_quest(&mut self) {
        self.press_slowly("Down Enter");
    }

    fn press_slowly(&mut self, keys: &str) {
        for word in keys.split_whitespace() {
            self.press(word).render();
            self.wait(BETWEEN_KEYS, |app| drop(app.render()));
        }
    }
}
