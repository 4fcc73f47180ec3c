//! The settings. One table gives each its key, type and valid values, and serves the file, the flags
//! and the forms alike.

mod domain;
mod encoding;
mod file;

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub(crate) use domain::Shape;
pub(crate) use file::{Problem, ProblemKind};

use self::domain::{Among, Domain, Listed, Switch, Whole, any};
use crate::games::chocolate::Bars;
use crate::games::dice::{self, MAX_DICE, MAX_ROUNDS, Ranking, Scoring, Ties};
use crate::games::keyword::keywords;
use crate::games::matches::{self, Ending, MAX_ROW, Rows};
use crate::games::number::LARGEST_MAX;
use crate::games::{Computer, GameKind, Invalid, Rules, Strategy};
use crate::session::{BotSpec, First};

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

macro_rules! settings {
    ($($key:ident $path:literal $field:ident: $type:ty = $domain:expr,)+) => {
        keywords! {
            /// A setting. Its identifier is its dotted path in the file.
            pub(crate) enum Key { $($key = $path,)+ }
        }

        #[derive(Debug, Clone, PartialEq)]
        pub(crate) struct Settings {
            $(pub $field: $type,)+
            pub bots: Vec<(GameKind, BotSpec)>,
        }

        impl Key {
            pub(crate) fn shape(self) -> Shape {
                match self { $(Self::$key => Domain::<$type>::shape(&$domain),)+ }
            }
        }

        impl Settings {
            fn from_texts(text: impl Fn(Key) -> String) -> Result<Self, Invalid> {
                Ok(Self { $($field: $domain.parse(&text(Key::$key))?,)+ bots: Vec::new() })
            }

            /// A wrong value changes nothing.
            pub(crate) fn set(&mut self, key: Key, text: &str) -> Result<(), Invalid> {
                match key { $(Key::$key => self.$field = $domain.parse(text)?,)+ }
                Ok(())
            }

            /// The value, as `set` reads it.
            pub(crate) fn get(&self, key: Key) -> String {
                match key { $(Key::$key => $domain.text(&self.$field),)+ }
            }
        }
    };
}

settings! {
    Language "language" language: LanguageChoice = any(),
    Theme "theme" theme: ThemeChoice = any(),
    Colours "colours" colours: Colours = any(),
    Characters "characters" characters: Characters = any(),
    Animation "animation" animation: bool = Switch,
    Pace "pace" pace: Pace = any(),
    Mouse "mouse" mouse: bool = Switch,
    Slip "slip" slip: u8 = Whole(0, 100),
    NumberLevel "number.level" number_level: Strategy = Among(GameKind::Guess.levels_and_strategies()),
    Max "number.max" max: u32 = Whole(1, LARGEST_MAX),
    Devil "number.devil" devil: bool = Switch,
    ChocolateLevel "chocolate.level" chocolate_level: Strategy = Among(GameKind::Chocolate.levels_and_strategies()),
    ChocolateFirst "chocolate.first" chocolate_first: First = any(),
    Bars "chocolate.bars" bars: Bars = Listed(&[
        "random", "random:2", "random:3", "random:4", "random:5", "random:6", "8x5", "10x6", "8x5,3x3",
    ]),
    MatchesLevel "matches.level" matches_level: Strategy = Among(GameKind::Matches.levels_and_strategies()),
    MatchesFirst "matches.first" matches_first: First = any(),
    Rows "matches.rows" rows: Rows = Listed(&["1,2,3,4,5,6", "1,3,5,7", "3,4,5", "20", "random"]),
    LastWins "matches.last_wins" last_wins: bool = Switch,
    MaxTake "matches.max_take" max_take: u8 = Whole(0, MAX_ROW),
    DiceLevel "dice.level" dice_level: Strategy = Among(GameKind::Dice.levels_and_strategies()),
    DiceFirst "dice.first" dice_first: First = any(),
    Dice "dice.dice" dice: u8 = Whole(1, MAX_DICE as u8),
    Rounds "dice.rounds" rounds: u8 = Whole(1, MAX_ROUNDS),
    Scoring "dice.scoring" scoring: Scoring = any(),
    Ties "dice.ties" ties: Ties = any(),
    Reroll "dice.reroll" reroll: bool = Switch,
}

impl Key {
    pub(crate) fn level(game: GameKind) -> Self {
        match game {
            GameKind::Number | GameKind::Guess => Self::NumberLevel,
            GameKind::Chocolate => Self::ChocolateLevel,
            GameKind::Matches => Self::MatchesLevel,
            GameKind::Dice => Self::DiceLevel,
        }
    }

    pub(crate) fn first(game: GameKind) -> Option<Self> {
        match game {
            GameKind::Number | GameKind::Guess => None,
            GameKind::Chocolate => Some(Self::ChocolateFirst),
            GameKind::Matches => Some(Self::MatchesFirst),
            GameKind::Dice => Some(Self::DiceFirst),
        }
    }

    /// The settings that make up a game's rules.
    pub(crate) fn rules(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::Number => &[Self::Max, Self::Devil],
            GameKind::Guess => &[Self::Max],
            GameKind::Chocolate => &[Self::Bars],
            GameKind::Matches => &[Self::Rows, Self::LastWins, Self::MaxTake],
            GameKind::Dice => &[
                Self::Dice,
                Self::Rounds,
                Self::Scoring,
                Self::Ties,
                Self::Reroll,
            ],
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        static DEFAULTS: LazyLock<Settings> = LazyLock::new(|| {
            file::read_complete(include_str!("../../../config.toml"))
                .expect("a test checks the built-in config.toml")
        });
        DEFAULTS.clone()
    }
}

impl Settings {
    pub(crate) fn rules(&self, game: GameKind) -> Rules {
        match game {
            GameKind::Number => Rules::Number {
                max: self.max,
                devil: self.devil,
            },
            GameKind::Guess => Rules::Guess { max: self.max },
            GameKind::Chocolate => Rules::Chocolate(self.bars.clone()),
            GameKind::Matches => Rules::Matches(matches::Setup {
                rows: self.rows.clone(),
                ending: Ending::of(self.last_wins),
                max_take: Some(self.max_take).filter(|&most| most > 0),
            }),
            GameKind::Dice => Rules::Dice(dice::Rules {
                dice: self.dice,
                rounds: self.rounds,
                ranking: self.ranking(),
                reroll: self.reroll,
            }),
        }
    }

    pub(crate) fn ranking(&self) -> Ranking {
        Ranking {
            scoring: self.scoring,
            ties: self.ties,
        }
    }

    pub(crate) fn computer(&self, game: GameKind) -> Computer {
        let strategy = match game {
            GameKind::Number | GameKind::Guess => self.number_level,
            GameKind::Chocolate => self.chocolate_level,
            GameKind::Matches => self.matches_level,
            GameKind::Dice => self.dice_level,
        };
        Computer {
            strategy,
            slip: self.slip,
        }
    }

    pub(crate) fn first(&self, game: GameKind) -> First {
        match game {
            GameKind::Number | GameKind::Guess => First::Human,
            GameKind::Chocolate => self.chocolate_first,
            GameKind::Matches => self.matches_first,
            GameKind::Dice => self.dice_first,
        }
    }

    pub(crate) fn bots_for(&self, game: GameKind) -> impl Iterator<Item = &BotSpec> {
        self.bots
            .iter()
            .filter(move |(kind, _)| Key::level(*kind) == Key::level(game))
            .map(|(_, bot)| bot)
    }
}
