//! Who sits in a seat.

use super::{Name, visible};
use crate::games::{Computer, Seat};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Player {
    Human(Name),
    Computer(Computer),
    Bot(BotSpec),
    /// The computer when it only keeps a secret, which takes no strategy.
    Keeper,
    /// A person who was removed from the history.
    Forgotten,
}

impl Player {
    pub(crate) fn is_human(&self) -> bool {
        matches!(self, Self::Human(_) | Self::Forgotten)
    }

    pub(crate) fn name(&self) -> Option<&Name> {
        match self {
            Self::Human(name) => Some(name),
            _ => None,
        }
    }

    /// What scripts see, whatever the language.
    pub(crate) fn id(&self) -> &str {
        match self {
            Self::Human(name) => name.as_str(),
            Self::Computer(computer) => computer.strategy.id(),
            Self::Bot(bot) => &bot.name,
            Self::Keeper => "computer",
            Self::Forgotten => "?",
        }
    }
}

/// The seat of the person, when one person faced the machine.
pub(crate) fn lone_person(players: &[Player; 2]) -> Option<Seat> {
    Seat::BOTH
        .into_iter()
        .find(|&seat| players[seat].is_human() && !players[seat.other()].is_human())
}

/// A program that plays, and how to start it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BotSpec {
    pub name: String,
    /// The program, then its arguments. Empty in the history, which never holds a command.
    pub words: Vec<String>,
}

impl BotSpec {
    pub(crate) fn new(name: &str, words: Vec<String>) -> Self {
        Self {
            name: visible(name).into_owned(),
            words,
        }
    }
}
