//! The name of a setting.

use crate::games::keyword::{Keyword, keywords, simplified};
use crate::games::{GameKind, Mode, OptionKey};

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
    fn spellings(self) -> &'static [&'static str] {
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

pub(super) const BOTS: &str = "bots";

/// What was meant by a name that is no setting's: a misspelling, its French twin, or the right name
/// in the wrong section. `None` if nothing is near.
pub(super) fn suggestion(path: &[String]) -> Option<String> {
    match path {
        [section, game, name] if means_bots(section) => {
            let game = nearest_game(game).map_or("GAME", GameKind::id);
            Some(format!("{BOTS}.{game}.{name}"))
        }
        [section, ..] if means_bots(section) => Some(format!("{BOTS}.GAME.NAME")),
        _ => match nearest_keys(path)[..] {
            [] => None,
            [key] => Some(key.path()),
            [key, ..] => Some(format!("GAME.{}", key.name())),
        },
    }
}

/// Several if the section does not tell between games. Never those of another game than its own.
fn nearest_keys(path: &[String]) -> Vec<Key> {
    let Some((name, sections)) = path.split_last() else {
        return Vec::new();
    };
    let game = sections.iter().find_map(|section| nearest_game(section));
    let mut keys = Key::all();
    keys.retain(|key| game.is_none() || key.game().is_none() || key.game() == game);
    let mut found = nearest(name, keys, Key::spellings);
    let name = found.first().map(|key| key.name());
    found.retain(|key| Some(key.name()) == name);
    found
}

fn nearest_game(name: &str) -> Option<GameKind> {
    let modes = nearest(name, Mode::all(), Mode::spellings);
    modes.first().map(|mode| mode.game)
}

fn means_bots(name: &str) -> bool {
    ["bots", "bot", "robots", "robot"].contains(&simplified(name).as_str())
}

/// Those that are the fewest slips away, if that is no more than one for every four letters.
fn nearest<T: Copy>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
    spellings: fn(T) -> &'static [&'static str],
) -> Vec<T> {
    let typed = simplified(typed).replace('-', "_");
    let slips = |spelling: &&str| {
        let most = (spelling.len() + 1) / 4;
        (typed.len().abs_diff(spelling.len()) <= most)
            .then(|| strsim::osa_distance(&typed, spelling))
            .filter(|&slips| slips <= most)
    };
    let near: Vec<(usize, T)> = candidates
        .into_iter()
        .filter_map(|item| Some((spellings(item).iter().filter_map(slips).min()?, item)))
        .collect();
    let fewest = near.iter().map(|&(slips, _)| slips).min();
    near.into_iter()
        .filter_map(|(slips, item)| (Some(slips) == fewest).then_some(item))
        .collect()
}
