//! What the app asks to have written, and what can come of it.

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
pub(super) enum Part {
    Settings,
    Saves,
    History,
    Players,
}

/// What the player should hear about a write.
#[derive(Debug)]
pub(crate) enum Report {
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
            Self::Rename(old, new) => return store.rename_player(old, new.as_ref()),
            Self::Setting(key, value) => store.save_setting(*key, value)?,
            Self::Save(game) => store.save(game)?,
            Self::Claim(seats, name) => store.claim_games(seats, name)?,
            Self::Drop(id) => store.drop_unfinished(id)?,
        }
        Ok(None)
    }

    pub(super) fn parts(&self) -> &'static [Part] {
        match self {
            Self::Setting(..) => &[Part::Settings],
            Self::Save(_) | Self::Drop(_) => &[Part::Saves],
            Self::Tidy | Self::Record(_) | Self::Claim(..) => &[Part::History],
            Self::Roster(_) => &[Part::Players],
            Self::Rename(..) => &[Part::History, Part::Saves, Part::Players],
        }
    }

    /// Whether a later run does it, if this one cannot.
    pub(super) fn can_be_left(&self) -> bool {
        matches!(self, Self::Tidy | Self::Record(_))
    }
}

impl Report {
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
