//! The settings in force, each of which the file, the flags and the forms change in the same way.

mod key;
mod read;
mod write;

#[cfg(test)]
mod tests;

use crate::games::keyword::keywords;
use crate::games::{
    Computer, Editable, GameKind, Invalid, Level, Mode, Options, STANDARD_SLIP, Shape, Strategy,
};
use crate::session::{BotSpec, FirstMover};

pub(crate) use self::key::{General, Key};
pub(crate) use self::read::{Problem, ProblemKind};

keywords! {
    pub(crate) enum LanguageChoice {
        Auto = "auto",
        French = "fr" | "francais" | "french",
        English = "en" | "english" | "anglais",
    }
}

keywords! {
    pub(crate) enum ThemeChoice {
        Auto = "auto",
        Dark = "dark" | "sombre",
        Light = "light" | "clair",
        Contrast = "contrast" | "high-contrast" | "contraste" | "projector" | "projecteur",
    }
}

keywords! {
    pub(crate) enum Colours {
        Auto = "auto",
        True = "true" | "truecolor" | "24-bit",
        Indexed = "256",
        Basic = "16",
        None = "none" | "false" | "aucune",
    }
}

keywords! {
    pub(crate) enum Characters {
        Auto = "auto",
        Unicode = "unicode",
        Console = "console" | "cp437",
        Ascii = "ascii",
    }
}

keywords! {
    pub(crate) enum Pace {
        Slow = "slow" | "lent",
        Normal = "normal",
        Fast = "fast" | "rapide",
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Settings {
    pub language: LanguageChoice,
    pub theme: ThemeChoice,
    pub colours: Colours,
    pub characters: Characters,
    pub animation: bool,
    pub pace: Pace,
    pub mouse: bool,
    pub slip: u8,
    /// In the order of `GameKind::ALL`.
    games: Vec<GameSettings>,
    pub bots: Vec<(Mode, BotSpec)>,
}

#[derive(Debug, Clone, PartialEq)]
struct GameSettings {
    strategy: Strategy,
    first: FirstMover,
    options: Options,
}

/// A test checks that the project's `config.toml` says the same.
impl Default for Settings {
    fn default() -> Self {
        let usual = |&game: &GameKind| GameSettings {
            strategy: Level::Medium.into(),
            first: game.usual_starter().into(),
            options: Options::classroom(game),
        };
        Self {
            language: LanguageChoice::Auto,
            theme: ThemeChoice::Auto,
            colours: Colours::Auto,
            characters: Characters::Auto,
            animation: true,
            pace: Pace::Normal,
            mouse: true,
            slip: STANDARD_SLIP,
            games: GameKind::ALL.iter().map(usual).collect(),
            bots: Vec::new(),
        }
    }
}

impl Settings {
    /// A wrong value changes nothing.
    pub(crate) fn set(&mut self, key: Key, text: &str) -> Result<(), Invalid> {
        self.edit(key).set(text)
    }

    /// The value, as `set` reads it.
    pub(crate) fn get(&self, key: Key) -> String {
        self.clone().edit(key).text
    }

    pub(crate) fn options(&self, mode: Mode) -> Options {
        self.of(mode.game).options.clone().seated(mode.seating)
    }

    pub(crate) fn set_options(&mut self, options: Options) {
        let game = options.game();
        self.of_mut(game).options = options.seated(game.usual_mode().seating);
    }

    pub(crate) fn computer(&self, game: GameKind) -> Computer {
        Computer {
            strategy: self.of(game).strategy,
            slip: self.slip,
        }
    }

    pub(crate) fn set_strategy(&mut self, game: GameKind, strategy: Strategy) {
        self.of_mut(game).strategy = strategy;
    }

    pub(crate) fn set_first(&mut self, game: GameKind, first: FirstMover) {
        self.of_mut(game).first = first;
    }

    pub(crate) fn first(&self, game: GameKind) -> FirstMover {
        self.of(game).first
    }

    pub(crate) fn bots_for(&self, game: GameKind) -> impl Iterator<Item = &BotSpec> {
        self.bots
            .iter()
            .filter(move |(mode, _)| mode.game == game)
            .map(|(_, bot)| bot)
    }

    fn of(&self, game: GameKind) -> &GameSettings {
        &self.games[game as usize]
    }

    fn of_mut(&mut self, game: GameKind) -> &mut GameSettings {
        &mut self.games[game as usize]
    }

    fn edit(&mut self, key: Key) -> Editable<'_> {
        match key {
            Key::General(General::Language) => Editable::keyword(&mut self.language),
            Key::General(General::Theme) => Editable::keyword(&mut self.theme),
            Key::General(General::Colours) => Editable::keyword(&mut self.colours),
            Key::General(General::Characters) => Editable::keyword(&mut self.characters),
            Key::General(General::Animation) => Editable::switch(&mut self.animation),
            Key::General(General::Pace) => Editable::keyword(&mut self.pace),
            Key::General(General::Mouse) => Editable::switch(&mut self.mouse),
            Key::General(General::Slip) => Editable::whole(&mut self.slip, 0..=100),
            Key::Level(game) => {
                let strategy = &mut self.of_mut(game).strategy;
                Editable::among(strategy, game.levels_and_strategies(), Strategy::spellings)
            }
            Key::First(game) => Editable::keyword(&mut self.of_mut(game).first),
            Key::Option(key) => {
                let options = &mut self.of_mut(key.game()).options;
                options
                    .edit(key)
                    .expect("each game's place holds that game's options")
            }
        }
    }
}

impl Key {
    pub(crate) fn shape(self) -> Shape {
        Settings::default().edit(self).shape
    }
}
