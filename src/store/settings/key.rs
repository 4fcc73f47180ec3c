//! The name of a setting.

use crate::games::keyword::{Keyword, keywords};
use crate::games::{GameKind, OptionKey};

keywords! {
    /// A setting that is about no game in particular.
    pub(crate) enum General {
        Language = "language",
        Theme = "theme",
        Colours = "colours",
        Characters = "characters",
        Animation = "animation",
        Pace = "pace",
        Mouse = "mouse",
        Slip = "slip",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    General(General),
    Level(GameKind),
    First(GameKind),
    Option(OptionKey),
}

impl Key {
    /// In the order of the file.
    pub(crate) fn all() -> Vec<Self> {
        let mut keys: Vec<Self> = General::ALL.iter().copied().map(Self::General).collect();
        for &game in GameKind::ALL {
            keys.push(Self::Level(game));
            keys.extend(Self::first(game));
            keys.extend(game.option_keys().into_iter().map(Self::Option));
        }
        keys
    }

    /// Who starts, which is a choice only in a duel.
    pub(crate) fn first(game: GameKind) -> Option<Self> {
        game.is_duel().then_some(Self::First(game))
    }

    /// The game whose section of the file it is in.
    pub(crate) fn game(self) -> Option<GameKind> {
        match self {
            Self::General(_) => None,
            Self::Level(game) | Self::First(game) => Some(game),
            Self::Option(key) => Some(key.game()),
        }
    }

    /// Its name within its section.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::General(key) => key.id(),
            Self::Level(_) => "level",
            Self::First(_) => "first",
            Self::Option(key) => key.id(),
        }
    }

    /// Its section, a dot, and its name.
    pub(crate) fn path(self) -> String {
        match self.game() {
            Some(game) => format!("{}.{}", game.id(), self.name()),
            None => self.name().to_owned(),
        }
    }
}
