//! What all screens share, and the means by which one of them changes anything outside itself.

mod games;
mod players;
mod summary;
mod visitors;
mod warnings;

use std::collections::{HashSet, VecDeque};
use std::ops::Range;
use std::time::Duration;

use jiff::Timestamp;

pub(crate) use self::games::GameChoices;
use self::games::{Choices, OlderSaves};
use self::summary::HistorySummary;
pub(crate) use self::summary::{Feat, Rival, Victory};
pub(crate) use self::visitors::Champion;
use self::visitors::Visit;
pub(crate) use self::warnings::Topic;
use self::warnings::Warnings;
use super::display::Display;
use super::popup::Popup;
use super::route::{Navigation, Route};
use super::task::{Job, Task, Worker};
use super::write::Write;
use crate::games::{GameKind, Random, Stream};
use crate::store::settings::{Key, Pace, Settings};
use crate::store::{Destination, Roster, RosterChange, SavedGame, Store};
use crate::text::Text;

const ANIMATION_TIME: Duration = Duration::from_millis(550);
const REACTION_TIME: Duration = Duration::from_millis(500);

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
    launch: Timestamp,
    seeds: Random,

    pub roster: Roster,
    /// To go back to, should the disk refuse the last renaming.
    roster_before_renaming: Option<Roster>,
    visit: Visit,
    /// What the opponents have said during this visit.
    pub lines_heard: HashSet<String>,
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
            launch: Timestamp::now(),
            seeds: Random::new(seed, Stream::Games, 0),
            roster: store.roster(),
            roster_before_renaming: None,
            visit: Visit::default(),
            lines_heard: HashSet::new(),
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

    /// Worked out from the time since launch, so that a fake clock moves it too.
    fn time(&self) -> Timestamp {
        self.launch.checked_add(self.now).unwrap_or(self.launch)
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

    /// How long a move takes to arrive on the board.
    pub(crate) fn animation_time(&self) -> Duration {
        if self.settings.animation {
            ANIMATION_TIME
        } else {
            Duration::ZERO
        }
    }

    /// For so long after a result appears, a key was still meant for what came before. With no
    /// animation there is nothing to hurry, and keys can be typed as fast as anyone likes.
    pub(crate) fn reaction_time(&self) -> Duration {
        if self.settings.animation {
            REACTION_TIME
        } else {
            Duration::ZERO
        }
    }

    /// How long the computer shows its move before making it.
    pub(crate) fn computer_pause(&self) -> Duration {
        if !self.settings.animation {
            return Duration::ZERO;
        }
        Duration::from_millis(match self.settings.pace {
            Pace::Slow => 1800,
            Pace::Normal => 900,
            Pace::Fast => 300,
        })
    }

    /// The same for the demo, which leaves time to read and pauses even with no animation.
    pub(crate) fn demo_pause(&self) -> Duration {
        Duration::from_millis(match self.settings.pace {
            Pace::Slow => 4000,
            Pace::Normal => 2500,
            Pace::Fast => 1200,
        })
    }
}
