//! What the app asks to have written, and what can come of it.

use std::time::Duration;

use crate::games::Seat;
use crate::session::Name;
use crate::store::settings::Key;
use crate::store::{GameId, Notice, RosterChange, SavedGame, Store, StoreError};
use crate::text::Text;

pub(crate) enum Write {
    /// Once, at the start.
    Tidy,
    Setting(Key, String),
    Save(Box<SavedGame>),
    /// Follows the saving of a finished game, and moves it into the history.
    Record(GameId),
    /// Recorded games that turn out to be this player's.
    Claim(Vec<(GameId, Seat)>, Name),
    Drop(GameId),
    Roster(RosterChange),
    Rename(Name, Option<Name>),
}

/// The parts of the store, within each of which writes keep their order.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Settings,
    Saves,
    History,
    Players,
}

/// What the player should hear about a write.
#[derive(Debug)]
pub(crate) enum DiskReport {
    Notice(Notice),
    Failed(StoreError),
    /// The program had to end before the disk had answered.
    CutShort,
}

impl Write {
    pub(super) fn to(&self, store: &Store) -> Result<Option<Notice>, StoreError> {
        match self {
            Self::Tidy => return store.tidy(),
            Self::Record(id) => return store.record_finished(Some(id)),
            Self::Roster(change) => return store.change_roster(change),
            Self::Rename(old, new) => match store.rename_player(old, new.as_ref()) {
                Ok(_) => {}
                Err(locked @ StoreError::Locked(_)) => return Err(locked),
                Err(error) => return Ok(Some(Notice::NothingChanged(error))),
            },
            Self::Setting(key, value) => store.save_setting(*key, value)?,
            Self::Save(game) => store.save(game)?,
            Self::Claim(seats, name) => store.claim_games(seats, name)?,
            Self::Drop(id) => store.drop_unfinished(id)?,
        }
        Ok(None)
    }

    fn parts(&self) -> &'static [Part] {
        match self {
            Self::Setting(..) => &[Part::Settings],
            Self::Save(_) | Self::Drop(_) => &[Part::Saves],
            Self::Tidy | Self::Record(_) | Self::Claim(..) => &[Part::History],
            Self::Roster(_) => &[Part::Players],
            Self::Rename(..) => &[Part::History, Part::Saves, Part::Players],
        }
    }

    /// Whether a later run does it, if this one cannot.
    fn can_be_left(&self) -> bool {
        matches!(self, Self::Tidy | Self::Record(_))
    }
}

impl DiskReport {
    /// `None` if the write went as planned.
    pub(super) fn of(written: Result<Option<Notice>, StoreError>) -> Option<Self> {
        match written {
            Ok(notice) => notice.map(Self::Notice),
            Err(error) => Some(Self::Failed(error)),
        }
    }

    pub(crate) fn in_words(&self, text: &Text) -> String {
        match self {
            Self::Notice(notice) => text.notice(notice),
            Self::Failed(error) => text.not_saved_at_exit(text.store_error(error)).to_string(),
            Self::CutShort => text.saving_cut_short().to_string(),
        }
    }
}

/// Carries out writes in their order. One that finds its file locked waits, and holds back only the
/// later writes to the same part of the store.
#[derive(Default)]
pub(super) struct WriteQueue {
    waiting: Vec<Write>,
}

impl WriteQueue {
    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn push(&mut self, write: Write, store: &Store, report: &dyn Fn(DiskReport)) {
        let shares_a_part = |earlier: &Write| {
            earlier
                .parts()
                .iter()
                .any(|part| write.parts().contains(part))
        };
        if self.waiting.iter().any(shares_a_part) {
            return self.waiting.push(write);
        }
        let written = write.to(store);
        if matches!(written, Err(StoreError::Locked(_))) {
            self.waiting.push(write);
        } else if let Some(news) = DiskReport::of(written) {
            report(news);
        }
    }

    pub(super) fn retry(&mut self, store: &Store, report: &dyn Fn(DiskReport)) {
        for write in std::mem::take(&mut self.waiting) {
            self.push(write, store, report);
        }
    }

    /// Gives each write a last try, out of turn if need be, and reports those that fail.
    pub(super) fn give_up(self, store: &Store, report: &dyn Fn(DiskReport)) {
        let store = store.waiting_at_most(Duration::ZERO);
        for write in self.waiting {
            let written = match write.to(&store) {
                Err(StoreError::Locked(path)) if write.can_be_left() => {
                    Ok(Some(Notice::RecordedLater(path)))
                }
                written => written,
            };
            if let Some(news) = DiskReport::of(written) {
                report(news);
            }
        }
    }
}
