//! The name of a setting.

use crate::games::keyword::{Keyword, keywords};
use crate::games::{GameKind, OptionKey};

keywords! {
    /// A setting that is about no game in particular.
    pub(crate) enum General {
        Language = "language" | "lang" | "langue",
        Theme = "theme",
        Colours = "colours" | "color" | "couleurs",
        Characters = "characters" | "caracteres",
        Animation = "animation",
        Pace = "pace" | "speed" | "rythme" | "vitesse",
        Mouse = "mouse" | "souris",
        Slip = "slip" | "erreurs",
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
        self.spellings()[0]
    }

    /// Its name, then others that people try. The file takes only the first.
    pub(super) fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::General(key) => key.spellings(),
            Self::Level(_) => &["level", "niveau", "difficulte"],
            Self::First(_) => &["first", "premier", "commence", "qui_commence"],
            Self::Option(key) => key.spellings(),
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
