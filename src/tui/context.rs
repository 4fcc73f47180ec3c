//! What all screens share, and the means by which one of them changes anything outside itself.

use std::time::Duration;

use jiff::{Timestamp, ZonedDateTime};

use super::digest::Digest;
use super::display::Display;
use super::effect::{Effect, Write};
use super::popup::Popup;
use super::screen::Screen;
use super::task::{Task, Worker, finished};
use crate::games::{Random, Seat, Stream};
use crate::session::Name;
use crate::store::settings::{Key, Pace, Settings};
use crate::store::{GameId, Roster, RosterChange, Store, Unfinished};
use crate::text::Text;

/// How long an animation lasts.
const MOTION: Duration = Duration::from_millis(550);

pub(crate) enum Navigation {
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    /// To the menu.
    Home,
}

pub(crate) struct Context {
    pub settings: Settings,
    pub text: Text,
    pub detected: Display,
    pub roster: Roster,
    /// The latest first.
    pub unfinished: Vec<Unfinished>,
    pub digest: Digest,
    pub is_demo: bool,
    pub is_kiosk: bool,
    /// The time since launch.
    pub now: Duration,
    launch: Timestamp,
    /// When the day ends that `digest.today` counts.
    day_end: Option<Timestamp>,
    reading: Option<Task<Digest>>,
    seeds: Random,
    pub effects: Vec<Effect>,
    pub navigation: Vec<Navigation>,
    pub popup: Option<Popup>,
    /// Warnings on show, and since when.
    pub warnings: Vec<(String, Duration)>,
    warned_about: Vec<&'static str>,
}

impl Context {
    /// Reads the small files only: start-up never opens the history.
    pub(crate) fn new(store: &Store, settings: Settings, detected: Display, seed: u64) -> Self {
        let (unfinished, set_aside) = store.unfinished();
        let text = Text::new(settings.language);
        let warnings = set_aside.iter().map(|path| {
            (
                text.save_set_aside(path.to_string_lossy()).to_string(),
                Duration::ZERO,
            )
        });
        Self {
            warnings: warnings.collect(),
            settings,
            text,
            detected,
            roster: store.roster(),
            unfinished,
            digest: Digest::default(),
            is_demo: false,
            is_kiosk: false,
            now: Duration::ZERO,
            launch: Timestamp::now(),
            day_end: None,
            reading: None,
            seeds: Random::new(seed, Stream::Games, 0),
            effects: Vec::new(),
            navigation: Vec::new(),
            popup: None,
            warned_about: Vec::new(),
        }
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        self.seeds.short_seed()
    }

    pub(crate) fn go(&mut self, navigation: Navigation) {
        self.navigation.push(navigation);
    }

    pub(crate) fn open(&mut self, screen: impl Screen + 'static) {
        self.go(Navigation::Open(Box::new(screen)));
    }

