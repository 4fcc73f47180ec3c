//! A player in a stored game. This type is the format: `Player` may change, and this may not.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::games::{Computer, GameKind};
use crate::session::{BotSpec, Name, Player};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredSeat<'a> {
    Human(#[serde(borrow)] Cow<'a, str>),
    Computer {
        strategy: &'a str,
        slip: u8,
    },
    Bot {
        name: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        command: Vec<String>,
    },
    Keeper,
    Forgotten,
}

impl<'a> StoredSeat<'a> {
    pub(super) fn of(player: &'a Player) -> Self {
        match player {
            Player::Human(name) => Self::Human(name.as_str().into()),
            Player::Computer(computer) => Self::Computer {
                strategy: computer.strategy.id(),
                slip: computer.slip,
            },
            Player::Bot(bot) => Self::Bot {
                name: bot.name.clone(),
                command: bot.words.clone(),
            },
            Player::Keeper => Self::Keeper,
            Player::Forgotten => Self::Forgotten,
        }
    }

    pub(super) fn player(&self, game: GameKind, names: &mut NameCache) -> Option<Player> {
        Some(match self {
            Self::Human(name) => Player::Human(names.get(name)?),
            &Self::Computer { strategy, slip } => {
                let strategy = game.parse_strategy(strategy).ok()?;
                Player::Computer(Computer { strategy, slip })
            }
            Self::Bot { name, command } => Player::Bot(BotSpec::new(name, command.clone())),
            Self::Keeper => Player::Keeper,
            Self::Forgotten => Player::Forgotten,
        })
    }
}

/// Names already read, since a history repeats a few of them many times.
#[derive(Default)]
pub(super) struct NameCache(HashMap<String, Name>);

impl NameCache {
    pub(super) fn get(&mut self, text: &str) -> Option<Name> {
        if let Some(known) = self.0.get(text) {
            return Some(known.clone());
        }
        let name: Name = text.parse().ok()?;
        self.0.insert(text.to_owned(), name.clone());
        Some(name)
    }
}
