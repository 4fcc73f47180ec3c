//! What all screens share, and the means by which one of them changes anything outside itself.

mod beaten;
mod choices;
mod clock;
mod fame;
mod feats;
mod older_saves;
mod pacing;
mod players;
mod saved_games;
mod stars;
mod summary;
mod summary_updates;
mod victories;
mod visit;
mod visitor;
mod warnings;

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use jiff::Timestamp;

use self::choices::Choices;
pub(crate) use self::choices::GameChoices;
use self::clock::WallClock;
pub(crate) use self::fame::Champion;
pub(crate) use self::feats::Feat;
use self::older_saves::OlderSaves;
use self::summary::HistorySummary;
pub(crate) use self::victories::{Rival, Victory};
use self::visit::Visit;
pub(crate) use self::warnings::Topic;
use self::warnings::Warnings;
use super::display::Display;
use super::popup::Popup;
use super::route::{Navigation, Route};
use super::task::{Job, Task, Worker};
use super::write::Write;
use crate::games::{GameKind, Random, Stream};
use crate::store::settings::{Key, Settings};
use crate::store::{Destination, Roster, RosterChange, SavedGame, Store};
use crate::text::Text;

/// What the app asks the loop to do to the world.
pub(crate) enum Effect {
    Quit,
    Suspend,
    /// Draw every cell again.
    Refresh,
    /// Run this on a thread of its own.
    Spawn(Job),
    Write(Write),
}

pub(crate) struct Context {
    pub settings: Settings,
    pub text: Text,
    /// What the terminal can show, before the settings have their say.
    pub detected_display: Display,
    pub is_demo: bool,
    pub is_kiosk: bool,
    /// The time since launch.
    pub now: Duration,
    clock: WallClock,
    seeds: Random,

    pub roster: Roster,
    visit: Visit,
    /// The games that can be continued, the latest first.
    pub saved_games: Vec<SavedGame>,
    older_saves: OlderSaves,
    pub choices: Choices,
    pub summary: HistorySummary,
    /// The day that the summary counts; `None` until it is first asked for.
    summary_day: Option<Range<Timestamp>>,
    summary_task: Option<Task<HistorySummary>>,

    pub popup: Option<Popup>,
    pub warnings: Warnings,
    /// What the loop has yet to do.
    pub effects: Vec<Effect>,
    /// The changes of screen that the app has yet to make.
    pub navigation: VecDeque<Navigation>,
}

impl Context {
    /// Reads the small files only: start-up never opens the history.
    pub(crate) fn new(store: &Store, settings: Settings, display: Display, seed: u64) -> Self {
        let text = Text::new(settings.language);
        let mut cx = Self {
            settings,
            text,
            detected_display: display,
            is_demo: false,
            is_kiosk: false,
            now: Duration::ZERO,
            clock: WallClock::start(),
            seeds: Random::new(seed, Stream::Games, 0),
            roster: store.roster(),
            visit: Visit::default(),
            saved_games: Vec::new(),
            older_saves: OlderSaves::default(),
            choices: Choices::default(),
            summary: HistorySummary::default(),
            summary_day: None,
            summary_task: None,
            popup: None,
            warnings: Warnings::default(),
            effects: vec![Effect::Write(Write::Tidy)],
            navigation: VecDeque::new(),
        };
        let (games, set_aside) = store.unfinished();
        cx.offer_saves(games, &set_aside);
        cx
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        self.seeds.short_seed()
    }

    pub(crate) fn go(&mut self, navigation: Navigation) {
        self.navigation.push_back(navigation);
    }

    pub(crate) fn open(&mut self, route: Route) {
        self.go(Navigation::Open(route));
    }

    /// From wherever: the map always lies just over the menu.
    pub(crate) fn open_quest_map(&mut self, game: GameKind) {
        self.go(Navigation::OpenFromMenu(Route::QuestMap(Some(game))));
    }

    pub(crate) fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Worker<T>) -> Option<T> + Send + 'static,
    ) -> Task<T> {
        let (task, job) = Task::new(work);
        self.effects.push(Effect::Spawn(job));
        task
    }

    /// A kiosk keeps finished games and what signed visitors earn, and nothing else.
    fn write(&mut self, write: Write) {
        let is_kept = match &write {
            Write::Save(game) => game.destination() == Some(Destination::History),
            Write::Tidy | Write::Record(_) | Write::Claim(..) => true,
            Write::Roster(change) => matches!(change, RosterChange::Visited { .. }),
            Write::Setting(..) | Write::Drop(_) | Write::Rename(..) => false,
        };
        if !self.is_kiosk || is_kept {
            self.effects.push(Effect::Write(write));
        }
    }

    /// Puts settings in force without saving them.
    pub(crate) fn apply_settings(&mut self, settings: Settings) {
        self.text = Text::new(settings.language);
        self.settings = settings;
    }

    /// Puts changed settings in force, and saves the one that changed.
    pub(crate) fn change_setting(&mut self, settings: Settings, key: Key) {
        self.write(Write::Setting(key, settings.get(key)));
        self.choices.overrule(key, &settings);
        self.apply_settings(settings);
    }
}