    pub(crate) fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Worker<T>) -> Option<T> + Send + 'static,
    ) -> Task<T> {
        let (task, job) = Task::new(work);
        self.effects.push(Effect::Think(job));
        task
    }

    /// A kiosk records finished games, and keeps nothing else of its visitors.
    pub(crate) fn write(&mut self, write: Write) {
        if !self.is_kiosk || matches!(write, Write::Finish(_)) {
            self.effects.push(Effect::Write(write));
        }
    }

    /// Shows a warning, unless one on this topic has been shown before.
    pub(crate) fn warn_once(&mut self, topic: &'static str, warning: String) {
        if !self.warned_about.contains(&topic) {
            self.warned_about.push(topic);
            self.warnings.push((warning, self.now));
        }
    }

    pub(crate) fn adopt(&mut self, settings: Settings) {
        self.text = Text::new(settings.language);
        self.settings = settings;
    }

    /// Puts changed settings in force, and saves the one that changed.
    pub(crate) fn change_setting(&mut self, settings: Settings, key: Key) {
        self.write(Write::Setting(key, settings.get(key)));
        self.adopt(settings);
    }

    pub(crate) fn change_roster(&mut self, change: RosterChange) {
        self.roster.apply(&change);
        self.write(Write::Roster(change));
    }

    /// The latest players first.
    pub(crate) fn known_names(&self) -> Vec<Name> {
        let older = self
            .digest
            .names
            .iter()
            .filter(|&name| !self.is_kiosk && self.roster.names().all(|known| known != name));
        self.roster.names().chain(older).cloned().collect()
    }

    /// The name that a seat is offered.
    pub(crate) fn usual_name(&self, seat: Seat, other: Option<&Name>) -> Option<Name> {
        let latest = self
            .roster
            .names()
            .find(|&name| Some(name) != other)
            .cloned();
        let visitor = self
            .text
            .visitor()
            .parse()
            .ok()
            .filter(|name| self.is_kiosk && Some(name) != other);
        latest
            .or(visitor)
            .or_else(|| self.text.default_name(seat, other))
    }

    pub(crate) fn save(&mut self, game: &Unfinished) {
        self.unfinished.retain(|saved| saved.id != game.id);
        if let Some(outcome) = game.session.outcome() {
            self.digest.count(
                game.session.start().kind(),
                &game.session.players,
                outcome,
                game.session.assisted,
                true,
            );
            self.write(Write::Finish(Box::new(game.clone())));
            // A reading under way may or may not have seen this game.
            if self.reading.is_some() {
                self.reread_history();
            }
        } else if !self.is_kiosk {
            self.unfinished.insert(0, game.clone());
            self.unfinished.truncate(Unfinished::OFFERED);
            self.write(Write::Save(Box::new(game.clone())));
        }
    }

    pub(crate) fn drop_unfinished(&mut self, id: &GameId) {
        self.unfinished.retain(|saved| saved.id != *id);
        self.write(Write::Drop(id.clone()));
    }

    /// Renames a player everywhere or, with no new name, forgets them.
    pub(crate) fn rename(&mut self, old: &Name, new: Option<&Name>) {
        self.roster
            .apply(&RosterChange::Renamed(old.clone(), new.cloned()));
        self.digest.names.retain(|name| name != old);
        self.unfinished
            .retain_mut(|game| !game.session.rename(old, new) || new.is_some());
        self.write(Write::Rename(old.clone(), new.cloned()));
        self.reread_history();
    }

    /// Starts reading the history, unless that has been done today.
    pub(crate) fn want_digest(&mut self) {
        if self.day_end.is_none_or(|end| self.wall_clock() >= end) {
            self.reread_history();
        }
    }

    fn wall_clock(&self) -> Timestamp {
        self.launch.checked_add(self.now).unwrap_or(self.launch)
    }

    /// When today began and when it will end.
    fn today(&self) -> (Timestamp, Timestamp) {
        let now = self
            .wall_clock()
            .to_zoned_datetime(jiff::tz::TimeZone::system());
        let edge = |edge: Result<ZonedDateTime, _>| {
            edge.map_or(now.timestamp(), |edge: ZonedDateTime| edge.timestamp())
        };
        (edge(now.start_of_day()), edge(now.end_of_day()))
    }

    fn reread_history(&mut self) {
        // Finding the time zone is slow, and only the demo counts by the day.
        let (midnight, end) = if self.is_demo {
            self.today()
        } else {
            (self.launch, Timestamp::MAX)
        };
        self.day_end = Some(end);
        self.reading =
            Some(self.spawn(move |worker| Some(Digest::read(worker.workshop.store, midnight))));
    }

    pub(crate) fn collect_digest(&mut self) {
        if let Some(digest) = finished(&mut self.reading) {
            self.digest = digest;
        }
    }

    /// How long a move takes to arrive on the board.
    pub(crate) fn motion(&self) -> Duration {
        if self.settings.animation {
            MOTION
        } else {
            Duration::ZERO
        }
    }

    /// How long the computer shows its move before making it.
    pub(crate) fn pause(&self) -> Duration {
        Duration::from_millis(match self.settings.pace {
            _ if !self.settings.animation => 0,
            Pace::Slow => 1800,
            Pace::Normal => 900,
            Pace::Fast => 300,
        })
    }
}
