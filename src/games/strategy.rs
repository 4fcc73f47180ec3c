//! The computer as a player of any game, and the three levels at which it plays them all.

use std::any::Any;

use super::keyword::{Keyword, find_among, keywords};
use super::{GameKind, Invalid, Mind, NamedStrategy, Playable, Stop, with_game};

/// A level, which every game has, or one game's own strategy.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Strategy {
    Level(Level),
    Named(NamedStrategy),
}

impl From<Level> for Strategy {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl Strategy {
    pub(crate) fn id(self) -> &'static str {
        self.spellings()[0]
    }

    pub(crate) fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Level(level) => level.spellings(),
            Self::Named(named) => with_game!(named as NamedStrategy, |G, own| own.spellings()),
        }
    }

    /// What it means in one game. `None` if it is another game's.
    pub(crate) fn in_game<G: Playable>(self) -> Option<G::Strategy> {
        match self {
            Self::Level(level) => Some(level.into()),
            Self::Named(named) => with_game!(named as NamedStrategy, |Owner, own| {
                (&own as &dyn Any).downcast_ref().copied()
            }),
        }
    }
}

impl GameKind {
    /// The distinct built-in players. One that is called like a level is given as that level.
    pub(crate) fn strategies(self) -> Vec<Strategy> {
        with_game!(self, |G, named: NamedStrategy| {
            let as_strategy = |&own: &<G as Playable>::Strategy| {
                let level = Level::ALL.iter().find(|level| level.id() == own.id());
                level.map_or(Strategy::Named(named(own)), |&level| level.into())
            };
            <G as Playable>::Strategy::ALL
                .iter()
                .map(as_strategy)
                .collect()
        })
    }

    /// The three levels, then the strategies that have a name of their own.
    pub(crate) fn levels_and_strategies(self) -> Vec<Strategy> {
        let levels = Level::ALL.iter().map(|&level| level.into());
        let is_named = |strategy: &Strategy| matches!(strategy, Strategy::Named(_));
        levels
            .chain(self.strategies().into_iter().filter(is_named))
            .collect()
    }

    /// The level that plays in this way, whatever the strategy is called.
    pub(crate) fn level_of(self, strategy: Strategy) -> Option<Level> {
        with_game!(self, |G| {
            let own = strategy.in_game::<G>()?;
            let plays_so = |&level: &Level| <G as Playable>::Strategy::from(level).id() == own.id();
            Level::ALL.iter().copied().find(plays_so)
        })
    }

    pub(crate) fn parse_strategy(self, text: &str) -> Result<Strategy, Invalid> {
        find_among(text, &self.levels_and_strategies(), Strategy::spellings)
    }
}

/// A computer player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Computer {
    pub strategy: Strategy,
    /// As in [`Mind`].
    pub slip: u8,
}

impl Computer {
    pub(crate) fn standard(strategy: impl Into<Strategy>) -> Self {
        Self {
            strategy: strategy.into(),
            slip: STANDARD_SLIP,
        }
    }

    /// Ready to play one game. `None` if its strategy is another game's.
    pub(crate) fn mind<'a, G: Playable>(
        self,
        stop: &'a Stop,
        memory: Option<&'a G::Memory>,
    ) -> Option<Mind<'a, G>> {
        Some(Mind {
            strategy: self.strategy.in_game::<G>()?,
            slip: self.slip,
            stop,
            memory,
        })
    }
}

/// The chance, in percent, of a deliberate mistake, unless the settings say otherwise.
pub(crate) const STANDARD_SLIP: u8 = 30;

keywords! {
    pub(crate) enum Level {
        Easy = "easy" | "facile",
        Medium = "medium" | "moyen",
        Perfect = "perfect" | "parfait",
    }
}
